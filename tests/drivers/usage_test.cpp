// What an author meets round the verdict: errors, odds, files and the other commands.
#include "cases.hpp"

namespace ouro::test {
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

namespace {

struct Language {
  std::string option;
  // One function, `bot`, for a 2x2 board. In its body `move` is the step round the board.
  std::string opening, closing;

  Ran run(const Shell& shell, const std::string& body,
          const std::string& command = "check --stateless") const {
    const std::string file = option == "python" ? "bot.py" : "bot.mjs";
    shell.write(file, opening + body + closing);
    return shell.run("ouro " + command + " --threads 1 --" + option + ' ' + file + ":bot" +
                     (command.starts_with("replay") ? "" : " --board 2x2"));
  }
};

const Language kPython{
    "python",
    "import random\ndef bot(game):\n    x, y = game['snake'][0]\n    move = ['rd', 'ul'][y][x]\n    ", "\n"};
const Language kNode{
    "node",
    "\nexport function bot(game) {\n  const [x, y] = game.snake[0];\n  const move = ['rd', 'ul'][y][x];\n  ",
    "\n}\n"};

}  // namespace

TEST(Driver, AnExceptionComesWithItsTracebackAndItsGame) {
  const Ran python = kPython.run(Shell(), "return move if len(game['snake']) < 3 else 1 / 0");
  const Ran node = kNode.run(Shell(), "return game.snake.length < 3 ? move : game.snake[9][0];");
  EXPECT_THAT(python.err, AllOf(HasSubstr("bot.py\", line 5, in bot"), HasSubstr("ZeroDivisionError")));
  EXPECT_THAT(node.err, AllOf(HasSubstr("bot.mjs:5:"), HasSubstr("TypeError")));
  for (const Ran& ran : {python, node}) {
    EXPECT_EQ(ran.exit_code, 2);
    EXPECT_THAT(ran.out + ran.err, AllOf(HasSubstr("2 moves"), Not(HasSubstr("player."))));
  }
}

TEST(Driver, AnAnswerThatIsNoMoveIsNamed) {
  for (const Language& language : {kPython, kNode}) {
    const Ran ran = language.run(Shell(), "return [0, 1]");
    EXPECT_EQ(ran.exit_code, 2);
    EXPECT_THAT(ran.err, testing::ContainsRegex(R"(it returned \[ ?0, 1 ?\], not up, down)"));
  }
}

TEST(Driver, NothingResignsAndAListMeansAnyOfThem) {
  for (const Language& language : {kPython, kNode}) {
    EXPECT_THAT(language.run(Shell(), "return").out, HasSubstr("no move"));
    EXPECT_EQ(language.run(Shell(), "return [move, move]").exit_code, 0);
    EXPECT_EQ(language.run(Shell(), "return [move, 'UP']").exit_code, 1);
  }
}

TEST(Driver, ABotMayDeclineABoard) {
  for (const Language& language : {kPython, kNode}) {
    const Ran ran = language.run(Shell(), "return {'decline': 'too small'}");
    EXPECT_EQ(ran.exit_code, 2);
    EXPECT_THAT(ran.err, AllOf(HasSubstr("declines this board"), HasSubstr("too small")));
  }
}

// The last fruit is always one move away, so each game has one roll: 1 - 0.9 * 2/3 of them lose.
TEST(Driver, OddsWeighTheDice) {
  const std::string odds = "check --stateless --odds --json --snake '0,1 1,1 1,0'";
  const Ran python = kPython.run(
      Shell(), "return None if random.random() < 0.1 or random.choice('aab') == 'b' else move", odds);
  const Ran node = kNode.run(
      Shell(), "if (Math.random() < 0.1 || Math.floor(Math.random() * 3) === 2) return;\nreturn move;", odds);
  for (const Ran& ran : {python, node}) EXPECT_NEAR(ran.json()["loss_chance"].get<double>(), 0.4, 1e-12);
}

TEST(Driver, GivesNoOddsWhereTheChancesAreNotKnown) {
  const std::string odds = "check --stateless --odds";
  EXPECT_THAT(kPython.run(Shell(), "return [move, None]", odds).out, HasSubstr("odds      none"));
  EXPECT_THAT(kNode.run(Shell(), "return Math.random() < 1 / game.width ? move : null;", odds).out,
              HasSubstr("odds      none"));
}

TEST(Driver, SampledDiceCanStillRefute) {
  const Ran python = kPython.run(Shell(), "return None if random.randint(1, 10**6) == 1 else move");
  const Ran node = kNode.run(Shell(), "const roll = Math.random();\nreturn roll < 1e-6 ? null : move;");
  for (const Ran& ran : {python, node}) {
    EXPECT_EQ(ran.exit_code, 1);
    EXPECT_THAT(ran.out, HasSubstr("there may be a shorter one"));
  }
}

// Each move's runs sleep for longer than the limit in all.
TEST(Driver, TheTimeLimitIsForOneRunOfAMove) {
  const std::string check = "check --stateless --bot-timeout 2";
  const Ran python = kPython.run(
      Shell(), "import time\n    time.sleep(0.05)\n    return 'up' if random.randrange(50) < 99 else move",
      check + " --snake '0,0 0,1 1,1'");
  const Ran node = kNode.run(Shell(),
                             "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);\n"
                             "return Math.floor(Math.random() * 50) < 99 ? 'up' : move;",
                             check + " --snake '0,0 0,1 1,1'");
  for (const Ran& ran : {python, node}) expect_verdict(ran, "dies in 1");
}

TEST(Driver, AMoveThatNeverEndsGetsFittingAdvice) {
  const std::string check = "check --bot-timeout 0.2";
  for (const Ran& ran :
       {kPython.run(Shell(), "while True: pass", check), kNode.run(Shell(), "for (;;);", check)}) {
    EXPECT_EQ(ran.exit_code, 2);
    EXPECT_THAT(ran.err, AllOf(HasSubstr("a loop that never ends"), Not(HasSubstr("flush"))));
  }
}

TEST(Driver, AGeneratorCanStillBeRefuted) {
  const Shell shell;
  shell.write("bot.py", R"(
class Bot:
    def __init__(self):
        self.count = (n for n in range(99))
    def move(self, game):
        x, y = game["snake"][0]
        return ["rd", "ul"][y][x] if next(self.count) < 4 else None
)");
  EXPECT_EQ(shell.run("ouro check --python bot.py:Bot --board 2x2").exit_code, 1);
}

TEST(Driver, ServesReplayHuntAndPlay) {
  for (const Language& language : {kPython, kNode}) {
    const Shell shell;
    EXPECT_THAT(language.run(shell, "return 'up'", "check --trace game.json").out,
                HasSubstr("replay game.json --" + language.option + " bot."));
    EXPECT_EQ(language.run(shell, "return 'up'", "replay game.json --json").json()["player_confirmed"], true);
    EXPECT_THAT(language.run(shell, "return 'left'", "replay game.json").out, testing::StartsWith("illegal"));
    EXPECT_EQ(language.run(shell, "return 'up'", "hunt").exit_code, 1);
    EXPECT_THAT(language.run(shell, "return move", "play --games 10").out, HasSubstr("won every game"));
  }
}

TEST(Driver, AFileInATraceIsNeverRun) {
  const Shell shell;
  kPython.run(shell, "return 'up'", "check --trace game.json");
  shell.write("bot.py", "open('ran', 'w')");
  EXPECT_THAT(shell.run("ouro replay game.json").out, HasSubstr("not confirmed"));
  EXPECT_FALSE(shell.exists("ran"));
}

TEST(Driver, NamesWhatIsWrongWithItsArgument) {
  const Shell shell;
  shell.write("bot.py", "def move(game): pass\nclass Still: pass\n");
  shell.write("bad.py", "def move(:\n");
  shell.write("bot.js", "function move() {}\n");
  for (const auto& [argument, message] : {std::pair{"--python bot.py", "takes FILE:NAME"},
                                          {"--node gone.js:move", "there is no file gone.js"},
                                          {"--python bot.py:mvoe", "has no function `mvoe`"},
                                          {"--python bot.py:Still", "with a method `move`"},
                                          {"--python bad.py:move", "SyntaxError"},
                                          {"--node bot.js:move", "exports no function or class `move`"},
                                          {"--python bot.py:move --trace bot.py", "an input"}}) {
    const Ran ran = shell.run(std::string("ouro check --board 2x2 ") + argument);
    EXPECT_EQ(ran.exit_code, 2) << argument;
    EXPECT_THAT(ran.err, HasSubstr(message));
  }
}

TEST(Driver, LoadsAFileOfAPackageUnderAnyName) {
  const Shell shell;
  shell.run(
      "mkdir -p \"it's here/game\" && touch \"it's here/game/__init__.py\" && echo 'raise SystemExit' > "
      "json.py");
  shell.write("it's here/game/ways.py", "WAYS = ['rd', 'ul']\n");
  shell.write("it's here/game/random.py", R"(
from .ways import WAYS
def move(game):
    x, y = game["snake"][0]
    return WAYS[y][x]
)");
  expect_verdict(shell.run("ouro check --board 2x2 --python \"it's here/game/random.py:move\""), "proved");
}

TEST(Driver, AnInstalledHelperIsNotTrusted) {
  const Shell shell;
  shell.write("bot.py", R"(
from helper import tick
def move(game):
    x, y = game["snake"][0]
    return ["rd", "ul"][y][x] if tick() else None
)");
  shell.run(
      "python3 -m venv --without-pip env && echo 'def tick(): return 1' > $(echo "
      "env/lib/*/site-packages)/helper.py");
  expect_verdict(shell.run(". env/bin/activate && ouro check --board 2x2 --python bot.py:move"),
                 "ouro cannot see into: helper.tick (bot.py, line 5)");
}

TEST(Driver, ThePythonShortcutHasThePositionsOfTheBuiltInOne) {
  const auto states = [](const std::string& subject) {
    return Shell().run("ouro check --board 6x4 --json " + subject).json()["states"];
  };
  EXPECT_EQ(states("--python docs/bots/shortcut.py:move"), states("--player shortcut"));
}

TEST(Driver, ThePytestOfTheManualFailsWithTheGame) {
  const Ran ran = Shell().run("pytest -p no:cacheprovider docs/bots/test_my_bot.py");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("1 failed"), HasSubstr("dies in 4 moves"), HasSubstr("Replay it")));
}

}  // namespace ouro::test
