#pragma once

#include <memory>

#include "solving/kernels/products/equation.hpp"

namespace sendmore::kernels {

// The last few letters of the product kernel, tried in every way on 16 nodes at once.
// Threads may share it, if each has its own workspace.
class ProductTail {
 public:
  static constexpr int nodes_at_once = 16;
  static constexpr int most_letters = 7;

  // How f = 0 is read as left = right, and which letters change which side.
  struct Shape {
    // The front letters, then three left letters, then the right letters. If just one digit would
    // go unused, a letter of no weight takes it, whose symbol is none.
    std::array<int, most_letters> symbols{};
    int front_letters = 0;
    int right_letters = 0;             // Up to three.
    int right_monomial = model::none;  // The right side, or none for 0.
    int free_digits = 0;
    int placements = 0;
    double work = lower::infinity;  // Of one call to `find_hits`. Infinity if there is no tail.

    [[nodiscard]] int letters() const { return front_letters + 3 + right_letters; }
  };
  static Shape best_shape(const ProductEquation& equation, std::span<const int> symbols,
                          int free_digits);

  struct alignas(32) Row {
    std::array<std::uint16_t, nodes_at_once> lanes;
  };
  // A digit for each of the shape's letters.
  using Hit = std::array<Digit, most_letters>;
  struct Workspace {
    std::unique_ptr<Row[]> rows;  // NOLINT(*-avoid-c-arrays): a vector would clear them
    std::array<std::vector<Hit>, nodes_at_once> hits;  // By node.
  };

  // If `portable`, it does not use AVX2 even where there is.
  ProductTail(const ProductEquation& equation, const Shape& shape, bool portable);

  [[nodiscard]] const Shape& shape() const { return shape_; }

  // Takes the nodes from `first` on, one for each set of free digits, with 0 for the tail's letters
  // in their values. Leaves in the workspace the placements that make f 0 modulo 2^16.
  void find_hits(const BatchRow* values, int first, std::span<const std::uint64_t> free,
                 Workspace& workspace) const;

 private:
  friend struct TailSweep;
  friend class TailBlocks;

  struct Factor {
    int word = 0;
    std::int64_t multiplier = 1;  // Carries its monomial's sign.
  };
  // A digit goes by its rank among its node's free digits.
  using Ranks = std::array<std::uint8_t, 3>;
  struct Side {
    int first_factor = 0;
    int factors = 0;
    int first_letter = 0;
    int orders = 1;           // In which its letters can take a set.
    std::vector<Ranks> sets;  // Every choice of as many ranks as it has letters.
  };
  // A placement of the front letters, and a set for the left letters.
  struct Block {
    std::array<std::uint8_t, most_letters - 3> ranks{};
    std::uint8_t first_changed = 0;  // The first front letter that moved since the block before.
    std::uint16_t left_set = 0;
  };

  Shape shape_;
  bool use_avx2_;
  std::vector<Factor> factors_;    // The left side's, then the right side's.
  std::vector<int> left_degrees_;  // How many factors each monomial has.
  std::vector<Row> weights_;       // By letter, then by factor; the same in every lane.
  Side left_;
  Side right_;
  std::vector<Block> blocks_;
  std::vector<std::uint16_t> right_sets_;  // Those that each block leaves free, block by block.
};

}  // namespace sendmore::kernels
