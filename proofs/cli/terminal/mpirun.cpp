#include "ouro/cli/terminal/mpirun.hpp"

#include <dlfcn.h>

#include <cstdlib>

#include "ouro/core/contract.hpp"

namespace ouro::cli {

bool is_one_of_several_ranks() {
  const char* ranks = std::getenv("OMPI_COMM_WORLD_SIZE");  // NOLINT(concurrency-mt-unsafe): nothing sets any
  return ranks != nullptr && std::string_view(ranks) != "1";
}

std::unique_ptr<Crew> join_crew() {
  // Global, since Open MPI's own modules need its symbols.
  void* const module = dlopen("libouro_mpi.so", RTLD_NOW | RTLD_GLOBAL);
  if (module == nullptr) {
    throw InputError(
        std::string(
            "this ouro cannot run under mpirun. Install libopenmpi-dev and configure the build again (") +
        dlerror() + ')');  // NOLINT(concurrency-mt-unsafe): each thread has its own
  }
  return std::unique_ptr<Crew>(reinterpret_cast<Crew* (*)()>(dlsym(module, "ouro_join_crew"))());
}

}  // namespace ouro::cli
