#include "ouro/bots/driver.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>

#include "ouro/formats/json.hpp"

namespace ouro {
namespace {

struct DriverFile {
  std::string_view language, name, text;
};

constexpr auto kDriverFiles = std::to_array<DriverFile>({
#include "driver_files.inc"
});

}  // namespace

BotOptions driver_options(const Identity& identity, double patience, bool has_word) {
  const std::string_view language = name(identity.kind);
  const bool is_python = identity.kind == Identity::Kind::python;
  const std::size_t colon = identity.text.rfind(':');
  if (colon == std::string::npos || colon + 1 == identity.text.size()) {
    throw InputError(
        fmt::format("--{} takes FILE:NAME, where NAME is a function or a class, such as bot.{}:move",
                    language, is_python ? "py" : "js"));
  }
  const std::string file = identity.text.substr(0, colon);
  std::error_code error;
  if (!std::filesystem::is_regular_file(file, error))
    throw InputError(fmt::format("--{}: there is no file {}", language, file));

  Json files = Json::object();
  for (const DriverFile& source : kDriverFiles) {
    if (source.language == language) files[source.name] = source.text;
  }
  // All text travels in the environment, so none needs quoting for the shell.
  return {.command = is_python ? R"(exec python3 -c 'import os; exec(os.environ["OURO_DRIVER"])')"
                               : R"(exec node -e 'eval(process.env.OURO_DRIVER)')",
          .patience = patience,
          .stated = MemoryKind::shown,
          .is_driver = true,
          .environment = {"OURO_DRIVER=" + files[is_python ? "__init__.py" : "start.js"].get<std::string>(),
                          "OURO_DRIVER_FILES=" + dump(files), "OURO_FILE=" + file,
                          "OURO_NAME=" + identity.text.substr(colon + 1),
                          fmt::format("OURO_STATELESS={}", has_word)}};
}

}  // namespace ouro
