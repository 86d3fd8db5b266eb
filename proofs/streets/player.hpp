// The `streets` player: an untrusted planner, the checker in spec/ and a fallback that always works.
#pragma once

#include "ouro/core/players/route_player.hpp"
#include "ouro/spec/plan_check.hpp"
#include "ouro/streets/planner.hpp"

namespace ouro {

// Why the guarantee does not cover these games and what is safe there instead, if it does not.
std::optional<std::string> streets_objection(const Arena& arena);

class StreetsPlayer final : public RoutePlayer {
 public:
  // Contract: streets_objection has none. Whatever the planner offers, every game is won.
  explicit StreetsPlayer(const Board& board);
  StreetsPlayer(const Board& board, std::unique_ptr<streets::Planner> planner);

 private:
  streets::Route next_route(const Game& game) override;
  streets::Route fallback(streets::Body body, Cell fruit) const;

  streets::StreetMap map_;
  streets::EscapeFinder escapes_;
  std::unique_ptr<streets::Planner> planner_;
};

}  // namespace ouro
