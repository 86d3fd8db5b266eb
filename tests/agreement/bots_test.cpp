// Random bots with memory and dice, through each interface, on ranks and across checkpoints, against a
// brute-force search of the same player in C++.
#include <fmt/format.h>

#include "ouro/core/zigzag.hpp"
#include "ouro/formats/rules_json.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/support/questions.hpp"
#include "ouro/support/shell.hpp"

namespace ouro::test {
namespace {

// It follows a tour, and mixes each cell into its mood. In one mood, a short snake tosses a coin for a whim.
struct Character {
  std::string ways;  // the tour's move from each square
  int moods = any_int(1, 5);
  int stir = any_int(0, 4);
  int odd_mood = any_int(0, moods - 1);
  int longest = any_int(1, 4);
  char whim = "UDLR"[any_int(0, 3)];
  int whim_cell = 0;
};

class Moody final : public Player {
 public:
  explicit Moody(Character character) : is_(std::move(character)) {}
  Choices choose(const Game& game, Memory& memory) override {
    const auto way = [](char letter) { return kDirections[std::string_view("UDLR").find(letter)]; };
    const int cell = static_cast<int>(game.head().index);
    const int mood = ((memory.empty() ? 0 : memory[0]) * is_.stir + cell + game.length()) % is_.moods;
    memory = {static_cast<std::uint8_t>(mood)};
    Choices choices = way(is_.ways[cell]);
    if (mood == is_.odd_mood && cell == is_.whim_cell && game.length() <= is_.longest)
      choices.add(way(is_.whim));
    return choices;
  }

 private:
  Character is_;
};

constexpr std::string_view kPython = R"(import json, random, sys
def ways(game, mood):
    cell = game["snake"][0][0] + game["width"] * game["snake"][0][1]
    mood = (mood * {stir} + cell + len(game["snake"])) % {moods}
    odd = mood == {odd_mood} and cell == {whim_cell} and len(game["snake"]) <= {longest}
    return mood, ["{ways}"[cell]] + ["{whim}"] * odd
class Bot:
    mood = 0
    def move(self, game):
        self.mood, moves = ways(game, self.mood)
        return random.choice(moves)
if __name__ == "__main__":
    for game in map(json.loads, sys.stdin):
        mood, moves = ways(game, game.get("memory", 0))
        print(json.dumps([{{"move": move, "memory": mood}} for move in moves]), flush=True)
)";
constexpr std::string_view kNode = R"(exports.Bot = class {{
  mood = 0;
  move({{ snake, width }}) {{
    const cell = snake[0][0] + width * snake[0][1];
    this.mood = (this.mood * {stir} + cell + snake.length) % {moods};
    const odd = this.mood === {odd_mood} && cell === {whim_cell} && snake.length <= {longest};
    return odd && Math.random() < 0.5 ? "{whim}" : "{ways}"[cell];
  }}
}};
)";

std::string source(std::string_view text, const Character& is) {
  using fmt::arg;
  return fmt::format(fmt::runtime(text), arg("ways", is.ways), arg("moods", is.moods), arg("stir", is.stir),
                     arg("odd_mood", is.odd_mood), arg("longest", is.longest), arg("whim", is.whim),
                     arg("whim_cell", is.whim_cell));
}

Character any_character(const Board& board) {
  const Tour tour = *zigzag_tour(board);
  Character character;
  for (const Cell cell : board.open_cells())
    character.ways += initial(board.direction(cell, tour.at((tour.position(cell) + 1) % tour.lap())));
  character.whim_cell = any_int(0, board.area() - 1);
  return character;
}

Rules rules_that_fit(const Board& board) {
  Arena arena{board, any_bool() ? any_rules() : any_real_rules()};
  try {
    reference::first_snakes(arena);
  } catch (const UnplayableBoard&) {
    arena.rules.snake = {};
  }
  return arena.rules;
}

// Stops it again and again, each time a little later.
Ran run_in_steps(const Shell& shell, const std::string& command) {
  Ran ran{.exit_code = 3, .out = {}, .err = {}, .cpu_seconds = 0, .wall_seconds = 0, .peak_mib = 0};
  for (int run = 1; ran.exit_code == 3 && run <= 12; ++run)
    ran = shell.run(fmt::format("{} --checkpoint saved --time-limit {}", command, 0.02 * (1 << run)));
  return ran;
}

}  // namespace

TEST(Bots, AgreeWithBruteForceThroughEveryInterface) {
  // Each case starts several processes.
  rc::detail::TestParams params = rc::detail::configuration().testParams;
  params.maxSuccess /= 16;
  params.disableShrinking = true;
  std::map<std::string, int> seen;
  const auto property = [&] {
    const Board board(any_int(2, 3), 2 * any_int(1, 2), any_int(0, 3) == 3);
    const Character character = any_character(board);
    const Question question{{board, rules_that_fit(board)},
                            subject_of<Moody>("moody", character),
                            any_bool() ? Claim::Kind::cannot_lose : Claim::Kind::never_dies};
    const Shell shell;
    shell.write("bot.py", source(kPython, character));
    shell.write("bot.js", source(kNode, character));
    shell.write("rules.json", dump(to_json(question.arena.rules)));
    const char* const bot = std::array{"--bot 'python3 bot.py'", "--python bot.py:Bot",
                                       "--node bot.js:Bot --stateless"}[any_int(0, 2)];
    const std::string command =
        fmt::format("{}ouro check {} --board {}x{} {} --rules rules.json --claim {} --threads {} --json",
                    any_int(0, 3) == 3 ? on_ranks(any_int(2, 3)) : "", bot, board.width(), board.height(),
                    board.wraps() ? "--wrap" : "", question.claim.name(), any_int(1, 2));
    RC_LOG() << command << '\n' << show(question) << shell.read("bot.js");
    const Ran ran = any_int(0, 2) == 2 ? run_in_steps(shell, command) : shell.run(command);
    RC_LOG() << ran.out << ran.err;

    const Truths truths = brute_force(question);
    RC_ASSERT(ran.exit_code == (truths.holds ? 0 : 1));
    const Json report = ran.json();
    if (truths.holds) RC_ASSERT(report["states"].get<std::size_t>() == truths.positions);
    if (truths.shortest_breach)
      RC_ASSERT(report["counterexample"]["moves"].get<std::string>().size() == *truths.shortest_breach);
    ++seen[report["verdict"].get<std::string>()];
    for (const char* key : {"resumed", "ranks"}) seen[key] += report.contains(key) ? 1 : 0;
  };
  const rc::detail::TestResult result =
      rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
  for (const auto& [kind, count] : seen) RecordProperty(kind, count);
  for (const char* kind : {"proved", "refuted", "ranks"}) EXPECT_GT(seen[kind], 0) << kind;
}

}  // namespace ouro::test
