// A folder in which long work saves itself, so that the same command can go on from there.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace ouro {

// Tells accidental changes, not deliberate ones.
std::uint64_t checksum(std::string_view bytes);

// Each record is a file, replaced whole or not at all. For one thread at a time.
class Checkpoint {
 public:
  // `question` says all that the work depends on, a line for each thing. Throws std::runtime_error if the
  // folder cannot be used, is in use, or was made for another question.
  Checkpoint(std::filesystem::path folder, const std::string& question);
  Checkpoint(const Checkpoint&) = delete;
  Checkpoint& operator=(const Checkpoint&) = delete;
  ~Checkpoint();

  // Throws std::runtime_error if the record is damaged.
  std::optional<std::string> load(const std::string& name);
  // If it fails, as on a full disk, the older record stays and the work may go on.
  void save(const std::string& name, const std::function<std::string()>& contents);
  // Whether enough work has been done since the last save to repay another.
  bool is_due() const { return Timer::now() >= next_due_; }
  // Once the question is answered.
  void discard();

  bool was_resumed() const { return was_resumed_; }
  // Why the last save failed, if it did.
  const std::optional<std::string>& trouble() const { return trouble_; }
  // Throws std::runtime_error.
  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  using Timer = std::chrono::steady_clock;

  std::filesystem::path file(const std::string& name) const { return folder_ / (name + ".ouro-checkpoint"); }
  std::optional<std::string> read(const std::string& name) const;
  void write(const std::string& name, const std::string& bytes) const;

  std::filesystem::path folder_;
  std::uint64_t seed_ = 0;  // of each record's checksum, so that one from another folder does not pass
  int lock_ = -1;
  Timer::time_point next_due_ = Timer::now() + std::chrono::seconds(1);
  bool was_resumed_ = false;
  std::optional<std::string> trouble_;
};

}  // namespace ouro
