// JSON values of the game, and fields read with errors that name them.
#pragma once

#include <nlohmann/json.hpp>

#include "ouro/core/rules.hpp"

namespace ouro {

using Json = nlohmann::ordered_json;

struct JsonLimits {
  int depth = 16;
  int keys = 10'000;
  bool rounds = true;  // a whole number of over 64 bits; otherwise it is refused
};

// Throws InputError past a limit, or if a key comes twice. Stores nothing, and leaves syntax to the parser.
void require_within(const JsonLimits& limits, std::string_view text);
// Skips comments. Throws InputError for bad syntax or past the usual limits.
Json parse_json(std::string_view text);
// One line. Bytes that are not UTF-8, as in a bot's command, become U+FFFD.
std::string dump(const Json& json);

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

Json to_json(const Board& board);
Json to_json(const Board& board, Cell cell);
Json to_json(const Board& board, std::span<const Cell> cells);
// With the keys of the bot protocol: snake, pending, fruit and any heading.
Json to_json(const Board& board, const Position& position);

// A value with its path in the document. Each accessor throws InputError if the value is of another kind.
class Field {
 public:
  explicit Field(const Json& value, std::string path = "") : value_(value), path_(std::move(path)) {}

  const Json& json() const { return value_; }
  const std::string& path() const { return path_; }
  bool has(const char* key) const { return value_.contains(key) && !value_[key].is_null(); }
  Field operator[](const char* key) const;
  std::vector<Field> items() const;
  Integer integer(Integer least, Integer most) const;
  bool boolean() const;
  const std::string& text() const;
  // The index of the text among `names`, in any letter case.
  std::size_t one_of(std::span<const std::string_view> names) const;
  Point point() const;
  // kNoCell for a point off the board, which is for the rules to reject.
  std::vector<Cell> cells(const Board& board) const;

  [[noreturn]] void fail(std::string_view problem) const;

 private:
  const Json& value_;
  std::string path_;
};

}  // namespace ouro
