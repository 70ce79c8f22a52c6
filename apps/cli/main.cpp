#include <csignal>
#include <exception>

#include "arguments.hpp"
#include "engine/batch.hpp"
#include "system/stopping.hpp"

namespace sendmore::cli {
namespace {

Exit run_program(std::span<char*> arguments) {
  // A limit on the size of files is then reported as a full disk is.
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
  try {
    Output output;
    const Exit status = run_arguments({arguments.begin() + 1, arguments.end()}, output);
    output.finish();
    if (interrupted()) {
      tell("sendmore: interrupted\n");
      return Exit::interrupted;
    }
    if (!output.timed_out()) return status;
    tell("sendmore: time ran out while the output was waiting to be read\n");
    return Exit::timed_out;
  } catch (const std::exception&) {
    tell(error_message(engine::caught_error()));
  }
  return Exit::bad_input;
}

}  // namespace
}  // namespace sendmore::cli

int main(int argc, char** argv) {
  return static_cast<int>(sendmore::cli::run_program({argv, static_cast<std::size_t>(argc)}));
}
