#include "ouro/runtime/checkpoint.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <fstream>
#include <memory>
#include <sstream>

namespace ouro {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throw_errno(const fs::path& path) {
  throw std::system_error(errno, std::generic_category(), path.string());
}

// The subject of the first line that differs, such as "the board".
std::string first_difference(const std::string& saved, const std::string& asked) {
  std::istringstream before(saved);
  std::istringstream now(asked);
  std::string old_line;
  std::string line;
  while (std::getline(now, line) && std::getline(before, old_line) && line == old_line) continue;
  return line.substr(0, line.find(':'));
}

}  // namespace

std::uint64_t checksum(std::string_view bytes) { return std::hash<std::string_view>{}(bytes); }

Checkpoint::Checkpoint(fs::path folder, const std::string& question) : folder_(std::move(folder)) {
  std::error_code error;
  fs::create_directories(folder_, error);
  lock_ = open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (lock_ < 0)
    throw std::system_error(error ? error.value() : errno, std::generic_category(),
                            "--checkpoint " + folder_.string());
  try {
    if (flock(lock_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
      throw std::runtime_error("the checkpoint in " + folder_.string() + " is in use by another run");
    const std::optional<std::string> saved = read("question");
    if (saved && *saved != question)
      refuse("was made for another question: " + first_difference(*saved, question) + " differs");
    if (!saved) write("question", question);
  } catch (...) {
    close(lock_);
    throw;
  }
  seed_ = checksum(question);
}

Checkpoint::~Checkpoint() { close(lock_); }

void Checkpoint::refuse(const std::string& cause) const {
  throw std::runtime_error("the checkpoint in " + folder_.string() + ' ' + cause +
                           ". Delete it, or give another folder");
}

std::optional<std::string> Checkpoint::read(const std::string& name) const {
  if (!fs::exists(file(name))) return std::nullopt;
  std::string bytes(fs::file_size(file(name)), '\0');
  std::uint64_t sum = 0;
  if (bytes.size() >= sizeof sum &&
      std::ifstream(file(name), std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    std::memcpy(&sum, &bytes[bytes.size() - sizeof sum], sizeof sum);
    bytes.resize(bytes.size() - sizeof sum);
    if (sum == (checksum(bytes) ^ checksum(name) ^ seed_)) return bytes;
  }
  refuse("is damaged");
}

void Checkpoint::write(const std::string& name, const std::string& bytes) const {
  const fs::path draft = file("draft");
  const std::uint64_t sum = checksum(bytes) ^ checksum(name) ^ seed_;
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> out(std::fopen(draft.c_str(), "wbe"), std::fclose);
  if (!out || std::fwrite(bytes.data(), 1, bytes.size(), out.get()) != bytes.size() ||
      std::fwrite(&sum, sizeof sum, 1, out.get()) != 1 || std::fflush(out.get()) != 0 ||
      fsync(fileno(out.get())) != 0)
    throw_errno(draft);
  fs::rename(draft, file(name));
}

std::optional<std::string> Checkpoint::load(const std::string& name) {
  std::optional<std::string> bytes = read(name);
  was_resumed_ = was_resumed_ || bytes;
  return bytes;
}

void Checkpoint::save(const std::string& name, const std::function<std::string()>& contents) {
  const Timer::time_point began = Timer::now();
  try {
    write(name, contents());
    trouble_.reset();
  } catch (const std::system_error& error) {
    trouble_ = error.code().message();
  } catch (const std::bad_alloc&) {
    trouble_ = "there was no memory for it";
  }
  std::error_code ignored;
  fs::remove(file("draft"), ignored);
  // Saving so takes at most 2.5% of the time.
  next_due_ = Timer::now() + std::max<Timer::duration>(std::chrono::seconds(1), 40 * (Timer::now() - began));
}

void Checkpoint::discard() {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_, ignored)) {
    if (entry.path().extension() == file("any").extension()) fs::remove(entry.path(), ignored);
  }
}

}  // namespace ouro
