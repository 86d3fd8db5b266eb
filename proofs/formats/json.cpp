#include "ouro/formats/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <set>

#include "ouro/core/contract.hpp"
#include "ouro/formats/text.hpp"

namespace ouro {
namespace {

class JsonScan final : public Json::json_sax_t {
 public:
  explicit JsonScan(const JsonLimits& limits) : limits_(limits) {}

  bool null() override { return count(); }
  bool boolean(bool /*value*/) override { return count(); }
  bool number_integer(number_integer_t /*value*/) override { return count(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    if (!limits_.rounds && text.find_first_of(".eE") == std::string::npos)
      throw InputError("a whole number has over 64 bits. Send it as a string");
    return count();
  }
  bool string(string_t& /*value*/) override { return count(); }
  bool binary(binary_t& /*value*/) override { return count(); }
  bool start_object(std::size_t size) override {
    names_.emplace_back();
    return start_array(size);
  }
  bool end_object() override {
    names_.pop_back();
    return end_array();
  }
  bool start_array(std::size_t /*size*/) override {
    if (++depth_ > limits_.depth)
      throw InputError(fmt::format("JSON may nest at most {} deep", limits_.depth));
    return count();
  }
  bool end_array() override { return --depth_ >= 0; }
  // An ordered object finds keys by scanning, so their number needs a limit too.
  bool key(string_t& key) override {
    if (++keys_ > limits_.keys) throw InputError(fmt::format("JSON may have at most {} keys", limits_.keys));
    // The parser would keep the last, in silence.
    if (!names_.back().insert(key).second)
      throw InputError(fmt::format("the key {} comes twice", excerpt(key)));
    return true;
  }
  // The real parse reports it.
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
  }

 private:
  bool count() {
    if (++values_ > 20'000'000) throw InputError("JSON may have at most 20,000,000 values");
    return true;
  }

  JsonLimits limits_;
  std::vector<std::set<std::string>> names_;  // the keys of each object that is open
  int depth_ = 0, keys_ = 0, values_ = 0;
};

}  // namespace

void require_within(const JsonLimits& limits, std::string_view text) {
  JsonScan scan(limits);
  Json::sax_parse(text, &scan, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
}

Json parse_json(std::string_view text) {
  refuse_binary(text);
  require_within({}, text);
  try {
    return Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw InputError(fmt::format("not JSON: {:.200}", message.substr(message.find(']') + 2)));
  }
}

std::string dump(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json to_json(const Board& board) {
  Json walls = Json::array();
  for (const Point wall : board.walls()) walls.push_back({wall.x, wall.y});
  return {{"width", board.width()}, {"height", board.height()}, {"wrap", board.wraps()}, {"walls", walls}};
}

Json to_json(const Board& board, Cell cell) {
  return cell == kNoCell ? Json() : Json{board.point(cell).x, board.point(cell).y};
}

Json to_json(const Board& board, std::span<const Cell> cells) {
  Json list = Json::array();
  for (const Cell cell : cells) list.push_back(to_json(board, cell));
  return list;
}

Json to_json(const Board& board, const Position& position) {
  Json json{{"snake", to_json(board, position.body)},
            {"pending", position.pending},
            {"fruit", to_json(board, position.fruit)}};
  if (position.heading) json["heading"] = name(*position.heading);
  return json;
}

void Field::fail(std::string_view problem) const {
  throw InputError(fmt::format("{} {}", path_.empty() ? "the document" : '`' + path_ + '`', problem));
}

Field Field::operator[](const char* key) const {
  if (!value_.is_object()) fail("must be an object");
  if (!has(key)) fail(fmt::format("has no `{}`", key));
  return Field(value_[key], path_.empty() ? key : path_ + '.' + key);
}

std::vector<Field> Field::items() const {
  if (!value_.is_array()) fail("must be a list");
  std::vector<Field> fields;
  for (const Json& item : value_) fields.emplace_back(item, fmt::format("{}[{}]", path_, fields.size()));
  return fields;
}

Integer Field::integer(Integer least, Integer most) const {
  // Every limit is far below 2^53, so a double is exact, and 6.0 counts as 6.
  const double number = value_.is_number() ? value_.get<double>() : 0.5;
  if (number != std::floor(number) || number < static_cast<double>(least) ||
      number > static_cast<double>(most)) {
    fail(fmt::format("must be a whole number from {} to {}", least, most));
  }
  return static_cast<Integer>(number);
}

bool Field::boolean() const {
  if (!value_.is_boolean()) fail("must be true or false");
  return value_.get<bool>();
}

const std::string& Field::text() const {
  if (!value_.is_string()) fail("must be a string");
  return value_.get_ref<const std::string&>();
}

std::size_t Field::one_of(std::span<const std::string_view> names) const {
  const auto found =
      std::ranges::find_if(names, [&](std::string_view name) { return boost::iequals(name, text()); });
  if (found == names.end()) fail(fmt::format("must be one of {}", fmt::join(names, ", ")));
  return found - names.begin();
}

Point Field::point() const {
  if (!value_.is_array() || value_.size() != 2) fail("must be [x, y]");
  const auto part = [&](int i) {
    return static_cast<int>(Field(value_[i], path_).integer(-kMaxArea, kMaxArea));
  };
  return {part(0), part(1)};
}

std::vector<Cell> Field::cells(const Board& board) const {
  std::vector<Cell> cells;
  for (const Field& item : items()) {
    const Point point = item.point();
    cells.push_back(board.contains(point) ? board.cell(point) : kNoCell);
  }
  return cells;
}

}  // namespace ouro
