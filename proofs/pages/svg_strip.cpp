#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

#include "ouro/formats/json.hpp"
#include "ouro/pages/strip.hpp"
#include "ouro/spec/tour_graph.hpp"

namespace ouro::pages {
namespace {

constexpr int kSquare = 20;
constexpr int kMargin = 14;

std::string as_xml_text(std::string_view text) {
  // The trip through JSON replaces bytes that are not UTF-8.
  std::string safe = Json::parse(dump(text));
  std::ranges::replace_if(safe, [](unsigned char c) { return c < ' '; }, ' ');
  boost::replace_all(safe, "&", "&amp;");
  boost::replace_all(safe, "<", "&lt;");
  return boost::replace_all_copy(safe, ">", "&gt;");
}

// In squares, with each cell's centre on whole numbers.
std::string draw_board(const Board& board, const Panel& panel, const Window& window) {
  const auto at = [&](Cell cell) { return fmt::format("{} {}", board.point(cell).x, board.point(cell).y); };
  std::string grid;
  std::string walls;
  for (int y = window.corner.y; y < window.corner.y + window.size.y; ++y) {
    for (int x = window.corner.x; x < window.corner.x + window.size.x; ++x) {
      if (board.is_wall(board.cell({x, y}))) walls += fmt::format("M{} {}h1v1h-1z", x - 0.5, y - 0.5);
    }
    grid += fmt::format("M{} {}h{}", window.corner.x - 0.5, y - 0.5, window.size.x);
  }
  for (int x = 0; x < window.size.x; ++x)
    grid += fmt::format("M{} {}v{}", window.corner.x + x - 0.5, window.corner.y - 0.5, window.size.y);
  // Each link is drawn from both ends, so that one across a wrapped edge shows on both sides.
  const std::vector<Cell>& body = panel.position.body;
  std::string links;
  for (std::size_t i = 1; i < body.size(); ++i) {
    const Point step = kSnakeSteps[number(board.direction(body[i], body[i - 1]))];
    links +=
        fmt::format("M{}l{} {}M{}l{} {}", at(body[i]), step.x, step.y, at(body[i - 1]), -step.x, -step.y);
  }
  std::string svg =
      fmt::format(R"(<path d="{}" stroke="#d5d9d4" stroke-width=".05"/><path d="{}" fill="#555"/>)"
                  R"(<path d="{}" stroke="#4c9f70" stroke-width=".52" stroke-linecap="round"/>)"
                  R"(<path d="M{}h0" stroke="#17492f" stroke-width=".8" stroke-linecap="round"/>)",
                  grid, walls, links, at(body.front()));
  if (panel.position.fruit != kNoCell)
    svg += fmt::format(R"(<path d="M{}m0-.4l.4.4-.4.4-.4-.4z" fill="#e08600"/>)", at(panel.position.fruit));
  if (panel.marked != kNoCell) {
    svg += fmt::format(
        R"(<path d="M{}m-.33-.33l.66.66m0-.66l-.66.66" stroke="#c4161c" stroke-width=".2" stroke-linecap="round"/>)",
        at(panel.marked));
  }
  return svg;
}

}  // namespace

std::string write_svg_strip(const Trace& game, std::string_view title) {
  const std::vector<Panel> panels = panels_of(game);
  const Window window = window_of(game.board, panels);
  const Point size{window.size.x * kSquare, window.size.y * kSquare};
  const int pitch = std::max(size.x, 90) + kMargin;
  const int width = std::max(kMargin + pitch * static_cast<int>(panels.size()),
                             2 * kMargin + 9 * static_cast<int>(title.size()));
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="sans-serif" fill="#1c211e">)"
      "\n<title>{2}</title>\n"
      R"(<rect width="100%" height="100%" rx="8" fill="#fff"/><text x="{3}" y="26" font-size="15" font-weight="bold">{2}</text>)"
      "\n",
      width, size.y + 72, as_xml_text(title), kMargin);
  for (int i = 0; i < std::ssize(panels); ++i) {
    svg += fmt::format(R"(<svg x="{0}" y="40" width="{1}" height="{2}" viewBox="{3} {4} {5} {6}">{7}</svg>)"
                       R"(<rect x="{0}" y="40" width="{1}" height="{2}" fill="none" stroke="#777"/>)"
                       R"(<text x="{0}" y="{8}" font-size="14">{9}</text>)"
                       "\n",
                       kMargin + i * pitch, size.x, size.y, window.corner.x - 0.5, window.corner.y - 0.5,
                       window.size.x, window.size.y, draw_board(game.board, panels[i], window), size.y + 60,
                       panels[i].caption);
  }
  return svg + "</svg>\n";
}

}  // namespace ouro::pages
