// Z3 and the C library do not always survive a refused allocation: they may crash or abort as they clean up.
#pragma once

#include <string>

namespace ouro::cli {

// If the process crashes once memory has been refused, it prints this and exits with this code instead. Any
// other crash stays a crash.
void prepare_last_words(std::string text, int exit_code);

}  // namespace ouro::cli
