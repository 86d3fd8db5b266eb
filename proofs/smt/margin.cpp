#include "ouro/smt/margin.hpp"

#include <algorithm>
#include <numeric>

#include "ouro/smt/terms.hpp"
#include "ouro/smt/theorems.hpp"

namespace ouro {
namespace {

constexpr std::size_t kMostBudgets = 2000;

std::vector<Values> rising_values(const std::vector<std::string>& unknowns, Integer least, Integer most) {
  std::vector<Values> all{{}};
  for (const std::string& unknown : unknowns) {
    std::vector<Values> wider;
    for (Values values : all) {
      for (values[unknown] = least; values[unknown] <= most; ++values[unknown]) {
        if (wider.size() == kMostBudgets)
          throw InputError("that makes more than 2,000 values to try; narrow --range");
        wider.push_back(values);
      }
    }
    all = std::move(wider);
  }
  std::ranges::stable_sort(all, {}, [](const Values& values) {
    return std::accumulate(values.begin(), values.end(), Integer{0},
                           [](Integer sum, const auto& v) { return sum + v.second; });
  });
  return all;
}

}  // namespace

Margin find_margin(const Conjecture& conjecture, Integer least, Integer most, const Watchdog& watchdog) {
  const smt::Session session;
  Margin margin;
  try {
    for (const Values& values : rising_values(conjecture.subject.expression.unknowns(), least, most)) {
      Conjecture bound = conjecture;
      bound.subject = conjecture.subject.bind(values);
      Proof proof;
      smt::settle(bound, proof, watchdog);
      margin.trials.push_back({values, bound.subject.identity, std::move(proof)});
      if (margin.trials.back().proof.verdict == Verdict::proved) break;
    }
  } catch (const Stopped& stop) {
    margin.reason = stop.what();
  }
  return margin;
}

}  // namespace ouro
