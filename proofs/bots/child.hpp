// A shell command with pipes to its three streams.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <string>
#include <vector>

#include "ouro/runtime/pipe.hpp"

namespace ouro {

// Its whole process group dies with this object, or with ouro however that ends. SIGPIPE must be ignored.
class Child {
 public:
  // The variables, each NAME=VALUE, are added to ouro's own environment.
  Child(const std::string& command, const std::vector<std::string>& variables);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  // Waits up to `patience` for any stream to be ready. Then removes from `unsent` what the child will take,
  // and appends to `received` what it has written. False once its output is closed.
  bool exchange(std::string& unsent, std::string& received, std::chrono::milliseconds patience);

  // Ends it, and says how it ended, such as "exited with status 1".
  std::string finish();
  // The end of its standard error.
  const std::string& errors() const { return errors_; }

 private:
  Pipe input_, output_, error_, lifeline_;
  pid_t pid_ = 0;
  std::string errors_;
};

}  // namespace ouro
