#include <fmt/format.h>

#include "bench.hpp"

namespace ouro::bench {
namespace {

// Both run on one thread. Generating and compiling SPIN's verifier is not counted.
void race_spin(benchmark::State& state, const test::Shell& shell, const std::string& player, int side,
               const char* table) {
  const test::Ran ours =
      measure(state, shell,
              fmt::format("ouro check --player {0} --claim never-dies --board {1}x{1} --threads 1 --json",
                          player, side));
  shell.run(
      fmt::format("spin -DSIDE={} -a '{}/tests/bench/{}.pml' && gcc -w -O2 -DSAFETY -DNOREDUCE -DNOFAIR "
                  "-DNOBOUNDCHECK -o pan pan.c",
                  side, test::source_folder().string(), player));
  const test::Ran spin = shell.run(std::string("./pan -m100000 ") + table);
  const std::size_t stored = spin.out.find(" states, stored");
  if (stored == std::string::npos || spin.out.find("errors: 0") == std::string::npos ||
      spin.out.find("too small") != std::string::npos) {
    return state.SkipWithError("SPIN did not finish its search");
  }
  state.counters["states"] = ours.json()["states"].get<double>();
  state.counters["spin_states"] = std::stod(spin.out.substr(spin.out.rfind('\n', stored)));
  state.counters["spin_s"] = spin.cpu_seconds;
  state.counters["spin_MiB"] = spin.peak_mib;
  state.counters["times_faster"] = spin.cpu_seconds / ours.cpu_seconds;
  state.counters["times_smaller"] = spin.peak_mib / ours.peak_mib;
}

void add_check(const std::string& name, const std::string& arguments, int exit_code = 0) {
  add("check/" + name, [=](benchmark::State& state, const test::Shell& shell) {
    shell.write("walls.txt", "......\n.##...\n......\n......\n...##.\n......\n");
    const test::Ran ran = measure(state, shell, "ouro check --json " + arguments, exit_code);
    if (ran.exit_code == 0)
      state.counters["ns_per_state"] = ran.cpu_seconds * 1e9 / ran.json()["states"].get<double>();
  });
}

void compare_threads(benchmark::State& state, const test::Shell& shell, const std::string& command) {
  const double one = measure(state, shell, command + " --threads 1").wall_seconds;
  state.counters["speed_up"] = one / measure(state, shell, command + " --threads 2").wall_seconds;
}

// The bot's own time is what it takes to answer the same requests from a file.
void weigh_bot(benchmark::State& state, const test::Shell& shell) {
  const std::string bot = "python3 docs/bots/shortcut.py";
  const std::string check = "ouro check --board 6x6 --threads 1 --bot ";
  shell.run(check + "'tee -a requests | " + bot + "'");
  const double own = measure(state, shell, bot + " <requests >/dev/null").wall_seconds;
  state.counters["bot_alone_s"] = own;
  state.counters["times_the_bot"] = measure(state, shell, check + "'" + bot + "'").wall_seconds / own;
}

const bool kChecksAdded = [] {
  add("check/spin/shortcut",
      [](auto& state, const auto& shell) { race_spin(state, shell, "shortcut", 8, "-w26"); });
  add("check/spin/cautious",
      [](auto& state, const auto& shell) { race_spin(state, shell, "cautious", 5, "-w24"); });
  const std::string typed =
      "--budget 'empty < cells / 2 ? 0 : min(to_fruit, to_tail - length - 3 - "
      "(to_fruit < to_tail ? ((to_tail - to_fruit) * 4 > empty ? 11 : 1) : 0))'";
  add_check("typed-budget", typed + " --board 8x8 --threads 1");
  add_check("10x10", "--player shortcut --board 10x10");
  add_check("death-on-10x10", "--player shortcut --board 10x10 --tail solid", 1);
  add_check("death-on-30x30", "--player shortcut --board 30x30 --tail solid", 1);
  add_check("every-tour", "--player shortcut --board 6x6 --tour all");
  add_check("small", "--player shortcut --board 4x4");
  add_check("shape/odds", "--player shortcut --board 8x8 --odds");
  add_check("shape/invariant", "--player shortcut --board 8x8 --invariant 'ordered && tail_reachable'");
  add_check("shape/walls", "--player whole-gap --board walls.txt");
  add_check("shape/wrap", "--player shortcut --board 8x6 --wrap");
  add_check("shape/growth-3", "--player sturdy --board 10x10 --growth 3");
  add_check("shape/thin", "--player shortcut --board 2x26");
  add_check("shape/past-64", "--player shortcut --board 11x6");
  add_check("shape/past-128", "--player sturdy --board 13x10");
  add_check("shape/past-256", "--player zigzag --board 20x20");
  add_check("shape/twin", "--player shortcut --board 7x7");
  add_check("shape/safe", "--player safe --claim never-dies --board 5x5");
  add_check("shape/streets", "--player streets --board 6x6");
  add_check("shape/optimal", "--player optimal --board 5x4 --odds");
  add_check("shape/certify", "--player shortcut --board 6x6 --certify");
  for (const char* command :
       {"check --player shortcut --board 10x8", "check --player safe --claim never-dies --board 5x5",
        "play --player safe", "solve --board 6x5"}) {
    add(std::string("threads/") + command, [=](auto& state, const auto& shell) {
      compare_threads(state, shell, std::string("ouro ") + command);
    });
  }
  add("check/bot", weigh_bot);
  return true;
}();

}  // namespace
}  // namespace ouro::bench
