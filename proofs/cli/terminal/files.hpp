// Reading whole files within a limit, and writing them whole or not at all.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>

#include "ouro/core/contract.hpp"

namespace ouro::cli {

inline constexpr std::size_t kMiB = std::size_t{1} << 20U;

// "-" is standard input. Throws InputError, at once for a regular file over the limit.
std::string read_file(const std::string& path, std::size_t max_bytes);

// If so, the command cannot simply be run again.
bool has_read_standard_input();

// Returns parse(text), with the path in front of any InputError.
template <class Parse>
auto parse_file(const std::string& path, std::size_t max_bytes, const Parse& parse) {
  const std::string text = read_file(path, max_bytes);
  try {
    return parse(std::string_view(text));
  } catch (const InputError& error) {
    throw InputError((path == "-" ? "standard input" : path) + ": " + error.what());
  }
}

// The text goes to a file beside the target, which replaces the target on `commit`. A device or a pipe is
// written in place, as is a file that the shell has opened for us, and "-" is standard output. No input or
// other output is ever written over. Everything throws InputError.
class OutputFile {
 public:
  // Tries the path now, so make it before the long work.
  explicit OutputFile(std::string path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile() { discard(); }

  const std::string& path() const { return path_; }
  // Not a stream, so it can be read again.
  bool is_stored() const { return !draft_.empty(); }
  void append(std::string_view text);
  void commit();
  void write(std::string_view text) {
    append(text);
    commit();
  }

 private:
  void open();
  void discard();
  [[noreturn]] void fail(int error) const;

  std::string path_;
  std::filesystem::path target_;
  std::filesystem::path draft_;  // empty when writing in place
  int descriptor_ = -1;          // that the shell opened, if any
  std::FILE* file_ = nullptr;
};

}  // namespace ouro::cli
