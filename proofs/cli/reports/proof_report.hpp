// What `ouro prove` says.
#pragma once

#include "ouro/cli/reports/report.hpp"
#include "ouro/smt/margin.hpp"

namespace ouro::cli {

Report report_proof(const Identity& subject, const Claim& claim, const Proof& proof);
// `range` is the one searched, in words.
Report report_margin(const Conjecture& conjecture, const Margin& margin, const std::string& range);

}  // namespace ouro::cli
