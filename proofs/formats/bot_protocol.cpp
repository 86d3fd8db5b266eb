#include "ouro/formats/bot_protocol.hpp"

#include <fmt/format.h>

#include "ouro/formats/json.hpp"

namespace ouro {

RequestWriter::RequestWriter(const Board& board) : opening_(dump(to_json(board))), points_(board.area()) {
  opening_.back() = ',';
  opening_ += R"("snake":[)";
  for (const Cell cell : board.open_cells())
    points_[cell] = fmt::format("[{},{}]", board.point(cell).x, board.point(cell).y);
}

std::string RequestWriter::request(const Game& game, bool new_game) const {
  std::string line;
  line.reserve(opening_.size() + 8 * static_cast<std::size_t>(game.length()) + 64);
  line += opening_;
  for (int i = 0; i < game.length(); ++i) line.append(points_[game.segment(i)]) += ',';
  line.back() = ']';
  line.append(R"(,"pending":)").append(std::to_string(game.pending()));
  line.append(R"(,"fruit":)").append(points_[game.fruit()]);
  if (game.rules().growth_rise > 0) line.append(R"(,"growth":)").append(std::to_string(game.worth()));
  line.append(new_game ? ",\"new_game\":true}\n" : ",\"new_game\":false}\n");
  return line;
}

std::optional<Choices> read_answer(std::string_view line) {
  // Quotes and brackets too, for a bot that prints a string or a list as its language does.
  constexpr std::string_view kBetween = " \t\r,\"'[]";
  std::array<bool, 4> named{};
  for (std::size_t at = line.find_first_not_of(kBetween); at < line.size();
       at = line.find_first_not_of(kBetween, at)) {
    const std::string_view word = line.substr(at, line.find_first_of(kBetween, at) - at);
    at += word.size();
    const auto* const move = std::ranges::find_if(kDirections, [&](Direction direction) {
      const auto same = [](unsigned char typed, char letter) { return std::tolower(typed) == letter; };
      return std::ranges::equal(word, std::string_view(name(direction)).substr(0, word.size() == 1 ? 1 : 5),
                                same);
    });
    if (move == kDirections.end()) return std::nullopt;
    named[number(*move)] = true;
  }
  Choices choices;
  for (const Direction move : kDirections) {
    if (named[number(move)]) choices.add(move);
  }
  return choices.empty() ? std::nullopt : std::optional(choices);
}

}  // namespace ouro
