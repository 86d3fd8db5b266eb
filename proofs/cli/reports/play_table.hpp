// The results of `ouro play`, in each form.
#pragma once

#include "ouro/formats/json.hpp"
#include "ouro/play/play.hpp"

namespace ouro::cli {

struct PlayRow {
  Identity identity;
  PlayResult result;
};

Json as_json(const std::vector<PlayRow>& rows);
std::string as_csv(const std::vector<PlayRow>& rows);
// A heading, then a row for each player that finished a game.
std::vector<std::vector<std::string>> as_cells(const std::vector<PlayRow>& rows);
std::string as_table(const std::vector<PlayRow>& rows);

}  // namespace ouro::cli
