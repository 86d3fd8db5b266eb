#include "ouro/infer/fit.hpp"

#include "ouro/spec/reference.hpp"

namespace ouro::infer {
namespace {

using Kind = Clash::Kind;

// All that the rules keep and a log does not show.
struct Hidden {
  Counters<> counters;
  std::optional<Direction> heading;
  Clock clock{};      // as the rules count it
  Clock all_moves{};  // whether they count or not
};

// Of two ways to read one game, the one that explains more.
void keep_the_later(std::optional<Clash>& kept, const Clash& clash) {
  if (!kept || clash.line > kept->line || (clash.line == kept->line && kept->standings.empty())) {
    kept = clash;
  } else if (clash.line == kept->line) {
    kept->standings.insert(kept->standings.end(), clash.standings.begin(), clash.standings.end());
  }
}

class GameFit {
 public:
  GameFit(const Rules& rules, const LoggedGame& game)
      : rules_(rules), game_(game), step_rules_(StepRules<>::of(rules, game.board.cells())) {}

  std::optional<Clash> play(std::optional<Direction> heading) const {
    Hidden state{{std::ssize(game_.start), rules_.start_length - 1, 0}, heading};
    for (const Turn& turn : game_.turns) {
      if (!turn.result && turn.ending == Ending::unsaid) break;
      if (auto clash = turn.asked ? make(*turn.asked, turn, state) : make_any(turn, state)) return clash;
    }
    return std::nullopt;
  }

 private:
  // The log does not say which move was asked for, so any that fits will do.
  std::optional<Clash> make_any(const Turn& turn, Hidden& state) const {
    std::optional<Clash> nearest;
    for (const Direction move : kDirections) {
      if (turn.result && !turn.result->went[number(move)]) continue;
      Hidden tried = state;
      const std::optional<Clash> clash = make(move, turn, tried);
      if (!clash) {
        state = tried;
        return std::nullopt;
      }
      keep_the_later(nearest, *clash);
    }
    return nearest;
  }

  std::optional<Clash> make(Direction asked, const Turn& turn, Hidden& state) const {
    const Direction move = steered(rules_, state.heading, asked);
    Contact<> contact = turn.contacts[number(move)];
    contact.reversing = state.heading == opposite(move);
    const auto [dies, wins, tail_stays, after] = transition(step_rules_, state.counters, contact);
    const auto clash = [&](Kind kind) {
      Clash found{kind, turn.result ? turn.result->line : turn.line};
      if (kind == Kind::ended_early || kind == Kind::did_not_win)
        found.standings.push_back({step_rules_.cells, state.counters, state.all_moves});
      return found;
    };
    if (turn.result && !turn.result->went[number(move)]) return clash(Kind::went_elsewhere);
    if (dies && (turn.result || turn.ending != Ending::over)) return clash(Kind::survived_collision);
    if (dies) return std::nullopt;
    if (turn.result && turn.result->grew != tail_stays)
      return clash(tail_stays ? Kind::did_not_grow : Kind::grew);

    state.counters = after;
    state.heading = heading_after(rules_, move, after.length);
    state.all_moves = {contact.fruit ? 0 : state.all_moves.hunger + 1, state.all_moves.moves + 1};
    if (wins && turn.result && turn.ending < Ending::over) return clash(Kind::played_on_after_win);
    if (wins) return std::nullopt;
    if (turn.ending == Ending::won) return clash(Kind::did_not_win);
    const bool starves = tick(rules_, step_rules_.cells, after.length, contact.fruit, state.clock);
    if (starves == (turn.ending == Ending::over)) return std::nullopt;
    return clash(starves ? Kind::survived_limit : Kind::ended_early);
  }

  const Rules& rules_;
  const LoggedGame& game_;
  StepRules<> step_rules_;
};

}  // namespace

std::string_view explain(Clash::Kind kind) {
  constexpr std::array<std::string_view, 8> kWords{
      "the snake has grown, though it was owed no growth by any rule that fits the lines before",
      "the snake has not grown, though it was owed growth by every rule that fits the lines before",
      "the head has not gone where `move` asked; cells are [x, y], and up makes y smaller",
      "the snake survives a move that kills under all the rules that fit the lines before",
      "the game goes on past the limit on moves that ended an earlier one",
      "the game goes on past the meal that won an earlier one",
      "the game ends, though the move is safe under all the rules that fit the lines before",
      "the game is won, though the board is not full and no one number of meals wins every game"};
  return kWords[static_cast<std::size_t>(kind)];
}

Fit fit(const Rules& rules, std::span<const LoggedGame> games) {
  Fit result;
  for (const LoggedGame& game : games) {
    const GameFit trial(rules, game);
    const std::vector<Position> starts =
        reference::with_headings(game.board, rules, {game.start, 0, kNoCell});
    std::bitset<4> fitting;
    std::optional<Clash> latest;
    for (std::size_t i = 0; i < starts.size(); ++i) {
      const std::optional<Clash> clash = trial.play(starts[i].heading);
      fitting[i] = !clash;
      if (clash) keep_the_later(latest, *clash);
    }
    if (fitting.none()) return {latest};
    if (starts.size() == 1) continue;
    result.headings &= fitting;
    result.chance *= static_cast<double>(fitting.count()) / 4;
  }
  return result;
}

}  // namespace ouro::infer
