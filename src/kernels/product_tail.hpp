#pragma once

#include <memory>

#include "kernels/product_equation.hpp"

namespace sendmore::kernels {

// The last few letters of the product kernel, tried in every way on 16 nodes at once.
// Threads may share it, if each has its own workspace.
class ProductTail {
 public:
  static constexpr int nodes_at_once = 16;
  static constexpr int fewest_letters = 3;
  static constexpr int most_letters = 7;

  struct alignas(32) Row {
    std::array<std::uint16_t, nodes_at_once> lanes;
  };
  struct Workspace {
    std::unique_ptr<Row[]> rows;  // NOLINT(*-avoid-c-arrays): a vector would clear them
    std::vector<int> hits;
  };

  // The work of one call to `find_hits`, or infinity if there can be no such tail.
  static double work_for(const ProductEquation& equation, int letters, int free_digits);

  // If `portable`, it does not use AVX2 even where there is.
  ProductTail(const ProductEquation& equation, std::span<const int> symbols, int free_digits,
              bool portable);

  [[nodiscard]] int placements() const { return size_of(blocks_) * orders; }

  // Takes the nodes from `first` on, one for each set of free digits, with 0 for the tail's letters
  // in their values. Gives the placements on them that make f 0 modulo 2^16.
  std::span<const int> find_hits(const BatchRow* values, int first, std::span<const std::uint64_t> free,
                                 Workspace& workspace) const;
  // Which node a hit is on, counting from `first`.
  [[nodiscard]] static int node_of(int hit) { return hit % nodes_at_once; }
  // Writes a hit's digits for the tail's letters.
  void read_hit(int hit, const Workspace& workspace, Assignment& digits) const;

 private:
  static constexpr int orders = 6;  // Of the last three letters.

  // A digit goes by its rank among its node's free digits.
  using Triple = std::array<std::uint8_t, 3>;
  // A placement of the front letters, with three more digits that the back letters take in turn.
  struct Block {
    std::array<std::uint8_t, most_letters - 3> ranks{};
    std::uint8_t first_changed = 0;  // The first front letter that moved since the block before.
    std::uint8_t triple = 0;
  };
  friend struct TailSweep;

  void add_blocks(Block& block, int letter, DigitSet taken, std::span<const DigitSet> triples);
  [[nodiscard]] int front_letters() const { return size_of(symbols_) - 3; }

  struct Factor {
    int word = 0;
    std::int64_t sign = 1;
  };

  std::vector<int> symbols_;
  int free_digits_;
  bool use_avx2_;
  std::vector<int> degrees_;     // Of the monomials, highest first.
  std::vector<Factor> factors_;  // Signed so that the last monomial must equal the others' sum.
  std::vector<Row> weights_;     // By letter, then by factor; the same in every lane.
  std::vector<Triple> triples_;
  std::vector<Block> blocks_;
};

}  // namespace sendmore::kernels
