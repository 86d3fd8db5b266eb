#include "ouro/formats/bot_protocol.hpp"

#include <gmock/gmock.h>

#include "ouro/formats/json.hpp"

namespace ouro::test {
namespace {

Memory memory_of(std::string_view text) { return {text.begin(), text.end()}; }

Json request(const Game& game, std::string_view memory) {
  std::string line;
  RequestWriter(game.board()).write(game, memory_of(memory), memory.empty(), line);
  return Json::parse(line);
}

}  // namespace

TEST(BotProtocol, WritesRequests) {
  Game game(Board(3, 2, true, std::array{Point{2, 1}}), {});
  game.load({{{1}, {4}}, 2, {0}});
  EXPECT_EQ(request(game, ""), Json::parse(R"({"width":3,"height":2,"wrap":true,"walls":[[2,1]],
      "snake":[[1,0],[1,1]],"pending":2,"fruit":[0,0],"new_game":true})"));
  game.load({{{1}, {4}}, 2, {0}, 0, Direction::up});
  EXPECT_EQ(request(game, "[1]")["heading"], "up");
  EXPECT_EQ(request(game, "[1]")["memory"], Json::array({1}));
}

TEST(BotProtocol, ReadsWords) {
  for (const char* line :
       {"up", "U", " Up\r", "\"up\"", "up u", R"({"move": "UP"})", "\xEF\xBB\xBFup",
        R"({"move": "up", "chance": null, "doubt": null, "decline": null, "error": null})"})
    EXPECT_EQ(read_answer(line).options, Options{{Direction::up}}) << line;
  EXPECT_EQ(read_answer("['RIGHT', 'd']").options, read_answer("down right").options);
  for (const char* line : {"none", "None", R"({"move": null})"})
    EXPECT_EQ(read_answer(line).options, Options{{std::nullopt}}) << line;
}

TEST(BotProtocol, EqualJsonIsOneMemory) {
  const Answer answer = read_answer(R"([{"move": "up", "memory": {"b": 1, "a": "\u0041"}, "chance": 0.25},
      {"memory": {"a":"A","b":1}, "move": "u", "chance": 0.5}, {"move": "left", "memory": null, "chance": 0.25}])");
  EXPECT_EQ(answer.options, (Options{{Direction::up, memory_of(R"({"a":"A","b":1})"), 0.75},
                                     {Direction::left, memory_of("null"), 0.25}}));
  EXPECT_TRUE(answer.weighted);
  EXPECT_FALSE(read_answer(R"([{"move": "up"}, {"move": "left"}])").weighted);
}

TEST(BotProtocol, TakesALargeFloatBesideALongWholeNumber) {
  EXPECT_EQ(read_answer(R"({"move": "up", "memory": [1e300, 18446744073709551615]})").options.at(0).memory,
            memory_of("[1e+300,18446744073709551615]"));
}

TEST(BotProtocol, NamesWhatIsWrongWithAnAnswer) {
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "not up, down"},
           {"upp", "not up, down"},
           {"up 3", "not up, down"},
           {"n", "not up, down"},
           {"{'move': 'up'}", "not JSON"},
           {R"({"memory": 1})", "`move`"},
           {R"({"move": "up", "memroy": 1})", "memroy"},
           {R"([{"move": "up"}, 3])", "among its objects"},
           {R"([{"move": "up", "chance": 0.5}, {"move": "down"}])", "add up"},
           {R"({"move": "up", "chance": 0})", "above 0"},
           {R"({"move": "up", "memory": 36893488147419103233})", "as a string"},
           {R"({"move": "up", "move": "down"})", "twice"},
           {R"({"move": "up", "memory": {"1": "a", "1": "b"}})", "twice"},
           {std::string("u\0p\0", 4), "UTF-16"},
           {R"({"move": "up", "memory": )" + std::string(100'000, '['), "200 deep"}}) {
    EXPECT_THAT([&] { read_answer(line); }, testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)));
  }
}

TEST(BotProtocol, NamesThePartOfAMemoryThatChanges) {
  std::vector<Memory> memories(9);
  for (int i = 0; i < 9; ++i)
    memories[i] = memory_of(dump({{"mode", i % 2}, {"stats", {{"age", 1}, {"moves", i}}}}));
  EXPECT_EQ(changing_part(memories), "memory.stats.moves");
}

}  // namespace ouro::test
