#include "solving/kernels/loops/machine.hpp"

#include "solving/kernels/loops/arithmetic.hpp"

namespace sendmore::kernels {
namespace {

constexpr double undefined_value = std::numeric_limits<double>::quiet_NaN();
constexpr double not_yet_known = infinity;

int padded(int lanes) { return (lanes + widest_vector - 1) / widest_vector * widest_vector; }

double values_within(Interval range) { return range.high - range.low + 1; }

}  // namespace

Machine::Machine(const Program& program, const model::Setting& setting, double all_lanes, bool wide)
    : program_(program),
      setting_(setting),
      wide_(wide),
      head_(program.head + 1),
      results_(program.instructions.size(), std::vector<double>(widest_vector)),
      remembered_(program.instructions.size()),
      alive_(widest_vector),
      scratch_(widest_vector) {
  const double most_remembered = std::min(all_lanes / 16, 0x1p17);
  const std::vector<Instruction>& all = program.instructions;
  const auto keep = [&](int value) {
    if (all[value].stage == Stage::tail && std::ranges::count(kept_, value) == 0)
      kept_.push_back(value);
  };
  for (int index = 0; index < size_of(all); ++index) {
    const Instruction& each = all[index];
    std::ranges::fill(results_[index], each.factor);
    columns_.push_back({results_[index].data(), each.stage == Stage::head ? 0 : -1});
    if (each.operands.empty() || !each.is_needed) continue;
    if (each.stage == Stage::head) head_[each.depth].push_back(index);
    if (each.stage == Stage::tail) tail_.push_back(index);
    if (each.stage == Stage::mixed) {
      mixed_.push_back(index);
      std::ranges::for_each(each.operands, keep);
    }
    double cases = 1;
    for (const int operand : each.operands)
      cases *= all[operand].is_always_defined ? values_within(all[operand].range) : infinity;
    if (each.code == Instruction::Code::call && cases <= most_remembered)
      remembered_[index].assign(static_cast<std::size_t>(cases), not_yet_known);
  }
  if (program.key != model::none) keep(program.key);
}

bool Machine::set_digit(int position, int digit) {
  std::ranges::fill(results_[position], digit);
  return run(head_[position + 1], 1) > 0;
}

void Machine::make_room(int lanes) {
  if (padded(lanes) <= size_of(alive_)) return;
  alive_.resize(padded(lanes));
  scratch_.resize(padded(lanes));
  for (std::size_t index = 0; index < results_.size(); ++index) {
    if (program_.instructions[index].stage == Stage::head) continue;
    results_[index].resize(padded(lanes));
    columns_[index].values = results_[index].data();
  }
}

Block Machine::make_block(std::vector<Digit> digits, int lanes) {
  const int tail = program_.tail;
  make_room(lanes);
  for (const int value : kept_) columns_[value].values = results_[value].data();
  for (int symbol = 0; symbol < tail; ++symbol) {
    double* const column = results_[program_.head + symbol].data();
    for (int lane = 0; lane < lanes; ++lane) column[lane] = digits[(lane * tail) + symbol];
  }
  Block block{run(tail_, lanes), std::move(digits), {}};
  block.values.resize(kept_.size() * padded(block.lanes));
  double* column = block.values.data();
  for (const int value : kept_) {
    for (int lane = 0, to = 0; to < block.lanes; ++lane) {
      if (is_alive(lane)) column[to++] = results_[value][lane];
    }
    column += padded(block.lanes);
  }
  for (int lane = 0, to = 0; to < block.lanes && block.lanes < lanes; ++lane) {
    if (!is_alive(lane)) continue;
    for (int symbol = 0; symbol < tail; ++symbol)
      block.digits[(to * tail) + symbol] = block.digits[(lane * tail) + symbol];
    ++to;
  }
  work_ +=
      static_cast<std::uint64_t>(lanes) * ((2 * static_cast<std::size_t>(tail)) + kept_.size());
  return block;
}

int Machine::sweep(const Block& block) {
  const double* column = block.values.data();
  for (const int value : kept_) {
    columns_[value].values = column;
    column += padded(block.lanes);
  }
  return run(mixed_, block.lanes);
}

int Machine::count_keys_within(Interval range, int lanes) const {
  const Column keys = key();
  if (keys.mask == 0) {
    const auto alive = std::count(alive_.begin(), alive_.begin() + lanes, 1.0);
    return range.has(*keys.values) ? static_cast<int>(alive) : 0;
  }
  return count_within({keys.values, static_cast<std::size_t>(padded(lanes))}, alive_.data(), range);
}

int Machine::run(std::span<const int> instructions, int lanes) {
  constexpr int work_per_pass = 6;
  constexpr int lanes_per_work = 5;
  constexpr int passes_of_euclid = 25;
  std::fill_n(alive_.begin(), lanes, 1);
  std::fill(alive_.begin() + lanes, alive_.begin() + padded(lanes), 0);
  int alive = lanes;
  for (const int index : instructions) {
    if (alive == 0) break;
    const Instruction& each = program_.instructions[index];
    if (each.code == Instruction::Code::call) {
      call(index, lanes);
      continue;
    }
    const bool is_requirement = each.is_requirement();
    const Pass pass{each.code,
                    each.factor,
                    columns_[each.operands.front()],
                    columns_[each.operands.back()],
                    is_requirement ? alive_.data() : results_[index].data(),
                    scratch_.data(),
                    padded(lanes)};
    const int left = wide_ ? run_pass_wide(pass) : run_pass(pass);
    if (is_requirement) alive = left;
    work_ += static_cast<std::uint64_t>(work_per_pass + (lanes / lanes_per_work)) *
             (each.code == Instruction::Code::gcd ? passes_of_euclid : 1);
  }
  return alive;
}

void Machine::call(int index, int lanes) {
  const Instruction& instruction = program_.instructions[index];
  std::vector<double>& remembered = remembered_[index];
  std::vector<double>& result = results_[index];
  operands_.resize(instruction.operands.size());
  for (int lane = 0; lane < lanes; ++lane) {
    if (!is_alive(lane)) {
      result[lane] = undefined_value;
    } else if (remembered.empty()) {
      result[lane] = call_one(instruction, lane);
    } else {
      double slot = 0;
      for (const int operand : instruction.operands) {
        const Interval range = program_.instructions[operand].range;
        slot = (slot * values_within(range)) + (*columns_[operand].at(lane) - range.low);
      }
      double& known = remembered[static_cast<int>(slot)];
      if (known == not_yet_known) known = call_one(instruction, lane);
      result[lane] = known;
    }
  }
  if (instruction.stage == Stage::head) std::ranges::fill(result, double{result[0]});
  work_ += 2 * static_cast<std::uint64_t>(lanes);
}

// Nothing overflows, as the operands and the result are known to be small.
inline double Machine::call_one(const Instruction& instruction, int lane) {
  constexpr int work_per_operand = 20;
  work_ += work_per_operand * instruction.operands.size();
  model::Small* next = operands_.data();
  for (const int operand : instruction.operands) {
    const double value = *columns_[operand].at(lane);
    if (std::isnan(value) && instruction.row->takes != model::Operator::Takes::statements)
      return undefined_value;
    next->above = std::isnan(value) ? 0 : static_cast<std::int64_t>(value);
    (next++)->below = std::isnan(value) ? 0 : 1;
  }
  model::SmallArithmetic arithmetic;
  const model::Small result = instruction.row->small(operands_, arithmetic, setting_);
  return arithmetic.undefined ? undefined_value : static_cast<double>(result.above);
}

}  // namespace sendmore::kernels
