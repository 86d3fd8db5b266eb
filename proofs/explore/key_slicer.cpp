#include "ouro/explore/key_slicer.hpp"

#include <map>
#include <set>

namespace ouro::explore {

KeySeeds KeySlicer::pack(std::span<const Position> snakes, const History& history) {
  task_.watchdog.poll();
  KeyList keys;
  for (const Position& snake : snakes) keys.push_back(packer_.pack(snake));
  return {std::move(keys), std::vector(snakes.size(), history), packer_};
}

State KeySlicer::unpack(const Seeds& seeds, std::size_t i, Cell /*head*/, const Stage& stage) {
  packer_.unpack(seeds.key(i), stage, game_, memory_);
  return unpacked_state(seeds.key(i));
}

State KeySlicer::unpacked_state(Key key) const {
  return {game_.position(), task_.question.subject.remote ? task_.memories.memory_of(memory_) : memory_,
          packer_.clock(key)};
}

// A bot's memories are numbered afresh by each process, so their texts go along.
void KeySlicer::save(const Seeds& seeds, ByteWriter& out) const {
  std::set<std::uint64_t> numbers;
  for (std::size_t i = 0; task_.question.subject.remote && i < seeds.size(); ++i) {
    if (Packer::has_memory(seeds.key(i))) numbers.insert(seeds.key(i)[Packer::memory_word(seeds.key(i))]);
  }
  out(seeds.keys(), seeds.histories(), numbers.size());
  for (const std::uint64_t number : numbers) out(number, task_.memories.text(number));
}

KeySeeds KeySlicer::load(ByteReader& in) const {
  auto keys = in.get<KeyList>();
  auto histories = in.get<std::vector<History>>();
  std::map<std::uint64_t, std::uint64_t> numbers;
  for (auto count = in.get<std::size_t>(); count > 0; --count) {
    const auto theirs = in.get<std::uint64_t>();
    numbers[theirs] = task_.memories.store(in.get<std::string>());
  }
  if (numbers.empty()) return {std::move(keys), std::move(histories), packer_};
  KeyList renumbered;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    std::vector<std::uint64_t> key(keys[i].begin(), keys[i].end());
    if (Packer::has_memory(key)) key[Packer::memory_word(key)] = numbers.at(key[Packer::memory_word(key)]);
    renumbered.push_back(key);
  }
  return {std::move(renumbered), std::move(histories), packer_};
}

}  // namespace ouro::explore
