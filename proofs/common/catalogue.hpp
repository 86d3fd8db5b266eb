// The built-in players, by name.
#pragma once

#include "ouro/common/question.hpp"

namespace ouro {

std::vector<std::string_view> player_names();

// These throw InputError for an unknown name or a bad expression.
// It is a tour player, with a budget.
bool follows_tour(const Identity& identity);
// It follows a tour, or is a move rule that reads one.
bool reads_tour(const Identity& identity);
// That, or it is `streets` on a board with walls or a side of 1.
bool needs_tour(const Identity& identity, const Board& board);
// Contract: it is no bot, and the tour is there if it needs one.
Subject make_subject(const Identity& identity, const Arena& arena, const std::optional<Tour>& tour);

// A tour player with a budget written in C++.
Subject tour_subject(Identity identity, const Board& board, const Tour& tour, Budget budget);

// A built-in player, a budget or a move rule, on the zig-zag tour if a tour is needed.
Question make_question(const Arena& arena, const Identity& identity, const Claim& claim = {});

}  // namespace ouro
