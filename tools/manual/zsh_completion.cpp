#include <fmt/format.h>
#include <fmt/ranges.h>

#include "writers.hpp"

namespace sendmore::manual {
namespace {

// The text goes within single quotes, in a specification of _arguments.
std::string zsh_text(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '\'') {
      escaped += R"('\'')";
      continue;
    }
    if (std::string_view(R"([]:\)").find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::string zsh_action(const OptionReference& option) {
  if (option.takes_file()) return "_files";
  if (option.choices.empty()) return " ";
  if (option.comma_separated)
    return fmt::format("_sequence compadd - {}", fmt::join(option.choices, " "));
  return fmt::format("({})", fmt::join(option.choices, " "));
}

std::string zsh_option(const OptionReference& option, const std::string& flag) {
  std::vector<std::string> hidden = option.excludes;
  if (!option.repeatable) hidden.insert(hidden.end(), option.flags.begin(), option.flags.end());
  std::string specification = hidden.empty() ? "" : fmt::format("({})", fmt::join(hidden, " "));
  specification += option.repeatable ? "*" + flag : flag;
  if (!option.takes_value()) return fmt::format("{}[{}]", specification, zsh_text(option.help));
  return fmt::format("{}{}[{}]:{}:{}", specification, flag.starts_with("--") ? "=" : "+",
                     zsh_text(option.help), zsh_text(option.value_name), zsh_action(option));
}

std::string zsh_case(const std::string& pattern, const CommandReference& command) {
  std::string text = fmt::format("  {})\n    _arguments -S", pattern);
  for (const OptionReference& option : command.options) {
    for (const std::string& flag : option.flags)
      text += fmt::format(" \\\n      '{}'", zsh_option(option, flag));
  }
  // Without the guard, the message would keep a flag from being completed.
  if (!command.operand.empty())
    text += fmt::format(" \\\n      '*: :_guard \"^-*\" {}'", command.operand);
  return text + "\n    ;;\n";
}

}  // namespace

std::string zsh_completion(const Reference& commands) {
  std::string summaries;
  std::string cases;
  for (const CommandReference& command : commands) {
    summaries += fmt::format("  '{}:{}'\n", command.name, zsh_text(command.summary));
    if (&command != commands.data()) cases += zsh_case(command.name, command);
  }
  cases += zsh_case("*", commands.front());
  return fmt::format(R"(#compdef sendmore
# Completion of sendmore for zsh, written from the command's own definitions.

local name
local -a summaries=(
{})
local -a names=(${{summaries%%:*}})

if ((CURRENT == 2)) && [[ $PREFIX != -* ]]; then
  _describe command summaries
  return
fi
if ((CURRENT > 2 && ${{names[(Ie)$words[2]]}})); then
  name=$words[2]
  shift words
  ((CURRENT--))
fi

case $name in
{}esac
)",
                     summaries, cases);
}

}  // namespace sendmore::manual
