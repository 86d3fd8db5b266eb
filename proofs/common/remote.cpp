#include "ouro/common/remote.hpp"

namespace ouro {

void Disclosure::doubt(const std::string& cause) {
  const std::scoped_lock lock(mutex_);
  if (!doubted_.exchange(true)) cause_ = cause;
}

Disclosure::Notes Disclosure::notes() const {
  const std::scoped_lock lock(mutex_);
  return {with_memory_, without_memory_, unweighted_, doubted_ ? std::optional(cause_) : std::nullopt};
}

void Disclosure::add(const Notes& notes) {
  if (notes.with_memory) note_answer(true);
  if (notes.without_memory) note_answer(false);
  if (notes.unweighted) note_unweighted();
  if (notes.doubt) doubt(*notes.doubt);
}

MemoryKind Disclosure::kind() const {
  if (doubted_) return MemoryKind::hidden;
  if (stated_ == MemoryKind::hidden)
    return with_memory_ && !without_memory_ ? MemoryKind::shown : MemoryKind::hidden;
  return with_memory_ ? MemoryKind::shown : stated_;
}

std::optional<std::string> Disclosure::cause_of_doubt() const {
  const std::scoped_lock lock(mutex_);
  if (doubted_) return cause_;
  if (kind() == MemoryKind::hidden && with_memory_) return "only some of its answers have `memory`";
  return std::nullopt;
}

}  // namespace ouro
