#include "ouro/formats/drawing_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <ranges>
#include <regex>
#include <set>

#include "ouro/core/contract.hpp"
#include "ouro/formats/text.hpp"

namespace ouro {
namespace {

constexpr std::string_view kSquares = ".#*@^vV<>";
// Level files have other symbols for these two. A file keeps to one of each.
constexpr std::string_view kWallSymbols = "#Xx1";
constexpr std::string_view kFloorSymbols = ".-0_";
// Brackets are among them because reports use them to mark a square.
constexpr std::string_view kGaps = " \t,;|\"'`[]:=";

bool is_in(std::string_view symbols, char c) { return symbols.find(c) != std::string_view::npos; }
bool is_gap(char c) { return is_in(kGaps, c); }
bool is_square(char c) { return is_in(kSquares, c); }
bool is_wall_symbol(char c) { return is_in(kWallSymbols, c); }
bool is_symbol(char c) { return is_square(c) || is_wall_symbol(c) || is_in(kFloorSymbols, c); }
bool in_word(char c) { return (is_letter(c) || is_decimal(c)) && !is_square(c); }

struct DrawnLine {
  int number;
  std::string_view text;

  bool is_blank() const { return std::ranges::all_of(text, is_gap); }
  // The columns of its first symbol, and after its last.
  std::size_t left() const { return std::min(text.find_first_not_of(kGaps), text.size()); }
  std::size_t right() const { return text.find_last_not_of(kGaps) + 1; }
  std::string_view inner() const { return text.substr(left(), right() - left()); }
  [[noreturn]] void fail(std::string_view reason) const { DrawnSquare{number, 1, 0}.fail(reason); }
};

// A title or a caption. It must be mostly words, so that a row with a few wrong symbols is never skipped as
// one.
bool is_prose(std::string_view line) {
  const auto two_differ = [](char a, char b) { return a != b && in_word(a) && in_word(b); };
  return std::ranges::adjacent_find(line, two_differ) != line.end() &&
         std::ranges::count_if(line, in_word) > std::ranges::count_if(line, is_square) &&
         !std::ranges::all_of(line, [](char c) { return is_gap(c) || is_symbol(c); });
}

// The squares in this part of a line, unless they are only an ornament such as ## or ***.
std::ptrdiff_t row_width(std::string_view part) {
  const std::ptrdiff_t squares = std::ranges::count_if(part, is_square);
  return squares == std::ranges::count(part, '#') || squares == std::ranges::count(part, '*') ? 0 : squares;
}

// Whether a row of this width stands before the line's words, with or without the # or <- of a comment; or
// after them.
bool has_row_beside_words(std::string_view line, int width) {
  const std::ptrdiff_t leading = row_width({line.begin(), std::ranges::find_if(line, in_word)});
  const std::string_view::iterator last_word =
      std::ranges::find_if(line | std::views::reverse, in_word).base();
  return leading == width || leading - 1 == width ||
         row_width({std::find_if(last_word, line.end(), is_gap), line.end()}) == width;
}

class RowReader {
 public:
  DrawnRows read(std::string_view text) {
    int number = 0;
    for (const std::string_view line : split_lines(text)) sort_line({++number, line});
    if (rows_.empty()) throw InputError("no drawing was found; draw rows of . # * @ < > ^ v");
    for (const DrawnLine& row : rows_) learn_symbols(row);
    if (floor_ == '-') refuse_dashes_as_lines();
    if (floor_ == 0 && spaces_are_floor()) {
      floor_ = ' ';
      read_level();
    } else {
      for (const DrawnLine& row : rows_) add_row(row, 0, row.text.size());
    }
    for (const DrawnLine& title : titles_) {
      if (drawn_.width > 1 && could_be_row(title))
        title.fail(
            "this may be a row or a title; keep rows and words on separate lines, and draw with . # * @ < > "
            "^ v");
    }
    const Point size{drawn_.width, static_cast<int>(drawn_.squares.size()) / drawn_.width};
    if (size_line_ && stated_size_ != size && stated_size_ != Point{size.y, size.x})
      size_line_->fail(fmt::format("this may give the size, but the drawing is {}x{}", size.x, size.y));
    return std::move(drawn_);
  }

 private:
  void sort_line(const DrawnLine& line) {
    if (line.is_blank()) {
      if (!line.text.empty()) blanks_.push_back(line);
    } else if (drawn_.settings.read(line.text, line.number) || (rows_.empty() && read_size(line))) {
      return;
    } else if (is_prose(line.text)) {
      if (states_a_rule(line.text)) {
        fail_at_line(line.number, line.text,
                     "would be ignored; give rules as options, and draw the snake, the fruit and the walls");
      }
      titles_.push_back(line);
    } else if (!rows_.empty() && !titles_.empty() && titles_.back().number > rows_.back().number) {
      line.fail("more rows follow a line of text; keep one drawing in a file");
    } else {
      rows_.push_back(line);
    }
  }

  // Level files often begin with their size, "10 12". "10x12" is a mere title, which may leave out a border.
  bool read_size(const DrawnLine& line) {
    static const std::regex size(R"(([2-9]|[1-9]\d{1,6})( ?[xX] ?|[ \t,;]+)([2-9]|[1-9]\d{1,6}))");
    std::match_results<std::string_view::const_iterator> parts;
    const std::string_view inner = line.inner();
    if (inner.size() > 30 || !std::regex_match(inner.begin(), inner.end(), parts, size)) return false;
    if (parts.str(2).find_first_of("xX") != std::string::npos) return true;
    if (size_line_) return false;
    size_line_ = line;
    stated_size_ = {std::stoi(parts[1]), std::stoi(parts[3])};
    return true;
  }

  void learn_symbols(const DrawnLine& row) {
    for (std::size_t i = 0; i < row.text.size(); ++i) {
      const DrawnSquare square{row.number, static_cast<int>(i) + 1, row.text[i]};
      if (is_gap(square.symbol)) continue;
      if (!is_symbol(square.symbol))
        square.fail(fmt::format("{} is no square; use . # * @ < > ^ v", excerpt(row.text.substr(i, 1))));
      const bool is_wall = is_wall_symbol(square.symbol);
      if (!is_wall && !is_in(kFloorSymbols, square.symbol)) continue;
      char& known = is_wall ? wall_ : floor_;
      if (known != 0 && known != square.symbol) {
        square.fail(fmt::format("both \"{}\" and \"{}\" would be {}; keep to one of them", known,
                                square.symbol, is_wall ? "a wall" : "a free square"));
      }
      known = square.symbol;
    }
  }

  // Dashes also draw frames, and underline titles.
  void refuse_dashes_as_lines() const {
    constexpr std::string_view kReason =
        "dashes may be free squares or a line here; write . for a free square";
    for (const auto* lines : {&rows_, &blanks_}) {
      for (const DrawnLine& line : *lines) {
        if (is_in(line.text, '|')) line.fail(kReason);
      }
    }
    const DrawnLine& first = rows_.front();
    if (boost::all(first.inner(), boost::is_any_of("-")) &&
        std::ranges::count(titles_, first.number - 1, &DrawnLine::number) > 0)
      first.fail(kReason);
  }

  // With no symbol for a free square, the board may be full, and its spaces mere gaps. It is then evenly
  // spaced, and not all walls.
  bool spaces_are_floor() const {
    std::set<std::size_t> spacings;
    std::set<std::ptrdiff_t> widths;
    bool all_walls = true;
    bool spaced = !blanks_.empty();
    for (const DrawnLine& row : rows_) {
      if (row.text.find_first_of(kGaps.substr(1)) != std::string_view::npos) return false;
      spaced = spaced || is_in(row.text, ' ');
      widths.insert(std::ranges::count_if(row.text, is_symbol));
      for (std::size_t i = row.left(), next = 0; i < row.right(); i = next) {
        all_walls = all_walls && row.text[i] == wall_;
        next = row.text.find_first_not_of(' ', i + 1);
        if (next != std::string_view::npos) spacings.insert(next - i);
      }
    }
    return spaced && (all_walls || spacings.size() > 1 || widths.size() > 1);
  }

  // Spaces are free squares, so it matters where each line begins and ends.
  void read_level() {
    const DrawnLine top = rows_.front();
    const auto side_by_side = [&](const DrawnLine& row) {
      for (std::size_t i = (top.left() + 1) % 2; i < row.text.size(); i += 2) {
        if (row.text[i] != ' ') return true;
      }
      return false;
    };
    if (std::ranges::none_of(rows_, side_by_side))
      top.fail("spaces may be free squares here, or stand between squares; write . for a free square");
    const auto is_solid = [&](const DrawnLine& row) {
      return row.inner().find_first_not_of(wall_) == std::string_view::npos;
    };
    const auto is_walled = [&](const DrawnLine& row) {
      return row.left() == top.left() && row.right() == top.right() && row.inner().front() == wall_ &&
             row.inner().back() == wall_;
    };
    const auto is_inside = [&](const DrawnLine& blank) {
      return blank.number > top.number && blank.number < rows_.back().number &&
             blank.text.size() >= top.right();
    };
    if (rows_.size() > 2 && is_solid(top) && is_solid(rows_.back()) &&
        std::ranges::all_of(rows_, is_walled) && std::ranges::none_of(blanks_, is_inside)) {
      for (const DrawnLine& row : rows_) add_row(row, top.left(), top.right());
      return;
    }
    read_unwalled_level();
  }

  // Nothing marks its edges, so every line must have all its spaces.
  void read_unwalled_level() {
    const bool left_margin =
        std::ranges::all_of(rows_, [](const DrawnLine& row) { return row.text.front() == ' '; });
    if (left_margin !=
        std::ranges::all_of(rows_, [](const DrawnLine& row) { return row.text.back() == ' '; }))
      rows_.front().fail(
          "the spaces down one side may be free squares or a margin; write . for a free square");
    std::vector<DrawnLine> lines;
    std::ranges::merge(rows_, blanks_, std::back_inserter(lines), {}, &DrawnLine::number, &DrawnLine::number);
    int expected = lines.front().number;
    for (const DrawnLine& line : lines) {
      if (line.number != expected++)
        DrawnLine{expected - 1, {}}.fail(
            "this may be a row that has lost its spaces; write . for a free square");
      add_row(line, 0, line.text.size());
    }
  }

  void add_row(const DrawnLine& row, std::size_t from, std::size_t to) {
    std::vector<DrawnSquare>& squares = drawn_.squares;
    const std::size_t before = squares.size();
    int delimiters = 0;
    for (std::size_t i = from; i < to; ++i) {
      const char c = row.text[i];
      delimiters += c == ',' || c == ';' ? 1 : 0;
      if (is_gap(c) && c != floor_) continue;
      DrawnSquare square{row.number, static_cast<int>(i) + 1, c == 'V' ? 'v' : c};
      if (c == wall_ || c == floor_) square.symbol = c == wall_ ? '#' : '.';
      if (std::exchange(delimiters, 0) > 1 && squares.size() > before)
        square.fail("the field before this one is empty; write . for a free square");
      if (std::ssize(squares) == kMaxArea)
        square.fail(fmt::format("a board may have at most {} squares", kMaxArea));
      squares.push_back(square);
    }
    const int width = static_cast<int>(squares.size() - before);
    if (width == 0) row.fail("this row has no squares");
    if (before == 0) drawn_.width = width;
    if (width != drawn_.width) {
      squares.back().fail(fmt::format("this row has {} squares{}, but the first has {}", width,
                                      floor_ == ' ' ? ", counting spaces" : "", drawn_.width));
    }
  }

  // A row with a comment, or with symbols that ouro does not know.
  bool could_be_row(const DrawnLine& title) const {
    if (has_row_beside_words(title.text, drawn_.width)) return true;
    const auto is_drawn = [&](char c) {
      return c == wall_ || c == floor_ || (is_square(c) && !is_letter(c));
    };
    const std::string_view inner = title.inner();
    if (floor_ == ' ' && std::ssize(title.text) == drawn_.width &&
        (is_drawn(title.text.front()) && is_drawn(title.text.back())))
      return true;
    if (std::ranges::none_of(inner, is_gap)) {
      // A body drawn in letters, as in "oooH", repeats one letter more often than a word does.
      const std::string_view::iterator pair = std::ranges::adjacent_find(inner);
      const bool repeats =
          pair != inner.end() && std::ranges::count(inner, *pair) > std::max(2, drawn_.width / 2);
      return std::ssize(inner) == drawn_.width && (repeats || std::ranges::any_of(inner, is_drawn));
    }
    std::vector<std::string> fields;
    boost::split(fields, inner, is_gap, boost::token_compress_on);
    const auto is_one_square = [&](const std::string& field) {
      return field.size() == 1 && is_drawn(field[0]);
    };
    const std::ptrdiff_t squares = std::ranges::count_if(fields, is_one_square);
    return squares >= drawn_.width ||
           (std::ssize(fields) == drawn_.width && squares > 1 && 2 * squares >= drawn_.width);
  }

  DrawnRows drawn_;
  std::vector<DrawnLine> rows_, titles_;
  std::vector<DrawnLine> blanks_;  // of gaps alone, which in a level may be free squares
  std::optional<DrawnLine> size_line_;
  Point stated_size_{};
  char wall_ = 0, floor_ = 0;
};

}  // namespace

void DrawnSquare::fail(std::string_view reason) const {
  throw InputError(fmt::format("line {}, column {}: {}", line, column, reason));
}

DrawnRows read_rows(std::string_view text) { return RowReader().read(text); }

}  // namespace ouro
