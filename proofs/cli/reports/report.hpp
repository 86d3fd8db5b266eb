// What a command has to say: as text, as JSON and on a page.
#pragma once

#include "ouro/common/question.hpp"
#include "ouro/explain/hindsight.hpp"
#include "ouro/formats/json.hpp"

namespace ouro::cli {

inline constexpr int kBadInput = 2;
inline constexpr int kInternalError = 4;
constexpr int exit_code(Verdict verdict) { return std::array{0, 1, 3}[static_cast<int>(verdict)]; }

struct Report {
  int exit_code = 0;
  Json json = Json::object();
  std::string text{};
  std::optional<Trace> game{};     // the one shown
  bool is_counterexample = false;  // that game is, and is drawn below the text
  std::optional<Claim> watched{};  // for the page to follow, if not that game's own claim
  Json page{{"verdict", ""},
            {"summary", ""},
            {"scope", ""},
            {"lines", Json::array()}};  // as in pages/web/report.js

  // The parts of a verdict, for a table of many.
  Verdict verdict = Verdict::unknown;
  Identity subject{};
  Claim claim{};
  std::string finding{};
  std::string scope_ending{};  // what its scope says after the rules

  // Begins a report with "word: summary [scope]". The word stands for the verdict, as "legal" does for
  // "proved".
  static Report headed(Verdict verdict, std::string_view word, const std::string& summary,
                       const std::string& scope, Json json);

  // Begins a report with the verdict, the claim and the scope. `finding` follows the subject in a sentence.
  static Report of_verdict(Verdict verdict, const Identity& subject, const Claim& claim,
                           const std::string& scope, const std::string& finding);
  // Begins a "refuted" report, and draws the game.
  static Report of_counterexample(const Trace& game, const std::string& scope);

  // One labelled line of the text and the page. `stressed` leads its content.
  void add_line(std::string_view label, std::string_view content) { add_line(label, "", content); }
  void add_line(std::string_view label, std::string_view stressed, std::string_view rest);
  // Shows a legal game that may or may not break its claim, and says which.
  void show_replayed(Trace shown, const Replay& replayed);
  // The last way out of the game shown.
  void add_hindsight(const Hindsight& hindsight);
  // Why the verdict is "unknown".
  void add_reason(const std::string& reason);
  // Draws a bot's failure that is not evidence enough to refute.
  void add_unconfirmed(Trace failure);
};

}  // namespace ouro::cli
