#include "ouro/formats/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <charconv>
#include <map>
#include <ranges>

#include "ouro/core/contract.hpp"
#include "ouro/formats/text.hpp"
#include "ouro/spec/nearest.hpp"

namespace ouro {
namespace {

constexpr std::string_view kArrows = "^v<>";  // in the order of Direction
constexpr std::string_view kSquares = ".#*@^vV<>";
// Brackets are among them because reports use them to mark a square.
constexpr std::string_view kGaps = " \t,;|\"'`[]:=";

bool is_gap(char c) { return kGaps.find(c) != std::string_view::npos; }
bool is_square(char c) { return kSquares.find(c) != std::string_view::npos; }
bool in_word(unsigned char c) { return std::isalnum(c) != 0 && !is_square(static_cast<char>(c)); }

// A title or a caption. It must be mostly words, so that a row with a few wrong symbols is never skipped as
// one.
bool is_prose(std::string_view line) {
  const auto two_differ = [](char a, char b) { return a != b && in_word(a) && in_word(b); };
  return std::ranges::adjacent_find(line, two_differ) != line.end() &&
         std::ranges::count_if(line, in_word) > std::ranges::count_if(line, is_square);
}

// The squares in this part of a line, unless they are only an ornament such as ## or ***.
std::ptrdiff_t row_width(std::string_view part) {
  const std::ptrdiff_t squares = std::ranges::count_if(part, is_square);
  return squares == std::ranges::count(part, '#') || squares == std::ranges::count(part, '*') ? 0 : squares;
}

// Of a row before a line's words, with and without the # or <- of a comment; and of one after them.
std::array<std::ptrdiff_t, 3> row_widths_beside_words(std::string_view line) {
  const std::ptrdiff_t leading = row_width({line.begin(), std::ranges::find_if(line, in_word)});
  const auto* const last_word = std::ranges::find_if(line | std::views::reverse, in_word).base();
  return {leading, leading - 1, row_width({std::find_if(last_word, line.end(), is_gap), line.end()})};
}

class DrawingReader {
 public:
  explicit DrawingReader(bool wrap) : wrap_(wrap) {}

  Drawing read(std::string_view text) {
    for (const std::string_view line : split_lines(text)) {
      ++line_;
      const std::string words = boost::to_lower_copy(boost::trim_copy_if(std::string(line), is_gap));
      if (words == "wrap" || (words.starts_with("wrap") && is_gap(words[4]))) {
        read_wrap(boost::trim_copy_if(words.substr(4), is_gap));
      } else if (words.starts_with("pending")) {
        read_pending(boost::trim_copy_if(words.substr(7), is_gap));
      } else if (is_prose(line)) {
        skip_prose(line, words);
      } else if (!words.empty()) {
        read_row(line);
      }
    }
    if (squares_.empty()) throw InputError("no drawing was found; draw rows of . # * @ < > ^ v");
    if (const auto row = commented_.find(width_); row != commented_.end() && width_ > 1)
      fail({row->second, 1, 0}, "this may be a row or a title; keep rows and words on separate lines");
    std::vector<Point> walls;
    for (int i = 0; i < std::ssize(squares_); ++i) {
      if (squares_[i].symbol == '#') walls.push_back({i % width_, i / width_});
    }
    const Board board(width_, static_cast<int>(squares_.size()) / width_, wrap_, walls);
    return {board, snake(board)};
  }

 private:
  struct Square {
    int line;
    int column;
    char symbol;
  };

  [[noreturn]] static void fail(const Square& at, std::string_view reason) {
    throw InputError(fmt::format("line {}, column {}: {}", at.line, at.column, reason));
  }

  // Unless it might have been meant as a setting, or proves to hold a row.
  void skip_prose(std::string_view line, std::string_view words) {
    const std::string_view first = words.substr(0, words.find_first_of(kGaps));
    const bool then_number = first != words && std::ranges::all_of(words.substr(first.size()), [](char c) {
                               return is_gap(c) || (c >= '0' && c <= '9');
                             });
    if ((then_number && edit_distance(first, "pending") <= 2) ||
        (first == words && first.starts_with("wrap")))
      fail({line_, 1, 0}, fmt::format("{} is no setting; write `pending N` or `wrap`", excerpt(words)));
    for (const std::ptrdiff_t squares : row_widths_beside_words(line)) commented_.try_emplace(squares, line_);
    ended_ = width_ > 0;
  }

  void read_wrap(const std::string& answer) {
    if (answer.empty() || answer == "true" || answer == "yes" || answer == "on") {
      wrap_ = true;
    } else if (answer != "false" && answer != "no" && answer != "off") {
      fail({line_, 1, 0}, "`wrap` stands alone, or takes yes or no");
    }
  }

  void read_pending(std::string_view digits) {
    Integer value = -1;
    const char* const end = std::to_address(digits.end());
    if (std::from_chars(std::to_address(digits.begin()), end, value).ptr != end || value < 0 ||
        value > kMaxPending) {
      fail({line_, 1, 0}, fmt::format("`pending` takes a whole number from 0 to {}", kMaxPending));
    }
    if (pending_) fail({line_, 1, 0}, "`pending` is given twice");
    pending_ = value;
  }

  void read_row(std::string_view line) {
    if (ended_) fail({line_, 1, 0}, "more rows follow a line of text; keep one drawing in a file");
    const std::size_t before = squares_.size();
    int delimiters = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
      const Square square{line_, static_cast<int>(i) + 1, line[i] == 'V' ? 'v' : line[i]};
      delimiters += line[i] == ',' || line[i] == ';' ? 1 : 0;
      if (is_gap(line[i])) continue;
      if (!is_square(line[i])) {
        fail(square, fmt::format("{} is no square; use . # * @ < > ^ v", excerpt(line.substr(i, 1))));
      }
      if (std::exchange(delimiters, 0) > 1 && squares_.size() > before) {
        fail(square, "the field before this one is empty; write . for a free square");
      }
      if (std::ssize(squares_) == kMaxArea)
        fail(square, fmt::format("a board may have at most {} squares", kMaxArea));
      squares_.push_back(square);
    }
    const int width = static_cast<int>(squares_.size() - before);
    if (before == 0) width_ = width;
    if (width != width_)
      fail(squares_.back(), fmt::format("this row has {} squares, but the first has {}", width, width_));
  }

  Cell only(char symbol, std::string_view what) const {
    Cell found;
    for (std::uint32_t i = 0; i < squares_.size(); ++i) {
      if (squares_[i].symbol != symbol) continue;
      if (found != kNoCell) fail(squares_[i], fmt::format("this is a second {}", what));
      found = {i};
    }
    return found;
  }

  std::optional<Position> snake(const Board& board) const {
    const Cell head = only('@', "head");
    Position position{{}, pending_.value_or(0), only('*', "fruit")};
    CellMap<Cell> behind(board.area());
    std::vector<Cell> arrows;
    for (const Cell cell : board.open_cells()) {
      const Square& square = squares_[cell.index];
      const std::size_t arrow = kArrows.find(square.symbol);
      if (arrow == std::string_view::npos) continue;
      if (head == kNoCell) fail(square, "this body has no head; draw it as @");
      const Cell ahead = board.neighbour(cell, kDirections[arrow]);
      if (ahead == kNoCell) fail(square, "this arrow points at a wall or off the board");
      if (squares_[ahead.index].symbol == '.' || ahead == position.fruit) {
        fail(square, "this arrow points at a free square; arrows point towards the head");
      }
      if (behind[ahead] != kNoCell) fail(square, "the body forks: another arrow points at the same square");
      behind[ahead] = cell;
      arrows.push_back(cell);
    }
    if (head == kNoCell) return std::nullopt;
    for (Cell cell = head; cell != kNoCell; cell = std::exchange(behind[cell], kNoCell))
      position.body.push_back(cell);
    for (const Cell cell : arrows) {
      if (behind[cell] != kNoCell)
        fail(squares_[cell.index], "this arrow is in a ring that never reaches the head");
    }
    return position;
  }

  bool wrap_;
  std::optional<Integer> pending_;
  std::vector<Square> squares_;
  std::map<std::ptrdiff_t, int> commented_;  // for a width, the first skipped line that could hold such a row
  int width_ = 0;
  int line_ = 0;
  bool ended_ = false;
};

}  // namespace

Drawing read_drawing(std::string_view text, bool wrap) { return DrawingReader(wrap).read(text); }

std::string symbols(const Board& board, const Position& position) {
  std::string squares(board.area(), '#');
  for (const Cell cell : board.open_cells()) squares[cell.index] = cell == position.fruit ? '*' : '.';
  for (std::size_t i = 0; i < position.body.size(); ++i) {
    const Cell cell = position.body[i];
    squares[cell.index] = i == 0 ? '@' : kArrows[number(board.direction(cell, position.body[i - 1]))];
  }
  return squares;
}

std::string write_drawing(const Board& board, const Position& position) {
  const std::string squares = symbols(board, position);
  std::string text;
  for (std::size_t row = 0; row < squares.size(); row += board.width()) {
    text += fmt::format("{}\n", fmt::join(std::string_view(squares).substr(row, board.width()), " "));
  }
  if (position.pending > 0) text += fmt::format("pending {}\n", position.pending);
  return board.wraps() ? text + "wrap\n" : text;
}

}  // namespace ouro
