// Checks that outlive a process, and checks on several ranks.
#include <gmock/gmock.h>

#include <cmath>

#include "ouro/support/shell.hpp"

namespace ouro::test {
using testing::HasSubstr;

namespace {

Json findings(const Ran& ran) {
  Json json = ran.json();
  for (const char* key : {"resumed", "ranks", "other_rules"}) json.erase(key);
  return json;
}

// Follows the tour of 4x4, counts its moves up to 3, and dies when it is 12 long. `hook` is run at each
// request.
std::string write_bot(const Shell& shell, const std::string& hook) {
  shell.write("helper.py", "def hook(game, asked):\n    import os, signal, time\n    " + hook + '\n');
  shell.write(
      "bot.py",
      "import json, sys, helper\nfor asked, line in enumerate(sys.stdin):\n"
      "    game = json.loads(line)\n    x, y = game['snake'][0]\n"
      "    move = helper.hook(game, asked) or ['rrrd', 'udll', 'urrd', 'ulll'][y][x]\n"
      "    move = 'none' if len(game['snake']) == 12 else move\n"
      "    print(json.dumps({'move': move, 'memory': min(game.get('memory', 0) + 1, 3)}), flush=True)\n");
  return "ouro check --board 4x4 --threads 1 --json --bot 'exec python3 -B bot.py'";
}

// Slow enough for a save to fall due, and then it sends ouro a signal.
std::string signalling(const std::string& signal) {
  return "asked == 300 and time.sleep(1.1); asked == 900 and os.kill(os.getppid(), signal." + signal + ")";
}

}  // namespace

TEST(Checkpoint, AResumedCheckGivesTheSameGame) {
  const Shell shell;
  const Json whole = findings(shell.run(write_bot(shell, "pass")));
  ASSERT_EQ(whole["verdict"], "refuted");
  for (const char* signal : {"SIGKILL", "SIGINT"}) {
    EXPECT_NE(shell.run(write_bot(shell, signalling(signal)) + " --checkpoint saved").exit_code, 1);
    const Ran resumed = shell.run(write_bot(shell, "pass") + " --checkpoint saved");
    EXPECT_EQ(resumed.json()["resumed"], true) << signal;
    EXPECT_EQ(findings(resumed), whole);
    EXPECT_EQ(shell.run("ls saved").out, "");
  }
}

TEST(Checkpoint, EverySearchGetsThereInSteps) {
  const Shell shell;
  for (const std::string command :
       {"check --player shortcut --board 8x6 --odds",
        "check --player shortcut --board 7x5 --claim never-dies",
        "check --player astar --board 5x5 --invariant 'length < 30' --wrap --win-meals 8",
        "check --player shortcut --board 8x6 --hunger 47", "solve --board 5x5"}) {
    Ran ran;
    int runs = 0;
    // The limit grows, so that a slow machine gets there too.
    do {
      ran = shell.run("ouro " + command + " --json --checkpoint saved --time-limit " +
                      std::to_string(0.004 * std::pow(++runs, 2)));
    } while (ran.exit_code == 3);
    EXPECT_EQ(findings(ran), shell.run("ouro " + command + " --json").json()) << command;
  }
}

TEST(Checkpoint, RefusesAnotherQuestionAnotherBotAndDamage) {
  const Shell shell;
  const std::string check = write_bot(shell, signalling("SIGINT")) + " --checkpoint saved";
  ASSERT_EQ(shell.run(check).exit_code, 3);
  const auto expect_refusal = [&](const std::string& command, const char* cause) {
    const Ran ran = shell.run(command);
    EXPECT_EQ(ran.exit_code, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr(cause));
  };
  expect_refusal(check + " --tail solid", "a rule differs");
  expect_refusal(check + " --claim never-dies", "the claim differs");
  expect_refusal("echo '#' >>bot.py; " + check, "bot.py differs");
  expect_refusal(write_bot(shell, "return 'l'") + " --checkpoint saved", "other answers");
  expect_refusal("printf x | dd of=$(echo saved/pass-*) bs=1 seek=200 conv=notrunc 2>/dev/null; " + check,
                 "damaged");
  expect_refusal("truncate -s 3 saved/pass-*; " + check, "damaged");
}

TEST(Checkpoint, AFullDiskLosesNeitherTheVerdictNorTheLastSave) {
  const Shell shell;
  const std::string check = write_bot(shell, signalling("SIGINT")) + " --checkpoint saved";
  ASSERT_EQ(shell.run(check).exit_code, 3);
  const Ran full = shell.run("ln -s /dev/full saved/draft.ouro-checkpoint; " +
                             write_bot(shell, "asked == 200 and os.kill(os.getppid(), signal.SIGINT)") +
                             " --checkpoint saved");
  EXPECT_THAT(full.json().value("checkpoint_error", ""), HasSubstr("space"));
  EXPECT_EQ(shell.run(write_bot(shell, "pass") + " --checkpoint saved").json()["resumed"], true);
}

TEST(Ranks, GiveWhatOneProcessGives) {
  const Shell shell;
  const std::string bot = write_bot(shell, "pass");
  int ranks = 2;
  for (const std::string& command :
       std::vector<std::string>{"ouro check --json --player shortcut --board 6x6 --odds",
                                "ouro check --json --player shortcut --board 5x5",
                                "ouro check --json --player shortcut --board 4x4 --any-rules",
                                "ouro check --json --player cautious --board 4x3",
                                "ouro check --json --player cautious --board 4x4 --claim never-dies", bot}) {
    const Ran alone = shell.run(command);
    const Ran shared = shell.run(on_ranks(ranks) + command);
    EXPECT_EQ(shared.exit_code, alone.exit_code) << shared.err;
    EXPECT_EQ(shared.json()["ranks"]["count"], ranks);
    EXPECT_EQ(findings(shared), findings(alone)) << command;
    ranks = 5 - ranks;
  }
}

TEST(Ranks, AMemoryLimitGivesAReport) {
  const Shell shell;
  for (const char* limit : {"36M", "40M", "48M"}) {
    const Ran ran =
        shell.run(on_ranks(2) +
                  "ouro check --json --player shortcut --board 12x12 --threads 1 --memory-limit " + limit);
    EXPECT_EQ(ran.exit_code, 3) << limit;
    EXPECT_THAT(ran.json().value("reason", ""), HasSubstr("memory")) << limit;
  }
}

TEST(Ranks, OnOneMachineShareItsMemory) {
  const Ran ran =
      Shell().run("OMPI_COMM_WORLD_LOCAL_SIZE=1000000 ouro check --json --player shortcut --board 6x6");
  EXPECT_THAT(ran.json().value("reason", ""), HasSubstr("memory limit"));
}

TEST(Ranks, HaveNeitherATerminalNorStandardInput) {
  const Shell shell;
  EXPECT_THAT(shell.run(on_ranks(2) + "ouro check --player zigzag --board 2x2").out,
              testing::StartsWith("proved"));
  const Ran piped =
      shell.run(R"(printf '..\n..\n' | )" + on_ranks(2) + "ouro check --player zigzag --board -");
  EXPECT_EQ(piped.exit_code, 2);
  EXPECT_THAT(piped.err, HasSubstr("first rank alone"));
}

TEST(Ranks, ALostRankGivesNoVerdictAndACheckpointGoesOn) {
  const Shell shell;
  const Json whole = findings(shell.run(write_bot(shell, "pass")));
  const std::string dying =
      "asked == 150 and time.sleep(1.1); asked == 600 and os.environ['OMPI_COMM_WORLD_RANK'] == '1' and "
      "os.kill(os.getppid(), signal.SIGKILL)";
  const Ran lost = shell.run(on_ranks(2) + write_bot(shell, dying) + " --checkpoint saved");
  EXPECT_GT(lost.exit_code, 2);
  EXPECT_THAT(lost.out, testing::Not(HasSubstr("verdict")));
  const Ran resumed = shell.run(on_ranks(3) + write_bot(shell, "pass") + " --checkpoint saved");
  EXPECT_EQ(resumed.json()["resumed"], true);
  EXPECT_EQ(findings(resumed), whole);
}

}  // namespace ouro::test
