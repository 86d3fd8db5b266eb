#include <fmt/format.h>

#include "ouro/common/wording.hpp"
#include "ouro/explain/ending.hpp"
#include "ouro/pages/page.hpp"
#include "ouro/pages/recorder.hpp"

namespace ouro::pages {
namespace {

// Positions times squares, which bounds both the work and the size of the page.
constexpr std::size_t kMostSquaresShown = 100'000'000;
constexpr std::size_t kMostPositions = 200'000;
constexpr int kMostSquaresNumbered = 64 * 64;

// As a sentence. `last` is the game's last position, and `hunger` the moves since its last meal.
std::string ending_of(const Trace& game, const Game& last, Integer hunger) {
  const std::string how = explain_ending(game, {{}, game.outcome, game.moves.size(), last.position(), {}});
  switch (game.outcome) {
    case Outcome::won: return "It wins: " + how;
    case Outcome::died: return "It dies: " + how;
    case Outcome::starved: return "It starves: " + how;
    case Outcome::resigned: return "It loses: " + how;
    case Outcome::circling:
      return fmt::format("It is back where it was before move {}, so it can circle for ever: {}",
                         grouped(game.loop_from + 1), how);
    case Outcome::unfinished: break;
  }
  if (last.legal_moves().empty()) return fmt::format("It is trapped: {}, and every move kills it", how);
  if (last.fruit() == kNoCell) return "It waits for a fruit: " + how;
  return fmt::format("Unfinished: {}{}", how,
                     hunger > 0 ? ", and has not eaten for " + counted(hunger, "move") : "");
}

Json breach_json(const Trace& game, const std::optional<Breach>& breach) {
  if (!breach) return {};
  // A death or a loop speaks for itself.
  std::string text;
  if (!game.claim->forbids_death() || (game.claim->rule() && breach->clause != kNeverDies))
    text = game.claim->condition() ? breach->clause + " is false" : "The last move broke " + breach->clause;
  return {{"moves", breach->moves}, {"clause", breach->clause}, {"text", text}};
}

Json tour_json(const Trace& game) {
  if (!game.tour || game.board.area() > kMostSquaresNumbered)
    return {{"tour", nullptr}, {"numbers", nullptr}};
  std::vector<std::uint32_t> cycle;
  for (const Cell cell : game.tour->cycle()) cycle.push_back(cell.index);
  std::vector<Json> numbers(game.board.area());
  for (const Cell cell : game.board.open_cells()) numbers[cell.index] = game.tour->position(cell);
  return {{"tour", cycle}, {"numbers", numbers}};
}

}  // namespace

Json game_section(const Trace& game) {
  const std::size_t total = game.moves.size();
  const std::size_t most = std::min(kMostPositions, kMostSquaresShown / game.board.area());
  const std::optional<Breach> breach = game.claim ? replay(game).breach : std::nullopt;
  const std::size_t last = breach ? std::min(total, std::max(most, breach->moves + most / 2)) : total;
  const std::size_t first = last - std::min(last, most);

  Recorder recorder(game);
  std::vector<unsigned> moves;
  std::vector<std::size_t> ignored;
  Game live(game.board, game.rules);
  live.load(game.start);
  auto fruit = game.fruit.begin();
  Integer hunger = 0;
  for (std::size_t made = 0;; ++made) {
    if (live.fruit() == kNoCell && fruit != game.fruit.end()) live.place_fruit(*fruit++);
    const bool is_shown = made >= first && made <= last;
    if (is_shown) recorder.add(live, hunger);
    if (made == total) break;
    const Direction move = live.steered(game.moves[made]);
    if (is_shown && move != game.moves[made]) ignored.push_back(moves.size());
    if (is_shown) moves.push_back(number(move));
    const Step step = live.step(move);
    if (step == Step::died) break;
    hunger = step == Step::moved ? hunger + 1 : 0;
  }

  Json section = recorder.finish();
  section.update(tour_json(game));
  section.update({{"board", to_json(game.board)},
                  {"first", first},
                  {"total", total},
                  {"ends", last + (game.outcome == Outcome::died ? 1 : 0) >= total},
                  {"moves", moves},
                  {"ignored", ignored},
                  {"on_tour", game.tour.has_value()},
                  {"outcome", name(game.outcome)},
                  {"ending", ending_of(game, live, hunger)},
                  {"hit", nullptr},
                  {"loop_from", game.outcome == Outcome::circling ? Json(game.loop_from) : Json()},
                  {"breach", breach_json(game, breach)},
                  {"claimed", game.claim && game.claim->condition()}});
  if (game.outcome == Outcome::died) {
    const Point hit = point_hit(game, live.position());
    section["hit"] = {hit.x, hit.y};
  }
  return section;
}

Json hindsight_section(const Trace& game, const Hindsight& hindsight) {
  Json way;
  if (hindsight.way) {
    Cell head = hindsight.way->head;
    const auto walk = [&](const std::vector<Direction>& moves) {
      std::vector<std::uint32_t> cells{head.index};
      for (const Direction move : moves) {
        head = game.board.neighbour(head, move);
        cells.push_back(head.index);
      }
      return cells;
    };
    way = {{"moves", hindsight.way->moves}, {"path", walk(hindsight.way->escape.path)}};
    way["loop"] = walk(hindsight.way->escape.loop);
  }
  return {
      {"finding", describe(game, hindsight)}, {"meaning", define_getting_out(game, hindsight)}, {"way", way}};
}

}  // namespace ouro::pages
