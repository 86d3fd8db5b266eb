#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <ctime>

#include "bench.hpp"
#include "ouro/common/catalogue.hpp"
#include "ouro/explore/check.hpp"

namespace ouro::bench {
namespace {

// Both run on one thread. Generating and compiling SPIN's verifier is not counted.
void race_spin(benchmark::State& state, const test::Shell& shell, const std::string& player, Point size,
               double our_seconds) {
  shell.run(
      fmt::format("spin -DSIDE={0} -DWIDTH={0} -DHEIGHT={1} -a '{2}/tests/bench/{3}.pml' && gcc -w -O2 "
                  "-DSAFETY -DNOREDUCE "
                  "-DNOFAIR -DNOBOUNDCHECK -o pan pan.c",
                  size.x, size.y, test::source_folder().string(), player));
  // A hash table with about as many slots as there are states.
  const test::Ran spin = shell.run(fmt::format(
      "./pan -m100000 -w{}", std::bit_width(static_cast<std::uint64_t>(state.counters["states"]))));
  const std::size_t stored = spin.out.find(" states, stored");
  if (stored == std::string::npos || spin.out.find("errors: 0") == std::string::npos ||
      spin.out.find("too small") != std::string::npos) {
    return state.SkipWithError("SPIN did not finish its search");
  }
  state.counters["spin_states"] = std::stod(spin.out.substr(spin.out.rfind('\n', stored)));
  state.counters["spin_s"] = spin.cpu_seconds;
  state.counters["spin_MiB"] = spin.peak_mib;
  state.counters["times_faster"] = spin.cpu_seconds / our_seconds;
}

void add_race(const std::string& player, Point size) {
  add(fmt::format("check/spin/{}/{}x{}", player, size.x, size.y),
      [=](benchmark::State& state, const test::Shell& shell) {
        const test::Ran ours =
            measure(state, shell,
                    fmt::format("ouro check --player {} --claim never-dies --board {}x{} --threads 1 --json",
                                player, size.x, size.y));
        state.counters["states"] = ours.json()["states"].get<double>();
        race_spin(state, shell, player, size, ours.cpu_seconds);
      });
}

// As a user's own class: the search is told of no tour and no symmetry.
void add_library_race(const std::string& player, Point size) {
  const std::string name = fmt::format("check/spin/library/{}/{}x{}", player, size.x, size.y);
  add(name, [=](benchmark::State& state, const test::Shell& shell) {
    Question question =
        make_question({Board(size.x, size.y)}, {Identity::Kind::player, player}, Claim::Kind::never_dies);
    question.subject = {
        .identity = question.subject.identity, .make = question.subject.make, .is_users_class = true};
    double seconds = INFINITY;
    for (int run = 0; run < 3; ++run) {
      const std::clock_t began = std::clock();
      state.counters["states"] =
          static_cast<double>(check(question, {.limits = {.threads = 1}}).states.value());
      seconds = std::min(seconds, static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
    }
    state.SetIterationTime(seconds);
    race_spin(state, shell, player, size, seconds);
  });
}

void weigh_checkpoint(benchmark::State& state, const test::Shell& shell, const std::string& command) {
  const double plain = measure(state, shell, command).wall_seconds;
  state.counters["times_as_long"] =
      measure(state, shell, command + " --checkpoint saved").wall_seconds / plain;
}

void compare_ranks(benchmark::State& state, const test::Shell& shell, const std::string& command) {
  const double one = measure(state, shell, command).wall_seconds;
  const test::Ran two = measure(state, shell, test::on_ranks(2) + command);
  state.counters["speed_up"] = one / two.wall_seconds;
  const Json json = two.json();
  for (const auto& [key, value] : json["ranks"].items()) state.counters[key] = value.get<double>();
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
  const std::string check =
      "ouro check --board 6x6 --threads 1 --stateless --tail open --growth 1 --start-length 1 --bot ";
  shell.run(check + "'tee -a requests | " + bot + "'");
  const double own = measure(state, shell, bot + " <requests >/dev/null").wall_seconds;
  state.counters["bot_alone_s"] = own;
  state.counters["times_the_bot"] = measure(state, shell, check + "'" + bot + "'").wall_seconds / own;
}

const bool kChecksAdded = [] {
  add_race("shortcut", {8, 8});
  add_race("shortcut", {7, 7});
  add_race("cautious", {5, 5});
  add_library_race("shortcut", {8, 6});
  add_library_race("cautious", {5, 5});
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
  add_check("shape/late-growth", "--player sturdy --board 10x10 --late-growth");
  add_check("shape/laid-out", "--player shortcut --board 8x8 --snake '3,0 2,0 1,0' --reverse ignored");
  add_check("shape/hunger", "--player shortcut --board 8x8 --hunger cells");
  add_check("shape/cautious", "--player cautious --claim never-dies --board 6x6");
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
  for (const std::string command :
       {"ouro check --player shortcut --board 10x8 --threads 1 --json",
        "ouro check --player safe --claim never-dies --board 6x5 --threads 1 --json"}) {
    add("checkpoint/" + command,
        [=](auto& state, const auto& shell) { weigh_checkpoint(state, shell, command); });
    add("ranks/" + command, [=](auto& state, const auto& shell) { compare_ranks(state, shell, command); });
  }
  add("check/bot", weigh_bot);
  return true;
}();

}  // namespace
}  // namespace ouro::bench
