#include "ouro/formats/drawing.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "ouro/support/generators.hpp"

namespace ouro::test {
namespace {

// The drawing as ouro writes it, or the error.
std::string redrawn(std::string_view text, bool wrap = false) {
  try {
    const Drawing drawing = read_drawing(text, wrap);
    return write_drawing(drawing.board, drawing.position.value_or(Position{}));
  } catch (const InputError& error) {
    return std::string("error: ") + error.what();
  }
}

}  // namespace

TEST(DrawingSettings, AreReadHoweverTheyArePut) {
  for (const std::string line :
       {"2 pending", "Growth owed: 2", "# pending growth = 2", "2 cells are still owed"})
    EXPECT_EQ(redrawn("@ .\n" + line), "@ .\npending 2\n") << line;
  for (const std::string line :
       {"wraps around", "Wrap-around", "The board wraps.", "wrapping: yes", "wrap=1"})
    EXPECT_EQ(redrawn(line + "\n@ ."), "@ .\nwrap\n") << line;
  for (const std::string line :
       {"no wrap", "does not wrap", "without wraparound", "Trap", "Level 3", "10x10"})
    EXPECT_EQ(redrawn(line + "\n@ ."), "@ .\n") << line;
}

TEST(DrawingSettings, ATitleThatMayBeOneIsRefused) {
  for (const std::string line :
       {"two pending", "pending 2 or 3", "2 pendng", "Torus", "wraps left to right", "wrp", "it doesn't wrap",
        "solid tail", "growth: 2", "fruit at 1, 0", "start length 3"})
    EXPECT_THAT(redrawn("@ .\n" + line), testing::StartsWith("error: line 2: ")) << line;
  EXPECT_EQ(redrawn("Torus\n@ .\nwrap"), "@ .\nwrap\n");
  EXPECT_EQ(redrawn("Torus\n@ .", true), "@ .\nwrap\n");
  EXPECT_THAT(redrawn("wrap\n@ .\nwrap no"), testing::HasSubstr("contradicts"));
}

TEST(LevelFile, AnyWallGoesWithAnyFloor) {
  for (const char* wall : {"#", "X", "x", "1"}) {
    for (const char* floor : {".", " ", "-", "0", "_"}) {
      std::string level = "WWWWW\r\nWFFFW\r\nWFWFW\r\nWWWWW\r\n";
      boost::replace_all(level, "W", wall);
      boost::replace_all(level, "F", floor);
      for (const std::string title : {"", "Level two\n\n", "4 5\n"})
        EXPECT_EQ(redrawn(title + level), "# # # # #\n# . . . #\n# . # . #\n# # # # #\n") << title << level;
    }
  }
  EXPECT_EQ(redrawn("[[0, 0, 1],\n [1, 0, 0]]"), ". . #\n# . .\n");
}

TEST(LevelFile, SpacesAreFloorOnlyWhereNothingElseFits) {
  EXPECT_EQ(redrawn("  ####\n\n  #@ # \n  # *#\n  ####"), "# # # #\n# @ . #\n# . * #\n# # # #\n");
  EXPECT_EQ(redrawn("#@  #\n# * #"), "# @ . . #\n# . * . #\n");
  EXPECT_EQ(redrawn("    \n ## \n    \n"), ". . . .\n. # # .\n. . . .\n");
  EXPECT_EQ(redrawn("## #\n    \n## #\n"), "# # . #\n. . . .\n# # . #\n");
  EXPECT_EQ(redrawn("# @ *\n# ^ <"), "# @ *\n# ^ <\n");
}

TEST(LevelFile, TwoReadingsAreAnError) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"# # # #\n#     #\n# # # #", "stand between squares"},
           {"## #\n\n## #", "lost its spaces"},
           {"####\n#\n####", "line 2"},
           {"  ## #\n  #  #", "or a margin"},
           {"###\n#X#\n#.#", "would be a wall"},
           {"..\n.0", "would be a free square"},
           {"----\n|  |\n----", "or a line"},
           {"Maze one\n----\n#--#", "or a line"},
           {"5 5\n..\n..", "the drawing is 2x2"},
           {"0120\n0000", "may be a row"},
           {"0,12,0,0\n0,0,0,0", "may be a row"},
           {"XPFX\nX  X\nXXXX", "may be a row"},
           {"ooH.\n....", "may be a row"},
           {"....\noooH", "may be a row"}}) {
    EXPECT_THAT(redrawn(text), testing::HasSubstr(cause)) << text;
  }
  EXPECT_EQ(redrawn("Room\n....\n....\n# Map"), ". . . .\n. . . .\n");
}

TEST(Drawing, HasAHeadingAndACountOfMeals) {
  for (const char* settings :
       {"meals 3\nheading left", "3 meals eaten\nFacing: LEFT", "direction = left\nmeals: 3"})
    EXPECT_EQ(redrawn(std::string(". @ *\n") + settings), ". @ *\nmeals 3\nheading left\n");
  for (const char* unclear :
       {"heading north", "three meals", "haeding up", "meals -1", "heading up\nheading down"})
    EXPECT_THAT(redrawn(std::string(". @ *\n") + unclear), testing::StartsWith("error: line ")) << unclear;
  EXPECT_THAT(redrawn("> @ *\nheading up"), testing::HasSubstr("does not lead from the neck"));

  const Drawing drawing = read_drawing(". @ *\nmeals 3", false);
  EXPECT_EQ(write_drawing(drawing.board, Rules{}, *drawing.position), ". @ *\n");
  EXPECT_EQ(write_drawing(drawing.board, Rules{.win_meals = 4}, *drawing.position), ". @ *\nmeals 3\n");
}

}  // namespace ouro::test
