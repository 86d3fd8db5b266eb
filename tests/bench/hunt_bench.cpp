// The hunt.
#include <fmt/format.h>

#include "bench.hpp"
#include "ouro/hunt/hunt.hpp"
#include "ouro/play/play.hpp"
#include "ouro/support/broken_players.hpp"

namespace ouro::bench {
namespace {

// Random play gets the time that the hunt took, shrinking included.
void race_random_play(benchmark::State& state, const Question& question) {
  const Watchdog clock({});
  const HuntResult hunted = hunt(question, {.limits = {.threads = 1, .seconds = 30}});
  const double seconds = clock.elapsed_seconds();
  state.SetIterationTime(seconds);
  state.counters["found"] = hunted.counterexample ? 1 : 0;
  if (hunted.counterexample)
    state.counters["moves"] = static_cast<double>(hunted.counterexample->moves.size());
  const PlayResult played = play(question, {.games = 1'000'000'000, .max_moves = 810'000},
                                 Watchdog({.threads = 1, .seconds = seconds}));
  state.counters["random_games"] = static_cast<double>(played.games);
  state.counters["random_losses"] =
      static_cast<double>(played.deaths + (question.claim.forbids_circling() ? played.stalls : 0));
}

constexpr const char* kFiveSeconds =
    "ouro hunt --board 30x30 --stateless --threads 1 --time-limit 5 --json --bot ";

// OURO_OLD is an earlier release to compare with.
void measure_reach(benchmark::State& state, const test::Shell& shell) {
  const std::string command = std::string(kFiveSeconds) + "'python3 docs/bots/shortcut.py'";
  const Json json = measure(state, shell, command, 3).json();
  for (const char* key : {"moves", "longest_snake"}) state.counters[key] = json[key].get<double>();
  const std::optional<std::string> old = peer(state, "OURO_OLD");
  if (!old) return;
  const Json before = shell.run(*old + command.substr(command.find(' '))).json();
  for (const char* key : {"moves", "longest_snake"})
    state.counters[std::string("old_") + key] = before[key].get<double>();
}

// Budgets that are those of `shortcut` until the board is nearly full, and then, under this condition, 99.
constexpr std::array<std::pair<const char*, const char*>, 6> kEndgameFaults{{
    {"grabs-fruit-in-the-last-tenth", "length > 0.9 * cells and to_fruit < 60"},
    {"one-length", "length == cells - 17"},
    {"last-three-cells", "length >= cells - 3"},
    {"fruit-behind-the-tail", "length > 0.8 * cells and to_fruit > to_tail"},
    {"tail-close", "length > 0.95 * cells and to_tail < 5"},
    {"far-fruit", "length > 0.85 * cells and to_fruit > 100"},
}};

void hunt_endgame_fault(benchmark::State& state, const test::Shell& shell, const char* fault) {
  const std::string flawed = fmt::format("    if {}:\\n        return 99\\n&", fault);
  shell.run(fmt::format("cp docs/bots/tour.py . && sed 's/^    empty = /{}/' docs/bots/shortcut.py >bot.py",
                        flawed));
  const test::Ran ran = shell.run(std::string(kFiveSeconds) + "'python3 bot.py'");
  state.SetIterationTime(ran.wall_seconds);
  state.counters["found"] = ran.exit_code == 1 ? 1 : 0;
}

const bool kHuntsAdded = [] {
  for (const char* rule : {"--tail solid", "--growth 2"}) {
    for (const char* subject : {"--player shortcut", "--bot 'python3 docs/bots/shortcut.py'"}) {
      const std::string command = fmt::format("hunt {} --board 30x30 {}", subject, rule);
      add(command, [=](auto& state, const auto& shell) { measure(state, shell, "ouro " + command, 1); });
    }
  }
  for (const Question& question : test::broken_players(30)) {
    add("hunt/" + question.subject.identity.text,
        [=](auto& state, const auto& /*shell*/) { race_random_play(state, question); });
  }
  add("hunt/reach", measure_reach);
  for (const auto& [name, fault] : kEndgameFaults)
    add(std::string("hunt/endgame/") + name,
        [condition = fault](auto& state, const auto& shell) { hunt_endgame_fault(state, shell, condition); });
  return true;
}();

}  // namespace
}  // namespace ouro::bench
