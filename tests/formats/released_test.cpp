// The files in released-0.2.0 were written by that release, and every later one must open them whole.
#include <gmock/gmock.h>

#include <fstream>

#include "ouro/formats/drawing.hpp"
#include "ouro/formats/tour_file.hpp"
#include "ouro/formats/trace_file.hpp"
#include "ouro/support/shell.hpp"

namespace ouro::test {
namespace {

std::string released(const std::string& name) {
  std::ifstream file(source_folder() / "tests/formats/released-0.2.0" / name);
  return {std::istreambuf_iterator<char>(file), {}};
}

// Whatever the order of their keys.
void expect_same(const Json& written, const Json& stored, const std::string& name) {
  EXPECT_EQ(nlohmann::json(written), nlohmann::json(stored)) << name;
}

}  // namespace

TEST(Released, ATraceReplaysAndLosesNothing) {
  for (const std::string name : {"bot", "budget", "invariant", "loop", "rising", "spare", "walls", "wrap"}) {
    const std::string text = released("trace-" + name + ".json");
    const Trace trace = read_record(text).trace;
    const Replay replayed = replay(trace);
    EXPECT_EQ(replayed.flaw, std::nullopt) << name;
    EXPECT_TRUE(replayed.breach.has_value()) << name;
    expect_same(to_json(trace), Json::parse(text), name);
  }
}

TEST(Released, AReportGivesUpItsGame) {
  for (const auto& [name, key] :
       {std::pair{"report-check.json", "counterexample"}, {"report-solve.json", "fruit_wins"}}) {
    const Trace trace = read_record(released(name)).trace;
    EXPECT_EQ(replay(trace).flaw, std::nullopt) << name;
    expect_same(to_json(trace), Json::parse(released(name))[key], name);
  }
}

TEST(Released, ATourIsWrittenAgainAsItWas) {
  using enum TourFormat;
  for (const auto& [name, format] : {std::pair{"tour-knight.json", json},
                                     {"tour-spare.json", json},
                                     {"tour-tiles.json", json},
                                     {"tour-walls.json", json},
                                     {"tour-wrap.json", json},
                                     {"tour-knight.txt", digits},
                                     {"tour-spare.csv", csv},
                                     {"tour-walls.txt", numbers},
                                     {"tour-wrap.txt", numbers}}) {
    const TourReading reading = read_tour_file(released(name), {.twin = true});
    ASSERT_EQ(reading.flaw, std::nullopt) << name;
    std::string text;
    write_tour_file(reading.record, format, [&](std::string_view piece) { text += piece; });
    EXPECT_EQ(text, released(name));
  }
}

TEST(Released, ADrawingIsTheLastPositionOfItsTrace) {
  for (const std::string name : {"rising", "walls", "wrap"}) {
    const Drawing drawing = read_drawing(released("drawing-" + name + ".txt"), false);
    const Trace trace = read_record(released("trace-" + name + ".json")).trace;
    EXPECT_EQ(to_json(drawing.board), to_json(trace.board)) << name;
    const Position last = replay(trace).last;
    const Position drawn = drawing.position.value_or(Position{});
    EXPECT_EQ(std::tie(drawn.body, drawn.pending, drawn.fruit), std::tie(last.body, last.pending, last.fruit))
        << name;
  }
}

}  // namespace ouro::test
