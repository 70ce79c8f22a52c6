#include "solving/comparing/comparison.hpp"

#include <cmath>

#include "core/random.hpp"
#include "sendmore/error.hpp"
#include "solving/choose.hpp"
#include "solving/comparing/orders.hpp"
#include "solving/strategies.hpp"

namespace sendmore::comparing {
namespace {

struct Measured {
  std::uint64_t states = 0;
  std::uint64_t solutions = 0;
  bool finished = true;
};

Spread spread_of(const std::vector<double>& values) {
  const auto count = static_cast<double>(values.size());
  Spread spread;
  for (const double value : values) spread.mean += value;
  spread.mean /= count;
  for (const double value : values)
    spread.deviation += (value - spread.mean) * (value - spread.mean);
  spread.deviation = count > 1 ? std::sqrt(spread.deviation / (count - 1)) : 0;
  return spread;
}

void measure_runs(Row& row, int runs, const std::function<Measured()>& run_once) {
  std::vector<double> states;
  std::vector<double> seconds;
  for (; row.runs < runs && !row.stopped; row.runs += row.stopped ? 0 : 1) {
    const auto start = Budget::Clock::now();
    const Measured measured = run_once();
    row.stopped = !measured.finished;
    if (row.stopped && !states.empty()) break;
    seconds.push_back(Budget::Seconds(Budget::Clock::now() - start).count());
    states.push_back(static_cast<double>(measured.states));
    row.solutions = measured.solutions;
  }
  row.states = spread_of(states);
  row.seconds = spread_of(seconds);
}

Measured run_tuned(const model::Puzzle& puzzle, bool find_all, const Budget& budget) {
  using Want = kernels::Tally::Want;
  const lower::Problem problem = lower::make_problem(puzzle, lower::Spare::search);
  const solving::Choice choice =
      solving::choose(problem, nullptr, {budget, {}, find_all ? SIZE_MAX : 1});
  kernels::Tally tally(budget,
                       [=](AssignmentView) { return find_all ? Want::count : Want::nothing; });
  if (choice.search) choice.search->run(problem.domains, tally);
  return {tally.states(), tally.count().to_uint64().value_or(UINT64_MAX), !tally.cut_short()};
}

void run_textbook(Row& row, const textbook::Strategy& strategy, const lower::Problem& problem,
                  const Options& options, const Budget& budget) {
  row.worst_case = worst_case(strategy.space, problem);
  row.refusal = refusal(strategy, problem);
  if (!row.refusal.empty()) return;
  textbook::Task task{problem, problem.domains, problem.open, row.order == "smallest-domain"};
  if (row.order == "best" || row.order == "worst") {
    const DerivedOrder order =
        derive_order(strategy, problem, row.order == "best" ? Extreme::best : Extreme::worst,
                     options.find_all, budget);
    task.order = order.letters;
    row.heuristic = !order.proved;
  }
  if (row.order != "random" && row.order != "smallest-domain") row.letters = task.order;

  const auto run_once = [&](Random& random, std::function<bool(const textbook::Event&)> trace) {
    if (row.order == "random") {
      task.order = problem.open;
      random.shuffle(task.order);
    }
    Measured measured;
    textbook::Run run(task,
                      {.solution =
                           [&](AssignmentView) {
                             ++measured.solutions;
                             return options.find_all;
                           },
                       .go_on = [&](std::uint64_t) { return measured.finished = !budget.spent(); },
                       .trace = std::move(trace)});
    strategy.search(task, run);
    measured.states = run.states();
    return measured;
  };
  // Every row starts from the same seed, so all strategies meet the same random orders.
  if (options.trace > 0) {
    Random random(options.seed);
    run_once(random, [&](const textbook::Event& event) {
      row.trace.push_back(event);
      return size_of(row.trace) < options.trace;
    });
  }
  Random random(options.seed);
  measure_runs(row, options.runs, [&] { return run_once(random, {}); });
}

void run_row(Row& row, const model::Puzzle& puzzle, const Options& options) {
  const Budget budget(Budget::Seconds(options.row_seconds), options.cancel);
  const lower::Problem problem = lower::make_problem(puzzle, lower::Spare::search);
  // NOLINTNEXTLINE(readability-qualified-auto): a pointer only in some standard libraries
  const auto strategy =
      std::ranges::find(textbook::strategies, row.strategy, &textbook::Strategy::name);
  if (strategy != textbook::strategies.end()) {
    run_textbook(row, *strategy, problem, options, budget);
    return;
  }
  row.worst_case = worst_case(textbook::Space::distinct_partial, problem);
  measure_runs(row, options.runs, [&] { return run_tuned(puzzle, options.find_all, budget); });
}

std::vector<std::string> wanted_or_all(const std::vector<std::string>& wanted,
                                       const std::vector<std::string>& all,
                                       const std::string& what) {
  for (const std::string& name : wanted) {
    if (std::ranges::count(all, name) == 0)
      throw InputError("there is no " + what + " called " + name);
  }
  return wanted.empty() ? all : wanted;
}

void require_a_search(const model::Puzzle& puzzle, const std::string& given) {
  const std::string obstacle = lower::make_problem(puzzle).obstacle;
  if (obstacle.empty()) return;
  throw InputError("there is nothing to search" + (given.empty() ? "" : " with " + given) + ": " +
                   obstacle);
}

}  // namespace

Comparison compare(const model::Puzzle& puzzle, const Options& options) {
  if (options.runs < 1) throw InputError("there must be at least one run");
  model::Puzzle with_givens = puzzle;
  std::string given;
  for (const auto [symbol, digit] : options.givens) {
    with_givens.domains[symbol] &= DigitSet::of(digit);
    given += (given.empty() ? "" : ",") + puzzle.symbols[symbol].name + "=" + std::to_string(digit);
  }
  require_a_search(puzzle, "");
  require_a_search(with_givens, given);

  std::vector<Row> rows;
  const auto orders =
      wanted_or_all(options.orders, {order_names.begin(), order_names.end()}, "order");
  for (const std::string& with :
       given.empty() ? std::vector{given} : std::vector{given, std::string()}) {
    for (const std::string& strategy :
         wanted_or_all(options.strategies, solving::strategy_names(), "strategy")) {
      for (const std::string& order :
           strategy == solving::tuned_strategy ? std::vector<std::string>{"own"} : orders) {
        rows.push_back({strategy, order, with});
      }
    }
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (options.cancel != nullptr && *options.cancel) {
      rows.resize(i);
      break;
    }
    Row& row = rows[i];
    if (options.progress)
      options.progress(static_cast<double>(i) / static_cast<double>(rows.size()),
                       row.strategy + ", " + row.order, std::span(rows).first(i));
    run_row(row, row.given.empty() ? puzzle : with_givens, options);
  }
  return {options, std::move(rows)};
}

std::vector<Given> givens_from_leading_column(const model::Puzzle& puzzle) {
  lower::Problem problem = lower::make_problem(puzzle, lower::Spare::search);
  if (!problem.obstacle.empty()) return {};
  Domains domains = problem.domains;
  for (const lower::Sum& sum : std::exchange(problem.sums, {})) {
    problem.sums = {sum};
    lower::ColumnSystem system = lower::make_columns(problem);
    if (!system.columns.empty() && !narrow_column(system, size_of(system.columns) - 1, domains))
      return {};
  }
  std::vector<Given> givens;
  for (const int symbol : problem.open) {
    if (domains[symbol].single()) givens.push_back({symbol, domains[symbol].lowest()});
  }
  return givens;
}

}  // namespace sendmore::comparing
