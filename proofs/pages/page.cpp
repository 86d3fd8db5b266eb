#include "ouro/pages/page.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace ouro::pages {

std::string write_page(const Json& data) {
  constexpr const char* kSource =
#include "page_source.inc"
      ;
  // With no '<' in the data, no text of a user's can end the element that holds it.
  return boost::replace_first_copy(std::string(kSource), "$DATA",
                                   boost::replace_all_copy(dump(data), "<", "\\u003c"));
}

Json play_section(const PlayResult& result) {
  constexpr std::uint64_t kBars = 30;
  if (result.games == 0) return {};
  const std::uint64_t least = result.moves.least();
  const std::uint64_t step = (result.moves.most() - least) / kBars + 1;
  std::vector<std::uint64_t> bars((result.moves.most() - least) / step + 1);
  for (const auto& [moves, games] : result.moves.counts()) bars[(moves - least) / step] += games;
  Json per_fruit = Json::array();
  for (const PlayResult::Meal& meal : result.meals)
    per_fruit.push_back(static_cast<double>(meal.moves) / static_cast<double>(meal.games));
  return {{"least", least}, {"step", step}, {"bars", bars}, {"per_fruit", per_fruit}};
}

}  // namespace ouro::pages
