#include <fmt/format.h>

#include "bench.hpp"
#include "ouro/core/zigzag.hpp"

namespace ouro::bench {
namespace {

// The obvious encoding: `shortcut` on 10x10 with a solid tail, every number 16 bits wide, asked in one query.
std::string naive_unrolling(int depth) {
  const Board board(10, 10);
  const Tour tour = *zigzag_tour(board);
  const auto word = [](int value) { return fmt::format("(_ bv{} 16)", value); };
  std::string smt =
      "(set-logic QF_BV)(define-sort W () (_ BitVec 16))"
      "(define-fun ahead ((a W) (b W)) W (bvurem (bvadd (bvsub b a) #x0064) #x0064))\n";
  for (const Direction move : kDirections) {
    std::string table = "c";
    for (const Cell cell : tour.cycle()) {
      const Cell next = board.neighbour(cell, move);
      if (next != kNoCell)
        table =
            fmt::format("(ite (= c {}) {} {})", word(tour.position(cell)), word(tour.position(next)), table);
    }
    smt += fmt::format("(define-fun {} ((c W)) W {})\n", name(move), table);
  }
  smt += "(declare-const h0 W)(assert (bvult h0 #x0064))(define-fun n0 () W #x0001)(declare-const f0 W)\n";
  std::string deaths;
  for (int t = 0; t < depth; ++t) {
    std::string covered = "false";
    std::string tail = "h0";
    for (int i = t; i >= 0; --i) {
      covered = fmt::format("(or {} (and (bvugt n{} {}) (= c h{})))", covered, t, word(i), t - i);
      tail = fmt::format("(ite (= n{} {}) h{} {})", t, word(i + 1), t - i, tail);
    }
    std::string jump = "#x0001";
    for (const Direction move : kDirections) {
      jump = fmt::format(
          "(let ((best {1}) (j (ahead h{0} ({2} h{0})))) (ite (and (bvsgt j best) (bvsle j b{0}) (not (in{0} "
          "({2} h{0})))) j best))",
          t, jump, name(move));
    }
    smt += fmt::format(
        "(define-fun in{0} ((c W)) Bool {2})(assert (and (bvult f{0} #x0064) (not (in{0} f{0}))))\n"
        "(define-fun b{0} () W (let ((tt (ahead h{0} {3})) (tf (ahead h{0} f{0})) (e (bvsub #x0063 n{0})))"
        " (let ((g (bvsub (bvsub (bvsub tt n{0}) #x0003) (ite (bvslt tf tt) (ite (bvsgt (bvmul (bvsub tt tf) "
        "#x0004) e) #x000b #x0001) #x0000))))"
        " (ite (bvslt e #x0032) #x0000 (ite (bvslt tf g) tf g)))))\n"
        "(declare-const h{1} W)(assert (= h{1} (bvurem (bvadd h{0} {4}) #x0064)))\n"
        "(declare-const n{1} W)(assert (= n{1} (ite (= h{1} f{0}) (bvadd n{0} #x0001) n{0})))\n"
        "(declare-const f{1} W)(assert (or (= h{1} f{0}) (= f{1} f{0})))\n",
        t, t + 1, covered, tail, jump);
    deaths += fmt::format(" (in{} h{})", t, t + 1);
  }
  return smt + "(assert (or" + deaths + "))(check-sat)\n";
}

const bool kProofsAdded = [] {
  for (const std::string subject :
       {"zigzag", "shortcut", "whole-gap", "sturdy --any-rules", "cautious --claim never-dies", "streets"}) {
    add("prove/" + subject,
        [=](auto& state, const auto& shell) { measure(state, shell, "ouro prove --player " + subject); });
  }
  add("prove/margin", [](auto& state, const auto& shell) {
    measure(state, shell, "ouro prove --budget 'min(to_fruit, to_tail - K)'");
  });
  for (const int depth : {7, 8}) {
    add(fmt::format("prove/depth/{}", depth), [=](benchmark::State& state, const test::Shell& shell) {
      shell.write("naive.smt2", naive_unrolling(depth));
      const test::Ran naive = shell.run("z3 naive.smt2");
      if (naive.out != (depth == 8 ? "sat\n" : "unsat\n"))
        state.SkipWithError("the naive unrolling is wrong");
      const test::Ran ours =
          measure(state, shell,
                  fmt::format("ouro prove --player shortcut --board 10x10 --tail solid --depth {}", depth),
                  depth == 8 ? 1 : 3);
      state.counters["naive_s"] = naive.cpu_seconds;
      state.counters["times_faster"] = naive.cpu_seconds / ours.cpu_seconds;
    });
  }
  return true;
}();

}  // namespace
}  // namespace ouro::bench
