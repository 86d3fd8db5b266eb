#include "ouro/formats/cell_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <set>

#include "ouro/core/board.hpp"
#include "ouro/core/contract.hpp"
#include "ouro/formats/text.hpp"

namespace ouro {
namespace {

// A run of letters and digits.
struct ListToken {
  std::string_view gap;  // before it
  std::string_view text;
  std::optional<int> number{};
};

// The last token is empty, and holds the gap at the end of the line.
std::vector<ListToken> list_tokens(std::string_view line) {
  const auto is_alnum = [](char c) { return is_letter(c) || is_decimal(c); };
  std::vector<ListToken> tokens;
  for (bool first = true;; first = false) {
    if (std::ssize(tokens) > 4 * std::int64_t{kMaxArea})
      throw InputError(fmt::format("a list may have at most {} cells", kMaxArea));
    const std::string_view::iterator begin = std::ranges::find_if(line, is_alnum);
    const std::string_view::iterator end = std::find_if_not(begin, line.end(), is_alnum);
    ListToken& token = tokens.emplace_back(ListToken{{line.begin(), begin}, {begin, end}});
    if (token.text.empty()) return tokens;
    line = {end, line.end()};
    const std::optional<std::int64_t> number = whole_number(token.text);
    if (!number || *number > kMaxArea) continue;
    // A dash alone joins two cells, as in 0,0-2,1.
    const bool negative = token.gap.ends_with('-') && (first || token.gap.size() > 1);
    token.number = static_cast<int>(negative ? -*number : *number);
    // As a spreadsheet writes a whole number.
    if (line.starts_with(".0") && (line.size() == 2 || !is_alnum(line[2]))) line.remove_prefix(2);
  }
}

// "c5", "C5" or "Nc5".
std::optional<Point> chess_square(std::string_view text) {
  if (text.size() > 2 && text[0] == 'N' && is_letter(text[1])) text.remove_prefix(1);
  const std::optional<std::int64_t> rank = text.size() < 2 ? std::nullopt : whole_number(text.substr(1));
  if (!rank || !is_letter(text[0]) || *rank < 1 || *rank > 99) return std::nullopt;
  return Point{std::tolower(text[0]) - 'a' + 1, static_cast<int>(*rank)};
}

// Whether two numbers at `i` belong together: by brackets, by a tight comma, or by ending a line of two or
// three.
bool is_pair(std::span<const ListToken> tokens, std::size_t i) {
  if (i + 2 >= tokens.size() || !tokens[i].number || !tokens[i + 1].number) return false;
  const auto has = [&](std::size_t at, std::string_view marks) {
    return tokens[at].gap.find_first_of(marks) != std::string_view::npos;
  };
  if (has(i + 1, "()[]{}.")) return false;
  if (has(i, "([{")) return has(i + 2, ")]}");
  if (i + 3 == tokens.size() && i < 2 && tokens[0].number) return true;
  return tokens[i + 1].gap == "," && tokens[i].gap != "," && tokens[i + 2].gap != ",";
}

struct ListLine {
  std::size_t number;
  std::string_view text;
  std::vector<Point> cells{};
  std::vector<std::string_view> label{};  // the words before the first cell
  std::string_view stray{};               // something that is no cell, no step's number and no label

  [[noreturn]] void fail(std::string_view problem) const { fail_at_line(number, text, problem); }
};

// Steps may be numbered, upwards from 0 or 1. `last_step` is -1 until one is.
ListLine read_list_line(std::string_view text, std::size_t number, bool chess, int& last_step) {
  ListLine line{number, text};
  const std::vector<ListToken> tokens = list_tokens(text);
  // A spreadsheet's #N/A begins no comment.
  if (tokens[0].gap.find('#') != std::string_view::npos && !tokens[0].number &&
      text.find(' ') != std::string_view::npos)
    return {number, {}};
  const auto is_cell = [&](std::size_t i) {
    return chess ? chess_square(tokens[i].text).has_value() : is_pair(tokens, i);
  };
  const auto is_link = [](std::string_view word) {
    return boost::iequals(word, "to") || boost::iequals(word, "step") || boost::iequals(word, "move");
  };
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const ListToken& token = tokens[i];
    if (is_cell(i)) {
      line.cells.push_back(chess ? *chess_square(token.text) : Point{*token.number, *tokens[++i].number});
      // "From a1: a1 b3 ..."
      if (!line.label.empty() && tokens[i + 1].gap.find(':') != std::string_view::npos &&
          !tokens[i + 1].text.empty())
        line.cells.clear();
    } else if (token.number > last_step && is_cell(i + 1) &&
               (last_step >= 0 || (token.number <= 1 && line.cells.empty()))) {
      last_step = *token.number;
    } else if (line.cells.empty() && (!token.number || !line.label.empty())) {
      if (!is_link(token.text)) line.label.push_back(token.text);
    } else if (!is_link(token.text)) {
      line.stray = token.text;
    }
  }
  return line;
}

// Judged by the start of the text. A grid two or three numbers wide also has pairs, but no number twice.
bool is_list(std::span<const std::string_view> lines, bool chess) {
  std::size_t cells = 0;
  std::size_t other_lines = 0;
  int last_step = -1;
  std::set<int> numbers;
  for (const std::string_view text : lines.first(std::min<std::size_t>(lines.size(), 200))) {
    const ListLine line = read_list_line(text.substr(0, 2000), 0, chess, last_step);
    other_lines += line.stray.empty() ? 0 : 1;
    // A grid's labels, such as r1 and c1, are no squares.
    if (line.cells.size() == 1 && !line.stray.empty()) other_lines += 2;
    cells += line.cells.size();
    for (const Point cell : line.cells) numbers.insert({cell.x, cell.y});
  }
  return cells >= 3 && other_lines < cells && (chess || numbers.size() <= cells);
}

// A title may name where the tour starts or ends. Any other cell in it may be one of the tour's steps.
void drop_title(std::vector<ListLine>& lines, std::vector<ListLine>::iterator outer) {
  if (lines.size() < 2 || outer->label.empty() || outer->cells.size() > 2) return;
  const ListLine title = std::move(*outer);
  lines.erase(outer);
  const auto is_end = [&](Point cell) {
    return cell == lines.front().cells.front() || cell == lines.back().cells.back();
  };
  if (!std::ranges::all_of(title.cells, is_end))
    title.fail("may be a step or a title; begin a title with #, and give a step no words");
}

// "6 6", above the 36 cells of that board.
void refuse_size_line(const ListLine& first, std::span<const Point> cells) {
  const auto [width, height] = cells.front();
  const std::span<const Point> rest = cells.subspan(1);
  const std::int64_t extra = std::ssize(rest) - std::int64_t{width} * height;
  if (first.cells.size() == 1 && (extra == 0 || extra == 1))
    first.fail("may be a cell or the size of the board; begin a title with #");
}

std::vector<ListLine> lines_with_cells(std::span<const std::string_view> texts, bool chess) {
  std::vector<ListLine> lines;
  std::optional<ListLine> text_below;
  std::size_t steps = 0;
  int last_step = -1;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    ListLine line = read_list_line(texts[i], i + 1, chess, last_step);
    if (line.cells.empty()) {
      if (line.label.empty() && line.stray.empty()) continue;
      const bool is_size = line.stray.empty() && std::ranges::count(line.text, 'x') == 1;
      const bool is_words = has_word(line.text) && std::ranges::count(line.text, ' ') > 0;
      if (!is_words && !is_size && std::ranges::any_of(line.text, is_decimal)) line.fail("is no cell");
      if (!lines.empty() && lines.back().label.empty()) text_below = line;
      continue;
    }
    if (text_below && line.label.empty()) text_below->fail("stands between cells; keep one tour in a file");
    steps += line.cells.size();
    if (steps > kMaxArea + std::size_t{3})  // a title and a return may repeat the start
      line.fail(fmt::format("is past the limit of {} cells", kMaxArea));
    lines.push_back(std::move(line));
  }
  return lines;
}

CellList read_list(std::span<const std::string_view> texts, bool chess) {
  std::vector<ListLine> lines = lines_with_cells(texts, chess);
  if (lines.empty()) throw InputError("there is no list of cells here");
  drop_title(lines, lines.end() - 1);
  drop_title(lines, lines.begin());
  CellList list{chess, {}};
  for (const ListLine& line : lines) {
    // What looks like a label may be a mistyped first cell.
    const bool mistyped = !line.label.empty() && std::ranges::none_of(line.label, has_word) &&
                          line.text.find('=') == std::string_view::npos;
    if (mistyped || !line.stray.empty())
      throw InputError(
          fmt::format("line {}: {} is no cell", line.number, excerpt(mistyped ? line.label[0] : line.stray)));
    if (!line.label.empty() && &line != &lines.front())
      line.fail("has words before a cell; keep one tour in a file");
    list.cells.insert(list.cells.end(), line.cells.begin(), line.cells.end());
  }
  if (!chess) refuse_size_line(lines.front(), list.cells);
  return list;
}

// Below "x,y,note" stand cells, which must not pass for a grid of visit numbers.
void refuse_table_of_cells(std::span<const std::string_view> lines) {
  for (std::size_t i = 0; i < std::min<std::size_t>(lines.size(), 10); ++i) {
    const std::vector<ListToken> tokens = list_tokens(lines[i].substr(0, 2000));
    const auto is_x_then_y = [](const ListToken& left, const ListToken& right) {
      return boost::iequals(left.text, "x") && boost::iequals(right.text, "y") &&
             right.gap.find_first_of(",;\t") != std::string_view::npos;
    };
    if (std::ranges::adjacent_find(tokens, is_x_then_y) != tokens.end() &&
        std::ranges::none_of(tokens, [](const ListToken& token) { return token.number.has_value(); }))
      fail_at_line(i + 1, lines[i], "heads a table of cells; give each row x and y, and no other column");
  }
}

}  // namespace

std::optional<CellList> read_cell_list(std::span<const std::string_view> lines) {
  for (const bool chess : {true, false}) {
    if (is_list(lines, chess)) return read_list(lines, chess);
  }
  refuse_table_of_cells(lines);
  return std::nullopt;
}

}  // namespace ouro
