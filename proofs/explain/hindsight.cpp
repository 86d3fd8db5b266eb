#include "ouro/explain/hindsight.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ouro/common/wording.hpp"

namespace ouro {
namespace {

constexpr std::size_t kMostPositionsBack = 100'000;
// So that one hard position leaves work for those before it.
constexpr std::int64_t kSharesOfWork = 30;

// The last positions of a game in which the snake had a move to make, each in constant space.
class Past {
 public:
  explicit Past(const Trace& trace) {
    const bool ends_on_a_move = trace.outcome == Outcome::died || trace.outcome == Outcome::starved;
    const std::size_t last = trace.moves.size() - (ends_on_a_move ? 1 : 0);
    first_ = last - std::min(last, kMostPositionsBack);
    Game game(trace.board, trace.rules);
    game.load(trace.start);
    auto fruit = trace.fruit.begin();
    Integer hunger = 0;
    for (std::size_t made = 0; made <= last; ++made) {
      if (game.fruit() == kNoCell && fruit != trace.fruit.end()) game.place_fruit(*fruit++);
      if (made == first_) {
        for (int i = game.length() - 1; i > 0; --i) trail_.push_back(game.segment(i));
      }
      if (made >= first_) {
        trail_.push_back(game.head());
        moments_.push_back(
            {{{}, game.pending(), game.fruit(), game.meals(), game.heading()}, game.length(), hunger});
      }
      if (made < trace.moves.size()) hunger = game.step(trace.moves[made]) == Step::ate ? 0 : hunger + 1;
    }
    hunger_ran_out_ = hunger > 0 && hunger >= trace.rules.hunger.at(trace.board.cells(), game.length());
  }

  std::size_t first() const { return first_; }
  std::size_t last() const { return first_ + moments_.size() - 1; }
  bool hunger_ran_out() const { return hunger_ran_out_; }

  Predicament after(std::size_t moves, bool must_eat) const {
    const Moment& moment = moments_[moves - first_];
    Predicament predicament{moment.bodiless, must_eat, moment.hunger};
    const auto head = trail_.rbegin() + static_cast<std::ptrdiff_t>(last() - moves);
    predicament.position.body.assign(head, head + moment.length);
    return predicament;
  }

 private:
  struct Moment {
    Position bodiless;
    int length;
    Integer hunger;
  };

  std::size_t first_;
  std::vector<Cell> trail_;
  std::vector<Moment> moments_;
  bool hunger_ran_out_;
};

std::string spell(const std::vector<Direction>& moves) {
  constexpr std::size_t kMostSpelt = 8;
  std::vector<std::string> words;
  for (const Direction move : std::span(moves).first(std::min(moves.size(), kMostSpelt)))
    words.emplace_back(name(move));
  const std::string spelt = fmt::format("{}", fmt::join(words, ", "));
  return moves.size() > kMostSpelt ? fmt::format("{} and {} more", spelt, grouped(moves.size() - kMostSpelt))
                                   : spelt;
}

}  // namespace

std::optional<Hindsight> look_back(const Trace& game, std::int64_t work) {
  if (!is_death(game.outcome) && game.outcome != Outcome::circling) return std::nullopt;
  const Past past(game);
  if (game.outcome == Outcome::starved && !past.hunger_ran_out()) return std::nullopt;
  Hindsight hindsight{.must_eat = game.outcome == Outcome::starved || game.outcome == Outcome::circling};
  EscapeSearch search(game.board, game.rules);
  const std::int64_t share =
      std::max<std::int64_t>(work / kSharesOfWork, std::min<std::int64_t>(work, game.board.area()) * 4);
  const auto try_from = [&](const Predicament& from, EscapeSearch::MoveList moves) {
    std::int64_t left = share;
    EscapeSearch::Result result = search.run(from, moves, left);
    work -= share - left;
    return result;
  };

  std::size_t unexamined = past.last() + 1;
  bool is_open = false;  // the position just examined
  while (unexamined > past.first() && work > 0) {
    const std::size_t made = --unexamined;
    const Predicament from = past.after(made, hindsight.must_eat);
    const Cell head = from.position.body.front();
    // The move that was made leads to the position just examined, so only the others are new.
    const std::optional<Direction> taken =
        made < past.last() ? std::optional(steered(game.rules, from.position.heading, game.moves[made]))
                           : std::nullopt;
    std::vector<Direction> others(kDirections.begin(), kDirections.end());
    std::erase(others, taken);
    EscapeSearch::Result result = try_from(from, others);
    const bool others_are_open = result.verdict == Verdict::unknown;
    Cell trapping_fruit;
    // Unless it was a meal: that position has a new fruit, and a way out has none.
    if (result.verdict != Verdict::proved && taken &&
        game.board.neighbour(head, *taken) == from.position.fruit) {
      if (!is_open && !others_are_open) trapping_fruit = past.after(made + 1, false).position.fruit;
      result = try_from(from, std::array{*taken});
      is_open = false;
    }
    is_open = is_open || others_are_open || result.verdict == Verdict::unknown;
    if (result.verdict == Verdict::proved) {
      const bool ends_a_lap = game.outcome == Outcome::circling && made == past.last();
      hindsight.way = {ends_a_lap ? game.loop_from : made, head, std::move(result.escape), trapping_fruit};
      return hindsight;
    }
    hindsight.left_open += is_open ? 1 : 0;
  }
  hindsight.left_open += unexamined;
  return hindsight;
}

std::string describe(const Trace& game, const Hindsight& hindsight) {
  const std::string open = counted(hindsight.left_open, hindsight.way ? "later position" : "position");
  if (!hindsight.way) {
    if (hindsight.left_open == 0) return "it could not have got out at any move, from the first on";
    return fmt::format("no way out was found, but the limit on this search leaves {} open", open);
  }
  const auto& [moves, head, escape, trapping_fruit] = *hindsight.way;
  std::string when = fmt::format(
      "move {} {} could have got out", grouped(moves + 1),
      hindsight.left_open == 0 ? "was the last at which it" : "is the last at which it is known that it");
  if (game.outcome == Outcome::circling && moves >= game.loop_from)
    when = fmt::format("it could get out on every lap, as at move {}", grouped(moves + 1));
  std::string text = fmt::format(
      "{}: {}, {}", when, spell(escape.path),
      escape.loop.empty() ? "which wins"
                          : "then for ever round a loop of " + counted(escape.loop.size(), "move"));
  if (trapping_fruit != kNoCell)
    text += fmt::format(". It began so, but the next fruit fell at {}",
                        to_string(game.board.point(trapping_fruit)));
  return hindsight.left_open == 0 ? text
                                  : fmt::format("{}. The limit on this search leaves {} open", text, open);
}

std::string define_getting_out(const Trace& game, const Hindsight& hindsight) {
  const char* const meal =
      game.rules.hunger ? "eat the fruit in time, and then " : "eat the fruit, and then ";
  return fmt::format(
      "to get out is to make legal moves that {}win or can go on for ever, if no further fruit falls{}",
      hindsight.must_eat ? meal : "", game.rules.limits_moves() ? " and moves are no longer counted" : "");
}

}  // namespace ouro
