// Any text is a rules file or an InputError. Its rule sets survive being saved.
#include "ouro/formats/rules_file.hpp"

#include <set>

#include "ouro/fuzzing/bytes.hpp"
#include "ouro/spec/rule_fields.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ouro;
  std::vector<Rules> sets;
  try {
    sets = read_rules_file(fuzz::as_text(data, size)).sets;
  } catch (const InputError&) {
    return 0;
  }
  const auto as_set = [](const std::vector<Rules>& list) {
    std::set<std::string> options;
    for (const Rules& rules : list) options.insert(as_options(rules));
    return options;
  };
  const std::string saved = write_rules_file({sets});
  if (sets.size() < 500)
    require(as_set(read_rules_file(saved).sets) == as_set(sets), "a rules file round-trips");
  return 0;
}
