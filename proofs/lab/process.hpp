// This program, run again as a child with no shell between. So a job that fails takes nothing with it.
#pragma once

#include <sys/types.h>

#include <array>
#include <chrono>
#include <string>
#include <vector>

#include "ouro/runtime/pipe.hpp"

namespace ouro::lab {

// The child is killed with this object.
class Process {
 public:
  // Contract: the input has at most kMaxRequestBytes. Throws std::system_error.
  Process(const std::vector<std::string>& arguments, const std::string& input);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // Waits up to `patience` for output, and takes it in. False once the child has closed all three streams.
  bool read(std::chrono::milliseconds patience);
  // As Ctrl-C does: it stops, and reports how far it got.
  void interrupt() const;
  // Waits for its end. Its exit code, or minus the signal that ended it.
  int finish();

  const std::string& report() const { return texts_[0]; }
  const std::string& errors() const { return texts_[1]; }
  const std::string& page() const { return texts_[2]; }

 private:
  std::array<Pipe, 3> streams_;  // its descriptors 1 to 3
  std::array<std::string, 3> texts_;
  pid_t pid_ = 0;
};

}  // namespace ouro::lab
