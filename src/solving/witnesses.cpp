#include "solving/witnesses.hpp"

#include "solving/lower/extension.hpp"
#include "solving/lower/polynomial.hpp"

namespace sendmore::solving {
namespace {

// It stands for word = factor × witness^degree + remainder.
struct WitnessedWord {
  int node = 0;
  int degree = 1;
  std::int64_t factor = 1;
  std::int64_t remainder = 0;
};

std::optional<WitnessedWord> as_witnessed(const model::Puzzle& puzzle,
                                          const model::Relation& relation) {
  using model::Test;
  const auto constant = [&](int node) { return lower::small_constant(puzzle, node).value_or(-1); };
  const model::Node& left = puzzle.nodes[relation.left];
  WitnessedWord form{relation.left};
  if (relation.test == Test::square || relation.test == Test::cube) {
    form.degree = relation.test == Test::square ? 2 : 3;
  } else if (relation.test == Test::odd || relation.test == Test::even) {
    form = {relation.left, 1, 2, relation.test == Test::odd ? 1 : 0};
  } else if (relation.test == Test::divisible) {
    form.factor = constant(relation.right);
  } else if (relation.test == Test::equal && left.op == model::Op::remainder) {
    form = {left.left, 1, constant(left.right), constant(relation.right)};
  } else {
    return std::nullopt;
  }
  const bool fits = !relation.negated && puzzle.nodes[form.node].op == model::Op::word &&
                    form.remainder >= 0 && form.remainder < form.factor;
  return fits ? std::optional(form) : std::nullopt;
}

model::Relation equation_for(const WitnessedWord& form, model::Puzzle& puzzle) {
  const int length = puzzle.words[puzzle.nodes[form.node].word].length;
  lower::Extension with(puzzle);
  int left = with.unknown((length + form.degree - 1) / form.degree);
  if (form.degree > 1) left = with.apply(model::Op::power, left, with.number(form.degree));
  if (form.factor > 1) left = with.apply(model::Op::multiply, left, with.number(form.factor));
  if (form.remainder > 0) left = with.apply(model::Op::add, left, with.number(form.remainder));
  return with.relation(model::Test::equal, left, with.copy({form.node, form.node}));
}

class HiddenWitnesses final : public kernels::Search {
 public:
  HiddenWitnesses(std::shared_ptr<const Witnessed> witnessed, std::unique_ptr<Search> search)
      : witnessed_(std::move(witnessed)), search_(std::move(search)) {}

  void run(const Domains& domains, kernels::Tally& tally) const override {
    run_slice(domains, {}, tally);
  }

  void run_slice(const Domains& domains, Slice slice, kernels::Tally& tally) const override {
    Domains all = witnessed_->problem.domains;
    for (std::size_t symbol = 0; symbol < domains.size(); ++symbol) all[symbol] &= domains[symbol];
    if (std::ranges::any_of(all, &DigitSet::empty)) return;
    tally.show_only(domains.size());
    if (slice.count == 1) {
      search_->run(all, tally);
    } else {
      search_->run_slice(all, slice, tally);
    }
  }

  [[nodiscard]] double cost() const override { return search_->cost(); }
  [[nodiscard]] std::vector<int> split_order() const override { return {}; }
  [[nodiscard]] bool has_slices() const override { return search_->has_slices(); }

 private:
  std::shared_ptr<const Witnessed> witnessed_;
  std::unique_ptr<Search> search_;
};

}  // namespace

std::shared_ptr<const Witnessed> with_witnesses(const lower::Problem& problem) {
  constexpr std::size_t most_cells = 1000;
  const model::Puzzle& puzzle = *problem.puzzle;
  if (puzzle.rules.blanks_differ || !problem.spare.empty() || puzzle.cells.size() > most_cells)
    return nullptr;
  std::shared_ptr<Witnessed> witnessed;
  for (const int index : problem.relations) {
    const std::optional<WitnessedWord> form = as_witnessed(puzzle, puzzle.relations[index]);
    if (!form) continue;
    if (!witnessed) witnessed = std::make_shared<Witnessed>(Witnessed{puzzle, {}});
    witnessed->puzzle.relations[index] = equation_for(*form, witnessed->puzzle);
  }
  if (!witnessed) return nullptr;
  witnessed->puzzle.layout = {};
  witnessed->problem = lower::make_problem(witnessed->puzzle, lower::Spare::search);
  return witnessed->problem.obstacle.empty() ? witnessed : nullptr;
}

std::unique_ptr<kernels::Search> hide_witnesses(std::shared_ptr<const Witnessed> witnessed,
                                                std::unique_ptr<kernels::Search> search) {
  return std::make_unique<HiddenWitnesses>(std::move(witnessed), std::move(search));
}

}  // namespace sendmore::solving
