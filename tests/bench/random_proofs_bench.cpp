// How many random budgets and move rules `prove` settles, of those that hold on every small board and tour.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "bench.hpp"
#include "ouro/core/dice.hpp"

namespace ouro::bench {
namespace {

constexpr std::size_t kSubjects = 300;

class Inventor {
 public:
  struct Subject {
    std::string options;  // for both commands
    std::string boards;   // for `prove`
    bool on_tour;
  };

  Subject next() {
    const int kind = dice_.roll(10);
    if (kind < 8) {
      const std::string subject = kind < 5 ? "--budget '" + budget() : "--allow '" + tour_rule();
      return {subject + '\'' + rules() + one_of({"", "", "", " --claim never-dies"}), "", true};
    }
    const std::string rule = kind == 8 ? tail_rule() : streets_rule();
    return {"--allow '" + rule + "' --claim never-dies" + (dice_.roll(4) == 0 ? rules() : ""),
            kind == 8 ? "" : " --boards 'width % 2 == 0 && height % 2 == 0'", false};
  }

 private:
  std::string one_of(std::initializer_list<const char*> texts) {
    return texts.begin()[dice_.roll(static_cast<int>(texts.size()))];
  }

  std::string rules() {
    return one_of({"", "", "", " --tail solid", " --growth 2", " --late-growth", " --start-length 3",
                   " --tail solid --growth 3", " --tail solid --late-growth", " --growth-rise 1",
                   " --reverse swaps"});
  }

  std::string margin() {
    return one_of({"", "", " + 1", " - 1", " - 2", " - 3", " - length", " - length", " - length + 1",
                   " - length - 1", " - length - pending", " - pending", " - 2 * length", " / 2",
                   " - length / 2", " - empty / 4"});
  }

  std::string guard() {
    return one_of({"pending > 0", "pending > 0", "empty < cells / 2", "length > cells / 3", "length < 3",
                   "length > 4", "to_fruit > to_tail", "to_tail < 4", "length % 2 == 0",
                   "to_fruit < length"});
  }

  std::string budget() {
    const std::string fruit = "to_fruit" + margin();
    const std::string tail = "to_tail" + margin();
    const std::string cap = one_of({"3", "5", "length", "empty / 2"});
    const int shape = dice_.roll(8);
    const std::array shapes{fruit, tail, fmt::format("min({}, {}, {})", fruit, tail, cap),
                            fmt::format("min({}, {})", fruit, tail)};
    const std::string& bound = shapes[std::min(shape, 3)];
    return dice_.roll(2) == 0 ? bound : guard() + " ? 0 : " + bound;
  }

  std::string tour_rule() {
    const std::string extra =
        one_of({"", "", "", " && !eats", " && next(ordered)", " && next(to_tail) > 1", " && contiguous",
                " && dx == 0", " && next(tail_reachable)", " && next(to_tail) > length"});
    return fmt::format("jump == 1 || jump <= ({}){}", budget(), extra);
  }

  std::string tail_rule() {
    const std::string other = one_of({"length == 1", "length < 3", "eats", "!eats", "next(can_move)",
                                      "next(length) < 4", "empty == 0", "pending == 0", "tail_reachable",
                                      "next(pending) == 0", "length > cells / 2", "!tail_reachable"});
    const std::string third =
        one_of({"", "", " || next(length) == 1", " || next(length) == cells", " && can_move"});
    return fmt::format("(next(tail_reachable) {} {}){}", one_of({"&&", "||"}), other, third);
  }

  std::string streets_rule() {
    const int flipped = dice_.roll(2);
    const std::string across = dice_.roll(2) == 0 ? fmt::format("dx == (y % 2 == {} ? 1 : -1)", flipped)
                                                  : fmt::format("dx == 1 - 2 * ((y + {}) % 2)", flipped);
    const std::string down = dice_.roll(2) == 0 ? fmt::format("dy == (x % 2 == {} ? -1 : 1)", flipped)
                                                : fmt::format("dy == 2 * ((x + {}) % 2) - 1", flipped);
    return fmt::format("({} || {}){}", across, down,
                       one_of({"", "", " || length == 1 && !eats", " && next(can_move)",
                               " || empty == 0 && eats", " && !eats"}));
  }

  Dice dice_{17};
};

bool holds_on_small_boards(const Inventor::Subject& subject, const test::Shell& shell) {
  const auto boards =
      subject.on_tour ? std::vector{"2x2", "3x2", "4x3", "4x4"} : std::vector{"2x2", "4x2", "4x4"};
  return std::ranges::all_of(boards, [&](const char* board) {
    return shell
               .run(fmt::format("ouro check --threads 1 {} --board {}{}", subject.options, board,
                                subject.on_tour ? " --tour all" : ""))
               .exit_code == 0;
  });
}

const bool kRandomProofsAdded = add("prove/random", [](benchmark::State& state, const test::Shell& shell) {
  Inventor inventor;
  std::set<std::string> tried;
  std::vector<double> seconds;
  auto& counters = state.counters;
  while (seconds.size() < kSubjects) {
    const Inventor::Subject subject = inventor.next();
    if (!tried.insert(subject.options).second || !holds_on_small_boards(subject, shell)) continue;
    const test::Ran ran = shell.run("ouro prove --threads 1 " + subject.options + subject.boards);
    seconds.push_back(ran.cpu_seconds);
    if (seconds.size() % 25 == 0) fmt::print(stderr, "{} of {} tried\n", seconds.size(), kSubjects);
    const bool settled = ran.exit_code <= 1;
    counters[settled ? std::array{"proved", "refuted"}[ran.exit_code] : "unknown"].value += 1;
    double& slowest = counters[settled ? "slowest_settled_s" : "slowest_unknown_s"].value;
    slowest = std::max(slowest, ran.cpu_seconds);
    if (!settled || ran.cpu_seconds > 3)
      fmt::print(stderr, "number {}: exit {} after {:.1f} s: {}\n", seconds.size(), ran.exit_code,
                 ran.cpu_seconds, subject.options);
  }
  std::ranges::sort(seconds);
  counters["invented"] = static_cast<double>(tried.size());
  counters["median_s"] = seconds[seconds.size() / 2];
  state.SetIterationTime(seconds[seconds.size() / 2]);
});

}  // namespace
}  // namespace ouro::bench
