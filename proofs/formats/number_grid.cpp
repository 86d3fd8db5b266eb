#include "ouro/formats/number_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "ouro/core/contract.hpp"
#include "ouro/formats/text.hpp"

namespace ouro {
namespace {

constexpr bool is_decimal(char c) { return c >= '0' && c <= '9'; }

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
  const bool all_read = std::from_chars(token.begin(), token.end(), value).ptr == token.end();
  const bool in_range = value >= 0 && value <= kMaxTourArea;  // not NaN
  if (!all_read || !in_range) return std::nullopt;
  const int whole = static_cast<int>(value);
  return whole == value ? std::optional(whole) : std::nullopt;
}

struct TableRow {
  std::size_t line;
  std::vector<int> entries{};
  std::size_t words = 0;
  std::string_view stray{};  // the last word, for messages
  bool broken = false;       // by a word between two entries

  bool is_prose() const { return entries.size() <= words; }
};

TableRow read_table_row(std::string_view text, std::size_t line) {
  TableRow row{line};
  bool gap = false;
  for (const auto* at = text.begin();
       (at = std::find_if_not(at, text.end(), separates_entries)) != text.end();) {
    const std::string_view token(at, std::find_if(at, text.end(), separates_entries));
    at = token.end();
    if (const std::optional<int> entry = read_entry(token)) {
      row.entries.push_back(*entry);
      row.broken = gap;
    } else {
      ++row.words;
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
  for (std::size_t i = 0; i < lines.size(); ++i) {
    TableRow row = read_table_row(lines[i], i + 1);
    max_entries -= std::ssize(row.entries);
    if (max_entries < 0) throw InputError("there are too many numbers; a tour this large is kept as digits");
    if (!row.is_prose()) entries_by_width[row.entries.size()] += row.entries.size();
    if (!row.entries.empty()) rows.push_back(std::move(row));
  }
  if (entries_by_width.empty()) throw InputError("there is no grid of visit numbers or of digits here");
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
  trim_to(rows, is_row);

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
