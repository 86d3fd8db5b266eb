#include "ouro/cli/terminal/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <memory>
#include <utility>

#include "ouro/cli/terminal/file_claims.hpp"
#include "ouro/cli/terminal/mpirun.hpp"

namespace ouro::cli {
namespace fs = std::filesystem;

namespace {

bool standard_input_was_read = false;

}  // namespace

bool has_read_standard_input() { return standard_input_was_read; }

std::string read_file(const std::string& path, std::size_t max_bytes) {
  standard_input_was_read = standard_input_was_read || path == "-";
  const auto unreadable = [&] {
    return InputError(fmt::format("cannot read {}: {}", path, std::generic_category().message(errno)));
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
      path == "-" ? fdopen(dup(STDIN_FILENO), "rb") : std::fopen(path.c_str(), "rbe"), std::fclose);
  struct stat facts{};
  if (!file || fstat(fileno(file.get()), &facts) != 0) throw unreadable();
  note_input(path, facts);
  const auto known = static_cast<std::size_t>(facts.st_size);
  std::string text;
  text.reserve(known > max_bytes ? 0 : known);
  std::array<char, 1 << 16> chunk{};
  while (std::max(known, text.size()) <= max_bytes) {
    const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), file.get());
    if (std::ferror(file.get()) != 0) throw unreadable();
    text.append(chunk.data(), size);
    if (text.empty() && path == "-" && is_one_of_several_ranks())
      throw InputError("mpirun gives standard input to the first rank alone; name a file in place of -");
    if (size < chunk.size() && text.size() <= max_bytes) return text;
  }
  throw InputError(fmt::format("{} is over the limit of {} MiB", path, max_bytes / kMiB));
}

OutputFile::OutputFile(std::string path) : path_(std::move(path)), target_(path_) {
  descriptor_ = inherited_descriptor(path_);
  if (path_ != "-") claim_output(path_);
  if (descriptor_ >= 0) return;
  std::error_code error;
  const fs::file_status status = fs::status(target_, error);
  if (!fs::status_known(status)) fail(error.value());
  if (fs::is_directory(status) || !target_.has_filename()) fail(EISDIR);
  if (fs::exists(status) && access(path_.c_str(), W_OK) != 0) fail(errno);
  if (fs::exists(status) && !fs::is_regular_file(status)) return;
  target_ = follow_links(target_);
  static int drafts = 0;
  draft_ = target_.parent_path() / fmt::format(".ouro-{}-{}", getpid(), drafts++);
  open();
  discard();
}

void OutputFile::open() {
  if (file_ != nullptr) return;
  if (descriptor_ >= 0) {
    file_ = fdopen(fcntl(descriptor_, F_DUPFD_CLOEXEC, 0), "wb");
  } else {
    file_ = draft_.empty() ? std::fopen(path_.c_str(), "wbe") : std::fopen(draft_.c_str(), "wbxe");
  }
  if (file_ == nullptr) fail(errno);
  if (struct stat old{}; !draft_.empty() && stat(target_.c_str(), &old) == 0)
    fchmod(fileno(file_), old.st_mode);
}

void OutputFile::append(std::string_view text) {
  open();
  if (std::fwrite(text.data(), 1, text.size(), file_) != text.size()) fail(errno);
}

void OutputFile::commit() {
  open();
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(errno);
  if (!draft_.empty() && std::rename(draft_.c_str(), target_.c_str()) != 0) fail(errno);
}

void OutputFile::discard() {
  if (file_ != nullptr) std::fclose(std::exchange(file_, nullptr));
  if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::fail(int error) const {
  throw InputError(fmt::format("cannot write {}: {}", path_ == "-" ? "standard output" : path_,
                               std::generic_category().message(error)));
}

}  // namespace ouro::cli
