// Processes that share one piece of work, perhaps on several machines. Rank 0 leads.
#pragma once

#include <string>
#include <vector>

namespace ouro {

// All ranks make the same calls in the same order. If one is lost, none of the others returns.
class Crew {
 public:
  Crew() = default;
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  virtual ~Crew() = default;

  virtual int rank() const = 0;
  virtual int size() const = 0;
  // Gives every rank the leader's message. An empty one means that the leader has finished.
  virtual void broadcast(std::string& message) = 0;
  // Gives the leader the message of each other rank.
  virtual std::vector<std::string> gather(const std::string& message) = 0;
};

}  // namespace ouro
