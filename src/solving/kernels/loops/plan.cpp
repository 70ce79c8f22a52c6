#include "solving/kernels/loops/plan.hpp"

#include "solving/kernels/loops/pass_rates.hpp"
#include "solving/lower/polynomial.hpp"

namespace sendmore::kernels {
namespace {

class LoopPlanner {
 public:
  explicit LoopPlanner(const lower::Problem& problem)
      : problem_(problem),
        puzzle_(*problem.puzzle),
        digits_(problem.open_digits().size()),
        places_before_(problem.open.size(), INT32_MAX) {
    for (const int index : problem.relations) {
      const model::Relation& relation = puzzle_.relations[index];
      symbols_.push_back(symbols_in(relation.first, relation.last()));
    }
  }

  LoopPlan run() {
    constexpr double worth_sampling = 20'000;
    constexpr std::size_t most_weighed = 6;
    rates_ = symbols_.size() > 1 && assignments(all()) > worth_sampling
                 ? pass_rates(problem_)
                 : std::vector<double>(symbols_.size(), 1);
    endings_ = {{.cost = assignments(all())}};
    for (int at = 0; at < size_of(problem_.relations); ++at) add_endings(at);
    std::ranges::stable_sort(endings_, {}, &Ending::cost);
    std::optional<LoopPlan> best;
    std::size_t weighed = 0;
    // The ending that does nothing comes last, and never fails.
    for (const Ending& ending : endings_) {
      LoopPlan plan;
      if ((++weighed > most_weighed && ending.symbols != 0) || !make_plan(ending, plan)) continue;
      if (!best || plan.cost < best->cost) best = std::move(plan);
      if (symbols_.size() == 1) break;
    }
    return std::move(best).value_or(LoopPlan());
  }

 private:
  using Symbols = std::uint64_t;  // Bit i stands for the open symbol i.
  struct Addend {
    SignedNode term;
    Symbols symbols = 0;
    int first = 0;  // Its nodes begin here.
  };
  struct Ending {
    Finish::Kind kind = Finish::Kind::nothing;
    int relation = model::none;  // It is an index into the relations of the problem.
    Symbols symbols = 0;
    std::vector<SignedNode> own{};  // These terms have the symbols, and are equal to the key.
    Key key{};
    double cost = 0;
  };

  // These are about the work for a lane, beside a plain one of 1.
  static constexpr double reading_work = 4;
  static constexpr double look_up_work = 8;

  [[nodiscard]] Symbols all() const { return (Symbols{1} << problem_.open.size()) - 1; }

  Symbols symbols_in(int first, int last) {
    Symbols symbols = 0;
    for (const model::Node& node : std::span(puzzle_.nodes).subspan(first, last - first + 1)) {
      if (node.op != model::Op::word) continue;
      int before = 0;
      for (const model::Cell cell : puzzle_.cells_of(node.word)) {
        if (!problem_.is_open(cell)) continue;
        const auto bit = std::ranges::find(problem_.open, cell.symbol()) - problem_.open.begin();
        symbols |= Symbols{1} << bit;
        places_before_[bit] = std::min(places_before_[bit], before++);
      }
    }
    return symbols;
  }

  [[nodiscard]] std::vector<int> listed(Symbols symbols) const {
    std::vector<int> list;
    for (const int bit : DigitSet(symbols)) list.push_back(problem_.open[bit]);
    return list;
  }

  [[nodiscard]] double assignments(std::span<const int> symbols) const {
    double ways = 1;
    int free = digits_;
    for (const int symbol : symbols) {
      ways *= problem_.domains[symbol].size();
      if (puzzle_.distinct(symbol)) ways *= std::max(1, free--) / static_cast<double>(digits_);
    }
    return ways;
  }
  [[nodiscard]] double assignments(Symbols symbols) const { return assignments(listed(symbols)); }

  void gather_addends(int first, SignedNode term, std::vector<Addend>& addends) {
    const model::Node& node = puzzle_.nodes[term.node];
    if (node.op != model::Op::add && node.op != model::Op::subtract) {
      addends.push_back({term, symbols_in(first, term.node), first});
      return;
    }
    gather_addends(first, {node.left, term.sign}, addends);
    gather_addends(node.left + 1, {node.right, node.op == model::Op::add ? term.sign : -term.sign},
                   addends);
  }

  void gather_factors(int first, SignedNode term, std::vector<Addend>& factors) {
    const model::Node& node = puzzle_.nodes[term.node];
    if (node.op != model::Op::multiply && node.op != model::Op::divide) {
      factors.push_back({term, symbols_in(first, term.node), first});
      return;
    }
    // A divisor stays whole, as a division by 0 inside it must not turn into a product.
    gather_factors(first, {node.left, 1}, factors);
    if (node.op == model::Op::multiply) {
      gather_factors(node.left + 1, {node.right, 1}, factors);
    } else {
      factors.push_back({{node.right, -1}, symbols_in(node.left + 1, node.right)});
    }
  }

  // This sets some addends of an equation against the others, and gives the symbols of those.
  static Symbols set_apart(std::span<const Addend> addends, std::size_t first, std::size_t end,
                           Ending& ending) {
    const int sign = addends[first].term.sign;
    Symbols others = 0;
    for (std::size_t index = 0; index < addends.size(); ++index) {
      const Addend& addend = addends[index];
      if (index >= first && index < end) {
        ending.own.push_back({addend.term.node, addend.term.sign * sign});
        ending.symbols |= addend.symbols;
      } else {
        ending.key.addends.push_back({addend.term.node, -addend.term.sign * sign});
        others |= addend.symbols;
      }
    }
    return others;
  }

  void add_look_up(int at, std::span<const Addend> addends, std::size_t first, std::size_t end) {
    constexpr double most_rows = 1e6;
    Ending ending{Finish::Kind::look_up, at};
    const Symbols others = set_apart(addends, first, end, ending);
    const double rows = assignments(ending.symbols);
    ending.cost =
        (rows * work_per_table_row) + (assignments(all() & ~ending.symbols) * look_up_work);
    if ((ending.symbols & others) == 0 && rows <= most_rows) offer(ending);
  }

  // Any factor of the addend can be read off, if it is a word or the square of one.
  void add_readings(int at, std::span<const Addend> addends, std::size_t index) {
    std::vector<Addend> factors;
    gather_factors(addends[index].first, {addends[index].term.node, 1}, factors);
    for (const Addend& factor : factors) {
      const model::Node& node = puzzle_.nodes[factor.term.node];
      const bool is_squared =
          node.op == model::Op::power && lower::small_constant(puzzle_, node.right) == 2;
      const model::Node& word = is_squared ? puzzle_.nodes[node.left] : node;
      if (factor.term.sign < 0 || word.op != model::Op::word) continue;
      Ending ending{Finish::Kind::read_off, at};
      Symbols others = set_apart(addends, index, index + 1, ending);
      for (const Addend& other : factors) {
        if (&other == &factor) continue;
        ending.key.factors.push_back(other.term);
        others |= other.symbols;
      }
      ending.key.is_squared = is_squared;
      ending.key.word = word.word;
      ending.symbols = factor.symbols & ~others;
      ending.cost = assignments(all() & ~ending.symbols) * reading_work;
      offer(ending);
    }
  }

  void offer(const Ending& ending) {
    if (ending.symbols != 0 && ending.cost < endings_[0].cost) endings_.push_back(ending);
  }

  void add_endings(int at) {
    constexpr std::size_t most_addends = 24;
    const model::Relation& relation = puzzle_.relations[problem_.relations[at]];
    if (relation.test != model::Test::equal) return;
    std::vector<Addend> addends;
    gather_addends(relation.first, {relation.left, 1}, addends);
    gather_addends(relation.left + 1, {relation.right, -1}, addends);
    if (addends.size() > most_addends) return;
    for (std::size_t first = 0; first < addends.size(); ++first) {
      add_readings(at, addends, first);
      add_look_up(at, addends, first, first + 1);
      if (first > 1) add_look_up(at, addends, 0, first);
      if (first > 0 && first + 1 < addends.size()) add_look_up(at, addends, first, addends.size());
    }
  }

  // The relation that leaves the fewest assignments comes next. Its leading digits go first, as
  // they tell the bounds most.
  [[nodiscard]] std::vector<int> order_of(Symbols left) const {
    std::vector<int> order;
    const Symbols finishing = all() & ~left;
    while (left != 0) {
      Symbols next = left;
      double fewest = infinity;
      for (std::size_t at = 0; at < symbols_.size(); ++at) {
        const Symbols own = symbols_[at] & left;
        if ((symbols_[at] & finishing) != 0 || own == 0) continue;
        const double leaves = assignments(own) * rates_[at];
        if (leaves >= fewest) continue;
        next = own;
        fewest = leaves;
      }
      std::vector<int> bits;
      for (const int bit : DigitSet(next)) bits.push_back(bit);
      std::ranges::stable_sort(bits, {}, [this](int bit) { return places_before_[bit]; });
      for (const int bit : bits) order.push_back(problem_.open[bit]);
      left &= ~next;
    }
    return order;
  }

  // Letters need a block for each set of digits that the head can take.
  [[nodiscard]] double blocks_after(std::span<const int> order, int head) const {
    const auto is_distinct = [this](int symbol) { return puzzle_.distinct(symbol); };
    if (std::ranges::none_of(order.subspan(head), is_distinct)) return 1;
    double sets = 1;
    for (int taken = 0; taken < std::ranges::count_if(order.first(head), is_distinct); ++taken)
      sets *= std::max(1, digits_ - taken) / (taken + 1.0);
    return std::min(sets, assignments(order.first(head)));
  }

  // This share of the assignments meets all the relations that are known at a depth.
  [[nodiscard]] double passing(const LoopPlan& plan, int depth) const {
    double share = 1;
    for (std::size_t at = 0; at < rates_.size(); ++at)
      share *= plan.known_from[at] <= depth ? rates_[at] : 1;
    return share;
  }

  // This gives the best length of the head, and the work that it takes beside that of the lanes.
  [[nodiscard]] std::pair<int, double> divide(const LoopPlan& plan) const {
    constexpr double most_lanes = 1100;  // The columns at work stay in the first cache.
    constexpr double most_kept_lanes = 800'000;
    constexpr double work_per_digit = 80;
    constexpr double work_per_sweep = 150;
    constexpr double work_per_kept_lane = 20;
    constexpr double usual_work_per_lane = 4;
    const std::span order = plan.order;
    std::pair best{size_of(order), infinity};
    double least = infinity;
    double work_of_head = 0;
    for (int head = 0; head <= size_of(order); ++head) {
      const double ways = assignments(order.first(head));
      if (head > 0) work_of_head += ways * passing(plan, head - 1) * work_per_digit;
      const double sweeps = ways * passing(plan, head);
      const double lanes = assignments(order) / ways;
      const double kept = lanes * std::min(blocks_after(order, head), sweeps + 1);
      if (head < size_of(order) && (lanes > most_lanes || kept > most_kept_lanes)) continue;
      const double work = work_of_head + (sweeps * work_per_sweep) + (kept * work_per_kept_lane);
      if (work + (sweeps * lanes * usual_work_per_lane) >= least) continue;
      least = work + (sweeps * lanes * usual_work_per_lane);
      best = {head, work};
    }
    return best;
  }

  static double work_per_lane(const LoopPlan& plan) {
    constexpr double work_per_pass = 0.3;
    constexpr double work_per_call = 10;
    constexpr double work_of_the_calculator = 100;
    double work = work_per_pass;
    for (const Instruction& each : plan.program.instructions) {
      const bool is_slow =
          each.code == Instruction::Code::call || each.code == Instruction::Code::gcd;
      if (each.stage == Stage::mixed && each.is_needed)
        work += is_slow ? work_per_call : work_per_pass;
    }
    const bool finishes = plan.finish.kind != Finish::Kind::nothing;
    if (finishes) work += plan.finish.kind == Finish::Kind::look_up ? look_up_work : reading_work;
    return work + (plan.late.empty() ? 0 : work_of_the_calculator / (finishes ? 10 : 1));
  }

  [[nodiscard]] std::size_t place_of(int relation) const {
    return std::ranges::find(problem_.relations, relation) - problem_.relations.begin();
  }

  bool make_finish(const Ending& ending, LoopPlan& plan) const {
    plan.finish = {ending.kind, listed(ending.symbols)};
    plan.finish.word = ending.key.word;
    if (ending.kind != Finish::Kind::look_up) return true;
    std::optional<Program> table = compile(problem_, plan.finish.symbols, 0, {}, {ending.own});
    // Fractions that differ have keys that differ, if their cross products are exact.
    if (!table || table->key_above * plan.program.key_below > largest_value ||
        table->key_below * plan.program.key_above > largest_value)
      return false;
    plan.finish.table = std::move(*table);
    plan.finish.rows = assignments(ending.symbols);
    return true;
  }

  bool make_plan(const Ending& ending, LoopPlan& plan) const {
    plan = {};
    plan.order = order_of(all() & ~ending.symbols);

    std::vector<int> compiled;
    for (int at = 0; at < size_of(problem_.relations); ++at) {
      int depth = at == ending.relation ? size_of(plan.order) + 1 : 0;
      for (const int symbol : listed(symbols_[at])) {
        const auto position = std::ranges::find(plan.order, symbol) - plan.order.begin();
        depth = std::max(depth, static_cast<int>(position) + 1);
      }
      plan.known_from.push_back(depth);
      if (at != ending.relation)
        (depth > size_of(plan.order) ? plan.late : compiled).push_back(problem_.relations[at]);
    }
    const auto [head, work] = divide(plan);
    // A call skips the lanes that have failed, so the relation that fails most goes first.
    std::ranges::stable_sort(compiled, {},
                             [this](int relation) { return rates_[place_of(relation)]; });
    std::optional<Program> program = compile(problem_, plan.order, head, compiled, ending.key);
    if (!program) return false;
    plan.program = std::move(*program);
    plan.calculated.resize(head + 1);
    for (const int relation : plan.program.uncompiled) {
      const std::size_t at = place_of(relation);
      (plan.known_from[at] <= head ? plan.calculated[plan.known_from[at]] : plan.late)
          .push_back(relation);
    }
    if (!make_finish(ending, plan)) return false;
    plan.lanes = assignments(plan.order) * passing(plan, head);
    plan.cost = work + (plan.lanes * work_per_lane(plan)) + (plan.finish.rows * work_per_table_row);
    return true;
  }

  const lower::Problem& problem_;
  const model::Puzzle& puzzle_;
  int digits_;
  std::vector<int> places_before_;  // Each open symbol stands so near to the front of a word.
  std::vector<Symbols> symbols_;    // These two are indexed as the relations of the problem are.
  std::vector<double> rates_;
  std::vector<Ending> endings_;
};

}  // namespace

std::optional<LoopPlan> plan_of_loops(const lower::Problem& problem) {
  constexpr std::size_t most_symbols = 40;
  constexpr std::size_t most_nodes = 600;  // The compiler recurses.
  constexpr std::size_t most_cells = 4000;
  if (problem.open.empty() || problem.open.size() > most_symbols || problem.blanks_must_differ() ||
      problem.puzzle->nodes.size() > most_nodes || problem.puzzle->cells.size() > most_cells)
    return std::nullopt;
  return LoopPlanner(problem).run();
}

}  // namespace sendmore::kernels
