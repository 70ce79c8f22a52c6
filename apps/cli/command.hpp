#pragma once

#include <memory>
#include <span>

#include "engine/options.hpp"
#include "system/exit_code.hpp"
#include "system/terminal.hpp"

namespace sendmore::cli {

// A flag is an option of the engine, or one that only the command has, such as --json.
struct Flag {
  engine::Option option;
  char letter = 0;
  std::vector<std::string_view> needs{};
  std::vector<std::string_view> excludes{};
  bool required = false;
};
using Flags = std::vector<Flag>;

// This gives the command's own flags, and then one for each option that has help.
Flags flags_for(Flags own, const engine::Options& options);
Flag& flag_called(Flags& flags, std::string_view name);

// A command has a field for each of its flags, and runs once they are filled in.
class Command {
 public:
  Command() = default;
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;
  virtual ~Command() = default;

  virtual Flags flags() = 0;
  // It throws InputError.
  virtual Exit run(const std::vector<std::string>& operands, Output& output) = 0;
};

struct CommandEntry {
  std::string_view name;
  std::string_view summary;
  // It has examples, an empty line, and what the command does. The man page relies on that.
  std::string_view help;
  std::unique_ptr<Command> (*make)();
  std::string_view operand = "PUZZLE";
  std::string_view operand_help = "The puzzle, or - for standard input";
};

template <class Kind>
std::unique_ptr<Command> make_command() {
  return std::make_unique<Kind>();
}

// Each has a file in commands/.
extern const CommandEntry solve_command, explain_command, hint_command, check_command,
    generate_command, clues_command, join_command, worksheet_command, compare_command,
    export_command;

// This is the one list for the parser, the help, the man page and the completions. The first is the
// default.
inline constexpr std::array commands{
    &solve_command, &explain_command, &hint_command,      &check_command,   &generate_command,
    &clues_command, &join_command,    &worksheet_command, &compare_command, &export_command};

inline constexpr auto exit_codes =
    "0 done, 1 no solution or a wrong attempt, 2 bad input or usage, 3 timed out.";

}  // namespace sendmore::cli
