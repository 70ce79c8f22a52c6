// The product kernel: distinct letters and an equation that is a polynomial in its words.
//
// Letters are placed column by column from the units, and the polynomial f must be 0 modulo
// base^(k+1) once column k is complete. Above the units that condition is linear. A letter with
// digit d in column k adds d × base^k to its word, so
//
//     f changes by  d × base^k × (∂f/∂word)  modulo base^(k+1)
//
// and the derivative, the letter's slope, matters only modulo the base, where it depends on the
// units digits alone. So the column's last letter is looked up, not tried.
//
// Where both sides end in the same letters or in zeros, the columns say little. Then the leading
// letters may go first, and bounds prune from the left. The last few letters are often cheaper to
// try in every way than to prune. Whatever passes these tests is checked in exact arithmetic.
//
//     equation   f on a batch of nodes: residues and bounds
//     sample     how often those tests pass
//     plan       the order of the letters, and its cost
//     walk       the search
//     tail       the last few letters, laid out for `sweep` to try in vector lanes

#include "solving/kernels/kernel.hpp"
#include "solving/kernels/products/walk.hpp"

namespace sendmore::kernels {
namespace {

class ProductSearch final : public Search {
 public:
  ProductSearch(const lower::Problem& problem, ProductEquation equation, ProductPlan plan,
                bool portable)
      : prepared_{problem, std::move(equation), std::move(plan), ColumnTable(problem.base()), {}} {
    if (prepared_.plan.tail)
      prepared_.tail.emplace(prepared_.equation, *prepared_.plan.tail, portable);
  }

  void run(const Domains& domains, Tally& tally) const override {
    walk_products(prepared_, domains, tally);
  }

  [[nodiscard]] double cost() const override { return prepared_.plan.cost; }

  // Dividing on a letter that is looked up or left to the tail would only repeat work.
  [[nodiscard]] std::vector<int> split_order() const override {
    std::vector<int> order;
    for (const ProductStage& stage : prepared_.plan.stages) {
      if (stage.first != model::none) order.push_back(stage.first);
      if (!stage.solves) order.push_back(stage.last);
    }
    return order;
  }

 private:
  PreparedProduct prepared_;
};

// This numbers the polynomial's words from 0, and returns the puzzle's word for each number.
std::vector<int> renumber_words(lower::Polynomial& polynomial) {
  std::vector<int> words;
  for (lower::Monomial& monomial : polynomial) {
    for (int& word : monomial.words) {
      const auto number = static_cast<int>(std::ranges::find(words, word) - words.begin());
      if (number == size_of(words)) words.push_back(word);
      word = number;
    }
  }
  return words;
}

std::unique_ptr<Search> plan(const lower::Problem& problem, bool portable) {
  constexpr std::size_t most_relations = 64;  // Each may be planned, so this bounds the time.
  if (!problem.all_open_distinct() || problem.blanks_must_differ() ||
      problem.relations.size() > most_relations)
    return nullptr;
  std::optional<ProductEquation> best_equation;
  ProductPlan best;
  for (const int relation : problem.relations) {
    auto polynomial = lower::as_polynomial(*problem.puzzle, problem.puzzle->relations[relation]);
    if (!polynomial) continue;
    const std::vector<int> words = renumber_words(*polynomial);
    if (words.size() > ProductEquation::most_words) continue;
    ProductEquation equation(problem, std::move(*polynomial), words);
    // The low columns of a long sum may cancel, and then nothing prunes. Other kernels see that.
    if (problem.only_sums() && !equation.short_words()) return nullptr;
    ProductPlan plan = make_product_plan(problem, equation);
    if (plan.cost >= best.cost) continue;
    best_equation.emplace(std::move(equation));
    best = std::move(plan);
    if (best.cheap()) break;
  }
  if (!best_equation) return nullptr;
  return std::make_unique<ProductSearch>(problem, std::move(*best_equation), std::move(best),
                                         portable);
}

}  // namespace

std::unique_ptr<Search> plan_products(const lower::Problem& problem) {
  return plan(problem, false);
}

std::unique_ptr<Search> plan_products_portable(const lower::Problem& problem) {
  return plan(problem, true);
}

}  // namespace sendmore::kernels
