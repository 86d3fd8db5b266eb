#include "ouro/formats/engine_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "ouro/formats/json_lines.hpp"
#include "ouro/formats/text.hpp"
#include "ouro/formats/twanvl_log.hpp"

namespace ouro {
namespace {

constexpr std::size_t kMaxLogMoves = 1'000'000;
constexpr std::size_t kMaxLogSquares = 4 * std::size_t{kMaxArea};  // of the different boards together

// The first are read. The rest are keys of the bot protocol, which may well be in a log.
constexpr std::array<std::string_view, 14> kLogKeys{"width",   "height",   "wrap",    "walls", "snake",
                                                    "fruit",   "new_game", "move",    "died",  "won",
                                                    "pending", "growth",   "heading", "memory"};
constexpr std::array<std::string_view, 2> kCellKeys{"x", "y"};

// Each of these keys gets its usual spelling.
Json respelt(Json object, std::span<const std::string_view> keys) {
  const auto is_usual = [&](const auto& item) { return std::ranges::count(keys, item.key()) > 0; };
  if (std::ranges::all_of(object.items(), is_usual)) return object;
  Json usual = Json::object();
  for (const auto& item : object.items()) {
    const auto known =
        std::ranges::find_if(keys, [&](std::string_view key) { return spells_key(item.key(), key); });
    const std::string key(known == keys.end() ? item.key() : *known);
    if (usual.contains(key)) throw InputError(fmt::format("the key {} comes twice", excerpt(key)));
    usual[key] = std::move(item.value());
  }
  return usual;
}

bool log_flag(const Field& line, const char* key) {
  if (!line.has(key)) return false;
  return line[key].json().is_number() ? line[key].integer(0, 1) == 1 : line[key].boolean();
}

Point logged_point(const Field& field) {
  if (!field.json().is_object()) return field.point();
  const Json cell = respelt(field.json(), kCellKeys);
  const auto part = [&](const char* key) {
    return static_cast<int>(Field(cell, field.path())[key].integer(-kMaxArea, kMaxArea));
  };
  return {part("x"), part("y")};
}

// kNoCell if it is off the board.
Cell logged_cell(const Field& field, const Board& board) {
  const Point point = logged_point(field);
  return board.contains(point) ? board.cell(point) : kNoCell;
}

Snapshot read_snapshot(const Field& line, std::size_t number, const Board& board) {
  Snapshot snapshot{number, {}, kNoCell};
  for (const Field& cell : line["snake"].items()) snapshot.body.push_back(logged_cell(cell, board));
  if (!line.json().contains("fruit")) line.fail("has no `fruit`");
  if (line.has("fruit")) {
    snapshot.fruit = logged_cell(line["fruit"], board);
    // Not kNoCell, which stands for no fruit. The rules refuse it, unless the board is full.
    if (snapshot.fruit == kNoCell) snapshot.fruit = {static_cast<std::uint32_t>(board.area())};
  }
  if (line.has("move")) {
    constexpr std::array<std::string_view, 8> kMoves{"up", "down", "left", "right", "U", "D", "L", "R"};
    snapshot.move = kDirections[line["move"].one_of(kMoves) % 4];
  }
  if (line.has("died")) snapshot.ending = log_flag(line, "died") ? Ending::over : Ending::goes_on;
  if (log_flag(line, "won")) snapshot.ending = Ending::won;
  return snapshot;
}

class LogReader {
 public:
  explicit LogReader(bool wrap) : wrap_(wrap) {}

  EngineLog read(const JsonLines& lines) && {
    log_.skipped_lines = lines.skipped;
    for (const auto& [number, text] : lines.objects) {
      try {
        const Json json = respelt(parse_json(text), kLogKeys);
        if (json.contains("snake_pos") != log_.is_twanvl && moves_ > 0)
          throw InputError("a log of twanvl/snake cannot share a file with lines of another engine");
        json.contains("snake_pos") ? read_twanvl(Field(json)) : read_line(Field(json), number);
      } catch (const InputError& error) {
        throw InputError(fmt::format("line {}: {}", number, error.what()));
      }
      if (log_.misfit) break;
    }
    end_game();
    return std::move(log_);
  }

 private:
  // A board's tables are built once, however many games it has.
  const Board& board_of(const Field& line) {
    Json key{{"wrap", line.has("wrap") ? log_flag(line, "wrap") : wrap_}};
    for (const char* name : {"width", "height"}) key[name] = line[name].integer(1, kMaxArea);
    for (const Field& wall : line.has("walls") ? line["walls"].items() : std::vector<Field>{}) {
      const Point point = logged_point(wall);
      key["walls"].push_back({point.x, point.y});
    }
    const std::string text = dump(key);
    if (!boards_.contains(text)) count_board(boards_.emplace(text, read_board(Field(key))).first->second);
    return boards_.at(text);
  }

  void count_board(const Board& board) {
    squares_ += board.area();
    if (squares_ > kMaxLogSquares)
      throw InputError(fmt::format("the boards of a log may have at most {} squares in all", kMaxLogSquares));
  }

  void read_line(const Field& line, std::size_t number) {
    const Board& board = board_of(line);
    for (const auto& item : line.json().items()) {
      if (std::ranges::count(kLogKeys, item.key()) == 0 && log_.ignored_keys.size() < 10)
        log_.ignored_keys.insert(item.key());
    }
    Snapshot snapshot = read_snapshot(line, number, board);
    const bool after_the_end = game_ && game_->is_over() && snapshot.fruit != kNoCell;
    if (line.has("new_game") ? log_flag(line, "new_game") : after_the_end) end_game();
    if (game_ && board_ != &board) {
      log_.misfit = {number, "the board has changed within a game"};
      return;
    }
    board_ = &board;
    add(board, std::move(snapshot));
  }

  // Its heads and apples make a game under its own rules, which is then judged as if they were not known.
  void read_twanvl(const Field& field) {
    log_.is_twanvl = true;
    const Record record = read_twanvl_log(field);
    const Trace& trace = record.trace;
    count_board(trace.board);
    end_game();
    const Replay replayed = replay(trace, nullptr, [&](const Position& position, std::size_t moves) {
      if (moves >= trace.moves.size() || log_.misfit) return;
      Snapshot snapshot{moves_ + 1, position.body, position.fruit, trace.moves[moves]};
      if (moves + 1 == trace.moves.size()) {
        if (trace.outcome != Outcome::unfinished) snapshot.ending = Ending::over;
        if (trace.outcome == Outcome::died) snapshot.move.reset();  // it is not in the log
      }
      add(trace.board, std::move(snapshot));
    });
    if (const auto& flaw = record.flaw ? record.flaw : replayed.flaw; flaw && !log_.misfit)
      log_.misfit = {moves_ + 1, *flaw};
  }

  void add(const Board& board, Snapshot snapshot) {
    if (++moves_ > kMaxLogMoves)
      throw InputError(fmt::format("a log may have at most {} moves", kMaxLogMoves));
    const std::size_t line = snapshot.line;
    if (!game_) game_.emplace(board, line);
    if (auto why = game_->add(std::move(snapshot))) log_.misfit = {line, *why};
  }

  void end_game() {
    if (!game_) return;
    if (LoggedGame game = std::move(*game_).take(); !game.start.empty())
      log_.games.push_back(std::move(game));
    game_.reset();
  }

  bool wrap_;  // where a line does not say
  EngineLog log_;
  std::map<std::string, Board> boards_;
  const Board* board_ = nullptr;
  std::optional<GameLogger> game_;
  std::size_t moves_ = 0;
  std::size_t squares_ = 0;
};

}  // namespace

EngineLog read_engine_log(std::string_view text) {
  const JsonLines lines = split_json_lines(text, kMaxLogMoves);
  EngineLog log = LogReader(false).read(lines);
  if (log.games.empty() && !log.misfit)
    throw InputError("there is no game here; a log has one line of JSON before each move");
  if (!log.misfit) return log;
  // Crossing the edge looks like a jump.
  EngineLog wrapped = LogReader(true).read(lines);
  return wrapped.misfit && wrapped.misfit->line <= log.misfit->line ? log : wrapped;
}

}  // namespace ouro
