#include <gmock/gmock.h>

#include "ouro/support/shell.hpp"

namespace ouro::test {
using testing::HasSubstr;

namespace {

// Walks round a 2x2 board. `change` is Python that may alter `move`, given `game` and `n`, the moves so far.
std::string round_bot(const Shell& shell, const std::string& change) {
  shell.write("bot.py",
              "import json, random, sys\nn = asked = 0\nfor line in sys.stdin:\n"
              "    game = json.loads(line)\n    n = 0 if game['new_game'] else n + 1\n    asked += 1\n"
              "    x, y = game['snake'][0]\n    move = ['rd', 'ul'][y][x]\n    " +
                  change + "\n    print(move, flush=True)\n");
  return " --board 2x2 --json --bot 'python3 bot.py'";
}

}  // namespace

TEST(Bot, ThePythonPortOfShortcutHasTheSamePositions) {
  const Json json =
      Shell().run("ouro check --bot 'python3 docs/bots/shortcut.py' --stateless --board 6x6 --json").json();
  EXPECT_EQ(json["verdict"], "proved");
  EXPECT_EQ(json["states"], 267489);
  EXPECT_THAT(json["scope"].get<std::string>(), HasSubstr("on your word"));
}

TEST(Bot, TheHuntRefutesThePythonPortOnALargeBoard) {
  const Shell shell;
  const std::string bot = " --bot 'python3 docs/bots/shortcut.py'";
  EXPECT_EQ(
      shell.run("ouro hunt --board 30x30 --tail solid --time-limit 600 --trace game.json" + bot).exit_code,
      1);
  EXPECT_EQ(shell.run("ouro replay game.json --json" + bot).json()["player_confirmed"], true);
}

TEST(Bot, SeveralWordsCoverEveryChoice) {
  const Ran ran =
      Shell().run("ouro check --bot 'node docs/bots/towards.js' --stateless --board 3x3 --odds --json");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_GT(ran.json()["loss_chance"], 0);
}

TEST(Bot, PlaysWholeGames) {
  const Shell shell;
  const Json json = shell
                        .run("ouro play --games 20" +
                             round_bot(shell, "assert game['new_game'] <= (len(game['snake']) == 1)"))
                        .json();
  EXPECT_EQ(json["results"][0]["wins"], 20);
}

TEST(Bot, IsToldTheRulesAndNotCreditedWithATour) {
  const Shell shell;
  const Json json =
      shell
          .run("ouro check --stateless --tail solid --growth 2 --tour random" +
               round_bot(shell,
                         "import os; assert os.environ['OURO_TAIL'] + os.environ['OURO_GROWTH'] == 'solid2'"))
          .json();
  EXPECT_EQ(json["verdict"], "proved");
  EXPECT_THAT(json["scope"].get<std::string>(), testing::Not(HasSubstr("tour")));
}

TEST(Bot, IsToldWhatARisingFruitIsWorth) {
  const Shell shell;
  const std::string told =
      "assert game['growth'] == {1: 1, 2: 3, 5: 5}[len(game['snake']) + game['pending']]";
  EXPECT_EQ(shell.run("ouro check --stateless --growth-rise 2" + round_bot(shell, told)).exit_code, 0);
}

TEST(Bot, TheHuntTakesStateAndDice) {
  const Shell shell;
  EXPECT_EQ(shell.run("ouro hunt" + round_bot(shell, "move = 'u' if n == 3 else move")).json()["repeatable"],
            true);
  EXPECT_EQ(
      shell.run("ouro hunt" + round_bot(shell, "move = 'u' if random.random() < 0.2 else move")).exit_code,
      1);
}

TEST(Bot, ARepeatedPositionIsALoopOnlyOnTheUsersWord) {
  const Shell shell;
  const std::string pacing =
      round_bot(shell, "move = 'rl'[x] if len(game['snake']) == 1 and game['fruit'][1] != y else move");
  const Ran ran = shell.run("ouro hunt --time-limit 2" + pacing);
  EXPECT_EQ(ran.exit_code, 3);
  EXPECT_THAT(ran.out, HasSubstr("--stateless"));
  EXPECT_EQ(shell.run("ouro hunt --stateless" + pacing).json()["counterexample"]["outcome"], "circling");
  const std::string by_size = "ouro hunt --sizes 2x2..2x2" + pacing.substr(pacing.find(" --json"));
  EXPECT_EQ(shell.run(by_size).exit_code, 3);
  EXPECT_THAT(shell.run(by_size + " --stateless").json()["scope"].get<std::string>(), HasSubstr("stateless"));
  EXPECT_EQ(shell.run(by_size + " --stateless").exit_code, 1);
}

TEST(Bot, ABrokenBotIsNamedWithItsPositionAndItsLastWords) {
  for (const auto& [bot, cause] : std::vector<std::pair<std::string, std::string>>{
           {"exit 7", "exited with status 7"},
           {"no-such-program", "not found"},
           {"kill -SEGV $$", "signal 11"},
           {"sleep 100", "flush"},
           {"while read l; do echo north; done", "\"north\""},
           {"yes up", "more lines"},
           {"while read l; do echo up; echo up; done", "more lines"},
           {"cat /dev/zero", "without ending"},
           {"yes oops >&2", "no answer"}}) {
    for (const char* command : {"check", "play", "hunt"}) {
      const Ran ran = Shell().run(std::string("ouro ") + command + " --board 4x4 --threads 1 --bot-timeout " +
                                  (bot.starts_with("sleep") || bot.ends_with("&2") ? "0.2" : "60") +
                                  " --bot 'echo oops >&2; " + bot + "'");
      EXPECT_EQ(ran.exit_code, 2) << command << ' ' << bot;
      EXPECT_THAT(ran.err, testing::AllOf(HasSubstr(cause), HasSubstr("\"snake\":[["), HasSubstr("oops")))
          << command;
    }
  }
}

TEST(Bot, NoChildOutlivesOuro) {
  for (const std::string signal : {"INT", "TERM", "KILL"}) {
    // The bot's own child holds the pipe to `cat`, which so ends only when that child has.
    const Ran ran = Shell().run(
        "set -m; mkfifo held; timeout 60 cat held >/dev/null & reader=$!\n"
        "ouro check --board 4x4 --threads 1 --bot 'exec 9>held; sleep 100 & touch up; sleep 100' &\n"
        "until [ -e up ]; do sleep 0.02; done; kill -" +
        signal + " $!; wait $reader");
    EXPECT_EQ(ran.exit_code, 0) << signal;
  }
}

TEST(Bot, ACommandInATraceIsNeverRun) {
  const Shell shell;
  shell.run(
      "ouro check --board 2x2 --trace game.json --bot 'touch ran; while read l; do echo up; done'; rm ran");
  EXPECT_EQ(shell.run("ouro replay game.json --json").json()["player_confirmed"], false);
  EXPECT_FALSE(shell.exists("ran"));
}

}  // namespace ouro::test
