#include "ouro/cli/options/tour_choice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ouro/cli/terminal/files.hpp"
#include "ouro/core/zigzag.hpp"
#include "ouro/formats/tour_file.hpp"
#include "ouro/smt/tour_search.hpp"
#include "ouro/spec/nearest.hpp"
#include "ouro/spec/tour_check.hpp"
#include "ouro/tours/list.hpp"
#include "ouro/tours/random_tour.hpp"

namespace ouro::cli {
namespace {

Tour read_snake_tour(std::string_view text, const Board& board) {
  const TourReading reading = read_tour_file(
      text, {.piece = Piece::snake, .wrap = board.wraps(), .twin = true, .board = graph_of(board)});
  const TourRecord& record = reading.record;
  if (record.graph.width != board.width() || record.graph.height != board.height()) {
    throw InputError(fmt::format("this tour is of a {}x{} board, not {}x{}", record.graph.width,
                                 record.graph.height, board.width(), board.height()));
  }
  if (reading.flaw) throw InputError("this is no tour: " + *reading.flaw);
  // The file may have other walls, or wrap where the board does not.
  const std::vector<Cell> cycle = cells_of(board, record.order());
  const Cell spare = record.spare ? board.cell(*record.spare) : kNoCell;
  if (const auto misfit = tour_flaw(board, cycle, spare))
    throw InputError("this is no tour of this board: " + *misfit);
  return {board, cycle, spare};
}

}  // namespace

std::string_view default_snake_method(const Board& board) {
  return can_lay_out_tour(board) ? "zigzag" : "search";
}

TourSearch find_snake_tour(std::string_view method, const Board& board, std::uint64_t seed,
                           const Watchdog& watchdog) {
  if (method == "search" || (method == "random" && !can_lay_out_tour(board)))
    return search_tour(board, seed, watchdog);
  Dice dice(seed);
  std::optional<Tour> tour = method == "random" ? random_tour(board, dice) : zigzag_tour(board);
  if (!tour)
    throw UnplayableBoard(
        "there is no zig-zag tour with walls, a side of 1, or two odd sides and wrap; try search");
  require(!tour_flaw(board, tour->cycle(), tour->spare()), "a built tour passes the checker");
  return {Verdict::proved, std::move(tour)};
}

Tour choose_tour(const std::string& choice, const Board& board, std::uint64_t seed, const Limits& limits) {
  if (choice == kEveryTour)
    throw InputError(
        "only `ouro check` takes --tour all; `ouro prove` without --board covers every tour too");
  const std::string_view method = choice.empty() ? default_snake_method(board) : choice;
  if (std::ranges::count(kSnakeMethods, method) == 0) {
    if (std::error_code ignored; choice != "-" && !std::filesystem::exists(choice, ignored)) {
      throw InputError("--tour names no file, and is an " + unknown_name("tour", choice, kSnakeMethods));
    }
    return parse_file(choice, 64 * kMiB, [&](std::string_view text) { return read_snake_tour(text, board); });
  }
  // The seed is also the game's, and must not change a tour that the user did not ask to be random.
  TourSearch found = find_snake_tour(method, board, method == "random" ? seed : 1, Watchdog(limits));
  if (found.verdict == Verdict::unknown) throw Stopped(found.reason + " in the search for a tour");
  if (!found.tour) throw UnplayableBoard("this board has no tour to follow: " + found.reason);
  return *std::move(found.tour);
}

std::vector<std::vector<Cell>> every_tour(const Board& board, const Watchdog& watchdog) {
  std::vector<std::vector<Cell>> cycles;
  try {
    cycles = list_tours(board, watchdog);
  } catch (const InputError& error) {
    throw InputError(
        fmt::format("--tour all: {}; `ouro prove` without --board covers every tour", error.what()));
  }
  if (cycles.empty()) throw UnplayableBoard("--tour all: this board has no tour; `ouro tour build` says why");
  return cycles;
}

}  // namespace ouro::cli
