#pragma once

#include <utility>

#include "solving/kernels/loops/program.hpp"

namespace sendmore::kernels {

// A block has some assignments of the tail, and what the program needs of them.
struct Block {
  int lanes = 0;
  std::vector<Digit> digits;   // Each lane has a digit for each symbol.
  std::vector<double> values;  // Each value that is kept has a column of lanes.
};

// A column of the head has the same value in every lane, and so stores only a few.
struct Column {
  const double* values = nullptr;
  int mask = 0;

  [[nodiscard]] const double* at(int lane) const { return values + (lane & mask); }
};

// The machine runs a program, an instruction at a time over all the lanes, so that reading the
// instruction costs next to nothing. Each thread needs its own.
class Machine {
 public:
  // A call remembers its results, if they are far fewer than the lanes that are to come.
  Machine(const Program& program, const model::Setting& setting, double all_lanes, bool wide);

  // These two say whether all that is required of the head so far holds.
  bool start() { return run(head_[0], 1) > 0; }
  bool set_digit(int position, int digit);

  // The block has those of the assignments that meet what is required of the tail alone.
  Block make_block(std::vector<Digit> digits, int lanes);
  // This gives the number of lanes that meet all the rest.
  int sweep(const Block& block);
  [[nodiscard]] bool is_alive(int lane) const { return alive_[lane] != 0; }
  [[nodiscard]] Column key() const { return columns_[program_.key]; }

  [[nodiscard]] int count_keys_within(Interval range, int lanes) const;

  std::uint64_t take_work() { return std::exchange(work_, 0); }

 private:
  void make_room(int lanes);
  int run(std::span<const int> instructions, int lanes);
  void call(int index, int lanes);
  double call_one(const Instruction& instruction, int lane);

  const Program& program_;
  model::Setting setting_;
  bool wide_;
  std::vector<std::vector<int>> head_;  // Each depth has its instructions.
  std::vector<int> tail_;
  std::vector<int> mixed_;
  std::vector<int> kept_;  // These values of the tail are read after its block is made.
  std::vector<std::vector<double>> results_;
  std::vector<std::vector<double>> remembered_;
  std::vector<Column> columns_;
  std::vector<double> alive_;
  std::vector<double> scratch_;
  std::vector<model::Small> operands_;
  std::uint64_t work_ = 0;
};

}  // namespace sendmore::kernels
