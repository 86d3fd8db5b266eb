#include <gmock/gmock.h>

#include "ouro/support/shell.hpp"

namespace ouro::test {
namespace {

// The moves on the page of `tour verify`, each as [from, to]. Null if it shows no board.
Json moves_drawn(std::string_view file) {
  const Shell shell;
  shell.write("tour.txt", file);
  shell.run("ouro tour verify tour.txt --html page.html");
  const std::string page = shell.read("page.html");
  const std::size_t begin = page.find('>', page.find("id=\"data\"")) + 1;
  Json data = Json::parse(page.substr(begin, page.find("</script>", begin) - begin));
  Json moves;
  for (const Json& link : data["tour"]["links"]) moves.push_back(Json::array({link[0], link[1]}));
  return moves;
}

}  // namespace

TEST(TourVerify, DrawsOnlyTheMovesInTheFile) {
  EXPECT_EQ(moves_drawn("0 1 2\n4 5 3\n"), Json::parse("[[0,1],[1,2],[2,5],[5,3],[3,4]]"));
  EXPECT_EQ(moves_drawn("0 1 2\n5 3 3\n"), Json::parse("[[0,1],[1,2]]"));
  EXPECT_EQ(moves_drawn("(0,0) (1,0) (1,1) (1,0)"), Json::parse("[[0,1],[1,3],[3,1]]"));
  EXPECT_EQ(moves_drawn("9 9 9\n9 9 9\n"), Json());
}

TEST(TourVerify, TakesAnOpenTourOnlyWhenAsked) {
  const Shell shell;
  shell.write("path.txt", "a1 a2 b2 b1 c1 c2\n");
  const Ran closed = shell.run("ouro tour verify path.txt");
  EXPECT_EQ(closed.exit_code, 1);
  EXPECT_THAT(closed.out, testing::HasSubstr("--open accepts"));
  const Json open = shell.run("ouro tour verify path.txt --open --json").json();
  EXPECT_EQ(open["verdict"], "proved");
  EXPECT_EQ(open["claim"], "is-open-tour");
  EXPECT_EQ(open["closed"], false);
}

TEST(TourVerify, ATourPlayerFollowsAListOfCells) {
  const Shell shell;
  shell.write("tour.txt", "[(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)]\n");
  EXPECT_EQ(shell.run("ouro check --player zigzag --board 3x2 --tour tour.txt").exit_code, 0);
}

}  // namespace ouro::test
