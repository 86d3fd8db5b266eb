#include "ouro/cli/options/tour_builder.hpp"

#include <fmt/format.h>

#include "ouro/cli/options/tour_choice.hpp"
#include "ouro/core/zigzag.hpp"
#include "ouro/spec/tile_check.hpp"
#include "ouro/spec/tour_check.hpp"
#include "ouro/tours/knight/blocks.hpp"
#include "ouro/tours/knight/parberry.hpp"
#include "ouro/tours/knight/schwenk.hpp"
#include "ouro/tours/obstacles.hpp"

namespace ouro::cli {
namespace {

BuiltTour build_snake(const TourGraph& graph, const TourRequest& request, const Watchdog& watchdog) {
  if (graph.area() == 1) return {.reason = plain_obstacle(graph).value()};
  const Board board(graph.width, graph.height, graph.wrap,
                    std::vector(graph.holes.begin(), graph.holes.end()));
  const std::string_view method = request.method.empty() ? default_snake_method(board) : request.method;
  if (can_lay_out_tour(board) && board.area() % 2 == 1) {
    if (!request.twin) return {.reason = plain_obstacle(graph).value(), .twin_would_do = true};
    if (method == "search") throw InputError("--twin needs --method zigzag or random");
  }
  const TourSearch found = find_snake_tour(method, board, request.seed, watchdog);
  if (found.verdict == Verdict::unknown) throw Stopped(found.reason);
  return {found.tour ? std::optional(record_of(board, *found.tour)) : std::nullopt, method, found.reason};
}

BuiltTour build_tiled(const TourGraph& graph, const TourRequest& request, Dice& dice,
                      const Watchdog& watchdog) {
  TiledOptions options = request.tiled;
  options.poll = [&] { watchdog.poll(); };
  std::optional<TiledTour> tour = tiled_tour(graph.width, graph.height, options, dice);
  if (!tour) throw Stopped("every seam failed; allow more --attempts");
  if (const auto broken = broken_contract(graph.width, graph.height, tour->tiles))
    throw std::logic_error(*broken);
  TourRecord record{graph, tour->moves(), tour->tiles[0].on_board(tour->tiles[0].contract.entry)};
  record.tiles = std::move(tour->tiles);
  return {.record = std::move(record), .efforts = std::move(tour->efforts), .backtracks = tour->backtracks};
}

BuiltTour build_knight(const TourGraph& graph, const TourRequest& request, const Watchdog& watchdog) {
  if (const auto clause = schwenk_objection(graph.width, graph.height))
    return {.reason = fmt::format("Schwenk's theorem: {}", *clause)};
  watchdog.reserve(graph.area());
  Dice dice(request.seed);
  const auto lay_out = request.method == "parberry" ? parberry_tour : block_tour;
  BuiltTour built = request.is_tiled()
                        ? build_tiled(graph, request, dice, watchdog)
                        : BuiltTour{TourRecord{graph, lay_out(graph.width, graph.height, dice)}};
  built.method = request.method.empty() ? kKnightMethods[0] : request.method;
  watchdog.poll();
  if (const auto flaw = tour_flaw(graph, built.record->moves)) throw std::logic_error(*flaw);
  return built;
}

}  // namespace

BuiltTour build_tour(const TourGraph& graph, const TourRequest& request, const Watchdog& watchdog) {
  return (graph.piece == Piece::snake ? build_snake : build_knight)(graph, request, watchdog);
}

}  // namespace ouro::cli
