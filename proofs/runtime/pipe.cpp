#include "ouro/runtime/pipe.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <system_error>
#include <utility>

namespace ouro {

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot start a process");
  read_end = ends[0];
  write_end = ends[1];
}

Pipe::~Pipe() {
  close(read_end);
  close(write_end);
}

void Pipe::read_into(std::string& text) {
  std::array<char, 1 << 16> chunk;
  const ssize_t size = TEMP_FAILURE_RETRY(read(read_end, chunk.data(), chunk.size()));
  if (size > 0) {
    text.append(chunk.data(), size);
  } else {
    close(read_end);
  }
}

void Pipe::close(int& end) {
  if (end >= 0) ::close(std::exchange(end, -1));
}

}  // namespace ouro
