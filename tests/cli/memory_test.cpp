#include <gmock/gmock.h>

#include "ouro/support/shell.hpp"

namespace ouro::test {

TEST(MemoryLimit, HoldsEveryCommandWithinATenth) {
  for (const char* arguments : {
           "play --player streets --board 1024x1024 --threads 16",
           "check --player cautious --board 8x8 --claim never-dies --odds --threads 8",
           "hunt --player safe --board 1024x1024 --threads 16",
           "prove --player shortcut --board 200x200 --depth 200",
           "solve --board 6x6 --threads 4",
           "tour build --piece knight --board 20000x20000",
           "tour count --piece knight --board 8x8",
           "replay - < <(head -c 120M /dev/zero)",
       }) {
    const Ran ran = Shell().run(std::string("ouro ") + arguments + " --memory-limit 60M --json");
    EXPECT_EQ(ran.exit_code, 3) << arguments << ran.err;
    EXPECT_THAT(ran.json()["reason"].get<std::string>(), testing::HasSubstr("memory")) << arguments;
    EXPECT_LE(ran.peak_mib, 66) << arguments;
  }
}

TEST(MemoryLimit, IsNotHandedOnToABot) {
  const Ran ran = Shell().run(
      "ouro play --board 2x2 --games 1 --memory-limit 40M "
      R"sh(--bot 'python3 -c "bytearray(200 << 20)" && python3 docs/bots/shortcut.py')sh");
  EXPECT_EQ(ran.exit_code, 0) << ran.err;
}

TEST(AddressSpaceLimit, GivesTheRightVerdictOrUnknown) {
  for (int mib = 50; mib <= 130; mib += 8) {
    for (const char* arguments :
         {"check --player shortcut --board 6x6 --threads 16", "prove --player sturdy"}) {
      const Ran ran =
          Shell().run("ulimit -v " + std::to_string(mib << 10) + "; ouro " + arguments + " --json");
      if (ran.exit_code == 127) continue;  // too little to load the libraries
      ASSERT_THAT(ran.exit_code, testing::AnyOf(0, 3)) << mib << ' ' << arguments << ran.err;
      EXPECT_EQ(ran.json()["verdict"], ran.exit_code == 0 ? "proved" : "unknown");
    }
  }
}

}  // namespace ouro::test
