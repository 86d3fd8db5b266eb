// Shares a layer's parts among the ranks of a crew. The leader sends the layer's seeds, and gets back the
// snakes that have eaten. All else, the verdict included, is the leader's alone.
#pragma once

#include "ouro/explore/check.hpp"
#include "ouro/explore/pass.hpp"

namespace ouro::explore {

// All that another rank needs to make the same search.
struct Assignment {
  std::uint64_t serial;  // differs from pass to pass
  Plan plan;
  Method method;
  int parts;  // wanted
  std::uint32_t horizon;
  std::optional<double> seconds;
};

// `own_share` explores the parts that it is given. Throws what any rank met.
void share_layer(Sharing& sharing, const Assignment& assignment, const Rules& rules, const Search& search,
                 LayerWork& work, const std::function<void(std::span<const std::size_t>)>& own_share);

}  // namespace ouro::explore
