// The JSON objects in a program's output: one to a line, laid out over several, or in a list.
#pragma once

#include <string_view>
#include <vector>

namespace ouro {

struct JsonLines {
  struct Object {
    std::size_t line;
    std::string_view text;
  };
  std::vector<Object> objects;
  // Those that hold other text and no object, and a last line that breaks off.
  std::vector<std::size_t> skipped;
};

// Only matches braces, and parses nothing. Throws InputError past `most` objects.
JsonLines split_json_lines(std::string_view text, std::size_t most);

}  // namespace ouro
