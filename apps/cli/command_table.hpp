#pragma once

#include <span>
#include <string_view>

#include "options.hpp"

// The one list of commands, for the parser, the help, the man page and the completions.
namespace sendmore::cli {

struct CommandEntry {
  std::string_view name;
  std::string_view summary;
  std::string_view help;
  CommonArguments& (*add_options)(CLI::App& app, Command& parsed);
};

// The first is the default.
std::span<const CommandEntry> command_table();
bool is_default(const CommandEntry& command);

// Sets `app` up to read a command's arguments into `parsed`, and returns their common part.
CommonArguments& describe_command(const CommandEntry& command, CLI::App& app, Command& parsed);

}  // namespace sendmore::cli
