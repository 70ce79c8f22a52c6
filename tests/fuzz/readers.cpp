// The libFuzzer target. The first byte picks the rules, with '@' for the usual ones, and the rest
// is the puzzle. The ordinary tests run it over the corpus too.

#include <stdexcept>

#include "api/load.hpp"
#include "deduce/explain.hpp"
#include "render/solutions.hpp"
#include "text/attempt.hpp"
#include "verify/evaluator.hpp"

namespace sendmore {
namespace {

Rules rules_of(unsigned byte) {
  return {.base = (byte & 1U) != 0 ? 3 : 10,
          .repeat_digits = (byte & 2U) != 0,
          .leading_zeros = (byte & 4U) != 0,
          .digits_as_letters = (byte & 8U) != 0,
          .case_sensitive = (byte & 16U) != 0,
          .blank = (byte & 32U) != 0 ? "X" : "",
          .blanks_differ = (byte & 128U) != 0};
}

void exercise(const Rules& rules, std::string_view text) {
  const model::Puzzle puzzle = load_puzzle(text, rules);
  const solving::Solver solver(puzzle, {.limit = 3, .budget = Budget(Budget::Seconds(0.002))});
  const render::Write discard = [](std::string_view) { return true; };
  render::write_report(solver, "0-9", {}, discard);
  render::write_json(solver, "0-9", discard);
  solver.list([&](AssignmentView digits) {
    if (!verify::is_solution(puzzle, digits)) throw std::logic_error("a wrong solution");
    return true;
  });

  const deduce::Explanation explanation = deduce::explain(puzzle, Budget(Budget::Seconds(0.002)));
  const proof::Verdict verdict = explanation.proof.verdict;
  const bool disagrees = (verdict == proof::Verdict::impossible) != (solver.count() == 0) ||
                         (verdict == proof::Verdict::unique) != (solver.count() == 1);
  if (solver.complete() && verdict != proof::Verdict::unfinished && disagrees)
    throw std::logic_error("a wrong verdict");
  text::read_attempt(puzzle, text.substr(text.size() / 2));
}

}  // namespace
}  // namespace sendmore

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  try {
    sendmore::exercise(sendmore::rules_of(data[0]),
                       {reinterpret_cast<const char*>(data) + 1, size - 1});
  } catch (const sendmore::InputError& error) {
    sendmore::render::error_json(error);
  }
  return 0;
}
