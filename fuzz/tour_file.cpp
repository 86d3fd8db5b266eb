// Any text is a tour, a flawed tour or an InputError. What is accepted is a tour by definition, and
// round-trips.
#include "ouro/formats/tour_file.hpp"

#include "../tests/tours/naive.hpp"
#include "ouro/fuzzing/bytes.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ouro;
  std::optional<TourReading> reading;
  try {
    reading = read_tour_file(fuzz::as_text(data, size), {.twin = size % 2 == 0, .open = size % 2 == 1});
  } catch (const InputError&) {
    return 0;
  }
  if (reading->flaw) return 0;
  const TourRecord& record = reading->record;
  if (!reading->closed) {
    const std::vector<Point>& path = reading->listed;
    require(std::ssize(std::set(path.begin(), path.end())) == record.graph.cells() &&
                std::ssize(path) == record.graph.cells(),
            "an open tour visits every cell once");
    return 0;
  }
  if (record.graph.area() > kMaxArea) return 0;
  require(test::naive_is_tour(record.graph, record.moves), "what is accepted is a tour");
  std::string text;
  write_tour_file(record, TourFormat::json, [&](std::string_view piece) { text += piece; });
  const TourReading again = read_tour_file(text, {.twin = true});
  require(!again.flaw && again.record.order() == record.order(), "a tour round-trips");
  return 0;
}
