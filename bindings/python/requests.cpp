#include "requests.hpp"

#include "core/in_order.hpp"
#include "core/key_order.hpp"
#include "engine/explained.hpp"
#include "engine/json_input.hpp"
#include "engine/load.hpp"
#include "reading/attempts/attempt.hpp"
#include "showing/comparison.hpp"
#include "showing/html/html.hpp"
#include "showing/judgement.hpp"
#include "showing/programs/programs.hpp"
#include "showing/solutions.hpp"
#include "solving/parallel.hpp"
#include "solving/strategies.hpp"

namespace sendmore::python {
namespace {

model::Puzzle puzzle_of(const Request& request) {
  return load_puzzle(request.text("puzzle"), request.rules(), Budget(std::nullopt, request.cancel));
}

std::vector<reading::Entry> attempt_of(const Request& request, const model::Puzzle& puzzle) {
  return about("the attempt",
               [&] { return reading::read_attempt(puzzle, request.text("attempt")); });
}

std::string styled(const std::string& html) {
  return "<div class='sendmore'><style>" + std::string(showing::html_style()) + "</style>" + html +
         "</div>";
}

}  // namespace

Rules Request::rules() const { return read_rules(fields, {}); }

Budget Request::budget() const {
  if (!fields.contains("timeout")) return Budget(std::nullopt, cancel);
  return Budget(Budget::Seconds(fields["timeout"].get<double>()), cancel);
}

Forms solve(const Request& request) {
  model::Puzzle puzzle = puzzle_of(request);
  load_question(puzzle, request.text("answer"), request.text("maximize"), request.text("minimize"));
  const std::string strategy = request.text("strategy");
  const std::string key = request.text("key");
  if (!key.empty() && std::ranges::count(key_orders, key) == 0)
    throw InputError("key: expected 0-9, 9-0, 1-0 or 0-1");
  const solving::Solver solver(
      puzzle, {.limit = request.fields.value("limit", UINT64_MAX),
               .threads = request.threads(),
               .budget = request.budget(),
               .rule_notes = true,
               .kernel = strategy.empty() ? nullptr : solving::kernel_for(strategy, puzzle)});
  std::string json;
  showing::write_json(solver, key, [&](std::string_view piece) {
    json += piece;
    return true;
  });
  return {{"json", std::move(json)}};
}

Forms check(const Request& request) {
  const model::Puzzle puzzle = puzzle_of(request);
  const std::vector<reading::Entry> attempt = attempt_of(request, puzzle);
  if (attempt.empty() && !puzzle.symbols.empty())
    throw InputError("expected an attempt, such as S=9,E=5 or 9567+1085=10652");
  const marking::Judgement judgement =
      marking::judge(puzzle, attempt, request.budget(), request.threads());
  return {{"json", showing::judgement_json(puzzle, attempt, judgement)}};
}

Forms explain(const Request& request) {
  const model::Puzzle puzzle = puzzle_of(request);
  const showing::Explained explained =
      explain_and_list(puzzle, request.budget(), request.threads());
  return {{"json", showing::explanation_json(explained)},
          {"text", showing::explanation_text(explained, {})},
          {"markdown", showing::explanation_markdown(explained)},
          {"html", styled(showing::proof_html(explained))}};
}

Forms hint(const Request& request) {
  const model::Puzzle puzzle = puzzle_of(request);
  const std::vector<reading::Entry> attempt = attempt_of(request, puzzle);
  const marking::Hint found = marking::hint(puzzle, attempt, request.budget(), request.threads());
  if (found.judgement.outcome == marking::Outcome::undecided || found.explanation.timed_out)
    return {};
  const int strength = request.fields.at("strength");
  return {{"json", showing::hint_json(puzzle, attempt, found, strength)},
          {"text", showing::hint_text(puzzle, found, strength, {})}};
}

Forms compare(const Request& request) {
  const model::Puzzle puzzle = puzzle_of(request);
  const showing::Json& fields = request.fields;
  comparing::Options options{.strategies = fields.at("strategy"),
                             .orders = fields.at("order"),
                             .givens = load_givens(puzzle, request.text("given")),
                             .find_all = fields.at("all"),
                             .runs = fields.at("runs"),
                             .seed = fields.at("seed"),
                             .trace = fields.at("trace"),
                             .cancel = request.cancel};
  options.row_seconds = fields.value("timeout", options.row_seconds);
  const comparing::Comparison comparison = comparing::compare(puzzle, options);
  return {{"json", showing::comparison_json(puzzle, comparison)},
          {"text", showing::comparison_text(puzzle, comparison, {})},
          {"csv", showing::comparison_csv(comparison)},
          {"svg", showing::comparison_svg(puzzle, comparison)}};
}

Forms export_program(const Request& request) {
  return {{"text", programs::write_program(puzzle_of(request), request.text("to"))}};
}

Forms draw(const Request& request) {
  const model::Puzzle puzzle = puzzle_of(request);
  std::string html = showing::puzzle_html(puzzle);
  if (request.fields.contains("solution")) {
    const auto digits = request.fields["solution"];
    Assignment solution;
    std::size_t blanks = 0;
    for (const model::Symbol& symbol : puzzle.symbols)
      solution.push_back(symbol.blank ? digits.at("blanks").at(blanks++)
                                      : digits.at("letters").at(symbol.name));
    html = "<div style='display: flex; flex-wrap: wrap; gap: 1em 3em'><div>" + html +
           "</div><div>" + showing::puzzle_html(puzzle, solution) + "</div></div>";
  }
  return {{"html", styled(html)}};
}

std::vector<std::string> count(const std::vector<std::string>& puzzles, const Request& request) {
  const Rules rules = request.rules();
  const int threads = solving::thread_count(request.threads());
  const bool alone = puzzles.size() == 1;
  std::vector<std::string> counts;
  // A fault waits its turn, so that it is always the first one that is reported.
  std::vector<std::exception_ptr> faults(puzzles.size());
  const auto new_worker = [&](const Budget& shared) {
    return [&, shared](Mark at, const OrderedWork::Deliver& deliver) {
      const auto index = static_cast<std::size_t>(at.place);
      std::string count;
      try {
        const model::Puzzle puzzle = load_puzzle(puzzles[index], rules, shared);
        const Budget budget =
            request.fields.contains("timeout")
                ? shared.at_most(Budget::Seconds(request.fields["timeout"].get<double>()))
                : shared;
        const solving::Solver solver(
            puzzle,
            {.limit = 0, .threads = alone ? threads : 1, .budget = budget, .answer = false});
        if (solver.complete()) count = solver.count().to_string();
      } catch (const OutOfTime&) {
        count.clear();
      } catch (const InputError& error) {
        faults[index] =
            std::make_exception_ptr(alone ? error
                                          : InputError(error.what(), static_cast<int>(index + 1),
                                                       error.column(), error.excerpt()));
      }
      deliver({at.place, 1}, std::move(count));
    };
  };
  const auto deliver = [&](Mark after, std::string count) {
    if (const auto& fault = faults[static_cast<std::size_t>(after.place)])
      std::rethrow_exception(fault);
    counts.push_back(std::move(count));
    return true;
  };
  run_in_order({puzzles.size(), new_worker, deliver, [](Mark) {}}, {}, alone ? 1 : threads,
               Budget(std::nullopt, request.cancel));
  return counts;
}

}  // namespace sendmore::python
