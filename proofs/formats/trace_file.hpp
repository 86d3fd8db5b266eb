// Recorded games as JSON. docs/formats.md describes the formats.
#pragma once

#include "ouro/formats/json.hpp"
#include "ouro/spec/trace.hpp"

namespace ouro {

Json to_json(const Trace& trace);
Board read_board(const Field& field);

struct Record {
  Trace trace;
  std::optional<std::string> flaw{};  // a broken rule that a trace cannot even express, such as a leap
};

// A trace, a report that holds one, or a twanvl/snake log. Throws InputError if it is none of these;
// whether the game is legal is for `replay` to say.
Record read_record(std::string_view text);

}  // namespace ouro
