// Folds a slice along the mirrors that keep its fruit in place, so that one state stands for all its images.
// A move could then lead from a state to itself, so this is only for searches that seek no loops and no odds.
#pragma once

#include "ouro/explore/packed_state.hpp"

namespace ouro::explore {

// A key that it returns lasts until its next call.
class Folding {
 public:
  // Contract: the mirrors and the identity form a group. With none, nothing is folded.
  void reset(const Board& board, std::span<const Mirror> mirrors) {
    folds_.clear();
    for (const Mirror& mirror : mirrors) {
      Fold& fold = folds_.emplace_back(Fold{mirror, CellMap<Cell>(board.area())});
      for (const Cell cell : board.open_cells()) fold.cells[cell] = mirror(board, cell);
    }
  }

  std::size_t mirrors() const { return folds_.size(); }
  Key image(Key key, std::size_t mirror) {
    return Packer::mirrored(key, folds_[mirror].cells[Packer::head(key)], folds_[mirror].mirror, image_);
  }

  bool maps(std::size_t mirror, Key from, Key to) {
    return folds_[mirror].cells[Packer::head(from)] == Packer::head(to) &&
           std::ranges::equal(image(from, mirror), to);
  }

  // The least of a state's images, which stands for them all. It is `key` itself if that is the least.
  Key least(Key key) {
    Key best = key;
    for (std::size_t i = 0; i < folds_.size(); ++i) {
      if (folds_[i].cells[Packer::head(key)] > Packer::head(best)) continue;
      if (!std::ranges::lexicographical_compare(image(key, i), best)) continue;
      least_.swap(image_);
      best = least_;
    }
    return best;
  }

  // How many different images it has, itself included.
  std::size_t images(Key key) {
    std::size_t same = 1;
    for (std::size_t i = 0; i < folds_.size(); ++i) same += maps(i, key, key) ? 1 : 0;
    return (folds_.size() + 1) / same;
  }

 private:
  struct Fold {
    Mirror mirror;
    CellMap<Cell> cells;
  };

  std::vector<Fold> folds_;
  std::vector<std::uint64_t> image_, least_;
};

}  // namespace ouro::explore
