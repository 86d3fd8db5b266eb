// Any text is a log or an InputError. The rule sets found in a log fit it, and survive being saved.
#include "ouro/formats/rules_file.hpp"
#include "ouro/fuzzing/bytes.hpp"
#include "ouro/infer/fit.hpp"
#include "ouro/infer/infer.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ouro;
  static const Watchdog watchdog({.bytes = UINT64_MAX});
  EngineLog log;
  infer::Finding found;
  try {
    log = read_engine_log(fuzz::as_text(data, size));
    found = infer::find_rules(log, watchdog);
  } catch (const InputError&) {
    return 0;
  }
  require(found.misfit.has_value() == found.rule_sets.empty(), "a log is explained, or a line is named");
  if (found.misfit || found.rule_sets.size() > 500) return 0;  // more would only be slow
  const std::vector<Rules> saved = read_rules_file(write_rules_file({found.rule_sets})).sets;
  require(saved.size() == found.rule_sets.size(), "the file holds each rule set");
  for (const Rules& rules : saved) require(!infer::fit(rules, log.games).clash, "each rule set fits");
  return 0;
}
