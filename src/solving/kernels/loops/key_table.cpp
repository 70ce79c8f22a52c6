#include "solving/kernels/loops/key_table.hpp"

#include "solving/kernels/loops/assignments.hpp"
#include "solving/kernels/loops/machine.hpp"

namespace sendmore::kernels {

KeyTable::KeyTable(const lower::Problem& problem, const Finish& finish, bool wide)
    : width_(finish.symbols.size()) {
  constexpr int lanes_at_once = 1024;
  // Most keys are not there, and a sparse table says so at the first slot.
  constexpr std::size_t most_sparse_slots = 1 << 17;
  const model::Puzzle& puzzle = *problem.puzzle;
  std::vector<Digit> row;
  const int rows = list_assignments(puzzle, problem.domains, finish.symbols, {}, digits_, row);
  const std::size_t least = std::bit_ceil(static_cast<std::size_t>(rows) + (rows / 4) + 2);
  slots_.resize(std::max(least, std::min(8 * least, most_sparse_slots)));
  shift_ = 64 - std::countr_zero(slots_.size());
  next_.resize(rows);

  Machine machine(finish.table, {problem.base(), puzzle.allowed_digits()}, rows, wide);
  machine.start();
  for (int first = 0; first < rows; first += lanes_at_once) {
    const int lanes = std::min(lanes_at_once, rows - first);
    const auto digits = std::span(digits_).subspan(first * width_, lanes * width_);
    const Block block = machine.make_block({digits.begin(), digits.end()}, lanes);
    machine.sweep(block);
    for (int lane = 0; lane < lanes; ++lane) {
      const double key = *machine.key().at(lane);
      if (std::isnan(key)) continue;
      Slot& slot = slots_[place_of(key)];
      next_[first + lane] = slot.first;
      slot = {key, first + lane, slot.count + 1};
    }
  }
}

}  // namespace sendmore::kernels
