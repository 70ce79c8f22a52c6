#include <fmt/format.h>
#include <fmt/ranges.h>

#include "writers.hpp"

namespace sendmore::manual {
namespace {

// It needs nothing of the bash-completion package but to be loaded.
constexpr auto bash_function = R"bash(
_sendmore() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local commands flags value choices first='' listed=''
  COMPREPLY=()
  # Bash splits --theme=planets into three words.
  if [[ $word == = ]]; then
    word=
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  ((COMP_CWORD == 1)) || first=${COMP_WORDS[1]}
  _sendmore_look_up "$first" "$previous"

  case $value in
    path) compopt -o default; return ;;
    text) return ;;
    choice) ;;
    list) listed=${word%"${word##*,}"} ;;
    *)
      if [[ $word == -* ]]; then
        choices=$flags
      elif ((COMP_CWORD == 1)); then
        choices=$commands
      fi
      ;;
  esac
  local IFS=$' \n'
  # shellcheck disable=SC2207 # The bash of macOS has no mapfile.
  COMPREPLY=($(compgen -P "$listed" -W "$choices" -- "${word#"$listed"}"))
}

complete -F _sendmore sendmore
)bash";

std::string bash_value(const OptionReference& option) {
  if (option.takes_file()) return "value=path";
  if (option.choices.empty()) return "value=text";
  return fmt::format("value={} choices='{}'", option.comma_separated ? "list" : "choice",
                     fmt::join(option.choices, " "));
}

std::string bash_case(const std::string& pattern, const CommandReference& command) {
  std::vector<std::string> flags;
  std::string values;
  for (const OptionReference& option : command.options) {
    flags.insert(flags.end(), option.flags.begin(), option.flags.end());
    if (option.takes_value())
      values +=
          fmt::format("        {}) {} ;;\n", fmt::join(option.flags, " | "), bash_value(option));
  }
  return fmt::format("    {})\n      flags='{}'\n      case $2 in\n{}      esac\n      ;;\n",
                     pattern, fmt::join(flags, " "), values);
}

}  // namespace

std::string bash_completion(const Reference& commands) {
  std::vector<std::string> names;
  std::string cases;
  for (const CommandReference& command : commands) {
    names.push_back(command.name);
    if (&command != commands.data()) cases += bash_case(command.name, command);
  }
  cases += bash_case("*", commands.front());
  return fmt::format(
      R"(# Completion of sendmore for bash, written from the command's own definitions.

# Takes a command and an option. Sets the flags of the one, and the kind of value of the other.
_sendmore_look_up() {{
  commands='{}' value='' choices=''
  case $1 in
{}  esac
}}
{})",
      fmt::join(names, " "), cases, bash_function);
}

}  // namespace sendmore::manual
