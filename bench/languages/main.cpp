// Times the exported programs for SEND + MORE = MONEY beside the command, as whole processes.
// It leaves the programs in the folder that it is run in.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <stdexcept>
#include <string>

#include "engine/puzzles.hpp"
#include "sendmore/sendmore.hpp"
#include "showing/programs/programs.hpp"

namespace sendmore::bench {
namespace {

constexpr const char* puzzle = "SEND + MORE = MONEY";

struct Tool {
  const char* language;
  const char* file;
  const char* compile;
  const char* run;
};

constexpr auto tools = std::to_array<Tool>({
    {"c", "puzzle.c", "gcc -O2 puzzle.c -o puzzle-c", "./puzzle-c"},
    {"fortran", "puzzle.f90", "gfortran -O2 puzzle.f90 -o puzzle-fortran", "./puzzle-fortran"},
    {"minizinc", "puzzle.mzn", nullptr,
     "minizinc --solver gecode --all-solutions --soln-sep '' --search-complete-msg '' puzzle.mzn"},
    {"prolog", "puzzle.pl", nullptr, "swipl -q puzzle.pl"},
    {"python", "puzzle.py", nullptr, "python3 puzzle.py"},
    {"rexx", "puzzle.rexx", nullptr, "regina ./puzzle.rexx"},
});

std::string output_of(const std::string& command) {
  FILE* pipe = popen(("exec " + command + " 2>errors.txt").c_str(), "r");
  if (pipe == nullptr) throw std::runtime_error("cannot start " + command);
  std::string output;
  for (int byte = std::fgetc(pipe); byte != EOF; byte = std::fgetc(pipe)) {
    output += static_cast<char>(byte);
  }
  if (pclose(pipe) != 0) throw std::runtime_error(command + " failed; see errors.txt");
  return output;
}

double median_milliseconds(const std::string& command) {
  std::array<double, 5> times{};
  for (double& time : times) {
    const auto start = std::chrono::steady_clock::now();
    output_of(command);
    time =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

void export_and_check() {
  std::string expected;
  for (const Solution& solution : solve(Puzzle(puzzle)).solutions) expected += solution.text + '\n';
  for (const Tool& tool : tools) {
    std::ofstream(tool.file) << programs::write_program(engine::load_puzzle(puzzle), tool.language);
    if (tool.compile != nullptr) output_of(tool.compile);
    if (output_of(tool.run) != expected) {
      throw std::runtime_error(std::string(tool.file) + " disagrees with sendmore");
    }
  }
}

void report() {
  const double ours = median_milliseconds(std::string("'" SENDMORE_PROGRAM "' '") + puzzle + "'");
  const auto row = [&](const char* name, double time) {
    std::printf("| %s | %.1f | %.1f |\n", name, time, time / ours);
  };
  std::printf("%s, all solutions, median of 5 whole runs\n\n", puzzle);
  std::puts("| Program | Milliseconds | Ratio to sendmore |\n|---|--:|--:|");
  row("sendmore", ours);
  for (const Tool& tool : tools) row(tool.language, median_milliseconds(tool.run));
}

}  // namespace
}  // namespace sendmore::bench

int main() {
  try {
    sendmore::bench::export_and_check();
    sendmore::bench::report();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
