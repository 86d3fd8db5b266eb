// Any line is refused, or gives options that read the same when spelt out as JSON.
#include "ouro/formats/bot_protocol.hpp"
#include "ouro/fuzzing/bytes.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ouro;
  Answer answer;
  try {
    answer = read_answer(fuzz::as_text(data, size));
  } catch (const InputError&) {
    return 0;
  }
  if (answer.error || answer.decline) return 0;
  require(!answer.options.empty(), "an answer has an option");
  for (const Option& option : answer.options) {
    std::string spelt = std::string(R"({"move":")") + (option.move ? name(*option.move) : "none") + '"';
    if (!option.memory.empty())
      spelt.append(R"(,"memory":)").append(option.memory.begin(), option.memory.end());
    const Options again = read_answer(spelt + '}').options;
    require(again.size() == 1 && again[0].move == option.move && again[0].memory == option.memory,
            "an answer round-trips");
  }
  return 0;
}
