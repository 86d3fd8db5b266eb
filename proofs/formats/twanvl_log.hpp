// The game logs of twanvl/snake, compact or full. Its rules are a solid tail, growth 1 and a limit of cells *
// cells moves.
#pragma once

#include "ouro/formats/trace_file.hpp"

namespace ouro {

Record read_twanvl_log(const Field& log);

}  // namespace ouro
