// What every engine is asked, and how it may answer.
#pragma once

#include "ouro/common/remote.hpp"
#include "ouro/core/players/budgets.hpp"
#include "ouro/spec/trace.hpp"

namespace ouro {

enum class Verdict : std::uint8_t { proved, refuted, unknown };
inline std::string_view name(Verdict verdict) {
  return std::array{"proved", "refuted", "unknown"}[static_cast<int>(verdict)];
}

// The player in question, on one arena.
struct Subject {
  Identity identity;
  PlayerFactory make;  // unless it is remote
  // Set when `make` gives a TourPlayer with this budget on the question's tour. Engines may rely on it.
  std::optional<Budget> budget{};
  // Its choices turn, flip and shift with the board, and it has no memory. Engines may rely on it.
  bool symmetric = false;
  std::optional<Remote> remote{};
  bool is_users_class = false;  // so that `check` first tests it for hidden state

  // A player in C++ is handed its memory, and so shows it.
  MemoryKind memory() const { return remote ? remote->disclosure->kind() : MemoryKind::shown; }
  // A fresh player of either sort.
  std::unique_ptr<Strategy> start(const Watchdog* watchdog = nullptr) const;
};

// A player of your own. Each thread makes one from copies of the arguments.
template <class SomePlayer, class... Arguments>
Subject subject_of(std::string name, Arguments... arguments) {
  const auto make = [... kept = std::move(arguments)] { return std::make_unique<SomePlayer>(kept...); };
  Subject subject{{Identity::Kind::player, std::move(name)}, {}};
  if constexpr (std::derived_from<SomePlayer, RemotePlayer>) {
    subject.remote = Remote{make};
  } else {
    subject.make = make;
    subject.is_users_class = true;
  }
  return subject;
}

struct Question {
  Arena arena;
  Subject subject;
  Claim claim{};
  std::optional<Tour> tour{};  // contract: present for a tour player, or a claim that needs one
};

// A record of this question's game from `start`, with no moves yet.
Trace begin_trace(const Question& question, const Position& start);

// Why the trace does not refute the claim, if it does not. It must begin at one of the arena's starts, obey
// the reference rules, hold only moves that a fresh player makes, and break the claim. A bot must go round a
// loop many times, and a hidden one cannot be refuted by a loop at all.
std::optional<std::string> objection(const Question& question, const Trace& trace,
                                     const Watchdog* watchdog = nullptr);

}  // namespace ouro
