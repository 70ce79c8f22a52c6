#pragma once

#include <memory>

#include "solving/kernels/products/equation.hpp"

namespace sendmore::kernels {

// The tail tries the last few letters of the product kernel in every way, on 16 nodes at once.
// Threads may share it, if each has its own workspace.
class ProductTail {
 public:
  static constexpr int nodes_at_once = 16;
  static constexpr int most_letters = 7;

  // A shape says how f = 0 is read as left = right, and which letters change which side.
  struct Shape {
    // The front letters come first, then three left letters, then the right letters. If just one
    // digit would go unused, a letter of no weight takes it, whose symbol is none.
    std::array<int, most_letters> symbols{};
    int front_letters = 0;
    int right_letters = 0;             // There are up to three.
    int right_monomial = model::none;  // This is the right side, or none for 0.
    int free_digits = 0;
    int placements = 0;
    double work = infinity;  // One `find_hits` costs this. Infinity means no tail.

    [[nodiscard]] int letters() const { return front_letters + 3 + right_letters; }
  };
  static Shape best_shape(const ProductEquation& equation, std::span<const int> symbols,
                          int free_digits);

  struct alignas(32) Row {
    std::array<std::uint16_t, nodes_at_once> lanes;
  };
  using Hit = std::array<Digit, most_letters>;
  struct Workspace {
    std::unique_ptr<Row[]> rows;  // NOLINT(*-avoid-c-arrays): a vector would clear them
    std::array<std::vector<Hit>, nodes_at_once> hits;  // Each node has its own.
  };

  // If `portable`, it does not use AVX2 even where there is.
  ProductTail(const ProductEquation& equation, const Shape& shape, bool portable);

  [[nodiscard]] const Shape& shape() const { return shape_; }

  // This takes the nodes from `first` on, one for each set of free digits, with 0 for the tail's
  // letters in their values. It leaves in the workspace the placements that make f 0 modulo 2^16.
  void find_hits(const BatchRow* values, int first, std::span<const std::uint64_t> free,
                 Workspace& workspace) const;

 private:
  friend struct TailSweep;
  friend class TailBlocks;

  struct Factor {
    int word = 0;
    std::int64_t multiplier = 1;  // It carries its monomial's sign.
  };
  // A digit goes by its rank among its node's free digits.
  using Ranks = std::array<std::uint8_t, 3>;
  struct Side {
    int first_factor = 0;
    int factors = 0;
    int first_letter = 0;
    int orders = 1;           // Its letters can take a set in this many orders.
    std::vector<Ranks> sets;  // These are all choices of as many ranks as it has letters.
  };
  // A block is a placement of the front letters, and a set for the left letters.
  struct Block {
    std::array<std::uint8_t, most_letters - 3> ranks{};
    std::uint8_t first_changed = 0;  // No earlier front letter moved since the block before.
    std::uint16_t left_set = 0;
  };

  Shape shape_;
  bool use_avx2_;
  std::vector<Factor> factors_;    // The left side's come before the right side's.
  std::vector<int> left_degrees_;  // Each monomial has this many factors.
  std::vector<Row> weights_;       // The index is [letter][factor], and all lanes are alike.
  Side left_;
  Side right_;
  std::vector<Block> blocks_;
  std::vector<std::uint16_t> right_sets_;  // Each block in turn lists those that it leaves free.
};

}  // namespace sendmore::kernels
