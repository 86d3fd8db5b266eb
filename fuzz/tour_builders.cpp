// Every builder gives a Hamiltonian cycle, and the checker agrees with the definition however it is damaged.
#include "../tests/tours/naive.hpp"
#include "ouro/core/zigzag.hpp"
#include "ouro/formats/tour_file.hpp"
#include "ouro/fuzzing/bytes.hpp"
#include "ouro/spec/tour_check.hpp"
#include "ouro/tours/count.hpp"
#include "ouro/tours/knight/blocks.hpp"
#include "ouro/tours/knight/parberry.hpp"
#include "ouro/tours/knight/schwenk.hpp"
#include "ouro/tours/random_tour.hpp"
#include "ouro/tours/search.hpp"

namespace ouro::fuzz {
namespace {

TourRecord knight_tour(Bytes& bytes, Dice& dice) {
  TourGraph graph{Piece::knight, bytes.number(3, 50), bytes.number(3, 50)};
  if (!schwenk_objection(graph.width, graph.height))
    return {graph, block_tour(graph.width, graph.height, dice)};
  graph.width = 2 * bytes.number(4, 20);
  graph.height = graph.width + 2 * bytes.number(-1, 1);
  return {graph, parberry_tour(graph.width, graph.height, dice)};
}

TourRecord snake_tour(Bytes& bytes, Dice& dice) {
  static const Watchdog watchdog({});
  const Board walled = bytes.board(6);
  const TourSearch search = quick_tour_search(walled, dice.next(), watchdog);
  if (search.verdict == Verdict::refuted)
    require(count_tours(graph_of(walled), watchdog).tours == "0", "an obstacle is real");
  if (search.tour) return record_of(walled, *search.tour);
  const Board board(bytes.number(2, 40), bytes.number(2, 40));
  return record_of(board, (bytes.flag() ? random_tour(board, dice) : zigzag_tour(board)).value());
}

}  // namespace
}  // namespace ouro::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ouro;
  fuzz::Bytes bytes(data, size);
  Dice dice(bytes.number(0, 65535));
  TourRecord tour = bytes.flag() ? fuzz::knight_tour(bytes, dice) : fuzz::snake_tour(bytes, dice);
  require(test::naive_is_tour(tour.graph, tour.moves), "a builder gives a tour");
  for (int damage = 0; damage < 4; ++damage) {
    require(test::naive_is_tour(tour.graph, tour.moves) == !tour_flaw(tour.graph, tour.moves),
            "the checker agrees with the definition");
    tour.moves[bytes.number(0, tour.graph.area() - 1)] = bytes.number(-1, 8);
  }
  return 0;
}
