#include "ouro/formats/graph_file.hpp"

#include "ouro/support/generators.hpp"
#include "ouro/support/shell.hpp"

namespace ouro::test {
namespace {

using Edges = std::vector<std::pair<int, int>>;

auto refuses(const char* cause) { return testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)); }

}  // namespace

TEST(EdgeList, ReadsATriangleHoweverItIsSaved) {
  for (const char* text :
       {"1 2\n2 3\n3 1", "\uFEFFa,b\r\n\r\nb,c\r\nc,a\r\n", "1;2;\n2;3;\n;;\n3;1;\n",
        "a-b\nb -- c\nc\ta # last\n", "My own graph\n1 2\n2 3\n3 1\n",
        "Graph with 3 vertices\nfrom,to\n1,2\n2,3\n3,1\n", "Source,Target\na,b\nb,c\nc,a\n",
        "\"New York\",Saint-Denis\nSaint-Denis, Oslo\nOslo,New York\n", "0 1 {}\n1 2 {}\n2 0 {}\n",
        "(0, 1)\n(1, 2)\n(2, 0)\n"}) {
    const NamedGraph graph = read_edge_list(text, 10);
    EXPECT_EQ(graph.names.size(), 3) << text;
    EXPECT_EQ(graph.edges, (Edges{{0, 1}, {1, 2}, {2, 0}})) << text;
  }
}

TEST(EdgeList, NamesWhatIsWrongOrAmbiguous) {
  const auto reading = [](const char* text) { return [text] { read_edge_list(text, 4); }; };
  EXPECT_THAT(reading("1 2\n2 3 0.5\n"), refuses("line 2: \"2 3 0.5\" is neither an edge"));
  EXPECT_THAT(reading("3 3\n1 2\n2 3\n3 1\n"), refuses("count the vertices and edges"));
  EXPECT_THAT(reading("My graph\na b\nb c\n"), refuses("begin a title with #"));
  EXPECT_THAT(reading("1 2\n3 4\n4 5\n"), refuses("line 3: \"4 5\" is past the limit of 4 vertices"));
  EXPECT_THAT(reading("oslo rome\nrome Oslo\n"), refuses("letter case"));
  EXPECT_THAT(reading("# nothing\nsource,target\n"), refuses("no graph"));
}

TEST(EdgeList, NeverTakesAnEdgeForATitle) {
  EXPECT_EQ(read_edge_list("p 1\n1 2\n2 3\n3 1\n", 9).edges, (Edges{{0, 1}, {1, 2}, {2, 3}, {3, 1}}));
  EXPECT_EQ(read_edge_list("p 1\np 4\n1 2\n2 3\n3 4\n", 9).edges.size(), 5);
  EXPECT_EQ(read_edge_list("from to\nto be\nbe from\n", 9).edges.size(), 3);
  EXPECT_EQ(read_edge_list("Triangle\nEdges:\n1 2\n2 3\n3 1\n", 9).edges.size(), 3);
  for (const std::string first :
       {"p q", "My graph", "Graph 1", "p", "p 1 0.5", "New York 1", "p q 0.5", "9 3"}) {
    EXPECT_THAT([&] { read_edge_list(first + "\n1 2\n2 3\n3 1\n", 9); }, refuses("line 1: ")) << first;
  }
  EXPECT_THAT([] { read_edge_list("1,2\n2,3\nTotal,5\n", 9); }, refuses("line 3: "));
  EXPECT_EQ(read_edge_list("1,2.0\n2,1.0\n", 9).names.size(), 2);
  EXPECT_THAT([] { read_edge_list("Paris\nOslo Rome\n", 9); }, refuses("line 1: "));
}

TEST(Graph6, ReadsWhatNautyWrites) {
  const Shell shell;
  for (const char* vertices : {"2", "5", "62", "63", "100"}) {
    const std::string text =
        shell.run(std::string("nauty-genrang -q -g -S7 -P1/2 ") + vertices + " 1 | tee g").out;
    std::istringstream listed(shell.run("nauty-listg -q -e g").out);
    std::size_t size = 0;
    std::size_t count = 0;
    listed >> size >> count;
    Edges expected(count);
    for (auto& [a, b] : expected) listed >> a >> b;
    const NamedGraph graph = read_graph6(graph6_lines(text, 100).at(0));
    EXPECT_EQ(graph.names.size(), size);
    Edges edges = graph.edges;
    std::ranges::sort(edges);
    EXPECT_EQ(edges, expected);
  }
}

TEST(Graph6, SkipsHeadersAndNamesBadLines) {
  EXPECT_THAT(graph6_lines(">A geng n=3\r\n>>graph6<<Bw\r\n\r\n BW \r\n>Z 2 graphs\r\n", 9),
              testing::ElementsAre("Bw", "BW"));
  EXPECT_THAT(graph6_lines("a b\n", 9), testing::IsEmpty());
  const auto reading = [](const char* text) { return [text] { graph6_lines(text, 4); }; };
  EXPECT_THAT(reading("Bw\nBww\n"), refuses("line 2: \"Bww\" is not graph6"));
  EXPECT_THAT(reading("Bw\n@\n"), refuses("line 2: a graph needs from 2 to 4 vertices"));
  EXPECT_THAT(reading(":BcN\n"), refuses("sparse6"));
  EXPECT_THAT(reading("&B?o\n"), refuses("undirected"));
}

}  // namespace ouro::test
