#include "ouro/formats/drawing.hpp"
#include "ouro/formats/trace_file.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/support/questions.hpp"

namespace ouro::test {
namespace {

using testing::HasSubstr;

template <class Read>
std::string refusal(const Read& read) {
  try {
    read();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

// The first release's trace format, which every later one must open.
constexpr const char* kStoredTrace = R"({"format": "ouro-trace/1",
 "board": {"width": 6, "height": 6, "wrap": false, "walls": []},
 "rules": {"tail": "solid", "growth": 1}, "snake": [[3, 1]], "pending": 0,
 "fruit": [[2, 1], [2, 0], [3, 0], [4, 0], [5, 0], [5, 1], [4, 1], [1, 0]],
 "moves": "LURRRDLL", "outcome": "died", "player": "shortcut", "tour": "zigzag", "claim": "cannot-lose"})";

}  // namespace

RC_GTEST_PROP(Drawing, WhatIsPrintedReadsBack, ()) {
  const Board board = any_board(8);
  const Position position = any_position(board);
  const Drawing drawing = read_drawing(write_drawing(board, position), false);
  RC_ASSERT(drawing.position == position);
  RC_ASSERT(to_json(drawing.board) == to_json(board));
}

TEST(Drawing, ReadsFilesAsPeopleSaveThem) {
  const Position expected{{{6}, {7}, {3}, {2}}, 2, {5}};
  for (const char* text :
       {". . > v\n. * @ <\npending 2", "..>V\r\n.*@<\r\n\r\nPending: 2\r\n",
        "\xEF\xBB\xBF.,.,>,v,\r.,*,@,<,\rpending,2,,", "#### My board, and so on....\n..>v\n.*@<\npending 2",
        "# My board, v2\n\n  .\t.\t>\tv\n\n  .\t*\t@\t<\npending 2\nsaved on Monday",
        "\".\";\".\";\">\";\"v\"\n;;;\n. *[@]<\npending=2"}) {
    EXPECT_EQ(read_drawing(text, false).position, expected) << text;
  }
}

TEST(Drawing, NeverDropsALineAboutWrap) {
  EXPECT_TRUE(read_drawing("..\n..\nWrap: true", false).board.wraps());
  EXPECT_FALSE(read_drawing("wrap off\n..\n..", false).board.wraps());
  EXPECT_THROW(read_drawing("..\n..\nwrap sideways", false), InputError);
}

TEST(Drawing, NamesTheLineTheColumnAndTheReason) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {". o .\n. @ .", "line 1, column 3: \"o\" is no square"},
           {"..So\n.@..", "line 1, column 3"},
           {". .\n. @ .", "line 2, column 5: this row has 3"},
           {"@ @", "line 1, column 3: this is a second head"},
           {"@ > .", "column 3: this arrow points at a free square"},
           {"@ ^", "off the board"},
           {"> @ <", "forks"},
           {"@ > <", "ring"},
           {"> . *", "no head"},
           {"@ * *", "second fruit"},
           {"@ .\npending -1", "line 2"},
           {"#,,#\n#,,@", "empty"},
           {". .\nnext\n. @", "one drawing"},
           {"", "no drawing"},
           {". . .\n. # .  # a pillar stands here", "line 2, column 1: this may be a row"},
           {"# . .  <- the wall is here\n. . .", "line 1, column 1: this may be a row"},
           {"top row: # . .\n. . .", "line 1, column 1: this may be a row"},
           {"@ .\npendng 9", "no setting"},
           {"@ .\nwarp", "no setting"},
           {std::string(5'000'000, '\n'), "4,000,000 lines"},
           {std::string("\xFF\xFE@\0", 4), "UTF-16"},
           {std::string(kMaxArea + 1, '.'), "at most"}}) {
    EXPECT_THAT(refusal([&drawn = text] { read_drawing(drawn, false); }), HasSubstr(cause));
  }
}

TEST(TraceFile, TheStoredFormatOpensAndIsWrittenAgainUnchanged) {
  const Trace trace = read_record(kStoredTrace).trace;
  EXPECT_EQ(replay(trace).outcome, Outcome::died);
  EXPECT_EQ(to_json(trace), Json::parse(kStoredTrace));
}

RC_GTEST_PROP(TraceFile, KeepsThePlayerTheTourAndTheClaim, ()) {
  const Question question = any_tour_question(20);
  const Trace trace =
      read_record(dump(to_json(begin_trace(question, any_position(question.arena.board))))).trace;
  RC_ASSERT(trace.player->text == question.subject.identity.text &&
            trace.player->kind == question.subject.identity.kind);
  RC_ASSERT(trace.tour->cycle() == question.tour->cycle() && trace.tour->spare() == question.tour->spare());
  RC_ASSERT(trace.claim->statement() == question.claim.statement());
}

TEST(TraceFile, NamesTheFieldAtFault) {
  for (const auto& [patch, cause] : std::vector<std::pair<std::string, std::string>>{
           {R"({"format": "ouro-trace/9"})", "reads ouro-trace/1"},
           {R"({"board": {"width": 6.5}})", "`board.width` must be a whole"},
           {R"({"moves": "LX"})", "move 2"},
           {R"({"fruit": [[1]]})", "`fruit[0]` must be [x, y]"},
           {R"({"rules": null})", "no `rules`"},
           {R"({"outcome": "circling"})", "no `loop_from`"},
           {R"({"tour": [[0,0],[1,0],[1,1],[0,1]]})", "is no tour"}}) {
    Json json = Json::parse(kStoredTrace);
    json.merge_patch(Json::parse(patch));
    EXPECT_THAT(refusal([&] { read_record(dump(json)); }), HasSubstr(cause));
  }
  EXPECT_THAT(refusal([] { read_record("{"); }), HasSubstr("not JSON"));
  EXPECT_THAT(refusal([] { read_record(std::string(1'000'000, '[')); }), HasSubstr("nest"));
  std::string many = "[";
  for (int i = 0; i < 1'000'000; ++i) many += "{},";  // which must not take quadratic time
  EXPECT_THAT(refusal([&] { read_record(many + "0]"); }), HasSubstr("must be an object"));
  for (int i = 0; i < 20'000'000; ++i) many += "0,";
  EXPECT_THAT(refusal([&] { read_record(many); }), HasSubstr("20,000,000 values"));
}

TEST(TwanvlLog, CompactAndFullPathsAreOneGame) {
  // Right, down, left is 35 + 3 + 4 * (1 + 1 + 4 * (1 + 2)), which is '^'; then up alone is 35.
  const std::string rest =
      R"(, "size": [2,2], "apple_pos": [[1,0],[0,1],[0,0],[0,0]], "eat_turns": [1,3,4]})";
  const Record compact = read_record(R"({"snake_pos": "##^#")" + rest);
  const Record full = read_record(R"({"snake_pos": [[0,0],[1,0],[1,1],[0,1],[0,0]])" + rest);
  EXPECT_EQ(compact.flaw, std::nullopt);
  EXPECT_EQ(to_json(compact.trace), to_json(full.trace));
  EXPECT_EQ(replay(compact.trace).outcome, Outcome::won);
  EXPECT_THAT(*read_record(R"({"snake_pos": [[0,0],[1,1]])" + rest).flaw, HasSubstr("no neighbouring cell"));
  EXPECT_THAT(*read_record(R"({"snake_pos": [[0,0],[1,0]])" + rest).flaw, HasSubstr("eat_turns"));
}

TEST(TwanvlLog, ARepeatedHeadIsADeath) {
  const Record lost = read_record(
      R"({"size": [3,3], "snake_pos": [[0,0],[1,0],[1,0]], "apple_pos": [[1,0],[2,2]], "eat_turns": [1]})");
  EXPECT_EQ(lost.flaw, std::nullopt);
  EXPECT_EQ(replay(lost.trace).outcome, Outcome::died);
}

}  // namespace ouro::test
