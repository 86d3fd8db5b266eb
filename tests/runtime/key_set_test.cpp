// A key that KeySet wrongly takes for an old one is a position never explored, and so a false "proved".
#include "ouro/runtime/key_set.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <map>

namespace ouro::test {
namespace {

struct Words {
  std::vector<std::uint64_t> words;
};
using WordSet = KeySet<std::vector<Words>>;

// Few values, so that keys repeat and are prefixes of one another. Runs of zeros all hash alike.
std::vector<Words> some_keys() {
  const auto word = rc::gen::element<std::uint64_t>(0, 0, 1, 1ULL << 32U, UINT64_MAX);
  std::vector<Words> keys(*rc::gen::inRange(0, 600));
  for (Words& key : keys)
    key.words = *rc::gen::container<std::vector<std::uint64_t>>(*rc::gen::inRange(0, 6), word);
  return keys;
}

}  // namespace

RC_GTEST_PROP(KeySet, NumbersKeysAsAMapWould, ()) {
  WordSet set;
  for (int use = 0; use < 2; ++use) {
    std::map<std::vector<std::uint64_t>, std::uint32_t> plain;
    if (*rc::gen::arbitrary<bool>()) set.reserve(*rc::gen::inRange(0, 100));
    for (const Words& key : some_keys()) {
      RC_ASSERT(set.find(key) == (plain.contains(key.words) ? plain[key.words] : kAbsent));
      const auto [place, is_new] = plain.emplace(key.words, plain.size());
      RC_ASSERT(set.insert(key) == std::pair(place->second, is_new));
    }
    RC_ASSERT(set.size() == plain.size());
    for (const auto& [words, number] : plain) RC_ASSERT(set[number].words == words);
    set.clear();
  }
}

RC_GTEST_PROP(KeySet, GivesTheSameNumbersToBatchesAndAfterARelease, ()) {
  const std::vector<Words> keys = some_keys();
  WordSet singly;
  for (const Words& key : keys) singly.insert(key, singly.prepare(key));
  WordSet batched;
  batched.insert_all(keys);
  const WordSet rebuilt(std::move(batched).release());
  RC_ASSERT(rebuilt.size() == singly.size());
  for (const Words& key : keys) RC_ASSERT(rebuilt.find(key) == singly.find(key));
}

TEST(KeySet, KeepsApartKeysOfOneHash) {
  WordSet set;
  std::map<std::uint32_t, std::uint64_t> by_hash;
  int collisions = 0;
  constexpr std::uint32_t kKeys = 400'000;  // enough for about 18 pairs among 2^32 hashes
  for (std::uint64_t i = 0; i < kKeys; ++i) {
    const Words key{{i * i, i}};
    collisions += by_hash.emplace(set.prepare(key), i).second ? 0 : 1;
    ASSERT_TRUE(set.insert(key).second);
  }
  EXPECT_GT(collisions, 0);
  for (std::uint64_t i = 0; i < kKeys; ++i) ASSERT_EQ(set.find({{i * i, i}}), i);
}

TEST(KeySet, StopsBeforeItsNumbersRunOut) {
  struct Unreserved : std::vector<Words> {
    static void reserve(std::size_t /*count*/) {}
  };
  EXPECT_THROW(KeySet<Unreserved>().reserve(std::size_t{1} << 30U), Stopped);
}

}  // namespace ouro::test
