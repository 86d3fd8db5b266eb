// One verdict on a family of questions, such as one player on every tour.
#pragma once

#include "ouro/explore/check.hpp"

namespace ouro {

struct FamilyResult {
  // Proved if each is. Positions add up, and the odds take every question as equally likely.
  CheckResult whole;
  std::size_t proved = 0;
  std::size_t refuted = 0;
};

// Checks pose(0) to pose(count - 1), from several threads. Contract: there is at least one.
FamilyResult check_each(std::size_t count, const std::function<Question(std::size_t)>& pose,
                        const CheckOptions& options);

}  // namespace ouro
