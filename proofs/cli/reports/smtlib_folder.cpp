#include "ouro/cli/reports/smtlib_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "ouro/cli/terminal/file_claims.hpp"
#include "ouro/cli/terminal/files.hpp"

namespace ouro::cli {
namespace {

constexpr std::string_view kHoldsIf = ": this holds if the answer is ";

bool is_obligation(const std::filesystem::directory_entry& file) {
  std::string line;
  return file.is_regular_file() && file.path().extension() == ".smt2" &&
         std::getline(std::ifstream(file.path()), line) && line.starts_with("; ") &&
         line.find(kHoldsIf) != std::string::npos;
}

}  // namespace

SmtlibFolder::SmtlibFolder(std::filesystem::path path) : path_(std::move(path)) {
  if (path_.empty()) return;
  if (path_ == "-") throw InputError("--smtlib takes a folder, as there are several files");
  claim_output(path_);
  std::error_code error;
  std::filesystem::create_directories(path_ / "satisfiable", error);
  if (error) throw InputError(fmt::format("cannot write {}: {}", path_.string(), error.message()));
  const OutputFile probe(path_ / ".ouro-probe");
}

// A file in the folder itself passes when a solver says unsat. No text of the user's is in a name or a
// comment.
void SmtlibFolder::write(const Proof& proof) const {
  if (path_.empty()) return;
  std::set<std::filesystem::path> written;
  for (const Obligation& one : proof.obligations) {
    if (one.smtlib.empty()) continue;
    std::string name = one.name + ".smt2";
    std::ranges::replace(name, ' ', '-');
    const std::filesystem::path file = (one.satisfiable ? path_ / "satisfiable" : path_) / name;
    OutputFile(file).write(
        fmt::format("; {}{}{}\n{}", one.name, kHoldsIf, one.satisfiable ? "sat" : "unsat", one.smtlib));
    written.insert(file);
  }
  for (const std::filesystem::path& folder : {path_, path_ / "satisfiable"}) {
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
      if (!written.contains(file.path()) && is_obligation(file)) std::filesystem::remove(file);
    }
  }
  if (written.empty())
    fmt::print(stderr, "Z3 was asked nothing, so {} holds no obligations.\n", path_.string());
}

}  // namespace ouro::cli
