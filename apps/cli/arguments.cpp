#include "arguments.hpp"

#include <getopt.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "engine/input.hpp"
#include "sendmore/sendmore.hpp"

namespace sendmore::cli {
namespace {

// A puzzle such as "-A + B = C" is no flag, and neither is a piece of one such as "-5".
bool starts_with_minus_sign(std::string_view argument) {
  if (argument.size() < 2 || argument[0] != '-' || argument[1] == '-' ||
      argument.starts_with("-f="))
    return false;
  return argument.find_first_of("=<>") != std::string::npos ||
         (argument[1] >= '0' && argument[1] <= '9');
}

// It reads flags with getopt_long, and keeps the operands in their order.
class Parser {
 public:
  Parser(const Flags& flags, std::string program) : flags_(flags), program_(std::move(program)) {
    names_.reserve(flags.size());
    for (const Flag& flag : flags) {
      const bool is_switch = flag.option.is_switch();
      names_.push_back(flag_name(flag.option.name));
      table_.push_back({names_.back().c_str() + 2, is_switch ? no_argument : required_argument,
                        nullptr, first_code + static_cast<int>(table_.size())});
      if (flag.letter != 0) letters_ += flag.letter + std::string(is_switch ? "" : ":");
    }
    table_.emplace_back();
  }

  // NOLINTBEGIN(concurrency-mt-unsafe): no other thread has started yet
  std::vector<std::string> parse(std::vector<std::string> arguments) {
    std::vector<char*> pointers{program_.data()};
    for (std::string& argument : arguments) pointers.push_back(argument.data());
    const int count = static_cast<int>(pointers.size());
    pointers.push_back(nullptr);
    std::vector<std::string> operands;
    while (optind < count) {
      const std::string argument = pointers[optind];
      if (starts_with_minus_sign(argument) || !argument.starts_with('-') || argument == "-") {
        operands.push_back(argument);
        ++optind;
        continue;
      }
      const int code =
          getopt_long(count, pointers.data(), letters_.c_str(), table_.data(), nullptr);
      if (code == -1) break;
      take(code, argument, optarg != nullptr ? optarg : "");
    }
    operands.insert(operands.end(), arguments.begin() + optind - 1, arguments.end());
    return operands;
  }
  // NOLINTEND(concurrency-mt-unsafe)

  void check_company() const {
    for (const Flag& flag : flags_) {
      const std::string name = flag_name(flag.option.name);
      if (!given_.contains(flag.option.name)) {
        if (flag.required) refuse(name + " is required");
        continue;
      }
      for (const std::string_view other : flag.needs) {
        if (!given_.contains(other)) refuse(name + " needs " + flag_name(other));
      }
      for (const std::string_view other : flag.excludes) {
        if (given_.contains(other)) refuse(name + " does not go with " + flag_name(other));
      }
    }
  }

 private:
  static constexpr int first_code = 256;  // The codes below it are letters.

  void take(int code, const std::string& argument, const std::string& value) {
    const std::string typed = argument.substr(0, argument.find('='));
    if (code == ':') refuse(engine::printable(typed) + " needs a value");
    const auto index = code >= first_code
                           ? code - first_code
                           : std::ranges::find(flags_, code, &Flag::letter) - flags_.begin();
    // An abbreviation is refused, since a later flag could make it mean something else.
    if (index == std::ssize(flags_) || (code >= first_code && typed != names_[index])) {
      refuse(std::ranges::count(names_, typed) > 0
                 ? typed + " takes no value"
                 : "there is no option " + engine::printable(typed));
    }
    set_from_text(flags_[index].option, value);
    given_.insert(flags_[index].option.name);
  }

  [[noreturn]] void refuse(const std::string& why) const {
    throw InputError(why + " (see " + program_ + " --help)");
  }

  const Flags& flags_;
  std::string program_;
  std::vector<std::string> names_;
  std::vector<option> table_;
  std::string letters_ = "+:";  // These ask getopt_long to keep the order, and to print nothing.
  std::set<std::string_view> given_;
};

// This removes the command's name from the arguments, if they begin with one.
const CommandEntry& take_command(std::vector<std::string>& arguments) {
  for (const CommandEntry* command : commands) {
    if (arguments.empty() || arguments[0] != command->name) continue;
    arguments.erase(arguments.begin());
    return *command;
  }
  return *commands[0];
}

}  // namespace

Flags flags_for(Flags own, const engine::Options& options) {
  for (const engine::Option& option : options) {
    if (!option.help.empty()) own.push_back({option});
  }
  return own;
}

Flag& flag_called(Flags& flags, std::string_view name) {
  return *std::ranges::find(flags, name, [](const Flag& flag) { return flag.option.name; });
}

AllFlags::AllFlags(Command& command) : flags(command.flags()) {
  flags.insert(flags.begin(), {{{"help", &help, "", "Show this help"}, 'h'},
                               {{"version", &version, "", "Show the version"}}});
}

Exit run_arguments(std::vector<std::string> arguments, Output& output) {
  if (arguments.empty() && is_terminal(STDIN_FILENO)) arguments = {"--help"};
  if (arguments.size() == 1 && arguments[0] == "help") arguments = {"--help"};
  const CommandEntry& entry = take_command(arguments);
  const std::unique_ptr<Command> command = entry.make();
  // Setting up the flags would take longer than solving the puzzle.
  if (&entry == commands[0] && arguments.size() == 1 && !arguments[0].starts_with('-'))
    return command->run(arguments, output);

  AllFlags all(*command);  // NOLINT(misc-const-correctness): the flags write to it
  Parser parser(all.flags, program_name(entry));
  const std::vector<std::string> operands = parser.parse(std::move(arguments));
  if (all.help || all.version) {
    output.write(all.help ? help_text(entry, all.flags)
                          : "sendmore " + std::string(version()) + "\n");
    return Exit::done;
  }
  parser.check_company();
  return command->run(operands, output);
}

}  // namespace sendmore::cli
