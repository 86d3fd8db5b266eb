// The two ways in which ouro refuses to go on.
#pragma once

#include <stdexcept>

namespace ouro {

// The user's input is at fault, and the message names the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The subject has no way to play on this board, as when it needs a tour and there is none.
class UnplayableBoard : public InputError {
 public:
  using InputError::InputError;
};

// Apart, so that the functions which check a contract stay small enough to inline.
[[noreturn, gnu::cold]] inline void breach_of(const char* contract) { throw std::logic_error(contract); }

// A caller broke a contract. Checked in release builds too: a crash is better than a false "proved".
inline void require(bool holds, const char* contract) {
  if (!holds) breach_of(contract);
}

}  // namespace ouro
