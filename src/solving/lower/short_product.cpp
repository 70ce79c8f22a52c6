#include "solving/lower/short_product.hpp"

#include <utility>

namespace sendmore::lower {
namespace {

using model::Cell;
using model::Op;

DigitSet digits_of(Cell cell, const Domains& domains) {
  return cell.is_symbol() ? domains[cell.symbol()] : DigitSet::of(cell.digit());
}

// digit × multiplier = base × high + low. Adding a carry c then gives the digit low + c with the
// carry `high`, or, for larger c, the digit low + c - base with the carry high + 1.
struct ProductSplit {
  int high;
  int low;
  DigitSet below_base;  // These carries in give an allowed digit in the first way,
  DigitSet past_base;   // and these in the second.
};

ProductSplit split(int product, int base, DigitSet carries, DigitSet allowed) {
  const int low = product % base;
  return {product / base, low, carries & DigitSet(allowed.bits() >> low),
          carries & DigitSet(allowed.bits() << (base - low))};
}

}  // namespace

std::optional<ShortProduct> ShortProduct::of(const model::Puzzle& puzzle,
                                             const model::Relation& relation) {
  // The relation must have four nodes: three words and a multiplication.
  if (relation.test != model::Test::equal || relation.last() - relation.first != 3)
    return std::nullopt;
  const bool product_first = puzzle.nodes[relation.left].op == Op::word;
  const model::Node& times = puzzle.nodes[product_first ? relation.right : relation.left];
  if (times.op != Op::multiply) return std::nullopt;
  auto factor = puzzle.cells_of(puzzle.nodes[times.left].word);
  auto multiplier = puzzle.cells_of(puzzle.nodes[times.right].word);
  const auto product =
      puzzle.cells_of(puzzle.nodes[product_first ? relation.left : relation.right].word);
  if (multiplier.size() != 1) std::swap(factor, multiplier);
  if (multiplier.size() != 1) return std::nullopt;

  ShortProduct row(puzzle.rules.base, multiplier[0]);
  for (std::size_t place = 0; place < std::max(factor.size(), product.size()); ++place) {
    const auto at = [place](std::span<const Cell> cells) {
      return place < cells.size() ? cells[cells.size() - 1 - place] : Cell::of_digit(0);
    };
    row.columns_.push_back({at(factor), at(product)});
  }
  return row;
}

bool ShortProduct::follow_carries(int multiplier, const Domains& domains) {
  DigitSet carries = DigitSet::of(0);
  for (Column& column : columns_) {
    column.carries_in = std::exchange(carries, {});
    const DigitSet allowed = digits_of(column.product, domains);
    for (const int digit : digits_of(column.factor, domains)) {
      const ProductSplit step = split(digit * multiplier, base_, column.carries_in, allowed);
      if (!step.below_base.empty()) carries |= DigitSet::of(step.high);
      if (!step.past_base.empty()) carries |= DigitSet::of(step.high + 1);
    }
    if (carries.empty()) return false;
  }
  return carries.has(0);
}

void ShortProduct::keep_paths(int multiplier, const Domains& domains) {
  DigitSet wanted = DigitSet::of(0);
  for (int place = size_of(columns_) - 1; place >= 0; --place) {
    Column& column = columns_[place];
    const DigitSet wanted_out = std::exchange(wanted, {});
    const DigitSet allowed = digits_of(column.product, domains);
    for (const int digit : digits_of(column.factor, domains)) {
      const ProductSplit step = split(digit * multiplier, base_, column.carries_in, allowed);
      const DigitSet below_base = wanted_out.has(step.high) ? step.below_base : DigitSet();
      const DigitSet past_base = wanted_out.has(step.high + 1) ? step.past_base : DigitSet();
      if ((below_base | past_base).empty()) continue;
      wanted |= below_base | past_base;
      column.factors_kept |= DigitSet::of(digit);
      column.products_kept |=
          DigitSet((below_base.bits() << step.low) | (past_base.bits() >> (base_ - step.low)));
    }
  }
}

bool ShortProduct::narrow(const Domains& domains, std::vector<Narrowing>& narrowings) {
  for (Column& column : columns_) column.factors_kept = column.products_kept = {};
  DigitSet multipliers;
  for (const int multiplier : digits_of(multiplier_, domains)) {
    if (!follow_carries(multiplier, domains)) continue;
    multipliers |= DigitSet::of(multiplier);
    keep_paths(multiplier, domains);
  }
  if (multipliers.empty()) return false;
  const auto keep = [&](Cell cell, DigitSet kept) {
    if (cell.is_symbol() && kept != domains[cell.symbol()])
      narrowings.push_back({cell.symbol(), kept});
  };
  keep(multiplier_, multipliers);
  for (const Column& column : columns_) {
    keep(column.factor, column.factors_kept);
    keep(column.product, column.products_kept);
  }
  return true;
}

}  // namespace sendmore::lower
