#include "ouro/cli/reports/play_table.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "ouro/common/wording.hpp"

namespace ouro::cli {
namespace {

std::string mean_with_error(const Spread& spread) {
  const std::optional<double> error = spread.standard_error();
  return fmt::format("{:.1f}{}", spread.mean(),
                     error ? fmt::format(" ± {:.{}f}", *error, *error < 0.1 ? 2 : 1) : "");
}

std::string duration(double seconds) {
  if (seconds < 1e-3) return fmt::format("{:.3g} µs", seconds * 1e6);
  return seconds < 1 ? fmt::format("{:.3g} ms", seconds * 1e3) : fmt::format("{:.3g} s", seconds);
}

}  // namespace

Json as_json(const std::vector<PlayRow>& rows) {
  Json list = Json::array();
  for (const PlayRow& row : rows) {
    const PlayResult& result = row.result;
    const bool any = result.games > 0;
    list.push_back(
        {{"player", describe(row.identity)},
         {"games", result.games},
         {"wins", result.wins},
         {"deaths", result.deaths},
         {"stalls", result.stalls},
         {"mean_score", any ? Json(result.scores.mean()) : Json()},
         {"score_standard_error", or_null(result.scores.standard_error())},
         {"best", any ? Json(result.scores.most()) : Json()},
         {"worst", any ? Json(result.scores.least()) : Json()},
         {"mean_moves", any ? Json(result.moves.mean()) : Json()},
         {"moves_standard_error", or_null(result.moves.standard_error())},
         {"seconds_per_game", any ? Json(result.seconds / static_cast<double>(result.games)) : Json()},
         {"first_death", or_null(result.first_death)},
         {"first_stall", or_null(result.first_stall)},
         {"loss_rate_bound",
          any && result.wins == result.games ? Json(loss_rate_bound(result.games)) : Json()}});
  }
  return list;
}

std::string as_csv(const std::vector<PlayRow>& rows) {
  const Json list = as_json(rows);
  std::vector<std::string> fields;
  for (const auto& item : list.front().items()) fields.push_back(item.key());
  std::string text = fmt::format("{}\n", fmt::join(fields, ","));
  for (const Json& row : list) {
    fields.clear();
    for (const Json& value : row) {
      // A user's text follows the word "budget" or "bot", so no spreadsheet takes it for a formula.
      std::string field = value.is_string() ? value.get<std::string>() : dump(value);
      if (field.find_first_of(",;\"\r\n") != std::string::npos)
        field = '"' + boost::replace_all_copy(field, "\"", "\"\"") + '"';
      fields.push_back(value.is_null() ? "" : field);
    }
    text += fmt::format("{}\n", fmt::join(fields, ","));
  }
  return text;
}

std::vector<std::vector<std::string>> as_cells(const std::vector<PlayRow>& rows) {
  std::vector<std::vector<std::string>> table{{"player", "games", "wins", "deaths", "stalls", "mean score",
                                               "best", "worst", "mean moves", "per game"}};
  for (const auto& [identity, result] : rows) {
    if (result.games == 0) continue;
    table.push_back({describe(identity), std::to_string(result.games), std::to_string(result.wins),
                     std::to_string(result.deaths), std::to_string(result.stalls),
                     mean_with_error(result.scores), std::to_string(result.scores.most()),
                     std::to_string(result.scores.least()), mean_with_error(result.moves),
                     duration(result.seconds / static_cast<double>(result.games))});
  }
  return table;
}

std::string as_table(const std::vector<PlayRow>& rows) {
  const std::vector<std::vector<std::string>> table = as_cells(rows);
  std::vector<std::size_t> widths(table.front().size());
  for (const std::vector<std::string>& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const std::vector<std::string>& row : table) {
    text += fmt::format("{:<{}}", row[0], widths[0]);
    for (std::size_t i = 1; i < row.size(); ++i) text += fmt::format("  {:>{}}", row[i], widths[i]);
    text += '\n';
  }
  return text;
}

}  // namespace ouro::cli
