// A Crew on MPI. Its errors keep MPI's default, which ends every rank, so a lost rank never leads to a
// verdict.
#include "ouro/runtime/crew.hpp"

#include <mpi.h>

#include <algorithm>
#include <cstdint>

namespace ouro {
namespace {

// MPI counts in ints.
template <class Transfer>
void in_pieces(std::size_t size, const Transfer& transfer) {
  constexpr std::size_t kPiece = std::size_t{1} << 30U;
  for (std::size_t at = 0; at < size; at += kPiece)
    transfer(at, static_cast<int>(std::min(kPiece, size - at)));
}

class MpiCrew final : public Crew {
 public:
  MpiCrew() {
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &size_);
  }
  MpiCrew(const MpiCrew&) = delete;
  MpiCrew& operator=(const MpiCrew&) = delete;

  ~MpiCrew() override {
    if (std::string nothing; rank_ == 0 && !is_in_mid_round_) MpiCrew::broadcast(nothing);
    if (!has_finished_) MPI_Abort(MPI_COMM_WORLD, 3);  // the others would wait for ever
    MPI_Finalize();
  }

  int rank() const override { return rank_; }
  int size() const override { return size_; }

  void broadcast(std::string& message) override {
    std::uint64_t size = message.size();
    MPI_Bcast(&size, 1, MPI_UINT64_T, 0, MPI_COMM_WORLD);
    is_in_mid_round_ = true;
    message.resize(size);
    in_pieces(size, [&](std::size_t at, int count) {
      MPI_Bcast(&message[at], count, MPI_BYTE, 0, MPI_COMM_WORLD);
    });
    has_finished_ = size == 0;
  }

  std::vector<std::string> gather(const std::string& message) override {
    const std::uint64_t size = message.size();
    std::vector<std::uint64_t> sizes(size_);
    MPI_Gather(&size, 1, MPI_UINT64_T, sizes.data(), 1, MPI_UINT64_T, 0, MPI_COMM_WORLD);
    std::vector<std::string> messages;
    if (rank_ != 0)
      in_pieces(size, [&](std::size_t at, int count) {
        MPI_Send(&message[at], count, MPI_BYTE, 0, 0, MPI_COMM_WORLD);
      });
    for (int other = 1; rank_ == 0 && other < size_; ++other) {
      std::string& received = messages.emplace_back(sizes[other], '\0');
      in_pieces(received.size(), [&](std::size_t at, int count) {
        MPI_Recv(&received[at], count, MPI_BYTE, other, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      });
    }
    is_in_mid_round_ = false;
    return messages;
  }

 private:
  int rank_ = 0;
  int size_ = 1;
  bool is_in_mid_round_ = false;  // between a broadcast and its gather
  bool has_finished_ = false;
};

}  // namespace
}  // namespace ouro

extern "C" ouro::Crew* ouro_join_crew() { return new ouro::MpiCrew; }
