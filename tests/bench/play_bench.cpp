// OURO_TWANVL is the path of twanvl/snake's program, already built.
#include <fmt/format.h>

#include "bench.hpp"

namespace ouro::bench {
namespace {

void add_games(const std::string& player, const std::string& agent, int side, int games) {
  add(fmt::format("play/{}/{}", player, side), [=](benchmark::State& state, const test::Shell& shell) {
    double theirs = 0;
    if (const auto twanvl = agent.empty() ? std::nullopt : peer(state, "OURO_TWANVL")) {
      theirs = measure(state, shell, fmt::format("{} {} -s {} -n {} -j 1 -q", *twanvl, agent, side, games))
                   .cpu_seconds;
    }
    const double ours = measure(state, shell,
                                fmt::format("ouro play --player {0} --board {1}x{1} --games {2} --threads 1",
                                            player, side, games))
                            .cpu_seconds;
    state.counters["us_per_game"] = ours * 1e6 / games;
    if (theirs == 0) return;
    state.counters["peer_us_per_game"] = theirs * 1e6 / games;
    state.counters["times_faster"] = theirs / ours;
  });
}

const bool kGamesAdded = [] {
  for (const auto& [side, games] : {std::pair{10, 40'000}, {30, 500}}) {
    add_games("zigzag", "zig-zag", side, games);
    add_games("shortcut", "phc", side, games);
  }
  add_games("safe", "", 10, 2000);
  add_games("safe", "", 32, 4);
  add_games("astar", "", 10, 20'000);
  add_games("astar", "", 100, 10);
  for (const int side : {32, 64}) {
    add(fmt::format("replay/{}", side), [=](benchmark::State& state, const test::Shell& shell) {
      shell.run(fmt::format("ouro play --player shortcut --board {0}x{0} --games 1 --trace game.json", side));
      const test::Ran ran = measure(state, shell, "ouro replay game.json --json");
      if (ran.exit_code == 0) state.counters["moves"] = ran.json()["moves"].get<double>();
    });
  }
  add("picture/100", [](auto& state, const auto& shell) {
    measure(state, shell, "ouro play --player shortcut --board 100x100 --games 1 --svg game.svg");
  });
  add("page/35000-moves", [](benchmark::State& state, const test::Shell& shell) {
    shell.run("ouro play --player streets --board 30x30 --games 1 --trace game.json");
    measure(state, shell, "ouro replay game.json --html game.html");
    state.counters["page_MiB"] = static_cast<double>(shell.read("game.html").size()) / (1U << 20U);
  });
  return true;
}();

}  // namespace
}  // namespace ouro::bench
