#include "solving/kernels/loops/assembler.hpp"

namespace sendmore::kernels {
namespace {

double size_within(Interval range) { return std::max(std::abs(range.low), std::abs(range.high)); }

}  // namespace

Interval Assembler::range_of(const OpenSum& sum) const {
  Interval range{sum.constant, sum.constant};
  for (const auto& [value, factor] : sum.terms) {
    const Interval own = program_.instructions[value].range;
    range.low += std::min(own.low * factor, own.high * factor);
    range.high += std::max(own.low * factor, own.high * factor);
  }
  return range;
}

// This bounds every partial sum too, in any order.
double Assembler::size_of_value(const OpenSum& sum) const {
  double size = std::abs(sum.constant);
  for (const auto& [value, factor] : sum.terms)
    size += std::abs(factor) * std::max(1.0, size_within(program_.instructions[value].range));
  return size;
}

bool Assembler::is_always_defined(const OpenSum& sum) const {
  return std::ranges::all_of(sum.terms, [this](const auto& term) {
    return program_.instructions[term.first].is_always_defined;
  });
}

// A term that cancels stays, as it may be undefined.
OpenSum Assembler::plus(OpenSum a, const OpenSum& b, double factor) {
  if (size_of_value(a) + (std::abs(factor) * size_of_value(b)) > largest_value) return fail();
  a.constant += factor * b.constant;
  for (const auto& [value, own] : b.terms) {
    const auto same = std::ranges::find(a.terms, value, &std::pair<int, double>::first);
    if (same == a.terms.end()) {
      a.terms.emplace_back(value, factor * own);
    } else {
      same->second += factor * own;
    }
  }
  return a;
}

OpenSum Assembler::times(const OpenSum& a, const OpenSum& b) {
  if (a.terms.empty()) return plus({}, b, a.constant);
  if (b.terms.empty()) return plus({}, a, b.constant);
  return apply(Code::multiply, a, b, range_of(a) * range_of(b));
}

OpenSum Assembler::compare(Code code, const OpenSum& sum) {
  OpenSum lanes;
  OpenSum head{-sum.constant};
  for (const auto& [value, factor] : sum.terms) {
    const bool in_head = program_.instructions[value].stage == Stage::head;
    (in_head ? head : lanes).terms.emplace_back(value, in_head ? -factor : factor);
  }
  return apply(code, lanes, head, model::any_truth);
}

OpenSum Assembler::apply(Code code, std::span<const OpenSum> operands, Interval range,
                         bool is_defined, const model::Operator* row) {
  range = whole_part(range);
  if (failed_ || range.empty() || !(size_within(range) <= largest_value)) return fail();
  Instruction instruction{
      .code = code, .row = row, .range = range, .is_always_defined = is_defined};
  for (const OpenSum& operand : operands) instruction.operands.push_back(value_of(operand));
  return {0, {{emit(std::move(instruction)), 1}}};
}

// A comparison that is required takes one pass over the lanes, not two.
void Assembler::require(const OpenSum& truth) {
  if (!failed_ && truth.terms.size() == 1) {
    const auto [value, factor] = truth.terms[0];
    const Code code = program_.instructions[value].code;
    const bool is_plain = truth.constant == 0 && factor == 1;
    const bool is_opposite = truth.constant == 1 && factor == -1;
    if ((code == Code::equal && (is_plain || is_opposite)) || (code == Code::less && is_plain)) {
      const Code equality = is_plain ? Code::require_equal : Code::require_unequal;
      emit({code == Code::less ? Code::require_less : equality,
            program_.instructions[value].operands});
      return;
    }
  }
  apply(Code::require_equal, truth, {1}, model::any_truth);
}

OpenSum Assembler::part_of(const OpenSum& sum, Stage stage) const {
  OpenSum part{stage == Stage::head ? sum.constant : 0};
  for (const auto& term : sum.terms) {
    if (program_.instructions[term.first].stage == stage) part.terms.push_back(term);
  }
  return part;
}

int Assembler::emit(Instruction instruction) {
  constexpr std::size_t most_instructions = 600;
  std::vector<Instruction>& all = program_.instructions;
  const auto same = std::ranges::find_if(all, [&](const Instruction& other) {
    return other.code == instruction.code && other.factor == instruction.factor &&
           other.row == instruction.row && other.operands == instruction.operands;
  });
  if (same != all.end()) return static_cast<int>(same - all.begin());
  if (all.size() >= most_instructions) {
    failed_ = true;
    return 0;
  }
  bool has_lanes = false;
  bool is_mixed = false;
  for (const int operand : instruction.operands) {
    instruction.depth = std::max(instruction.depth, all[operand].depth);
    instruction.is_always_defined &= all[operand].is_always_defined;
    has_lanes |= all[operand].stage != Stage::head;
    is_mixed |= all[operand].depth > 0;
  }
  if (has_lanes) instruction.stage = is_mixed ? Stage::mixed : Stage::tail;
  all.push_back(std::move(instruction));
  return size_of(all) - 1;
}

int Assembler::constant(double value) { return emit({.factor = value, .range = {value, value}}); }

// The first operand may be `none`, for nothing.
int Assembler::add_scaled(int a, int b, double factor) {
  if (a == model::none && factor == 1) return b;
  if (a == model::none) a = constant(0);
  return emit({Code::add_scaled, {a, b}, factor, nullptr, range_of({0, {{a, 1}, {b, factor}}})});
}

int Assembler::add_terms(int start, const OpenSum& sum, Stage stage) {
  auto terms = sum.terms;
  std::ranges::stable_sort(terms, {}, [this](const auto& term) {
    return std::pair(program_.instructions[term.first].depth, term.second != 1);
  });
  for (const auto& [value, factor] : terms) {
    if (program_.instructions[value].stage == stage) start = add_scaled(start, value, factor);
  }
  return start;
}

int Assembler::value_of(const OpenSum& sum) {
  const bool has_constant = sum.constant != 0 || sum.terms.empty();
  int value = add_terms(has_constant ? constant(sum.constant) : model::none, sum, Stage::head);
  const int tail = add_terms(model::none, sum, Stage::tail);
  if (tail != model::none) value = add_scaled(value, tail, 1);
  return add_terms(value, sum, Stage::mixed);
}

}  // namespace sendmore::kernels
