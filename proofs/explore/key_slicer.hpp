// What the searches that keep states as keys have in common.
#pragma once

#include "ouro/explore/key_seeds.hpp"
#include "ouro/runtime/bytes.hpp"

namespace ouro::explore {

class KeySlicer {
 public:
  using Seeds = KeySeeds;

  explicit KeySlicer(const Task& task)
      : task_(task),
        board_(task.question.arena.board),
        packer_(board_, task.counting),
        game_(board_, task.question.arena.rules) {}

  Seeds pack(std::span<const Position> snakes, const History& history);
  State unpack(const Seeds& seeds, std::size_t i, Cell head, const Stage& stage);
  void save(const Seeds& seeds, ByteWriter& out) const;
  Seeds load(ByteReader& in) const;

 protected:
  // Contract: game_ and memory_ were unpacked from this key.
  State unpacked_state(Key key) const;

  const Task& task_;
  const Board& board_;
  Packer packer_;
  Game game_;
  Memory memory_;
};

}  // namespace ouro::explore
