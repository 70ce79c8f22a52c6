#include "reference.hpp"

#include <algorithm>

#include "arguments.hpp"
#include "engine/input.hpp"

namespace sendmore::manual {
namespace {

OptionReference option_reference(const cli::Flag& flag, const cli::Flags& all) {
  const engine::Option& option = flag.option;
  OptionReference reference;
  if (flag.letter != 0) reference.flags.push_back({'-', flag.letter});
  reference.flags.push_back(cli::flag_name(option.name));
  reference.value_name = option.value_name;
  reference.help = option.help;
  reference.group = option.group;
  if (option.choices != nullptr) reference.choices = option.choices();
  for (const cli::Flag& other : all) {
    const std::string_view name = other.option.name;
    if (std::ranges::count(flag.needs, name) > 0) reference.needs.push_back(cli::flag_name(name));
    if (std::ranges::count(flag.excludes, name) + std::ranges::count(other.excludes, option.name) >
        0)
      reference.excludes.push_back(cli::flag_name(name));
  }
  reference.required = flag.required;
  reference.repeatable = option.may_repeat();
  reference.comma_separated = option.takes_list();
  return reference;
}

CommandReference reference_of(const cli::CommandEntry& entry) {
  CommandReference reference;
  reference.name = entry.name;
  reference.summary = entry.summary;
  reference.operand = entry.operand;
  reference.operand_help = entry.operand_help;
  std::string_view help = entry.help;
  engine::take_line(help);
  while (help.starts_with("  "))
    reference.examples.emplace_back(engine::take_line(help).text.substr(2));
  engine::take_line(help);
  reference.description = help.substr(0, help.size() - 1);

  const auto command = entry.make();
  const cli::AllFlags all(*command);
  for (const cli::Flags& group : in_groups(all.flags)) {
    for (const cli::Flag& flag : group)
      reference.options.push_back(option_reference(flag, all.flags));
  }
  return reference;
}

}  // namespace

Reference command_reference() {
  Reference reference;
  for (const cli::CommandEntry* command : cli::commands)
    reference.push_back(reference_of(*command));
  return reference;
}

}  // namespace sendmore::manual
