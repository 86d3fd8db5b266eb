// One question under several rule sets, as one table. The verdict is the worst.
#pragma once

#include "ouro/cli/reports/report.hpp"

namespace ouro::cli {

// Each rule set gets an equal share of the time that is left. `judge` may throw UnplayableBoard, which leaves
// that rule set unknown. `boards` begins the scope.
Report judge_each(const std::vector<Rules>& rule_sets, const std::string& boards, const Watchdog& watchdog,
                  const std::function<Report(const Rules&, const Limits&)>& judge);

}  // namespace ouro::cli
