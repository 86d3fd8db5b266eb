#include "ouro/pages/page.hpp"

namespace ouro::pages {
namespace {

constexpr std::uint64_t kBars = 40;
constexpr std::size_t kMostPoints = 400;

// The games that ended by themselves, by their moves.
std::map<std::uint64_t, std::uint64_t> finished_games(const PlayResult& result, const Campaign& campaign) {
  std::map<std::uint64_t, std::uint64_t> finished;
  for (const auto& [moves, games] : result.moves.counts()) {
    const std::uint64_t stalls = moves == campaign.max_moves ? result.stalls : 0;
    if (games > stalls) finished[moves] = games - stalls;
  }
  return finished;
}

// On a large board, each point is the mean of several fruit.
Json moves_per_fruit(const std::vector<PlayResult::Meal>& meals) {
  const std::size_t together = meals.size() / kMostPoints + 1;
  Json points = Json::array();
  PlayResult::Meal sum;
  for (std::size_t eaten = 1; eaten <= meals.size(); ++eaten) {
    sum = {sum.moves + meals[eaten - 1].moves, sum.games + meals[eaten - 1].games};
    if (eaten % together != 0 && eaten < meals.size()) continue;
    points.push_back({eaten, static_cast<double>(sum.moves) / static_cast<double>(sum.games)});
    sum = {};
  }
  return points;
}

}  // namespace

Json play_section(const std::vector<PlayerResult>& players, const Campaign& campaign) {
  std::uint64_t least = campaign.max_moves;
  std::uint64_t most = 0;
  for (const PlayerResult& one : players) {
    for (const auto& [moves, games] : finished_games(one.result, campaign)) {
      least = std::min(least, moves);
      most = std::max(most, moves);
    }
  }
  least = std::min(least, most);
  const std::uint64_t step = (most - least) / kBars + 1;
  Json spreads = Json::array();
  for (const auto& [player, result] : players) {
    if (result.games == 0) continue;
    std::vector<std::uint64_t> bars((most - least) / step + 1);
    for (const auto& [moves, games] : finished_games(result, campaign)) bars[(moves - least) / step] += games;
    spreads.push_back({{"player", player},
                       {"games", result.games},
                       {"stalls", result.stalls},
                       {"bars", bars},
                       {"per_fruit", moves_per_fruit(result.meals)}});
  }
  return {{"least", least}, {"step", step}, {"max_moves", campaign.max_moves}, {"spreads", spreads}};
}

}  // namespace ouro::pages
