#include "ouro/cli/terminal/modules.hpp"

#include <dlfcn.h>

#include "ouro/core/contract.hpp"

namespace ouro::cli {

void* maker_in_module(const std::string& name, const std::string& if_missing) {
  // Global, since Open MPI's own modules need its symbols.
  void* const module = dlopen(("libouro_" + name + ".so").c_str(), RTLD_NOW | RTLD_GLOBAL);
  void* const maker = module == nullptr ? nullptr : dlsym(module, ("ouro_make_" + name).c_str());
  // NOLINTNEXTLINE(concurrency-mt-unsafe): each thread has its own
  if (maker == nullptr) throw InputError(if_missing + " (" + dlerror() + ')');
  return maker;
}

}  // namespace ouro::cli
