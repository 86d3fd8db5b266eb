#include <cmath>

#include "bench.hpp"

namespace ouro::bench {
namespace {

// The same Python code: as a function under the driver, and as a program under OURO_OLD, a built ouro 0.2.0.
void race_old_bot(benchmark::State& state, const test::Shell& shell) {
  const std::string check = " check --board 6x6 --threads 1 ";
  const double ours =
      measure(state, shell, "ouro" + check + "--python docs/bots/shortcut.py:move").cpu_seconds;
  const std::optional<std::string> old = peer(state, "OURO_OLD");
  if (!old) return;
  double theirs = INFINITY;
  for (int turn = 0; turn < 3; ++turn) {
    const test::Ran ran = shell.run(*old + check + "--bot 'python3 docs/bots/shortcut.py'");
    if (ran.exit_code != 0) return state.SkipWithError("the older ouro gave no proof");
    theirs = std::min(theirs, ran.cpu_seconds);
  }
  state.counters["old_s"] = theirs;
  state.counters["times_faster"] = theirs / ours;
}

const bool kDriversAdded = add("driver/python", race_old_bot);

}  // namespace
}  // namespace ouro::bench
