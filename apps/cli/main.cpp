#include <exception>

#include "commands.hpp"

namespace sendmore::cli {
namespace {

Exit run(const PrintText& command, Output& output) {
  output.write(command.text);
  return Exit::done;
}

Exit run_program(std::span<char*> arguments) {
  try {
    Output output;
    const Command command = parse_arguments({arguments.begin() + 1, arguments.end()});
    const Exit status =
        std::visit([&](const auto& chosen) { return run(chosen, output); }, command);
    output.finish();
    if (!interrupted()) return status;
    tell("sendmore: interrupted\n");
    return Exit::interrupted;
  } catch (const InputError& error) {
    tell(error_message(error));
  } catch (const std::exception& error) {
    tell(error_message(InputError(error.what())));
  }
  return Exit::bad_input;
}

}  // namespace
}  // namespace sendmore::cli

int main(int argc, char** argv) {
  return static_cast<int>(sendmore::cli::run_program({argv, static_cast<std::size_t>(argc)}));
}
