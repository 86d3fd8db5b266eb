// The zig-zag tour: rows snake through columns 1 to W - 1, and column 0 leads back.
#pragma once

#include <optional>

#include "ouro/core/tour.hpp"

namespace ouro {

// Not with walls, a side of 1, or two odd sides and wrap.
bool can_lay_out_tour(const Board& board);

// When H alone is odd, x and y change places. With two odd sides the last two rows are covered column by
// column, and the bottom left corner is the spare. None unless a tour can be laid out.
std::optional<Tour> zigzag_tour(const Board& board);

bool is_zigzag(const Board& board, const Tour& tour);

}  // namespace ouro
