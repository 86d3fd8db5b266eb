// A Crew on MPI. Its errors keep MPI's default, which ends every rank, so a lost rank never leads to a
// verdict. If a rank has no room for a message, the leader gets std::bad_alloc, and the others wait for its
// next.
#include "ouro/runtime/crew.hpp"

#include <mpi.h>

#include <algorithm>
#include <cstdint>
#include <new>
#include <stdexcept>

namespace ouro {
namespace {

// MPI counts in ints.
template <class Transfer>
void in_pieces(std::size_t size, const Transfer& transfer) {
  constexpr std::size_t kPiece = std::size_t{1} << 30U;
  for (std::size_t at = 0; at < size; at += kPiece)
    transfer(at, static_cast<int>(std::min(kPiece, size - at)));
}

// Whether every rank could make room for what it is to receive. If not, nothing is sent, so that no message
// is left over to be taken for a later one.
template <class MakeRoom>
bool all_have_room(const MakeRoom& make_room) {
  int has_room = 1;
  try {
    make_room();
  } catch (const std::bad_alloc&) {
    has_room = 0;
  }
  MPI_Allreduce(MPI_IN_PLACE, &has_room, 1, MPI_INT, MPI_MIN, MPI_COMM_WORLD);
  return has_room == 1;
}

class MpiCrew final : public Crew {
 public:
  MpiCrew() {
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
    if (provided < MPI_THREAD_FUNNELED) throw std::runtime_error("this MPI library allows no threads");
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &size_);
    sizes_.resize(size_);
  }
  MpiCrew(const MpiCrew&) = delete;
  MpiCrew& operator=(const MpiCrew&) = delete;

  ~MpiCrew() override {
    if (std::string nothing; rank_ == 0 && !is_in_mid_round_) MpiCrew::broadcast(nothing);
    if (!has_finished_) abandon();
    MPI_Finalize();
  }

  int rank() const override { return rank_; }
  int size() const override { return size_; }

  void broadcast(std::string& message) override {
    if (is_in_mid_round_) abandon();
    std::uint64_t size = message.size();
    while (true) {
      MPI_Bcast(&size, 1, MPI_UINT64_T, 0, MPI_COMM_WORLD);
      if (all_have_room([&] { message.resize(size); })) break;
      if (rank_ == 0) throw std::bad_alloc();
    }
    is_in_mid_round_ = true;
    in_pieces(size, [&](std::size_t at, int count) {
      MPI_Bcast(&message[at], count, MPI_BYTE, 0, MPI_COMM_WORLD);
    });
    has_finished_ = size == 0;
  }

  std::vector<std::string> gather(const std::string& message) override {
    const std::uint64_t size = message.size();
    MPI_Gather(&size, 1, MPI_UINT64_T, sizes_.data(), 1, MPI_UINT64_T, 0, MPI_COMM_WORLD);
    is_in_mid_round_ = false;
    std::vector<std::string> messages;
    const bool has_room = all_have_room([&] {
      for (int other = 1; rank_ == 0 && other < size_; ++other) messages.emplace_back(sizes_[other], '\0');
    });
    if (rank_ == 0 && !has_room) throw std::bad_alloc();
    // Pieces from one rank arrive in the order in which they were sent.
    if (rank_ != 0 && has_room)
      in_pieces(size, [&](std::size_t at, int count) {
        MPI_Send(&message[at], count, MPI_BYTE, 0, 0, MPI_COMM_WORLD);
      });
    for (int other = 1; rank_ == 0 && other < size_; ++other) {
      in_pieces(sizes_[other], [&](std::size_t at, int count) {
        MPI_Recv(&messages[other - 1][at], count, MPI_BYTE, other, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      });
    }
    return messages;
  }

 private:
  // When this rank is out of step, and the others would wait for ever. 3 is the exit code of `unknown`.
  static void abandon() { MPI_Abort(MPI_COMM_WORLD, 3); }

  std::vector<std::uint64_t> sizes_;  // of the messages being gathered
  int rank_ = 0;
  int size_ = 1;
  bool is_in_mid_round_ = false;  // between a broadcast and its gather
  bool has_finished_ = false;
};

}  // namespace
}  // namespace ouro

extern "C" ouro::Crew* ouro_make_mpi() { return new ouro::MpiCrew; }
