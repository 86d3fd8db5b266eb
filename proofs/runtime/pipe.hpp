// A pipe that closes with its owner, and that no child inherits by accident.
#pragma once

#include <string>

namespace ouro {

class Pipe {
 public:
  // Throws std::system_error.
  Pipe();
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe();

  // Appends what one read gives. At the end of the stream, closes `read_end`.
  void read_into(std::string& text);
  // Leaves it at -1, which `poll` skips.
  static void close(int& end);

  int read_end;
  int write_end;
};

}  // namespace ouro
