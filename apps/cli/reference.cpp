#include "reference.hpp"

#include "command_table.hpp"

namespace sendmore::cli {
namespace {

// CLI11 gives a set of values away only in its description: "{a4,letter}".
std::vector<std::string> choices_of(CLI::Option& option) {
  try {
    const std::string set = option.get_validator()->active().get_description();
    if (!set.starts_with('{')) return {};
    return CLI::detail::split(set.substr(1, set.size() - 2), ',');
  } catch (const CLI::OptionNotFound&) {
    return {};
  }
}

// Sorted, since CLI11 orders them by address.
std::vector<std::string> sorted_flags(const std::set<CLI::Option*>& options) {
  std::vector<std::string> flags;
  flags.reserve(options.size());
  for (const CLI::Option* option : options) flags.push_back(option->get_name());
  std::ranges::sort(flags);
  return flags;
}

OptionReference option_reference(CLI::Option& option) {
  OptionReference reference;
  for (const std::string& name : option.get_snames()) reference.flags.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) reference.flags.push_back("--" + name);
  if (option.get_items_expected_max() > 0) {
    const std::string type = option.get_type_name();
    reference.value_name = type.substr(0, type.find(':'));
  }
  reference.help = option.get_description();
  if (CLI::detail::to_lower(option.get_group()) != "options") reference.group = option.get_group();
  reference.choices = choices_of(option);
  reference.needs = sorted_flags(option.get_needs());
  reference.excludes = sorted_flags(option.get_excludes());
  reference.required = option.get_required();
  reference.repeatable = option.get_multi_option_policy() == CLI::MultiOptionPolicy::TakeAll;
  reference.comma_separated = option.get_delimiter() == ',';
  return reference;
}

CommandReference reference_of(const CommandEntry& command) {
  CommandReference reference;
  reference.name = command.name;
  reference.summary = command.summary;

  const std::size_t gap = command.help.find("\n\n");
  reference.description = CLI::detail::trim_copy(std::string(command.help.substr(gap)));
  for (const std::string& line :
       CLI::detail::split(std::string(command.help.substr(0, gap)), '\n')) {
    if (line.starts_with(' ')) reference.examples.push_back(CLI::detail::trim_copy(line));
  }

  Command unused;
  CLI::App app;
  describe_command(command, app, unused);
  for (CLI::Option* option : app.get_options()) {
    if (option->get_positional()) {
      reference.operand = option->get_name();
      reference.operand_help = option->get_description();
    } else {
      reference.options.push_back(option_reference(*option));
    }
  }
  return reference;
}

}  // namespace

Reference command_reference() {
  Reference reference;
  for (const CommandEntry& command : command_table()) reference.push_back(reference_of(command));
  return reference;
}

}  // namespace sendmore::cli
