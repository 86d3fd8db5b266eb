// Small bots on a 3x2 board, each with its true verdict.
#pragma once

#include <gmock/gmock.h>

#include "ouro/support/shell.hpp"

namespace ouro::test {

// Its source can call `ring(game, faulty)`, which walks round the board, or off it if `faulty`.
struct Case {
  const char* name;
  // "proved"; "dies in N", for a shortest death; or else a part of the reason for "unknown".
  std::string expected;
  std::string source;
};

inline std::string name_of(const testing::TestParamInfo<Case>& info) { return info.param.name; }

inline void expect_verdict(const Ran& ran, const std::string& expected) {
  SCOPED_TRACE(ran.out + ran.err);
  const bool dies = expected.starts_with("dies in ");
  const int otherwise = dies ? 1 : 3;
  ASSERT_EQ(ran.exit_code, expected == "proved" ? 0 : otherwise);
  EXPECT_THAT(ran.out, testing::HasSubstr(expected + (dies ? " move" : "")));
  if (dies) {
    EXPECT_THAT(ran.out, testing::HasSubstr("a shortest death"));
  }
}

}  // namespace ouro::test
