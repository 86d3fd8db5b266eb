#include "ouro/formats/number_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "ouro/core/contract.hpp"
#include "ouro/formats/text.hpp"

namespace ouro {
namespace {

// Bytes beyond ASCII are box drawing or wide spaces.
constexpr std::array<bool, 256> kGridSeparators = [] {
  std::array<bool, 256> separates{};
  for (int byte = 0; byte < 256; ++byte) separates[byte] = byte <= ' ' || byte >= 0x80;
  for (const char c : std::string_view(",;:|\"'`[](){}&*")) separates[c] = true;
  return separates;
}();
constexpr bool separates_entries(char c) { return kGridSeparators[static_cast<unsigned char>(c)]; }

// A spreadsheet or NumPy may write 7 as 7.0 or 7.0e+00.
std::optional<int> read_entry(std::string_view token) {
  if (token == "#") return kWallEntry;
  double value = -1;
  const char* const end = std::to_address(token.end());
  const bool all_read = std::from_chars(std::to_address(token.begin()), end, value).ptr == end;
  const bool in_range = value >= 0 && value <= kMaxTourArea;  // not NaN
  if (!all_read || !in_range) return std::nullopt;
  const int whole = static_cast<int>(value);
  return whole == value ? std::optional(whole) : std::nullopt;
}

// What programs print for a cell that the tour never reached, or for a wall.
bool is_placeholder(std::string_view token, bool dashes_are_rules) {
  constexpr std::array<std::string_view, 10> kMarks{"-1", "-1.",  "-1.0", "x",   "X",
                                                    "XX", "None", "null", "nan", "NaN"};
  return std::ranges::count(kMarks, token) > 0 ||
         token.find_first_not_of(dashes_are_rules ? "._?" : "._?-") == std::string_view::npos;
}

struct TableRow {
  std::size_t line;
  std::vector<int> entries{};
  std::size_t words = 0;
  std::string_view stray{};      // the last word, for messages
  bool broken = false;           // by a word between two entries
  std::size_t placeholders = 0;  // among the words

  bool is_prose() const { return entries.size() <= words; }
};

TableRow read_table_row(std::string_view text, std::size_t line) {
  TableRow row{line};
  bool gap = false;
  const bool dashes_are_rules = text.substr(0, 64).find_first_of("|+[") != std::string_view::npos;
  for (std::string_view::iterator at = text.begin();
       (at = std::find_if_not(at, text.end(), separates_entries)) != text.end();) {
    const std::string_view token(at, std::find_if(at, text.end(), separates_entries));
    at = token.end();
    if (const std::optional<int> entry = read_entry(token)) {
      row.entries.push_back(*entry);
      row.broken = gap;
    } else {
      ++row.words;
      row.placeholders += is_placeholder(token, dashes_are_rules) ? 1 : 0;
      row.stray = token;
      gap = !row.entries.empty();
    }
  }
  return row;
}

// Such as 0 1 2 3 or 8 7 6 5 4 3 2 1.
bool could_be_labels(std::span<const int> entries) {
  if (entries.empty() || std::ranges::min(entries) < 0 || std::ranges::min(entries) > 1) return false;
  const int step = entries.front() < entries.back() ? 1 : -1;
  return std::ranges::adjacent_find(entries, [&](int a, int b) { return b - a != step; }) == entries.end();
}

// Drops what comes before the first row that belongs, and after the last.
template <class Row, class Belongs>
void trim_to(std::vector<Row>& rows, Belongs belongs) {
  while (!rows.empty() && !belongs(rows.back())) rows.pop_back();
  rows.erase(rows.begin(), std::ranges::find_if(rows, belongs));
}

// The lines of the table proper, which all have the commonest width.
std::vector<TableRow> table_rows(std::span<const std::string_view> lines, std::int64_t max_entries) {
  std::vector<TableRow> rows;
  std::map<std::size_t, std::size_t> entries_by_width;
  TableRow widest_blank{0};
  for (std::size_t i = 0; i < lines.size(); ++i) {
    TableRow row = read_table_row(lines[i], i + 1);
    max_entries -= std::ssize(row.entries);
    if (max_entries < 0) throw InputError("there are too many numbers; a tour this large is kept as digits");
    if (!row.is_prose()) entries_by_width[row.entries.size()] += row.entries.size();
    if (row.placeholders > widest_blank.placeholders) widest_blank = row;
    if (!row.entries.empty()) rows.push_back(std::move(row));
  }
  if (entries_by_width.empty())
    throw InputError("there is no grid of visit numbers or of digits here, and no list of cells");
  const std::size_t width =
      std::ranges::max_element(entries_by_width, {}, [](const auto& pair) { return pair.second; })->first;
  const std::size_t words = std::ranges::find_if(rows, [&](const TableRow& row) {
                              return !row.is_prose() && row.entries.size() == width;
                            })->words;

  // A row with a typing slip has as many tokens as the others, and a row cut short has as many words.
  const auto is_table = [&](const TableRow& row) {
    const std::size_t size = row.entries.size();
    if (row.is_prose() || (size < width && size + 2 >= width && could_be_labels(row.entries))) return false;
    return size == width || size + row.words == width + words || row.words == words;
  };
  trim_to(rows, is_table);
  for (const TableRow& row : rows) {
    if (row.entries.size() == width && !row.broken) continue;
    if (row.broken || row.words > words)
      throw InputError(fmt::format("line {}: {} is no visit number", row.line, excerpt(row.stray)));
    throw InputError(
        fmt::format("line {} has {} entries, but other rows have {}; write # for a wall, and no separator "
                    "inside a number",
                    row.line, row.entries.size(), width));
  }
  // Taken for a rule or for labels, a row or a column of them would leave a tour of a smaller board.
  const bool blank_row =
      widest_blank.placeholders > 1 && widest_blank.placeholders + widest_blank.entries.size() + 1 >= width;
  if (blank_row || (!rows.empty() && std::ranges::all_of(rows, &TableRow::placeholders))) {
    fail_at_line(
        widest_blank.line, lines[widest_blank.line - 1],
        "has cells without a visit number; write # for a wall, or remove what is no part of the board");
  }
  return rows;
}

// The table without some of its outer rows and columns, if each could be labels. Bits 0 to 3 of `sides` stand
// for top, bottom, left and right.
std::optional<Grid<int>> without_labels(std::span<const TableRow> table, unsigned sides) {
  const auto cut = [&](unsigned side) { return static_cast<int>(sides >> side & 1U); };
  Grid<int> grid{static_cast<int>(table[0].entries.size()) - cut(2) - cut(3),
                 static_cast<int>(table.size()) - cut(0) - cut(1)};
  if (grid.width < 1 || grid.height < 1) return std::nullopt;
  const auto inside = [&](const TableRow& row) { return std::span(row.entries).subspan(cut(2), grid.width); };
  const std::span<const TableRow> rows = table.subspan(cut(0), grid.height);
  std::array<std::vector<int>, 2> columns;
  for (const TableRow& row : rows) {
    columns[0].push_back(row.entries.front());
    columns[1].push_back(row.entries.back());
  }
  const std::array<std::span<const int>, 4> edges{inside(table.front()), inside(table.back()), columns[0],
                                                  columns[1]};
  for (unsigned side = 0; side < 4; ++side) {
    if (cut(side) == 1 && !could_be_labels(edges[side])) return std::nullopt;
  }
  for (const TableRow& row : rows)
    grid.entries.insert(grid.entries.end(), inside(row).begin(), inside(row).end());
  return grid;
}

// Numbers that are repeated, or too large for the grid.
std::size_t misfits(const Grid<int>& grid) {
  std::vector<bool> seen(grid.entries.size() + 1);
  std::size_t count = 0;
  for (const int entry : grid.entries) {
    if (entry == kWallEntry) continue;
    const bool fits = entry < std::ssize(seen) && !seen[entry];
    if (fits) seen[entry] = true;
    count += fits ? 0 : 1;
  }
  return count;
}

// A line that was skipped as a title holds no numbers that the grid lacks, and a title is not taken for a
// row.
void refuse_doubtful_titles(std::span<const std::string_view> lines, std::span<const TableRow> rows,
                            const Grid<int>& grid, bool misfit) {
  const auto refuse = [&](std::size_t line) {
    fail_at_line(line, lines[line - 1], "may be a row or a title; mend the row, or remove the title");
  };
  for (const TableRow* outer : {&rows.front(), &rows.back()}) {
    if (misfit && grid.height == std::ssize(rows) && outer->words > rows[rows.size() / 2].words)
      refuse(outer->line);
  }
  const auto area = static_cast<int>(grid.entries.size());
  std::vector<bool> present(area + grid.width + 1);
  for (const int entry : grid.entries) {
    if (entry >= 0 && entry < std::ssize(present)) present[entry] = true;
  }
  for (std::size_t line = 1; line <= lines.size(); ++line) {
    if (line >= rows.front().line && line <= rows.back().line) continue;
    std::set<int> lacking;
    for (const int entry : read_table_row(lines[line - 1], line).entries) {
      if (entry > 0 && entry < std::ssize(present) && !present[entry]) lacking.insert(entry);
    }
    // One number may be the count of cells.
    if (lacking.size() > 1 || (misfit && !lacking.empty() && *lacking.begin() < area)) refuse(line);
  }
}

std::string_view without_separators(std::string_view line) {
  while (!line.empty() && separates_entries(line.front())) line.remove_prefix(1);
  while (!line.empty() && separates_entries(line.back())) line.remove_suffix(1);
  return line;
}

// Judged by its start, and with room for a slip, so that a slip is reported rather than taken for a title.
bool looks_like_digits(std::string_view line) {
  line = line.substr(0, 64);
  return line.size() >= 3 && std::ranges::none_of(line, separates_entries) &&
         3 * std::ranges::count_if(line, is_decimal) >= 2 * std::ssize(line);
}

// Such as a row with a space in it.
bool could_be_digits(std::string_view line, std::size_t width) {
  const auto digits = static_cast<std::size_t>(std::ranges::count_if(line, is_decimal));
  return digits + 2 >= width && digits <= width + 2 && !has_word(line) && digits > 2;
}

}  // namespace

Grid<int> read_number_grid(std::span<const std::string_view> lines, std::int64_t max_area) {
  const std::vector<TableRow> rows = table_rows(lines, 2 * max_area);
  if (rows.empty()) throw InputError("there are labels here, but no grid");
  // A snake's tour may itself run 0 1 2 3 along an edge. Labels are told from that by repeating numbers.
  Grid<int> best = without_labels(rows, 0).value();
  std::size_t fewest = misfits(best);
  for (unsigned sides = 1; sides < 16 && fewest > 0; ++sides) {
    std::optional<Grid<int>> grid = without_labels(rows, sides);
    if (!grid || misfits(*grid) >= fewest) continue;
    best = *std::move(grid);
    fewest = misfits(best);
  }
  refuse_doubtful_titles(lines, rows, best,
                         fewest > 0 && std::ranges::max(best.entries) >= std::ssize(kKnightSteps));
  return best;
}

std::optional<Grid<std::uint8_t>> read_digit_grid(std::span<const std::string_view> lines) {
  std::vector<std::pair<std::size_t, std::string_view>> rows;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (const std::string_view row = without_separators(lines[i]); !row.empty())
      rows.emplace_back(i + 1, row);
  }
  const auto is_row = [](const auto& row) { return looks_like_digits(row.second); };
  if (rows.empty() || 2 * std::ranges::count_if(rows, is_row) < std::ssize(rows)) return std::nullopt;
  const std::size_t usual = std::ranges::find_if(rows, is_row)->second.size();
  trim_to(rows, [&](const auto& row) { return is_row(row) || could_be_digits(row.second, usual); });

  const std::size_t width = rows[rows.size() / 2].second.size();
  for (const auto& [line, row] : rows) {
    if (row.size() != width)
      throw InputError(
          fmt::format("line {} has {} characters, but other rows have {} digits", line, row.size(), width));
  }
  if (width * rows.size() > kMaxTourArea)
    throw InputError(fmt::format("a tour may have at most {} cells", kMaxTourArea));
  Grid<std::uint8_t> grid{static_cast<int>(width), static_cast<int>(rows.size()), Moves(width * rows.size())};
  auto out = grid.entries.begin();
  for (const auto& [line, row] : rows) {
    std::uint8_t all = 0;
    for (const char digit : row) all |= * out++ = digit - '0';
    if (all < kKnightSteps.size()) continue;
    const std::size_t column = row.find_first_not_of("01234567");
    throw InputError(fmt::format("line {}: {} at x = {} is no move; the digits are 0 to 7", line,
                                 excerpt(row.substr(column, 1)), column));
  }
  return grid;
}

}  // namespace ouro
