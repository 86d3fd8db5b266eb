#include "ouro/formats/trace_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ouro/core/zigzag.hpp"
#include "ouro/formats/rules_json.hpp"
#include "ouro/formats/text.hpp"
#include "ouro/formats/twanvl_log.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/spec/tour_check.hpp"

namespace ouro {
namespace {

constexpr std::array<std::string_view, 2> kTraceFormats{"ouro-trace/1", "ouro-trace/2"};

// The oldest that can hold the game, so that an older ouro refuses only what it would misjudge.
std::string_view format_of(const Trace& trace) {
  const bool has_rule =
      (trace.player && trace.player->kind == Identity::Kind::allow) || (trace.claim && trace.claim->rule());
  int format = has_rule || trace.start.meals > 0 || trace.outcome == Outcome::resigned ? 2 : 1;
  for (const RuleField& field : rule_fields()) {
    if (!field.is_default(trace.rules)) format = std::max(format, field.trace_format);
  }
  return kTraceFormats.at(format - 1);
}

// The start length is left out, since the start itself follows.
Json rules_in_trace(const Rules& rules) {
  Json json = Json::object();
  for (const RuleField& field : rule_fields()) {
    const bool is_required = field.rule == Rule::tail || field.rule == Rule::growth;
    if (is_required || (field.rule != Rule::start_length && !field.is_default(rules)))
      json[std::string(field.key)] = to_json(field, rules);
  }
  return json;
}

void read_start(const Field& file, Trace& trace) {
  Position& start = trace.start;
  start.body = file["snake"].cells(trace.board);
  start.pending = file.has("pending") ? file["pending"].integer(0, kMaxPending) : 0;
  start.meals = file.has("meals") ? file["meals"].integer(0, kMaxArea) : 0;
  if (file.has("heading")) {
    start.heading = kDirections[file["heading"].one_of(kDirectionNames)];
  } else if (!reference::flaw(trace.board, start)) {
    const std::vector<Position> possible = reference::with_headings(trace.board, trace.rules, start);
    if (possible.size() == 1) start = possible.front();
  }
  if (start.body.size() == 1 && trace.rules.snake.cells.size() <= 1)
    trace.rules.start_length = start.full_length();
}

std::vector<Direction> read_moves(const Field& field) {
  std::vector<Direction> moves;
  for (const unsigned char letter : field.text()) {
    if (std::isspace(letter) != 0 || letter == ',') continue;
    const auto move = std::ranges::find(kDirections, std::toupper(letter), initial);
    if (move == kDirections.end()) {
      field.fail(fmt::format("has {} as move {}; use U, D, L and R",
                             excerpt(std::string(1, static_cast<char>(letter))), moves.size() + 1));
    }
    moves.push_back(*move);
  }
  return moves;
}

Tour read_tour(const Field& file, const Board& board) {
  const Field field = file["tour"];
  if (field.json().is_string()) {
    field.one_of(std::array<std::string_view, 1>{"zigzag"});
    if (std::optional<Tour> tour = zigzag_tour(board)) return *tour;
    field.fail("is zigzag, but this board has no zig-zag tour");
  }
  Cell spare;
  if (file.has("spare")) {
    const Point point = file["spare"].point();
    if (!board.contains(point) || board.is_wall(board.cell(point))) file["spare"].fail("is no open cell");
    spare = board.cell(point);
  }
  const std::vector<Cell> cycle = field.cells(board);
  if (const auto flaw = tour_flaw(board, cycle, spare)) field.fail("is no tour: " + *flaw);
  return {board, cycle, spare};
}

// ouro 0.2.0 wrote files with chained comparisons, and judged them as C would.
std::string read_expression(const Field& field, Expression::Role role) {
  std::string text = Expression::with_brackets(field.text(), role);
  Expression::parse(text, role);
  return text;
}

Trace read_trace(const Field& file) {
  if (std::ranges::count(kTraceFormats, file["format"].text()) == 0) {
    file["format"].fail(fmt::format("is {}, but this ouro reads {}", excerpt(file["format"].text()),
                                    fmt::join(kTraceFormats, " and ")));
  }
  Trace trace{read_board(file["board"]), read_rules(file["rules"])};
  for (const char* required : {"tail", "growth"}) file["rules"][required];  // throws if it is missing
  read_start(file, trace);
  trace.fruit = file["fruit"].cells(trace.board);
  trace.moves = read_moves(file["moves"]);
  trace.outcome = static_cast<Outcome>(file["outcome"].one_of(kOutcomeNames));
  if (trace.outcome == Outcome::circling) trace.loop_from = file["loop_from"].integer(0, kMaxPending);
  for (std::size_t kind = 0; kind < kIdentityKindNames.size(); ++kind) {
    if (!file.has(kIdentityKindNames[kind])) continue;
    trace.player = {static_cast<Identity::Kind>(kind), file[kIdentityKindNames[kind]].text()};
  }
  if (file.has("budget"))
    trace.player = {Identity::Kind::budget, read_expression(file["budget"], Expression::Role::budget)};
  if (file.has("allow"))
    Expression::parse(file["allow"].text(), Expression::Role::move_rule);  // to refuse it here
  if (file.has("tour")) trace.tour = read_tour(file, trace.board);
  if (file.has("invariant")) {
    trace.claim = Claim::invariant(read_expression(file["invariant"], Expression::Role::invariant));
  } else if (file.has("obeys")) {
    trace.claim = Claim::obeys(file["obeys"].text());
  } else if (file.has("claim")) {
    trace.claim = Claim::named(kClaimNames[file["claim"].one_of(kClaimNames)]);
  }
  return trace;
}

}  // namespace

Board read_board(const Field& field) {
  std::vector<Point> walls;
  if (field.has("walls")) {
    for (const Field& wall : field["walls"].items()) walls.push_back(wall.point());
  }
  return {static_cast<int>(field["width"].integer(1, kMaxArea)),
          static_cast<int>(field["height"].integer(1, kMaxArea)),
          field.has("wrap") && field["wrap"].boolean(), walls};
}

Json to_json(const Trace& trace) {
  const Board& board = trace.board;
  std::string moves;
  for (const Direction move : trace.moves) moves += initial(move);
  Json json{{"format", format_of(trace)},
            {"board", to_json(board)},
            {"rules", rules_in_trace(trace.rules)},
            {"snake", to_json(board, trace.start.body)},
            {"pending", trace.start.pending},
            {"fruit", to_json(board, trace.fruit)},
            {"moves", moves},
            {"outcome", name(trace.outcome)}};
  if (trace.start.meals > 0) json["meals"] = trace.start.meals;
  if (trace.start.heading) json["heading"] = name(*trace.start.heading);
  if (trace.outcome == Outcome::circling) json["loop_from"] = trace.loop_from;
  if (trace.player) {
    const char* key = name(trace.player->kind);
    json["player"] = key;  // its kind, unless the next line replaces it by a name
    json[key] = trace.player->text;
  }
  if (trace.tour) {
    const bool by_name = is_zigzag(board, *trace.tour);
    json["tour"] = by_name ? Json("zigzag") : to_json(board, trace.tour->cycle());
    if (!by_name && trace.tour->spare() != kNoCell) json["spare"] = to_json(board, trace.tour->spare());
  }
  if (trace.claim) json["claim"] = trace.claim->name();
  if (trace.claim && trace.claim->own_text())
    json[std::string(trace.claim->name())] = *trace.claim->own_text();
  return json;
}

Record read_record(std::string_view text) {
  const Json json = parse_json(text);
  const Field file(json);
  if (file.has("snake_pos")) return read_twanvl_log(file);
  if (!file.has("verdict")) return {read_trace(file)};
  return {read_trace(file[file.has("fruit_wins") ? "fruit_wins" : "counterexample"])};
}

}  // namespace ouro
