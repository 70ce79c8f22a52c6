// This writes the man page and the shells' completions from the command's own definitions.

#include <exception>
#include <fstream>
#include <iostream>
#include <span>
#include <stdexcept>

#include "writers.hpp"

namespace sendmore::manual {
namespace {

void write_file(const std::string& path, const std::string& text) {
  std::ofstream file(path, std::ios::binary);
  file << text;
  file.close();
  if (!file) throw std::runtime_error("cannot write " + path);
}

void write_all(std::span<char*> arguments) {
  if (arguments.size() != 4)
    throw std::runtime_error("usage: sendmore_write_manual MAN_PAGE BASH_FILE ZSH_FILE");
  const Reference commands = command_reference();
  write_file(arguments[1], man_page(commands));
  write_file(arguments[2], bash_completion(commands));
  write_file(arguments[3], zsh_completion(commands));
}

}  // namespace
}  // namespace sendmore::manual

int main(int argc, char** argv) {
  try {
    sendmore::manual::write_all({argv, static_cast<std::size_t>(argc)});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
