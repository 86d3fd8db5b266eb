// Union-find, for joining cycles.
#pragma once

#include <numeric>
#include <vector>

namespace ouro {

class Groups {
 public:
  explicit Groups(int members) : leader_(members) { std::iota(leader_.begin(), leader_.end(), 0); }

  // False if they were one group already.
  bool join(int a, int b) {
    a = leader(a);
    b = leader(b);
    leader_[a] = b;
    return a != b;
  }

 private:
  int leader(int member) {
    while (leader_[member] != member) member = leader_[member] = leader_[leader_[member]];
    return member;
  }

  std::vector<int> leader_;
};

}  // namespace ouro
