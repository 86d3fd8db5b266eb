// Parts of the command that few runs need, and whose libraries would slow the start of all.
#pragma once

#include <memory>
#include <string>

namespace ouro::cli {

// The function ouro_make_NAME of libouro_NAME.so. Throws InputError, which begins with `if_missing`.
void* maker_in_module(const std::string& name, const std::string& if_missing);

template <class Made>
std::unique_ptr<Made> make_in_module(const std::string& name, const std::string& if_missing) {
  return std::unique_ptr<Made>(reinterpret_cast<Made* (*)()>(maker_in_module(name, if_missing))());
}

}  // namespace ouro::cli
