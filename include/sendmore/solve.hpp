#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sendmore/count.hpp"
#include "sendmore/puzzle.hpp"

namespace sendmore {

struct SolveOptions {
  /// The most solutions to list; by default all, and 0 only counts. It never limits the count.
  std::optional<std::uint64_t> limit{};
  /// The search stops after this long.
  std::optional<std::chrono::duration<double>> timeout{};
  /// The search stops soon after another thread or a signal handler sets this flag.
  const std::atomic<bool>* cancel = nullptr;
  /// The most threads for a long search; 0 for one on each core.
  int threads = 1;
  /// At most one of these: an expression over the puzzle's letters, whose different values,
  /// greatest value or least value is wanted. With an optimum, only solutions that attain it are
  /// listed. It takes the place of any question in the puzzle's text.
  std::string answer{};
  std::string maximize{};
  std::string minimize{};
  /// A message in digits, such as "9567 1085", for each solution to decode.
  std::string phrase{};
};

struct Solution {
  std::map<std::string, int> letters;  ///< By the names that `Puzzle::letters` gives.
  std::vector<int> blanks;             ///< In the order in which they stand.
  std::string text;                    ///< "9567 + 1085 = 10652"
  std::string message{};  ///< The decoded message, if the text or the options have one.
};

struct Result {
  struct Question {
    std::string text;  ///< "What is the largest possible value of Q?"
    std::vector<std::string> answers;
  };

  Count count;           ///< Of all solutions; only a lower bound if not `complete`.
  bool complete = true;  ///< False if the timeout or the cancel flag cut anything short.
  std::vector<Solution> solutions;
  /// The values asked for, ascending and in the puzzle's base: "10876", "-7/2", "undefined".
  /// With several questions, these are the first one's.
  std::vector<std::string> answers;
  std::string reason;  ///< Why there is no solution, where a sentence can say it.
  std::vector<Question> questions;
  /// The labels of the text's choices that are true of every solution, and of only some. Both are
  /// empty if the search was cut short.
  std::vector<std::string> fitting_choices;
  std::vector<std::string> possible_choices;
  /// The puzzle's notes, and then any on how another rule would change this result. Those are left
  /// out of a mere count, which has a limit of 0 and no question.
  std::vector<std::string> notes;
};

/// Counts and lists the solutions. Throws InputError for a bad expression in the options, and if
/// the result depends on a number past the size limit.
Result solve(const Puzzle& puzzle, const SolveOptions& options = {});

/// The same in constant memory: solutions go to `visit`, on the calling thread and for as long as
/// it returns true, and not into the result.
Result solve(const Puzzle& puzzle, const SolveOptions& options,
             const std::function<bool(const Solution&)>& visit);

/// Reads the text in each base from `least` to `most`, and gives a result for each that has a
/// solution. If the search for those is cut short, the last result is not `complete`.
std::map<int, Result> solve_in_bases(std::string_view text, int least, int most,
                                     const Rules& rules = {}, const SolveOptions& options = {});

}  // namespace sendmore
