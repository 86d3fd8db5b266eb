#include "ouro/cli/terminal/file_claims.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <boost/tokenizer.hpp>
#include <map>
#include <mutex>
#include <set>
#include <variant>

#include "ouro/core/contract.hpp"

namespace ouro::cli {
namespace {

using Inode = std::pair<dev_t, ino_t>;
// A file that exists is known by its inode, and one that does not by its path with no links left in it.
using FileIdentity = std::variant<Inode, std::filesystem::path>;

Inode inode_of(const struct stat& facts) { return {facts.st_dev, facts.st_ino}; }

void claim_file(const FileIdentity& file, const std::string& path, bool writes) {
  struct Use {
    std::string path;
    bool writes;
  };
  static std::mutex mutex;
  static std::map<FileIdentity, Use> uses;
  const std::scoped_lock lock(mutex);
  const auto [place, is_new] = uses.insert({file, {path, writes}});
  const Use& earlier = place->second;
  if (is_new || (!writes && !earlier.writes)) return;
  const std::string& output = writes ? path : earlier.path;
  const std::string& other = writes ? earlier.path : path;
  const std::string alias =
      other == output ? "" : fmt::format(" ({})", other == "-" ? "standard input" : other);
  throw InputError(fmt::format("cannot write {}: it is also {}{}", output,
                               writes && earlier.writes ? "another output" : "an input", alias));
}

}  // namespace

void note_input(const std::string& path, const struct stat& facts) {
  if (S_ISREG(facts.st_mode)) claim_file(inode_of(facts), path, false);
}

std::set<std::string> files_named_in(const std::string& command) {
  std::set<std::string> files;
  // Split at spaces, and again at quotes alone for a name that has spaces.
  for (const char* separators : {" \t\n'\";:=<>|&()", "'\":"}) {
    for (const std::string& word : boost::tokenizer(command, boost::char_separator(separators))) {
      if (std::error_code ignored; std::filesystem::exists(word, ignored)) files.insert(word);
    }
  }
  return files;
}

void note_inputs_named_in(const std::string& command) {
  for (const std::string& file : files_named_in(command)) {
    if (struct stat facts{}; stat(file.c_str(), &facts) == 0) note_input(file, facts);
  }
}

void claim_output(const std::filesystem::path& path) {
  struct stat facts{};
  if (stat(path.c_str(), &facts) != 0) return claim_file(follow_links(path), path, true);
  if (!S_ISCHR(facts.st_mode)) claim_file(inode_of(facts), path, true);
}

int inherited_descriptor(const std::string& path) {
  if (path == "-") return STDOUT_FILENO;
  struct stat wanted{};
  if (stat(path.c_str(), &wanted) != 0) return -1;
  std::set<int> open;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd", error))
    open.insert(std::stoi(entry.path().filename()));
  for (const int descriptor : open) {
    struct stat facts{};
    // Our own descriptors close on exec, so they cannot have come through one.
    const bool inherited = fcntl(descriptor, F_GETFD) == 0;
    if (inherited && (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY && fstat(descriptor, &facts) == 0 &&
        inode_of(facts) == inode_of(wanted)) {
      return descriptor;
    }
  }
  return -1;
}

bool is_standard_output(const std::string& path) {
  return path == "-" ||
         (inherited_descriptor(path) == STDOUT_FILENO && !std::filesystem::is_character_file(path));
}

std::filesystem::path follow_links(std::filesystem::path path) {
  constexpr int kMostLinks = 40;  // as in Linux
  std::error_code error;
  for (int links = 0; links < kMostLinks && std::filesystem::is_symlink(path, error); ++links)
    path = path.parent_path() / std::filesystem::read_symlink(path);
  const std::filesystem::path plain =
      std::filesystem::weakly_canonical(std::filesystem::absolute(path), error);
  if (error) return path;
  return plain.has_filename() ? plain : plain.parent_path();
}

}  // namespace ouro::cli
