// Running as one rank of several.
#pragma once

#include <memory>

#include "ouro/runtime/crew.hpp"

namespace ouro::cli {

// Whether mpirun started this process with others.
bool is_one_of_several_ranks();
// Loads the optional MPI module, so that no other run pays for MPI. Throws InputError if it was not built.
std::unique_ptr<Crew> join_crew();

}  // namespace ouro::cli
