#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "command.hpp"
#include "sendmore/sendmore.hpp"
#include "writers.hpp"

namespace sendmore::manual {
namespace {

using Options = std::vector<OptionReference>;

// roff prints the result as it is, so that an example can be pasted into a shell.
std::string roff(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '.' && (escaped.empty() || escaped.back() == '\n')) escaped += R"(\&)";
    switch (c) {
      case '-': escaped += R"(\-)"; break;
      case '\\': escaped += R"(\e)"; break;
      case '\'': escaped += R"(\(aq)"; break;
      case '^': escaped += R"(\(ha)"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

std::string roff_list(const std::vector<std::string>& items) {
  return roff(fmt::format("{}", fmt::join(items, ", ")));
}

bool help_names_choices(const OptionReference& option) {
  return std::ranges::all_of(option.choices, [&](const std::string& choice) {
    return option.help.find(choice) != std::string::npos;
  });
}

std::string man_option(const OptionReference& option) {
  std::string entry = fmt::format(".TP\n\\fB{}\\fR", roff_list(option.flags));
  if (option.takes_value()) entry += fmt::format(" \\fI{}\\fR", roff(option.value_name));
  entry += fmt::format("\n{}.\n", roff(option.help));
  if (!help_names_choices(option)) entry += fmt::format("One of: {}.\n", roff_list(option.choices));
  if (option.required) entry += "Required.\n";
  if (option.repeatable) entry += "May be given more than once.\n";
  if (option.comma_separated) entry += "Commas separate several values.\n";
  if (!option.needs.empty()) entry += fmt::format("Needs {}.\n", roff_list(option.needs));
  if (!option.excludes.empty()) entry += fmt::format("Not with {}.\n", roff_list(option.excludes));
  return entry;
}

std::string man_options(const Options& options) {
  std::string text;
  std::string group;
  for (const OptionReference& option : options) {
    if (option.group != group && !option.group.empty())
      text += fmt::format(".PP\n{}:\n", roff(option.group));
    group = option.group;
    text += man_option(option);
  }
  return text;
}

// These are the options that most commands have in the same words.
Options shared_options(const Reference& commands) {
  Options shared = commands.front().options;
  std::erase_if(shared, [&](const OptionReference& option) {
    const auto has_same = [&](const CommandReference& command) {
      return std::ranges::count(command.options, option) > 0;
    };
    return 2 * std::ranges::count_if(commands, has_same) <= std::ssize(commands);
  });
  return shared;
}

std::string man_synopsis(const CommandReference& command, bool is_default) {
  std::string line = fmt::format("\\fB{}\\fR", command.name);
  if (is_default) line = "[" + line + "]";
  line += R"( [\fIOPTIONS\fR])";
  if (!command.operand.empty()) line += fmt::format(" [\\fI{}\\fR...]", command.operand);
  return fmt::format("\\fBsendmore\\fR {}\n", line);
}

std::string man_command(const CommandReference& command, const Options& shared, bool is_default) {
  // The default command's description is that of the whole program.
  std::string text = fmt::format(".SS {}\n{}\n.PP\n.RS 2\n.EX\n", command.name,
                                 roff(is_default ? command.summary + "." : command.description));
  for (const std::string& example : command.examples) text += roff(example) + "\n";
  text += ".EE\n.RE\n";
  if (!command.operand.empty())
    text += fmt::format(".TP\n.I {}\n{}.\n", command.operand, roff(command.operand_help));
  Options own = command.options;
  std::erase_if(own, [&](const auto& option) { return std::ranges::count(shared, option) > 0; });
  return text + man_options(own);
}

}  // namespace

std::string man_page(const Reference& commands) {
  const Options shared = shared_options(commands);
  std::string synopses;
  std::string sections;
  for (const CommandReference& command : commands) {
    const bool is_default = &command == commands.data();
    synopses += man_synopsis(command, is_default);
    sections += man_command(command, shared, is_default);
  }
  return fmt::format(R"(.TH SENDMORE 1 "" "sendmore {}" "User Commands"
.nr HY 0
.nh
.ad l
.SH NAME
sendmore \- solve, explain and create cryptarithms
.SH SYNOPSIS
.nf
{}.fi
.SH DESCRIPTION
{}
.SH COMMANDS
{}.SH COMMON OPTIONS
Every command but join takes these, and generate all but \-f.
{}.SH EXIT STATUS
{}
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off.
)",
                     version(), synopses, roff(commands.front().description), sections,
                     man_options(shared), roff(cli::exit_codes));
}

}  // namespace sendmore::manual
