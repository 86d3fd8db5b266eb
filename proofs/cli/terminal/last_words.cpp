#include "ouro/cli/terminal/last_words.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <exception>

#include "ouro/runtime/memory.hpp"

namespace ouro::cli {
namespace {

std::string last_words;
int last_exit_code = 0;

void end_if_memory_ran_out() {
  if (!memory_was_refused()) return;
  static std::atomic_flag ending;
  while (ending.test_and_set()) pause();  // another thread is saying it
  [[maybe_unused]] const ssize_t said = write(STDOUT_FILENO, last_words.data(), last_words.size());
  _exit(last_exit_code);
}

}  // namespace

void prepare_last_words(std::string text, int exit_code) {
  last_words = std::move(text);
  last_exit_code = exit_code;
  [[maybe_unused]] static const std::terminate_handler usual = std::set_terminate([] {
    end_if_memory_ran_out();
    usual();
  });
  // The crash may be that the stack could not grow.
  static std::array<char, 1 << 16> spare_stack;
  const stack_t stack{spare_stack.data(), 0, spare_stack.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction action{};
  action.sa_handler = [](int crash) {
    end_if_memory_ran_out();
    std::signal(crash, SIG_DFL);
    std::raise(crash);
  };
  action.sa_flags = SA_ONSTACK;
  for (const int crash : {SIGSEGV, SIGBUS, SIGABRT}) sigaction(crash, &action, nullptr);
}

}  // namespace ouro::cli
