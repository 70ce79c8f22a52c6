#pragma once

#include <string>
#include <vector>

namespace sendmore::manual {

struct OptionReference {
  std::vector<std::string> flags;  // The long one is last.
  std::string value_name;          // It is empty for a switch.
  std::string help;
  std::string group;  // It is empty for the general options.
  std::vector<std::string> choices;
  std::vector<std::string> needs;
  std::vector<std::string> excludes;
  bool required = false;
  bool repeatable = false;
  bool comma_separated = false;

  [[nodiscard]] bool takes_value() const { return !value_name.empty(); }
  [[nodiscard]] bool takes_file() const { return value_name == "FILE"; }
  bool operator==(const OptionReference&) const = default;
};

struct CommandReference {
  std::string name;
  std::string summary;
  std::string description;
  std::vector<std::string> examples;
  std::string operand;  // It is empty if the command takes none.
  std::string operand_help;
  std::vector<OptionReference> options;
};

// The first is the default.
using Reference = std::vector<CommandReference>;

Reference command_reference();

}  // namespace sendmore::manual
