// The folder to which --smtlib exports a proof's obligations.
#pragma once

#include <filesystem>

#include "ouro/smt/prove.hpp"

namespace ouro::cli {

class SmtlibFolder {
 public:
  // Makes and tries the folder now, before the long work. With an empty path, nothing is ever written.
  explicit SmtlibFolder(std::filesystem::path path);
  // In place of any earlier proof's.
  void write(const Proof& proof) const;

 private:
  std::filesystem::path path_;
};

}  // namespace ouro::cli
