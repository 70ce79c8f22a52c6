// All on one thread, counting all solutions.
//
//     sendmore_bench [FILE [BASE]]    the library beside Gecode
//     sendmore_bench --kernels        the kernels beside each other
//     sendmore_bench --once KERNEL    one kernel on its puzzles, untimed
//     sendmore_bench --sets           those puzzles

#include <fmt/format.h>

#include <map>
#include <numeric>

#include "cpu_time.hpp"
#include "engine/puzzles.hpp"
#include "gecode.hpp"
#include "generating.hpp"
#include "kernels.hpp"
#include "proofs.hpp"
#include "puzzle_sets.hpp"
#include "sendmore/sendmore.hpp"
#include "start_up.hpp"

namespace sendmore::bench {
namespace {

constexpr double peer_seconds = 5;

// Our time includes reading the text.
double time_ours(const PuzzleSet& set, std::vector<Count>& counts) {
  return seconds_of([&] {
    counts.clear();
    for (const std::string& text : set.puzzles)
      counts.push_back(solve(Puzzle(text, set.rules), {.limit = 0}).count);
  });
}

struct PeerTime {
  double seconds = 0;
  bool finished = true;
  std::string_view model;
};

// Gecode gets the time of whichever model is best for this one puzzle.
std::optional<PeerTime> time_peer(const std::string& text, const Rules& rules, const Count& ours) {
  const model::Puzzle puzzle = engine::load_puzzle(text, rules);
  std::optional<PeerTime> best;
  for (const GecodeModel& model : gecode_models()) {
    constexpr double grace = 0.01;
    const double start = cpu_seconds();
    const auto answer = model.count(puzzle, best ? best->seconds + grace : peer_seconds);
    const double seconds = cpu_seconds() - start;
    if (!answer) continue;
    if (answer->finished && ours != answer->count) {
      throw std::runtime_error(fmt::format("{}: sendmore counts {}, Gecode ({}) counts {}", text,
                                           ours.to_string(), model.name, answer->count));
    }
    if (!best || (answer->finished && (seconds < best->seconds || !best->finished))) {
      best = {seconds, answer->finished, model.name};
    }
  }
  return best;
}

void report(const PuzzleSet& set) {
  std::vector<Count> counts;
  // The machine's speed drifts, so our time is taken several times during Gecode's one pass.
  constexpr std::size_t samples = 5;
  const std::size_t stride = (set.puzzles.size() + samples - 1) / samples;
  std::vector<double> our_times;
  double theirs = 0;
  int stopped = 0;
  std::map<std::string_view, int> wins;
  for (std::size_t i = 0; i < set.puzzles.size(); ++i) {
    if (i % stride == 0) our_times.push_back(time_ours(set, counts));
    const auto peer = time_peer(set.puzzles[i], set.rules, counts[i]);
    if (!peer) throw std::runtime_error("no Gecode model here can hold " + set.puzzles[i]);
    theirs += peer->seconds;
    stopped += static_cast<int>(!peer->finished);
    ++wins[peer->model];
  }
  const double ours =
      std::reduce(our_times.begin(), our_times.end()) / static_cast<double>(our_times.size());
  const double to_microseconds = 1e6 / static_cast<double>(set.puzzles.size());
  std::string models;
  for (const auto& [name, times] : wins) models += fmt::format(" {} {}", name, times);
  if (stopped > 0) models += fmt::format("; stopped on {}, whose counts are unchecked", stopped);
  fmt::print("{:<36}{:>8}{:>13.1f}{:>13.1f}{:>8.1f}x {}\n", set.name, set.puzzles.size(),
             ours * to_microseconds, theirs * to_microseconds, theirs / ours, models);
}

void report_beside_gecode(const std::vector<std::string>& arguments) {
  fmt::print("{:<36}{:>8}{:>13}{:>13}{:>9}  {}\n", "CPU time a puzzle", "puzzles", "sendmore µs",
             "Gecode µs", "ratio", "Gecode's best model");
  if (!arguments.empty()) {
    const PuzzleSet set =
        read_set(arguments[0], arguments.size() > 1 ? std::stoi(arguments[1]) : 10);
    report(set);
    report_proofs(set);
    return;
  }
  const std::vector<PuzzleSet> sets = default_sets();
  for (const PuzzleSet& set : sets) report(set);
  report_proofs(sets[0]);
  report_generating();
  report_start_up();
}

void run(const std::vector<std::string>& arguments) {
  const std::string first = arguments.empty() ? "" : arguments[0];
  if (first == "--kernels") {
    report_kernels();
  } else if (first == "--once") {
    run_kernel_once(arguments.at(1));
  } else if (first == "--sets") {
    print_kernel_sets();
  } else {
    report_beside_gecode(arguments);
  }
}

}  // namespace
}  // namespace sendmore::bench

int main(int argc, char** argv) {
  try {
    sendmore::bench::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fputs((std::string(error.what()) + "\n").c_str(), stderr);
    return 1;
  }
}
