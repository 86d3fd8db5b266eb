// What `check` has to say.
#pragma once

#include "ouro/cli/reports/report.hpp"
#include "ouro/explore/check.hpp"
#include "ouro/explore/other_rules.hpp"

namespace ouro::cli {

Report check_report(const Question& question, const CheckResult& result, const std::string& scope,
                    bool with_odds);
void add_sharing(const Sharing& sharing, Report& report);
// Warns of rules, other than those checked, under which the bot fails.
void add_other_rules(const Rules& base, const std::vector<Weakness>& found, Report& report);

}  // namespace ouro::cli
