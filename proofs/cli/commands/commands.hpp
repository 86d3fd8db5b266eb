// The commands, one to a file.
#pragma once

#include <CLI/CLI.hpp>
#include <memory>

#include "ouro/cli/options/options.hpp"

namespace ouro::cli {

// Each adds a subcommand that sets the exit code when it runs.
void add_check_command(CLI::App& app, int& exit_code);
void add_feed_command(CLI::App& app, int& exit_code);
void add_hunt_command(CLI::App& app, int& exit_code);
void add_lab_command(CLI::App& app, int& exit_code);
void add_play_command(CLI::App& app, int& exit_code);
void add_prove_command(CLI::App& app, int& exit_code);
void add_replay_command(CLI::App& app, int& exit_code);
void add_rules_command(CLI::App& app, int& exit_code);
void add_solve_command(CLI::App& app, int& exit_code);
void add_tour_command(CLI::App& app, int& exit_code);
void add_tour_build_command(CLI::App& tour, int& exit_code);

// What every command needs between the reading of its options and its work.
void prepare_to_run(const CLI::App& command);
// Says "unknown" for a limit that was reached outside any engine, and returns the exit code.
int give_up(const CLI::App& app, const std::string& reason);

// A Command has `void declare(CLI::App&)` for its options, and `int run()`. Its help leads with the examples.
template <class Command>
void add_command(CLI::App& parent, int& exit_code, const std::string& name, const std::string& question,
                 const std::string& examples) {
  CLI::App* const app = parent.add_subcommand(name, question);
  app->footer(examples);
  const auto command = std::make_shared<Command>();
  command->declare(*app);
  app->callback([app, command, &exit_code] {
    prepare_to_run(*app);
    exit_code = command->run();
  });
}

}  // namespace ouro::cli
