// Running as one rank of several.
#pragma once

#include <cstdint>
#include <memory>

#include "ouro/runtime/crew.hpp"

namespace ouro::cli {

bool is_under_mpirun();
// Whether mpirun started this process with others.
bool is_one_of_several_ranks();
// 1 without mpirun.
std::uint64_t ranks_on_this_machine();
// Loads the optional MPI module, so that no other run pays for MPI. Throws InputError if it was not built.
std::unique_ptr<Crew> join_crew();

}  // namespace ouro::cli
