#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arguments.hpp"

namespace sendmore::cli {
namespace {

// Text that would pass the edge of a narrow screen goes on under the start of its column.
std::string help_row(const std::string& head, std::string_view text) {
  constexpr std::size_t margin = 26;
  constexpr std::size_t edge = 100;
  std::string row = fmt::format("  {:<{}}", head + " ", margin - 2);
  while (text.size() > edge - margin) {
    const std::size_t space = text.rfind(' ', edge - margin);
    row += fmt::format("{}\n{:{}}", text.substr(0, space), "", margin);
    text.remove_prefix(space + 1);
  }
  return row + std::string(text) + "\n";
}

std::string flag_row(const Flag& flag) {
  const engine::Option& option = flag.option;
  std::string head = flag.letter != 0 ? fmt::format("-{}, ", flag.letter) : "";
  head += flag_name(option.name) + " " + std::string(option.value_name);
  std::string text(option.help);
  if (option.choices != nullptr && text.find(option.choices().back()) == std::string::npos)
    text += fmt::format(": {}", fmt::join(option.choices(), ", "));
  for (const std::string_view other : flag.needs) text += "; needs " + flag_name(other);
  for (const std::string_view other : flag.excludes) text += "; not with " + flag_name(other);
  return help_row(head, text + (flag.required ? " (required)" : ""));
}

}  // namespace

std::string program_name(const CommandEntry& entry) {
  return &entry == commands[0] ? "sendmore" : "sendmore " + std::string(entry.name);
}

std::vector<Flags> in_groups(const Flags& flags) {
  std::vector<std::string_view> headings{""};
  std::vector<Flags> groups(1);
  for (const Flag& flag : flags) {
    const auto group = std::ranges::find(headings, flag.option.group) - headings.begin();
    if (group == std::ssize(headings)) {
      headings.push_back(flag.option.group);
      groups.emplace_back();
    }
    groups[group].push_back(flag);
  }
  return groups;
}

std::string help_text(const CommandEntry& entry, const Flags& flags) {
  std::string text(entry.help);
  if (&entry == commands[0]) {
    text += "\nCommands (each has its own --help):\n";
    for (const CommandEntry* command : commands)
      text += fmt::format("  {:<11}{}\n", command->name, command->summary);
  }
  text += "\nUsage: " + program_name(entry) + " [OPTIONS]";
  if (!entry.operand.empty())
    text += fmt::format(" [{}...]\n\n", entry.operand) +
            help_row(std::string(entry.operand), entry.operand_help);
  if (entry.operand.empty()) text += "\n";
  for (const Flags& group : in_groups(flags)) {
    text +=
        fmt::format("\n{}:\n", group[0].option.group.empty() ? "Options" : group[0].option.group);
    for (const Flag& flag : group) text += flag_row(flag);
  }
  return text + "\nExit: " + exit_codes + "\n";
}

}  // namespace sendmore::cli
