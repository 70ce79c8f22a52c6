#pragma once

#include <array>
#include <functional>

#include "lower/polynomial.hpp"

namespace sendmore::kernels {

// The last few letters of the product kernel, tried in every way on a batch of nodes at once.
// Each 16-bit lane holds one node, and evaluates the polynomial modulo 2^16.
class ProductTail {
 public:
  static constexpr int capacity = 128;
  static constexpr int most_letters = 7;

  struct Share {
    int word = 0;
    std::uint16_t weight = 0;
  };
  struct Plan {
    const lower::Polynomial* polynomial = nullptr;
    int words = 0;
    int free_digits = 0;
    std::vector<std::vector<Share>> letters;
    bool portable = false;  // Not with AVX2, even if there is.
  };
  // Takes a node's index, and digits for the letters that make the polynomial 0 modulo 2^16.
  using Hit = std::function<void(int node, std::span<const Digit> digits)>;

  explicit ProductTail(const Plan& plan);

  // `values` are those of the words with 0 for the tail's letters. Nodes are numbered from 0.
  void add(std::span<const std::int64_t> values, DigitSet free);
  [[nodiscard]] int size() const { return size_; }
  // Tries all placements on the nodes that were added, and then forgets those.
  void run(const Hit& hit);

 private:
  struct alignas(32) Row {
    std::array<std::uint16_t, capacity> lanes;
  };
  friend struct TailWalk;

  const Plan& plan_;
  std::vector<Row> digits_;  // By rank among a node's free digits.
  std::vector<Row> values_;  // By the number of letters placed, then by word.
  int size_ = 0;
};

}  // namespace sendmore::kernels
