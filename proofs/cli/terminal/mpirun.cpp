#include "ouro/cli/terminal/mpirun.hpp"

#include <algorithm>
#include <cstdlib>

#include "ouro/cli/terminal/modules.hpp"
#include "ouro/formats/text.hpp"

namespace ouro::cli {
namespace {

// Open MPI's mpirun sets these for every rank. 0 without it.
std::int64_t count_from_mpirun(const char* variable) {
  const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): no other thread sets any
  return value == nullptr ? 0 : whole_number(value).value_or(0);
}

}  // namespace

bool is_under_mpirun() { return count_from_mpirun("OMPI_COMM_WORLD_SIZE") > 0; }
bool is_one_of_several_ranks() { return count_from_mpirun("OMPI_COMM_WORLD_SIZE") > 1; }

std::uint64_t ranks_on_this_machine() {
  return std::max<std::int64_t>(1, count_from_mpirun("OMPI_COMM_WORLD_LOCAL_SIZE"));
}

std::unique_ptr<Crew> join_crew() {
  return make_in_module<Crew>(
      "mpi", "this ouro cannot run under mpirun. Install libopenmpi-dev and configure the build again");
}

}  // namespace ouro::cli
