// The walk goes through the product kernel's tree, depth first over batches of nodes. Each step is
// a plain loop over a batch, with hardly a branch on the outcome of a test, since a mispredicted
// branch costs more than the test.

#include "solving/kernels/products/walk.hpp"

#include "solving/kernels/link.hpp"
#include "solving/lower/calculator.hpp"

namespace sendmore::kernels {
namespace {

// A level is the batch that a stage expands. Its arrays start out unset, to keep a short run short.
struct Level {
  template <class T>
  using PerNode = std::array<T, product_batch>;

  int size = 0;
  BatchRow* values = nullptr;  // Each word has a row, with 0 for the letters not yet placed.
  PerNode<Link> links;
  PerNode<std::uint64_t> free;
  PerNode<int> residues;             // Each is f / base^column, modulo the base but not reduced.
  PerNode<std::uint16_t> ancestors;  // They are at the last level where slopes were found.
  // The slopes of the stage's letters are indexed by ancestor.
  PerNode<std::uint16_t> first_slopes;
  PerNode<std::uint16_t> last_slopes;
};

class Walk {
 public:
  Walk(const PreparedProduct& prepared, const Domains& domains, Tally& tally)
      : problem_(prepared.problem),
        equation_(prepared.equation),
        stages_(prepared.plan.stages),
        table_(prepared.table),
        tail_(prepared.tail),
        domains_(domains),
        tally_(tally),
        levels_(new Level[stages_.size() + 1]),
        rows_(new BatchRow[(stages_.size() + 1) * equation_.words()]),
        digits_(problem_.known) {
    for (int depth = 0; depth <= size_of(stages_); ++depth)
      levels_[depth].values = rows_.get() + (depth * equation_.words());
  }

  void run() {
    Level& root = levels_[0];
    root.size = 1;
    root.free[0] = problem_.open_digits().bits();
    root.ancestors[0] = 0;
    for (int word = 0; word < equation_.words(); ++word)
      root.values[word][0] = equation_.constant(word);
    descend(0);
  }

 private:
  void descend(int depth) {
    if (depth < size_of(stages_)) {
      for (int later = depth; later < size_of(stages_); ++later) {
        if (stages_[later].slopes_from == depth) find_slopes(levels_[depth], later);
      }
      expand(depth);
    } else if (tail_) {
      run_tail();
    } else {
      for (int node = 0; node < levels_[depth].size; ++node) confirm(node);
    }
  }

  // A slope is how much f / base^column grows when a letter goes from 0 to 1.
  void find_slopes(Level& level, int depth) {
    const ProductStage& stage = stages_[depth];
    const Modulus below = equation_.modulus(stage.column);
    const Modulus through = equation_.modulus(stage.column + 1);
    equation_.evaluate(level.values, 0, level.size, through, results_);
    for (const int symbol : {stage.first, stage.last}) {
      if (symbol == model::none) continue;
      add_to_all(level, symbol, 1);
      equation_.evaluate(level.values, 0, level.size, through, other_results_);
      add_to_all(level, symbol, -1);
      auto& slopes =
          symbol == stage.last ? levels_[depth].last_slopes : levels_[depth].first_slopes;
      for (int node = 0; node < level.size; ++node) {
        const std::int64_t growth = through.reduce(other_results_[node] - results_[node]);
        slopes[node] = static_cast<std::uint16_t>(table_.reduce(below.small_quotient(growth)));
      }
    }
    for (int node = 0; node < level.size; ++node)
      level.ancestors[node] = static_cast<std::uint16_t>(node);
    tally_.spend(level.size * 3 * equation_.work_of_evaluating());  // It evaluated up to 3 times.
  }

  void add_to_all(const Level& level, int symbol, int digit) const {
    const int size = level.size;
    for (int word = 0; word < equation_.words(); ++word) {
      const std::int64_t change = equation_.weight(symbol, word) * digit;
      if (change == 0) continue;
      for (int node = 0; node < size; ++node) level.values[word][node] += change;
    }
  }

  void find_residues(Level& level, int column) {
    const Modulus below = equation_.modulus(column);
    const Modulus through = equation_.modulus(column + 1);
    const int size = level.size;
    equation_.evaluate(level.values, 0, size, through, results_);
    for (int node = 0; node < size; ++node)
      level.residues[node] = below.small_quotient(through.reduce(results_[node]));
  }

  void expand(int depth) {
    const ProductStage& stage = stages_[depth];
    Level& level = levels_[depth];
    Level& next = levels_[depth + 1];
    if (!tally_.spend(level.size * stage.work_per_parent)) return;
    if (stage.solves) find_residues(level, stage.column);
    next.size = 0;
    Cursor cursor;
    while (cursor.node < level.size && !tally_.stopped()) {
      const int first = next.size;
      if (stage.first != model::none) {
        link_pairs(stage, level, cursor, next);
      } else {
        link_singles(stage, level, cursor, next);
      }
      build_children(stage, level, next, first);
      // A thin batch is topped up first.
      if (next.size < product_batch / 2 && cursor.node < level.size) continue;
      inherit(level, next);
      if (next.size > 0) descend(depth + 1);
      next.size = 0;
    }
  }

  struct Cursor {
    int node = 0;
    DigitSet tried;  // That node's first letter has tried these.
  };

  // These two go on from the cursor for as long as the children are sure to fit.

  void link_singles(const ProductStage& stage, const Level& level, Cursor& cursor, Level& next) {
    const DigitSet domain = domains_[stage.last];
    const Link* const full = &next.links[product_batch - problem_.base()];
    Link* to = &next.links[next.size];
    int node = cursor.node;
    for (; node < level.size && to < full; ++node) {
      DigitSet digits = DigitSet(level.free[node]) & domain;
      if (stage.solves) {
        const int slope = level.last_slopes[level.ancestors[node]];
        digits &= table_.digits_for(slope)[table_.reduce(level.residues[node])];
      }
      to = add_links(to, node, no_digit, digits);
    }
    tally_.spend((node - cursor.node) * work_per_product_try);
    cursor.node = node;
    next.size = static_cast<int>(to - next.links.data());
  }

  void link_pairs(const ProductStage& stage, const Level& level, Cursor& cursor, Level& next) {
    const DigitSet first_domain = domains_[stage.first];
    const DigitSet last_domain = domains_[stage.last];
    const Link* const full = &next.links[product_batch - problem_.base()];
    Link* to = &next.links[next.size];
    int tries = 0;
    auto [node, tried] = cursor;
    for (; node < level.size; ++node, tried = {}) {
      const DigitSet free(level.free[node]);
      const int residue = level.residues[node];
      const int slope = level.first_slopes[level.ancestors[node]];
      const DigitSet* solutions = table_.digits_for(level.last_slopes[level.ancestors[node]]);
      std::uint64_t untried = ((free & first_domain) - tried).bits();
      for (; untried != 0 && to < full; untried &= untried - 1, ++tries) {
        const int digit = DigitSet(untried).lowest();
        const DigitSet right = solutions[table_.reduce(residue + (slope * digit))];
        to = add_links(to, node, digit, (right & free & last_domain) - DigitSet::of(digit));
      }
      if (untried == 0) continue;
      tried = free - DigitSet(untried);
      break;
    }
    tally_.spend(tries * work_per_product_try);
    cursor = {node, tried};
    next.size = static_cast<int>(to - next.links.data());
  }

  // This works out the values of the nodes from `first` on, and keeps those that pass the tests.
  void build_children(const ProductStage& stage, const Level& level, Level& next, int first) {
    const int end = next.size;
    tally_.tested(end - first);
    tally_.spend((end - first) * stage.work_per_child);
    for (int word = 0; word < equation_.words(); ++word) {
      const std::int64_t first_weight =
          stage.first != model::none ? equation_.weight(stage.first, word) : 0;
      const std::int64_t last_weight = equation_.weight(stage.last, word);
      const BatchRow& from = level.values[word];
      BatchRow& to = next.values[word];
      if (first_weight == 0 && last_weight == 0) {
        for (int node = first; node < end; ++node) to[node] = from[next.links[node].parent()];
        continue;
      }
      for (int node = first; node < end; ++node) {
        const Link link = next.links[node];
        to[node] = from[link.parent()] + (first_weight * link.first_digit()) +
                   (last_weight * link.last_digit());
      }
    }
    if (stage.columns_to_check != 0) {
      const Modulus modulus = equation_.modulus(stage.columns_to_check);
      equation_.evaluate(next.values, first, end, modulus, results_);
      for (int node = first; node < end; ++node)
        results_[node] = static_cast<int>(modulus.divides(results_[node]));
      keep_passed(next, first);
    }
    if (!stage.unplaced.empty()) {
      equation_.test_bounds(next.values, first, next.size, stage.unplaced, results_);
      keep_passed(next, first);
    }
  }

  void keep_passed(Level& level, int first) const {
    std::array<int, product_batch> kept;
    int end = first;
    for (int node = first; node < level.size; ++node) {
      kept[end] = node;
      end += static_cast<int>(results_[node]);
    }
    if (end == level.size) return;
    level.size = end;
    for (int node = first; node < end; ++node) level.links[node] = level.links[kept[node]];
    for (BatchRow& row : std::span(level.values, equation_.words())) {
      for (int node = first; node < end; ++node) row[node] = row[kept[node]];
    }
  }

  static void inherit(const Level& level, Level& next) {
    for (int node = 0; node < next.size; ++node) {
      const Link link = next.links[node];
      next.free[node] = (DigitSet(level.free[link.parent()]) - link.digits()).bits();
      next.ancestors[node] = level.ancestors[link.parent()];
    }
  }

  void run_tail() {
    const Level& level = levels_[stages_.size()];
    const ProductTail::Shape& shape = tail_->shape();
    const auto work = static_cast<std::uint64_t>(shape.work);
    for (int first = 0; first < level.size && tally_.spend(work);
         first += ProductTail::nodes_at_once) {
      const int nodes = std::min(ProductTail::nodes_at_once, level.size - first);
      tally_.tested(nodes * shape.placements);
      const auto free = std::span(level.free).subspan(first, nodes);
      tail_->find_hits(level.values, first, free, workspace_);
      for (int node = 0; node < nodes; ++node) {
        for (const ProductTail::Hit& hit : workspace_.hits[node]) {
          if (take_digits(shape, hit)) confirm(first + node);
        }
      }
    }
  }

  // The tail knows nothing of domains, so this fails if a digit is outside its own.
  bool take_digits(const ProductTail::Shape& shape, const ProductTail::Hit& hit) {
    for (int letter = 0; letter < shape.letters(); ++letter) {
      const int symbol = shape.symbols[letter];
      if (symbol == model::none) continue;
      if (!domains_[symbol].has(hit[letter])) return false;
      digits_[symbol] = hit[letter];
    }
    return true;
  }

  // The node is of the last level, and the tail's digits are taken as they stand.
  void confirm(int node) {
    if (!tally_.spend(work_per_product_candidate)) return;
    for (int depth = size_of(stages_); depth > 0; --depth) {
      const ProductStage& stage = stages_[depth - 1];
      const Link link = levels_[depth].links[node];
      if (stage.first != model::none) digits_[stage.first] = link.first_digit();
      digits_[stage.last] = link.last_digit();
      node = static_cast<int>(link.parent());
    }
    if (!equation_.may_hold(digits_)) return;
    if (!calculator_) calculator_.emplace(*problem_.puzzle);
    const bool solved = calculator_->all_hold(problem_.relations, digits_);
    if (tally_.spend(calculator_->take_work()) && solved) tally_.found(digits_);
  }

  const lower::Problem& problem_;
  const ProductEquation& equation_;
  const std::vector<ProductStage>& stages_;
  const ColumnTable& table_;
  const std::optional<ProductTail>& tail_;
  const Domains& domains_;
  Tally& tally_;
  // NOLINTBEGIN(*-avoid-c-arrays): a vector would clear them
  std::unique_ptr<Level[]> levels_;
  std::unique_ptr<BatchRow[]> rows_;
  // NOLINTEND(*-avoid-c-arrays)
  BatchRow results_;
  BatchRow other_results_;
  ProductTail::Workspace workspace_;
  std::optional<lower::Calculator> calculator_;
  Assignment digits_;
};

}  // namespace

void walk_products(const PreparedProduct& prepared, const Domains& domains, Tally& tally) {
  Walk(prepared, domains, tally).run();
}

}  // namespace sendmore::kernels
