// What ouro knows of the terminal: colour, width, progress and Ctrl-C.
#pragma once

#include <atomic>
#include <string>
#include <string_view>

#include "ouro/runtime/shell_word.hpp"

namespace ouro::cli {

enum class Colour : std::uint8_t { bold = 1, faint = 2, red = 31, green = 32, yellow = 33, cyan = 36 };

// Unchanged unless standard output is a terminal and NO_COLOR is unset or empty.
std::string paint(Colour colour, std::string_view text);
bool output_is_terminal();
int terminal_width();
double seconds_running();

// On standard error, once the run is no longer brief: one line rewritten on a terminal, else a line now and
// then. With OURO_PROGRESS set, as `ouro lab` does for its jobs, four lines a second.
void show_progress(const std::string& progress);
void clear_progress();

// Ctrl-C, SIGTERM and SIGHUP set the flag; a second one ends the process. A closed pipe becomes a write
// error.
void catch_signals();
const std::atomic<bool>& interrupted();

// The command line as it could be typed again, and the name that ouro was called by.
void remember_invocation(int argc, char** argv);
const std::string& invocation();
const std::string& program();

}  // namespace ouro::cli
