// What may be said of a bot, by what is known of its state.
#include <gmock/gmock.h>

#include "ouro/support/shell.hpp"

namespace ouro::test {
using testing::HasSubstr;

namespace {

// Walks the tour of a 4x4 board. `change` is Python that may alter `move`, given `game`, `n` (the moves of
// this game so far), `asked` (of all games) and `memory` (0 at first).
std::string tour_bot(const Shell& shell, const std::string& change, const std::string& setup = "") {
  shell.write("bot.py",
              "import json, os, random, sys, time\nn = asked = 0\n" + setup +
                  "\nfor line in sys.stdin:\n"
                  "    game = json.loads(line)\n    n = 0 if game['new_game'] else n + 1\n    asked += 1\n"
                  "    memory = game.get('memory', 0)\n"
                  "    x, y = game['snake'][0]\n    move = ['rrrd', 'udll', 'urrd', 'ulll'][y][x]\n    " +
                  change + "\n    print(move if isinstance(move, str) else json.dumps(move), flush=True)\n");
  return " --board 4x4 --json --bot 'python3 bot.py'";
}

std::string reason(const Ran& ran) { return ran.json().value("reason", ""); }
std::size_t moves(const Json& game) { return game["moves"].get<std::string>().size(); }

// Paces between two cells while the fruit is far, and gives that up after `patience` moves.
std::string pacing(const std::string& count, int patience) {
  return "move = 'rl'[x] if len(game['snake']) == 1 and x < 2 and y == 0 and game['fruit'][1] > 0 and " +
         count + " < " + std::to_string(patience) + " else move";
}

}  // namespace

TEST(BotState, AHiddenBotIsNeverProved) {
  const Shell shell;
  const Ran ran = shell.run("ouro check --certify --odds" + tour_bot(shell, "pass"));
  EXPECT_EQ(ran.exit_code, 3);
  EXPECT_THAT(reason(ran), HasSubstr("--stateless"));
  EXPECT_TRUE(ran.json()["states"].is_null() && ran.json()["loss_chance"].is_null());
}

TEST(BotState, AMoveCounterIsRefutedByAWholeGame) {
  const Shell shell;
  for (const char* word : {"", " --stateless"}) {
    const Json json =
        shell.run("ouro check --certify" + tour_bot(shell, "move = 'u' if n > 90 else move") + word).json();
    EXPECT_EQ(json["verdict"], "refuted");
    EXPECT_GT(moves(json["counterexample"]), 91);
  }
}

TEST(BotState, ABotThatLeavesItsLoopIsNotRefutedByIt) {
  const Shell shell;
  for (const char* word : {"", " --stateless"}) {
    for (const char* command : {"ouro check", "ouro hunt --time-limit 1"})
      EXPECT_EQ(shell.run(command + tour_bot(shell, pacing("n", 1000)) + word).exit_code, 3)
          << command << word;
  }
}

TEST(BotState, AFalseWordIsCaught) {
  const Shell shell;
  const std::string stray = "move = 'd' if (x, y) == (1, 0) and len(game['snake']) == 1 and ";
  for (const auto& [change, setup] : std::vector<std::pair<std::string, std::string>>{
           {stray + "n > 0 else move", ""},
           {stray + "random.random() < 0.3 else move", ""},
           {stray + "asked > 20 else move", ""},
           {stray + "began % 2 else move", "began = int(time.time())"}}) {
    const Ran ran = shell.run("ouro check --stateless --claim never-dies" + tour_bot(shell, change, setup));
    EXPECT_EQ(ran.exit_code, 3) << change;
    EXPECT_THAT(reason(ran), HasSubstr("cannot see"));
  }
}

TEST(BotState, ShownMemoryIsSearched) {
  const Shell shell;
  const Json patient =
      shell
          .run("ouro check --certify --odds" +
               tour_bot(shell, pacing("memory", 5) + "; move = {'move': move, 'memory': min(memory + 1, 5)}"))
          .json();
  EXPECT_EQ(patient["verdict"], "proved");
  EXPECT_EQ(patient["loss_chance"], 0);

  const Json tired =
      shell
          .run("ouro check" +
               tour_bot(shell, "move = {'move': 'none' if memory == 40 else move, 'memory': memory + 1}"))
          .json();
  EXPECT_EQ(tired["counterexample"]["outcome"], "resigned");
  EXPECT_EQ(moves(tired["counterexample"]), 40);
  EXPECT_EQ(tired["shortest"], true);

  const Json looping =
      shell
          .run("ouro check" +
               tour_bot(shell, pacing("0", 1) + "; move = {'move': move, 'memory': (memory + 1) % 3}"))
          .json();
  EXPECT_EQ(moves(looping["counterexample"]) - looping["counterexample"]["loop_from"].get<std::size_t>(), 6);
}

TEST(BotState, OddsNeedTrueWeights) {
  const Shell shell;
  const auto first_move = [&](const std::string& lose, const std::string& win) {
    return shell
        .run("ouro check --odds" +
             tour_bot(shell, "move = {'move': move, 'memory': 1} if memory else [{'move': 'none'" + lose +
                                 "}, {'move': move, 'memory': 1" + win + "}]"))
        .json();
  };
  EXPECT_NEAR(first_move(", 'chance': 0.125", ", 'chance': 0.875")["loss_chance"].get<double>(), 0.125,
              1e-12);
  EXPECT_TRUE(first_move("", "")["loss_chance"].is_null());
}

TEST(BotState, ADoubtRulesOutAProof) {
  const Shell shell;
  const Ran ran =
      shell.run("ouro check" + tour_bot(shell, "move = {'move': move, 'memory': 0, 'doubt': 'the clock'}"));
  EXPECT_EQ(ran.exit_code, 3);
  EXPECT_THAT(reason(ran), HasSubstr("the clock"));
}

TEST(BotState, AMemoryThatNeverRepeatsIsNamed) {
  const Shell shell;
  const Ran ran = shell.run(
      "ouro check --threads 1" +
      tour_bot(
          shell,
          pacing("0", 1) +
              "; move = {'move': move, 'memory': {'mode': x, 'ticks': memory and memory['ticks'] + 1}}"));
  EXPECT_EQ(ran.exit_code, 3);
  EXPECT_THAT(reason(ran), HasSubstr("`memory.ticks`"));
}

TEST(BotState, ALossSeenInTimeIsKept) {
  const Shell shell;
  // Only the first process starts quickly, so the limit passes before the game can be confirmed.
  const std::string bot = tour_bot(shell, "move = 'u' if len(game['snake']) > 2 else move",
                                   "time.sleep(2 * os.path.exists('started')); open('started', 'w')");
  for (const char* command : {"check", "hunt"})
    EXPECT_EQ(shell.run(std::string("rm -f started; ouro ") + command + " --threads 1 --time-limit 1.9" + bot)
                  .exit_code,
              1);
}

TEST(BotState, ABreakdownComesWithItsGame) {
  const Shell shell;
  const std::string bot = tour_bot(shell, "assert len(game['snake']) < 5");
  for (const char* command : {"check", "check --odds", "hunt", "hunt --stateless", "play"}) {
    const Ran ran = shell.run(std::string("rm -f game.json; ouro ") + command + " --trace game.json" + bot);
    EXPECT_EQ(ran.exit_code, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr("AssertionError"));
    const Json game = Json::parse(shell.read("game.json"));
    EXPECT_EQ(game["snake"].size(), 1) << command;
    EXPECT_EQ(game["fruit"].size(), 5) << command;
    EXPECT_EQ(shell.run("ouro replay game.json").exit_code, 0);
  }
}

TEST(BotState, ABotMayDeclineABoard) {
  const Shell shell;
  shell.write("picky.sh",
              "while read l; do case $l in *'\"width\":3'*) echo up;; *) echo '{\"decline\":\"too thin\"}';; "
              "esac; done");
  const Json json = shell.run("ouro hunt --sizes 2x2..3x2 --json --bot 'sh picky.sh'").json();
  EXPECT_EQ(json["boards"]["skipped"], 1);
  EXPECT_EQ(json["counterexample"]["board"]["width"], 3);
}

TEST(BotState, ABotIsToldAllTheRules) {
  const Shell shell;
  const std::string told =
      "assert game['heading'] and json.loads(os.environ['OURO_RULES'])['late_growth'] is True";
  EXPECT_EQ(shell.run("ouro play --games 3 --late-growth --heading right" + tour_bot(shell, told)).exit_code,
            0);
}

TEST(BotState, ABreakdownThatNoWholeGameShowsIsNotBlamedOnTheBot) {
  const Shell shell;
  const std::string needs_order = "assert not (game['new_game'] and len(game['snake']) > 1)";
  const Ran ran = shell.run("ouro check" + tour_bot(shell, needs_order));
  ASSERT_EQ(ran.exit_code, 3) << ran.err;
  EXPECT_THAT(reason(ran), HasSubstr("out of order"));
  EXPECT_EQ(shell.run("ouro check" + tour_bot(shell, needs_order + "; move = 'none' if n == 9 else move"))
                .exit_code,
            1);
  EXPECT_EQ(shell.run("ouro check" + tour_bot(shell, "assert len(game['snake']) < 3")).exit_code, 2);
}

}  // namespace ouro::test
