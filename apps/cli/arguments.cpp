#include "arguments.hpp"

#include <unistd.h>

#include "command_table.hpp"
#include "core/text/unicode.hpp"
#include "reading/read.hpp"
#include "terminal.hpp"

namespace sendmore::cli {
namespace {

// A puzzle such as "-A + B = C" is no option; a space in front keeps CLI11 from taking it for one.
void shield_leading_minus(std::vector<std::string>& arguments) {
  for (std::string& argument : arguments) {
    if (argument.starts_with('-') && !argument.starts_with("--") && !argument.starts_with("-f=") &&
        argument.find_first_of("=<>") != std::string::npos) {
      argument.insert(0, " ");
    }
  }
}

// Only the command in use is described to CLI11, which keeps start-up short.
Command parse_command(const CommandEntry& command, std::vector<std::string> arguments) {
  Command parsed;
  CLI::App app;
  const CommonArguments& common = describe_command(command, app, parsed);
  shield_leading_minus(arguments);
  std::ranges::reverse(arguments);
  try {
    app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    return PrintText{app.help()};
  } catch (const CLI::CallForVersion& request) {
    return PrintText{std::string(request.what()) + "\n"};
  } catch (const CLI::ParseError& error) {
    throw InputError(text::printable(error.what()) + " (see " + app.get_name() + " --help)");
  }
  reading::check_rules(common.rules);
  return parsed;
}

// Removes the command's name from the arguments, if they begin with one.
const CommandEntry& take_command(std::vector<std::string>& arguments) {
  const std::span<const CommandEntry> table = command_table();
  if (arguments.empty()) return table.front();
  const auto named = std::ranges::find(table, std::string_view(arguments[0]), &CommandEntry::name);
  if (named == table.end()) return table.front();
  arguments.erase(arguments.begin());
  return *named;
}

}  // namespace

Command parse_arguments(std::vector<std::string> arguments) {
  if (arguments.empty() && is_terminal(STDIN_FILENO)) arguments = {"--help"};
  if (arguments.size() == 1 && arguments[0] == "help") arguments = {"--help"};
  const CommandEntry& command = take_command(arguments);
  if (is_default(command) && arguments.size() == 1 && !arguments[0].starts_with('-')) {
    // Setting up the options would take longer than solving the puzzle.
    SolveArguments bare;
    bare.common.puzzle = std::move(arguments);
    return bare;
  }
  return parse_command(command, std::move(arguments));
}

}  // namespace sendmore::cli
