// Makes a counterexample shorter.
#pragma once

#include "ouro/hunt/script.hpp"

namespace ouro::hunting {

// Replaces `best` by shorter games that break the claim, until none is found or about `effort` moves are
// spent. If the seat throws, `best` is still a counterexample.
void shrink(const Question& question, Seat& seat, Trace& best, std::uint64_t effort);

}  // namespace ouro::hunting
