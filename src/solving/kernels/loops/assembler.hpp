#pragma once

#include <array>
#include <utility>

#include "solving/kernels/loops/program.hpp"

namespace sendmore::kernels {

// A sum is kept open as long as possible, so that its terms can be added in the order of their
// stages. Then a word costs the lanes one addition.
struct OpenSum {
  double constant = 0;
  std::vector<std::pair<int, double>> terms{};  // Each is an instruction and its factor.
};

// The assembler does whole-number arithmetic by writing instructions, each of them only once.
class Assembler {
 public:
  using Code = Instruction::Code;

  explicit Assembler(Program& program) : program_(program) {}

  OpenSum plus(OpenSum a, const OpenSum& b, double factor = 1);
  OpenSum times(const OpenSum& a, const OpenSum& b);
  // This compares the sum with 0, by `equal` or `less`.
  OpenSum compare(Code code, const OpenSum& sum);
  OpenSum apply(Code code, std::span<const OpenSum> operands, Interval range,
                bool is_defined = true, const model::Operator* row = nullptr);
  OpenSum apply(Code code, const OpenSum& a, const OpenSum& b, Interval range,
                bool is_defined = true) {
    return apply(code, std::array{a, b}, range, is_defined);
  }
  int value_of(const OpenSum& sum);
  void require(const OpenSum& truth);
  [[nodiscard]] OpenSum part_of(const OpenSum& sum, Stage stage) const;

  [[nodiscard]] Interval range_of(const OpenSum& sum) const;
  [[nodiscard]] double size_of_value(const OpenSum& sum) const;
  [[nodiscard]] bool is_always_defined(const OpenSum& sum) const;

  // From a failure on, the results mean nothing.
  OpenSum fail() {
    failed_ = true;
    return {};
  }
  bool take_failure() { return std::exchange(failed_, false); }

 private:
  int emit(Instruction instruction);
  int add_scaled(int a, int b, double factor);
  int constant(double value);
  int add_terms(int start, const OpenSum& sum, Stage stage);

  Program& program_;
  bool failed_ = false;
};

}  // namespace sendmore::kernels
