// The loops kernel: any statements over a few symbols, as nested loops that cost a nanosecond or so
// for each assignment.
//
// The statements are compiled once into arithmetic on machine words. The first symbols are chosen
// one by one, and each statement is tested as soon as its last symbol is known. Bounds prune at
// those depths where they have been paying. The next few symbols are tried all at once in vector
// lanes, and what depends on them alone is worked out once and kept. One equation may then give the
// last symbols: a word is read off its value, or some terms are looked up in a table.
//
//     plan         the order, where the tail begins, and the equation that finishes
//     compiler     statements as instructions, through the `assembler`
//     machine      runs them, with the vector loops of `arithmetic`
//     finisher     lanes as solutions, with the `key_table`

#include <mutex>
#include <unordered_map>

#include "solving/kernels/kernel.hpp"
#include "solving/kernels/lanes.hpp"
#include "solving/kernels/loops/assignments.hpp"
#include "solving/kernels/loops/finisher.hpp"
#include "solving/lower/bounds.hpp"

namespace sendmore::kernels {
namespace {

class LoopWalk {
 public:
  LoopWalk(const lower::Problem& problem, const LoopPlan& plan, Domains domains, bool wide)
      : problem_(problem),
        puzzle_(*problem.puzzle),
        plan_(plan),
        head_(plan.program.head),
        domains_(std::move(domains)),
        left_(domains_),
        digits_(problem.known),
        machine_(plan.program, {problem.base(), puzzle_.allowed_digits()}, plan.lanes, wide),
        finisher_(problem, plan, domains_, digits_),
        bounds_(puzzle_),
        calculator_(puzzle_),
        payoffs_(head_ + 1) {
    for (int symbol = 0; symbol < size_of(left_); ++symbol) {
      if (problem.states[symbol] != lower::SymbolState::open)
        left_[symbol] = DigitSet::of(digits_[symbol]);
    }
    tail_has_letters_ =
        std::ranges::any_of(std::span(plan.order).subspan(head_),
                            [this](int symbol) { return puzzle_.distinct(symbol); });
  }

  [[nodiscard]] const Domains& domains() const { return domains_; }

  void run(Search::Slice slice, const KeyTable* table, Tally& tally) {
    constexpr int branches_per_slice = 4;
    tally_ = &tally;
    slice_ = slice;
    slice_depth_ = 0;
    for (std::uint64_t branches = 1;
         slice.count > 1 && slice_depth_ < head_ && branches < branches_per_slice * slice.count;)
      branches *= domains_[plan_.order[slice_depth_++]].size();
    finisher_.use_table(table);
    if (machine_.start()) visit(0, {}, 0);
  }

 private:
  // This is what bounds have cost and saved at one depth.
  struct Payoff {
    double cuts = 0;
    double work_of_tries = 0;
    double searches = 0;
    double work_of_searches = 0;

    // Bounds that have not paid get one more try now and then, as branches differ.
    [[nodiscard]] bool is_worth_a_try() const {
      constexpr double patience = 32;
      return work_of_tries * searches <=
             (cuts * work_of_searches) + (work_of_searches * searches / patience);
    }
  };

  // `branch` is the number that the digits so far make.
  void visit(int depth, DigitSet taken, std::uint64_t branch) {
    constexpr int work_per_visit = 20;
    if (depth == slice_depth_ && branch % slice_.count != slice_.index) return;
    const bool holds = calculator_.all_hold(plan_.calculated[depth], digits_);
    if (!tally_->spend(work_per_visit + machine_.take_work() + calculator_.take_work()) || !holds)
      return;
    Payoff& payoff = payoffs_[depth];
    if (depth >= slice_depth_ && payoff.is_worth_a_try()) {
      const std::uint64_t before = tally_->work();
      const bool is_settled = is_settled_by_bounds(depth, taken);
      payoff.work_of_tries += static_cast<double>(tally_->work() - before);
      payoff.cuts += is_settled ? 1 : 0;
      if (is_settled) return;
    }
    const std::uint64_t before = tally_->work();
    depth == head_ ? sweep(taken) : try_digits(depth, taken, branch);
    payoff.searches += 1;
    payoff.work_of_searches += static_cast<double>(tally_->work() - before);
  }

  void try_digits(int depth, DigitSet taken, std::uint64_t branch) {
    const int symbol = plan_.order[depth];
    const bool is_distinct = puzzle_.distinct(symbol);
    for (const int digit : domains_[symbol] - (is_distinct ? taken : DigitSet())) {
      if (tally_->stopped()) return;
      tally_->tested(1);
      digits_[symbol] = static_cast<Digit>(digit);
      if (machine_.set_digit(depth, digit))
        visit(depth + 1, is_distinct ? taken | DigitSet::of(digit) : taken,
              (branch * problem_.base()) + digit);
    }
  }

  // Bounds may show that no assignment is left, or that all of them are solutions.
  bool is_settled_by_bounds(int depth, DigitSet taken) {
    constexpr int work_per_node = 40;
    constexpr double largest_count = 0x1p53;
    bool all_hold = !tally_->wants_solutions();
    double count = 1;
    for (const int symbol : problem_.open) left_[symbol] = {};
    for (const int symbol : std::span(plan_.order).first(depth))
      left_[symbol] = DigitSet::of(digits_[symbol]);
    for (const int symbol : problem_.open) {
      if (!left_[symbol].empty()) continue;
      left_[symbol] = domains_[symbol] - (puzzle_.distinct(symbol) ? taken : DigitSet());
      if (left_[symbol].empty()) return true;
      all_hold &= !puzzle_.distinct(symbol);
      count *= left_[symbol].size();
    }
    for (int at = 0; at < size_of(problem_.relations); ++at) {
      if (plan_.known_from[at] <= depth) continue;
      const model::Relation& relation = puzzle_.relations[problem_.relations[at]];
      tally_->spend(static_cast<std::uint64_t>(relation.last() - relation.first + 2) *
                    work_per_node);
      narrowings_.clear();
      if (!bounds_.narrow(relation, left_, narrowings_) ||
          std::ranges::any_of(narrowings_, &DigitSet::empty, &lower::Narrowing::keep))
        return true;
      all_hold &= bounds_.proved();
    }
    if (!all_hold || count >= largest_count) return false;
    tally_->found_many(static_cast<std::uint64_t>(count));
    return true;
  }

  // Where the letters of the tail have the same domain, one list of places serves every set of
  // digits.
  int list_lanes(DigitSet taken) {
    const auto tail = std::span(plan_.order).subspan(head_);
    const DigitSet free = tail.empty() ? DigitSet() : domains_[tail[0]] - taken;
    const auto is_alike = [&](int symbol) {
      return puzzle_.distinct(symbol) && domains_[symbol] - taken == free;
    };
    if (!std::ranges::all_of(tail, is_alike) || free.empty()) {
      rows_.clear();
      return list_assignments(puzzle_, domains_, tail, taken, rows_, row_);
    }
    if (std::exchange(placed_digits_, free.size()) != free.size()) {
      placements_.clear();
      list_assignments(puzzle_, Domains(domains_.size(), DigitSet::below(free.size())), tail, {},
                       placements_, row_);
    }
    std::array<Digit, 64> digit_at{};
    int place = 0;
    for (const int digit : free) digit_at[place++] = static_cast<Digit>(digit);
    rows_.resize(placements_.size());
    std::ranges::transform(placements_, rows_.begin(), [&](Digit at) { return digit_at[at]; });
    return size_of(rows_) / size_of(tail);
  }

  const Block& block_for(DigitSet taken) {
    constexpr std::size_t most_bytes = std::size_t{32} << 20;
    const std::uint64_t name = tail_has_letters_ ? taken.bits() : 0;
    if (const auto kept = blocks_.find(name); kept != blocks_.end()) return kept->second;
    if (bytes_ > most_bytes) {
      blocks_.clear();
      bytes_ = 0;
    }
    const int lanes = list_lanes(taken);
    const Block& block = blocks_[name] = machine_.make_block(rows_, lanes);
    bytes_ += (2 * sizeof(Block)) + block.digits.size() + (block.values.size() * sizeof(double));
    return block;
  }

  void sweep(DigitSet taken) {
    const Block& block = block_for(taken);
    const int alive = machine_.sweep(block);
    tally_->tested(block.lanes);
    if (tally_->spend(machine_.take_work()) && alive > 0)
      finisher_.finish(machine_, block, alive, taken, *tally_);
  }

  const lower::Problem& problem_;
  const model::Puzzle& puzzle_;
  const LoopPlan& plan_;
  int head_;
  Domains domains_;
  Domains left_;  // The bounds see these.
  Assignment digits_;
  Machine machine_;
  Finisher finisher_;
  lower::Bounds bounds_;
  lower::Calculator calculator_;
  std::vector<lower::Narrowing> narrowings_;
  std::vector<Payoff> payoffs_;
  Tally* tally_ = nullptr;
  Search::Slice slice_;
  int slice_depth_ = 0;

  bool tail_has_letters_ = false;
  std::unordered_map<std::uint64_t, Block> blocks_;  // They go by the digits that are taken.
  std::size_t bytes_ = 0;
  std::vector<Digit> rows_;
  std::vector<Digit> row_;
  std::vector<Digit> placements_;  // The tail has these ways to take of so many digits.
  int placed_digits_ = 0;
};

class LoopSearch final : public Search {
 public:
  LoopSearch(const lower::Problem& problem, LoopPlan plan, bool wide)
      : problem_(problem), plan_(std::move(plan)), wide_(wide) {}

  void run(const Domains& domains, Tally& tally) const override { run_slice(domains, {}, tally); }

  void run_slice(const Domains& domains, Slice slice, Tally& tally) const override {
    if (std::ranges::any_of(problem_.open, [&](int symbol) { return domains[symbol].empty(); }))
      return;
    if (plan_.finish.kind == Finish::Kind::look_up) {
      const double work = slice.index == 0 ? plan_.finish.rows * work_per_table_row : 0;
      if (!tally.spend(static_cast<std::uint64_t>(work))) return;
      std::call_once(table_is_made_, [this] { table_.emplace(problem_, plan_.finish, wide_); });
    }
    std::unique_ptr<LoopWalk> walk = idle_walk(domains);
    walk->run(slice, table_ ? &*table_ : nullptr, tally);
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(walk));
  }

  [[nodiscard]] double cost() const override { return plan_.cost; }
  [[nodiscard]] std::vector<int> split_order() const override { return {}; }
  [[nodiscard]] bool has_slices() const override { return plan_.cost > 25 * quick_search; }

 private:
  // A walk is used again, so that a thread's next slice finds the blocks of its last.
  std::unique_ptr<LoopWalk> idle_walk(const Domains& domains) const {
    std::unique_ptr<LoopWalk> walk;
    if (const std::lock_guard lock(mutex_); !idle_.empty()) {
      walk = std::move(idle_.back());
      idle_.pop_back();
    }
    if (walk && walk->domains() == domains) return walk;
    return std::make_unique<LoopWalk>(problem_, plan_, domains, wide_);
  }

  const lower::Problem& problem_;
  LoopPlan plan_;
  bool wide_;
  mutable std::once_flag table_is_made_;
  mutable std::optional<KeyTable> table_;
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<LoopWalk>> idle_;
};

std::unique_ptr<Search> plan_loops_with(const lower::Problem& problem, bool wide) {
  std::optional<LoopPlan> plan = plan_of_loops(problem);
  return plan ? std::make_unique<LoopSearch>(problem, std::move(*plan), wide) : nullptr;
}

}  // namespace

std::unique_ptr<Search> plan_loops(const lower::Problem& problem) {
  return plan_loops_with(problem, has_avx2());
}

std::unique_ptr<Search> plan_loops_portable(const lower::Problem& problem) {
  return plan_loops_with(problem, false);
}

}  // namespace sendmore::kernels
