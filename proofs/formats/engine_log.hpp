// Games logged by someone's own engine, whose rules are not known. docs/your-rules.md describes the format.
#pragma once

#include <algorithm>
#include <set>
#include <string_view>

#include "ouro/formats/logged_game.hpp"

namespace ouro {

inline constexpr std::size_t kMaxLogBytes = std::size_t{64} << 20U;

struct EngineLog {
  std::vector<LoggedGame> games{};
  // No rules can explain this line. The games stop before it.
  std::optional<Misfit> misfit{};

  bool is_twanvl = false;  // then a "line" is a turn, counted through the file
  std::vector<std::size_t> skipped_lines{};
  std::set<std::string> ignored_keys{};

  // Whether the edges join in every game.
  bool wraps() const {
    return !games.empty() &&
           std::ranges::all_of(games, [](const LoggedGame& game) { return game.board.wraps(); });
  }
};

// Lines of JSON, or logs of twanvl/snake. Throws InputError if the text is neither.
EngineLog read_engine_log(std::string_view text);

}  // namespace ouro
