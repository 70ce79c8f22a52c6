#include "start_up.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <stdexcept>
#include <vector>

namespace sendmore::bench {
namespace {

double milliseconds_of(std::string program) {
  std::string puzzle = "SEND+MORE=MONEY";
  const std::array<char*, 3> arguments{program.data(), puzzle.data(), nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = -1;
  if (posix_spawn(&child, program.c_str(), &actions, nullptr, arguments.data(), environ) == 0) {
    waitpid(child, &status, 0);
  }
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  posix_spawn_file_actions_destroy(&actions);
  if (status != 0) throw std::runtime_error(program + " failed");
  return time.count();
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

}  // namespace

void report_start_up() {
  constexpr int runs = 1000;
  std::vector<double> ours;
  std::vector<double> empty;
  for (int run = 0; run < runs; ++run) {
    ours.push_back(milliseconds_of(SENDMORE_PROGRAM));
    empty.push_back(milliseconds_of(EMPTY_PROGRAM));
  }
  fmt::print("\nThe whole process on SEND+MORE=MONEY: {:.2f} ms, {:.2f}x an empty static program\n",
             median(ours), median(ours) / median(empty));
}

}  // namespace sendmore::bench
