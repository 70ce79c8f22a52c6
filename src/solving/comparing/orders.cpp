#include "solving/comparing/orders.hpp"

#include "core/random.hpp"
#include "solving/solver.hpp"

namespace sendmore::comparing {
namespace {

using Order = std::vector<int>;
using Solutions = std::vector<Assignment>;

// A strategy that tests only complete assignments meets them in dictionary order, so an order of
// letters is as good as the first word that the solutions' digits spell in it.
class DictionarySearch {
 public:
  explicit DictionarySearch(Extreme extreme) : extreme_(extreme) {}

  // The next letter is one whose least digit among the solutions still in the race is the lowest,
  // or the highest. Only ties need to be searched.
  void search(const Solutions& racing, Order order, Order rest, Assignment spelt) {
    if (rest.empty()) {
      if (best.letters.empty() ||
          (extreme_ == Extreme::best ? spelt < best_spelt_ : spelt > best_spelt_)) {
        best.letters = std::move(order);
        best_spelt_ = std::move(spelt);
      }
      return;
    }
    const auto least = [&](int letter) {
      return std::ranges::min(racing, {},
                              [&](const Assignment& digits) { return digits[letter]; })[letter];
    };
    const Digit wanted = least(extreme_ == Extreme::best ? std::ranges::min(rest, {}, least)
                                                         : std::ranges::max(rest, {}, least));
    spelt.push_back(wanted);
    for (std::size_t i = 0; i < rest.size(); ++i) {
      if (least(rest[i]) != wanted) continue;
      Solutions tied;
      std::ranges::copy_if(racing, std::back_inserter(tied),
                           [&](const Assignment& digits) { return digits[rest[i]] == wanted; });
      Order others = rest;
      others.erase(others.begin() + static_cast<int>(i));
      order.push_back(rest[i]);
      search(tied, order, others, spelt);
      order.pop_back();
      if (racing.size() == 1) return;
      if (--ties_left_ < 0) {
        best.proved = false;
        return;
      }
    }
  }

  DerivedOrder best{{}, true};

 private:
  Extreme extreme_;
  Assignment best_spelt_;
  int ties_left_ = 20'000;  // Past so many ties, the best order so far stands unproved.
};

DerivedOrder order_by_solutions(const lower::Problem& problem, Extreme extreme,
                                const Budget& budget) {
  constexpr std::uint64_t most_solutions = 1000;
  const solving::Solver solver(*problem.puzzle,
                               {.limit = most_solutions, .budget = budget, .answer = false});
  Solutions solutions;
  solver.list([&](AssignmentView digits) {
    solutions.emplace_back(digits.begin(), digits.end());
    return true;
  });
  const bool all_known = solver.complete() && solver.count() == solutions.size();
  if (solutions.empty()) return {problem.open, all_known};
  DictionarySearch dictionary(extreme);
  dictionary.search(solutions, {}, problem.open, {});
  return {dictionary.best.letters, dictionary.best.proved && all_known};
}

// Where a strategy prunes there is no formula, so orders are tried by running it.
class OrderTrials {
 public:
  OrderTrials(const textbook::Strategy& strategy, const lower::Problem& problem, Extreme extreme,
              bool find_all, const Budget& budget)
      : strategy_(strategy),
        problem_(problem),
        extreme_(extreme),
        find_all_(find_all),
        budget_(budget),
        allowance_(strategy.states_a_second / 2) {}

  DerivedOrder search(const Order& start) {
    try_order(start);
    try_order(problem_.open);
    // One letter moves at a time. A move that changes nothing is kept, to get across plateaus.
    constexpr int tries_per_move = 60;  // There are about letters × letters different moves.
    Random random(1);
    const int letters = size_of(start);
    for (int trial = 0; trial < tries_per_move * letters * letters && !exhausted() && !unbeatable();
         ++trial) {
      Order order = best_;
      const auto from = order.begin() + random.between(0, letters - 1);
      const int letter = *from;
      order.erase(from);
      order.insert(order.begin() + random.between(0, letters - 1), letter);
      if (order != best_) try_order(order);
    }
    return unbeatable() || try_every_order() ? DerivedOrder{best_, true}
                                             : DerivedOrder{best_, false};
  }

 private:
  static constexpr std::uint64_t states_to_start_a_run = 8;

  [[nodiscard]] bool exhausted() const { return spent_ >= allowance_ || budget_.spent(); }
  // No order beats going straight to the first solution, with one state for each letter.
  [[nodiscard]] bool unbeatable() const {
    return extreme_ == Extreme::best && !find_all_ && solved_ && best_states_ == best_.size();
  }

  bool try_every_order() {
    auto needed = static_cast<double>(best_states_ + states_to_start_a_run);
    for (int letters = size_of(best_); letters > 1; --letters) needed *= letters;
    if (needed > static_cast<double>(allowance_)) return false;
    spent_ = 0;
    Order order = problem_.open;
    do {
      if (exhausted()) return false;
      try_order(order);
    } while (std::next_permutation(order.begin(), order.end()));
    return !exhausted();
  }

  void try_order(const Order& order) {
    const bool seeking_best = extreme_ == Extreme::best && !best_.empty();
    const textbook::Task task{problem_, problem_.domains, order};
    textbook::Run run(task, {.solution =
                                 [this](AssignmentView) {
                                   solved_ = true;
                                   return find_all_;
                                 },
                             .go_on = [this](std::uint64_t) { return !budget_.spent(); },
                             .most_states = seeking_best ? best_states_ + 1 : allowance_});
    strategy_.search(task, run);
    spent_ += run.states() + states_to_start_a_run;
    if (best_.empty() ||
        (extreme_ == Extreme::best ? run.states() <= best_states_ : run.states() >= best_states_)) {
      best_ = order;
      best_states_ = run.states();
    }
  }

  const textbook::Strategy& strategy_;
  const lower::Problem& problem_;
  Extreme extreme_;
  bool find_all_;
  const Budget& budget_;
  std::uint64_t allowance_;  // The strategy tests this many states in about half a second.
  std::uint64_t spent_ = 0;
  Order best_;
  std::uint64_t best_states_ = 0;
  bool solved_ = false;
};

}  // namespace

DerivedOrder derive_order(const textbook::Strategy& strategy, const lower::Problem& problem,
                          Extreme extreme, bool find_all, const Budget& budget) {
  const bool prunes = strategy.space == textbook::Space::distinct_partial;
  if (problem.open.size() < 2 || (find_all && !prunes)) return {problem.open, true};
  DerivedOrder order = order_by_solutions(problem, extreme, budget);
  if (prunes)
    return OrderTrials(strategy, problem, extreme, find_all, budget).search(order.letters);
  // With blanks among the letters, the order also changes which assignments there are.
  order.proved = order.proved &&
                 (strategy.space == textbook::Space::all_complete || problem.all_open_distinct());
  return order;
}

}  // namespace sendmore::comparing
