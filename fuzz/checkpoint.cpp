// A saved record that has been written over or cut short is refused, and only an unchanged one is loaded.
#include "ouro/runtime/checkpoint.hpp"

#include <unistd.h>

#include <fstream>
#include <sstream>

#include "ouro/fuzzing/bytes.hpp"

namespace {

constexpr std::string_view kRecord = "the layers of a long search";

struct Folder {
  std::filesystem::path path = "checkpoint-" + std::to_string(getpid());
  ouro::Checkpoint checkpoint{path, "a question"};
  std::filesystem::path file = path / "record.ouro-checkpoint";
  std::string saved;

  Folder() {
    checkpoint.save("record", [] { return std::string(kRecord); });
    saved = (std::ostringstream() << std::ifstream(file).rdbuf()).str();
  }
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ouro;
  static Folder folder;
  fuzz::Bytes bytes(data, size);
  std::string damaged = folder.saved;
  damaged.resize(damaged.size() + 8 - bytes.number(0, static_cast<int>(damaged.size()) + 8));
  while (!bytes.empty() && !damaged.empty())
    damaged[bytes.number(0, static_cast<int>(damaged.size()) - 1)] = static_cast<char>(bytes.number(0, 255));
  std::ofstream(folder.file) << damaged;
  try {
    require(folder.checkpoint.load("record") == kRecord && damaged == folder.saved, "damage is noticed");
  } catch (const std::runtime_error&) {
    require(damaged != folder.saved, "a whole record is loaded");
  }
  return 0;
}
