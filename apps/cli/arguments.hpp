#pragma once

#include "command.hpp"

namespace sendmore::cli {

// These are all the flags of a command, with those for help and the version.
struct AllFlags {
  explicit AllFlags(Command& command);
  AllFlags(const AllFlags&) = delete;
  AllFlags& operator=(const AllFlags&) = delete;
  ~AllFlags() = default;

  bool help = false;
  bool version = false;
  Flags flags;
};

// This gives "sendmore" for the default command, and "sendmore explain" for another.
std::string program_name(const CommandEntry& entry);

// The general flags come first, and then each other group under its heading.
std::vector<Flags> in_groups(const Flags& flags);

std::string help_text(const CommandEntry& entry, const Flags& flags);

// This takes the arguments after the program's name, and runs their command. It throws InputError.
Exit run_arguments(std::vector<std::string> arguments, Output& output);

}  // namespace sendmore::cli
