// `streets` and `ouro solve`. OURO_TWANVL is the path of twanvl/snake, already built.
#include <fmt/format.h>

#include "bench.hpp"

namespace ouro::bench {
namespace {

// The planner's weights were fitted on other games than this seed's.
// twanvl/snake has a solid tail, so it is run beside that tail only.
bool add_streets(int width, int height, const std::string& tail, int games, int peer_games = 0) {
  return add(fmt::format("streets/{}x{}/{}", width, height, tail), [=](benchmark::State& state,
                                                                       const test::Shell& shell) {
    const test::Ran ours = measure(
        state, shell,
        fmt::format(
            "ouro play --player streets --board {}x{} --tail {} --games {} --seed 2027 --threads 1 --json",
            width, height, tail, games));
    if (ours.exit_code != 0) return;
    const Json result = ours.json()["results"][0];
    state.counters["moves"] = result["mean_moves"].get<double>();
    state.counters["standard_error"] = result["moves_standard_error"].get<double>();
    state.counters["ms_a_game"] = 1000 * ours.cpu_seconds / games;
    const auto twanvl = peer_games > 0 ? peer(state, "OURO_TWANVL") : std::nullopt;
    if (!twanvl) return;
    const test::Ran theirs =
        shell.run(fmt::format("{} cell-variant -s {} -n {} -j 1 -q", *twanvl, width, peer_games));
    const std::size_t mean = theirs.out.find("mean ");
    if (theirs.exit_code != 0 || mean == std::string::npos) return state.SkipWithError("the peer failed");
    state.counters["peer_moves"] = std::stod(theirs.out.substr(mean + 5));
    state.counters["peer_ms_a_game"] = 1000 * theirs.cpu_seconds / peer_games;
  });
}

bool add_solve(const std::string& name, const std::string& command, int exit_code = 0) {
  return add("solve/" + name, [=](benchmark::State& state, const test::Shell& shell) {
    measure(state, shell, command + " --threads 1", exit_code);
  });
}

[[maybe_unused]] const std::array kBestPlay{
    add_streets(10, 10, "solid", 5000, 1000),
    add_streets(20, 20, "solid", 100, 30),
    add_streets(30, 30, "solid", 60, 10),
    add_streets(64, 64, "solid", 2),
    add_streets(10, 10, "open", 5000),
    add_streets(17, 15, "open", 100),
    add_streets(20, 20, "open", 100),
    add_streets(30, 30, "open", 100),
    add_streets(64, 64, "open", 2),
    add_streets(128, 128, "open", 1),
    add_solve("5x5", "ouro solve --board 5x5"),
    add_solve("6x5", "ouro solve --board 6x5"),
    add_solve("2x20", "ouro solve --board 2x20"),
    add_solve("connected_graphs_of_8", "nauty-geng -q -c 8 | ouro solve", 1),
};

}  // namespace
}  // namespace ouro::bench
