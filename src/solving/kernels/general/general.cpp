// The general kernel: any relations, over letters and blanks.
//
// After each guess, every relation that it touches narrows the domains, from the left by bounds and
// from the right by residues, until nothing changes. A digit that the others determine, such as a
// blank in a partial product, is thereby computed and never guessed. Narrowing only ever removes
// what cannot work; a solution is accepted by exact arithmetic alone.

#include <cmath>
#include <deque>

#include "solving/kernels/kernel.hpp"
#include "solving/lower/bounds.hpp"
#include "solving/lower/calculator.hpp"
#include "solving/lower/polynomial.hpp"
#include "solving/lower/residues.hpp"
#include "solving/lower/short_product.hpp"

namespace sendmore::kernels {
namespace {

using model::Op;

constexpr int work_per_relation = 60;  // Work is estimated in nanoseconds.
constexpr int work_per_cell = 8;

struct WatchedRelation {
  int relation = 0;
  std::vector<int> symbols;  // Only the open ones are here.
  std::uint64_t work = work_per_relation;
};

struct GuessableWord {
  int word = 0;
  bool from_the_right_too = false;
};

class GeneralSearch final : public Search {
 public:
  explicit GeneralSearch(const lower::Problem& problem)
      : problem_(problem),
        puzzle_(*problem.puzzle),
        watchers_(puzzle_.symbols.size()),
        worth_(puzzle_.symbols.size()) {
    for (const int relation : problem.relations) {
      WatchedRelation watched{.relation = relation,
                              .symbols = symbols_of(puzzle_, puzzle_.relations[relation])};
      std::erase_if(watched.symbols,
                    [&](int symbol) { return problem.states[symbol] != lower::SymbolState::open; });
      for (const int symbol : watched.symbols) watchers_[symbol].push_back(size_of(watched_));
      rate_words(watched);
      watched_.push_back(std::move(watched));
    }
    for (const int symbol : problem.open)
      (puzzle_.symbols[symbol].blank ? blanks_ : letters_).push_back(symbol);
  }

  void run(const Domains& domains, Tally& tally) const override {
    Walk(*this, domains, tally).start();
  }

  // Propagation cannot be foreseen. The guess is three seconds with several relations, which
  // help each other, and otherwise a hundred.
  [[nodiscard]] double cost() const override { return watched_.size() > 1 ? 3e9 : 1e11; }

  [[nodiscard]] std::vector<int> split_order() const override {
    std::vector<int> order = problem_.open;
    std::ranges::stable_sort(order, std::greater(), [this](int symbol) { return worth_[symbol]; });
    return order;
  }

 private:
  // Factors determine their products, and not the other way round, so guesses belong in factors.
  void rate_words(WatchedRelation& watched) {
    constexpr double worth_of_a_term = 0.01;  // This is a guess, against 1 for a factor.
    const model::Relation& relation = puzzle_.relations[watched.relation];
    const bool has_residues =
        relation.test == model::Test::equal || relation.test == model::Test::divisible ||
        relation.test == model::Test::odd || relation.test == model::Test::even;
    std::vector<bool> in_factor(relation.last() - relation.first + 1);
    for (int i = relation.last(); i >= relation.first; --i) {
      const model::Node& node = puzzle_.nodes[i];
      const bool factor = in_factor[i - relation.first];
      if (node.op == Op::word) {
        const double worth = factor ? 1 : worth_of_a_term;
        words_.push_back({node.word, has_residues});
        for (const model::Cell cell : puzzle_.cells_of(node.word)) {
          if (cell.is_symbol()) worth_[cell.symbol()] += worth;
          watched.work += work_per_cell;
        }
        continue;
      }
      const bool scaled =
          node.op == Op::multiply && (small_constant(node.left) || small_constant(node.right));
      const bool linear =
          node.op == Op::add || node.op == Op::subtract || node.op == Op::negate || scaled;
      in_factor[node.left - relation.first] = factor || !linear;
      if (node.right != model::none) in_factor[node.right - relation.first] = factor || !linear;
    }
  }

  [[nodiscard]] bool small_constant(int node) const {
    return lower::small_constant(puzzle_, node).has_value();
  }

  class Walk {
   public:
    Walk(const GeneralSearch& plan, const Domains& domains, Tally& tally)
        : plan_(plan),
          puzzle_(plan.puzzle_),
          tally_(tally),
          bounds_(puzzle_),
          residues_(puzzle_),
          calculator_(puzzle_),
          domains_(domains),
          digits_(plan.problem_.known),
          states_(plan.watched_.size(), State::idle),
          records_(domains.size()) {
      for (const WatchedRelation& watched : plan.watched_)
        rows_.push_back(lower::ShortProduct::of(puzzle_, puzzle_.relations[watched.relation]));
    }

    void start() {
      for (int symbol = 0; symbol < size_of(domains_); ++symbol) {
        if (plan_.problem_.states[symbol] != lower::SymbolState::open)
          domains_[symbol] = DigitSet::of(digits_[symbol]);
      }
      for (const int symbol : plan_.problem_.open) {
        if (domains_[symbol].empty() || (domains_[symbol].single() && !fix(symbol))) return;
      }
      for (int index = 0; index < size_of(states_); ++index) enqueue(index);
      if (propagate()) descend();
    }

   private:
    enum class State : std::uint8_t { idle, queued, satisfied };
    // The counts start as if one guess of two had survived.
    struct GuessRecord {
      double tried = 2;
      double survived = 1;
    };

    void descend() {
      const int symbol = choose();
      if (symbol == model::none) {
        tally_.found(digits_);
        return;
      }
      const std::size_t changes = trail_.size();
      const std::size_t satisfied = satisfied_.size();
      for (const int digit : DigitSet(domains_[symbol])) {
        if (!tally_.spend(work_per_relation)) return;
        tally_.tested(1);
        const bool alive = narrow(symbol, DigitSet::of(digit)) && propagate();
        ++records_[symbol].tried;
        if (alive) {
          ++records_[symbol].survived;
          descend();
        }
        undo(changes, satisfied);
      }
    }

    // Only the ends of a word tell bounds or residues anything, so guesses work inwards from there.
    // Of those symbols, the best is the one that is expected to leave the fewest branches.
    int choose() {
      int best = model::none;
      double best_score = infinity;
      const auto consider = [&](int symbol) {
        const GuessRecord& record = records_[symbol];
        const double score =
            domains_[symbol].size() * record.survived / record.tried / plan_.worth_[symbol];
        if (score < best_score) {
          best = symbol;
          best_score = score;
        }
      };
      const auto unknown = [this](model::Cell cell) {
        return cell.is_symbol() && !domains_[cell.symbol()].single();
      };
      for (const auto [word, from_the_right_too] : plan_.words_) {
        const auto cells = puzzle_.cells_of(word);
        const auto first = std::ranges::find_if(cells, unknown);
        if (first == cells.end()) continue;
        if (from_the_right_too)
          consider(std::find_if(cells.rbegin(), cells.rend(), unknown)->symbol());
        consider(first->symbol());
      }
      tally_.spend(plan_.words_.size() * work_per_cell);
      if (best != model::none) return best;
      const auto other = std::ranges::find_if(
          plan_.problem_.open, [this](int symbol) { return !domains_[symbol].single(); });
      return other == plan_.problem_.open.end() ? model::none : *other;
    }

    void undo(std::size_t changes, std::size_t satisfied) {
      for (; trail_.size() > changes; trail_.pop_back())
        domains_[trail_.back().symbol] = trail_.back().keep;
      for (; satisfied_.size() > satisfied; satisfied_.pop_back())
        states_[satisfied_.back()] = State::idle;
      for (; !queue_.empty(); queue_.pop_front()) states_[queue_.front()] = State::idle;
    }

    void enqueue(int index) {
      if (states_[index] != State::idle) return;
      states_[index] = State::queued;
      queue_.push_back(index);
    }

    bool narrow(int symbol, DigitSet keep) {
      const DigitSet before = domains_[symbol];
      const DigitSet after = before & keep;
      if (after == before) return true;
      if (after.empty()) return false;
      trail_.push_back({symbol, before});
      domains_[symbol] = after;
      // A hole in the middle of a domain changes no bound and no residue.
      const bool hole = after.lowest() == before.lowest() && after.highest() == before.highest();
      for (const int index : plan_.watchers_[symbol]) {
        if (!hole || rows_[index]) enqueue(index);
      }
      return !after.single() || fix(symbol);
    }

    // A symbol that has only one digit left takes it from those that must differ.
    bool fix(int symbol) {
      const DigitSet digit = domains_[symbol];
      digits_[symbol] = static_cast<Digit>(digit.lowest());
      const auto strike = [&](const std::vector<int>& others) {
        return std::ranges::all_of(others, [&](int other) {
          return other == symbol || (domains_[other] & digit).empty() ||
                 narrow(other, domains_[other] - digit);
        });
      };
      const bool blank = puzzle_.symbols[symbol].blank;
      if (puzzle_.distinct(symbol) && !strike(plan_.letters_)) return false;
      return !puzzle_.rules.blanks_differ || strike(blank ? plan_.letters_ : plan_.blanks_);
    }

    bool propagate() {
      while (!queue_.empty()) {
        const int index = queue_.front();
        queue_.pop_front();
        states_[index] = State::idle;
        const bool holds = revise(index);
        if (!tally_.spend(plan_.watched_[index].work + calculator_.take_work()) || !holds)
          return false;
      }
      return true;
    }

    bool revise(int index) {
      const WatchedRelation& watched = plan_.watched_[index];
      const model::Relation& relation = puzzle_.relations[watched.relation];
      narrowings_.clear();
      std::optional<lower::ShortProduct>& row = rows_[index];
      if (!(row ? row->narrow(domains_, narrowings_)
                : bounds_.narrow(relation, domains_, narrowings_)))
        return false;
      if (!row && bounds_.proved()) return satisfy(index);
      if (!apply_narrowings()) return false;

      int unknowns = 0;
      int unknown = model::none;
      for (const int symbol : watched.symbols) {
        if (domains_[symbol].single()) continue;
        unknown = symbol;
        if (++unknowns > 1) break;
      }
      if (unknowns > 0 && !row &&
          (!residues_.narrow(watched.relation, domains_, narrowings_) || !apply_narrowings()))
        return false;
      // If it narrowed anything it is queued again, and exact arithmetic can wait until then.
      if (unknowns > 1 || states_[index] == State::queued) return true;
      if (unknowns == 0) return calculator_.holds(relation, digits_) && satisfy(index);
      DigitSet keep;
      for (const int digit : domains_[unknown]) {
        digits_[unknown] = static_cast<Digit>(digit);
        if (calculator_.holds(relation, digits_)) keep |= DigitSet::of(digit);
      }
      return satisfy(index) && narrow(unknown, keep);
    }

    bool apply_narrowings() {
      const bool alive = std::ranges::all_of(narrowings_, [this](const lower::Narrowing& each) {
        return narrow(each.symbol, each.keep);
      });
      narrowings_.clear();
      return alive;
    }

    bool satisfy(int index) {
      states_[index] = State::satisfied;
      satisfied_.push_back(index);
      return true;
    }

    const GeneralSearch& plan_;
    const model::Puzzle& puzzle_;
    Tally& tally_;
    lower::Bounds bounds_;
    lower::Residues residues_;
    lower::Calculator calculator_;
    Domains domains_;
    Assignment digits_;  // It is right for each symbol with one digit left.
    std::vector<State> states_;
    std::vector<GuessRecord> records_;
    std::vector<std::optional<lower::ShortProduct>> rows_;
    std::deque<int> queue_;
    std::vector<lower::Narrowing> trail_;  // It keeps domains as they were before each change.
    std::vector<int> satisfied_;
    std::vector<lower::Narrowing> narrowings_;
  };

  const lower::Problem& problem_;
  const model::Puzzle& puzzle_;
  std::vector<WatchedRelation> watched_;
  std::vector<std::vector<int>> watchers_;  // Each symbol has its indices into `watched_`.
  std::vector<GuessableWord> words_;
  std::vector<double> worth_;  // It is indexed by symbol.
  std::vector<int> letters_;
  std::vector<int> blanks_;
};

}  // namespace

std::unique_ptr<Search> plan_general(const lower::Problem& problem) {
  return std::make_unique<GeneralSearch>(problem);
}

}  // namespace sendmore::kernels
