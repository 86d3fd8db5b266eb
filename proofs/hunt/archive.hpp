// Moments worth going back to: one for each stage of the game and kind of trouble.
#pragma once

#include <map>

#include "ouro/hunt/script.hpp"

namespace ouro::hunting {

struct Niche {
  int stage;    // by length, finest at both ends of the game
  int trouble;  // 0 with room to spare; higher as the head's room shrinks and loses the tail
  int shape;    // tells apart other ways to stand
  auto operator<=>(const Niche&) const = default;
};

Niche niche_of(const Game& game);

// Just after a meal.
struct Moment {
  Script script;
  State state;
  std::uint64_t moves;
};

class Archive {
 public:
  bool empty() const { return moments_.empty(); }
  // Whether a moment reached in this many moves would be new, or much quicker than the one held.
  bool wants(const Niche& niche, std::uint64_t moves) const;
  void put(const Niche& niche, Moment moment);
  void take_from(Archive& other);
  // Favours trouble, and the late game. Contract: not empty.
  const Moment& pick(Dice& dice) const;

 private:
  std::map<Niche, Moment> moments_;
  std::vector<Niche> niches_;
};

}  // namespace ouro::hunting
