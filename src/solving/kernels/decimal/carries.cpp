// This search counts a decimal sum of two or three addends, a column at a time.
//
// The next column is always the one with the least left to guess, wherever it stands: a carry that
// is not known yet is guessed like a letter, and has fewer values. All but one of the column's new
// letters are guessed, and a table gives the last with the carry out. A node is one vector, and a
// move is an addition to it:
//
//     | column 0 | column 1 | … | column 13 | digits taken |
//       a byte each: what the column is off by so far    16 bits
//
// Nodes are expanded a batch at a time, with no branch on the outcome.

#include <algorithm>
#include <cstring>
#include <span>

#include "core/digit_set.hpp"
#include "solving/kernels/decimal/sum.hpp"
#include "solving/kernels/lanes.hpp"

namespace sendmore::kernels {
namespace {

using CarryNode = ByColumn;

constexpr int decimal = 10;
constexpr int most_columns = DecimalSum::most_columns;
constexpr int most_carries = most_carried_addends;

// A balance is the digit and the carry out that make a column add up. It is ruled out if `needs`
// has a bit in common with the digits taken or with what the stage bars.
struct Balance {
  static constexpr std::uint16_t impossible = 1 << decimal;
  static constexpr std::uint16_t open_carry = 2 << decimal;

  std::uint16_t needs;
  std::uint8_t digit;
  std::uint8_t carry;
};

// The indices are the last letter's coefficient + 1, where a coefficient of 0 stands for no letter,
// and the column's byte. Where there are several ways, the table has that of least carry.
constexpr auto balances = [] {
  std::array<std::array<Balance, 256>, most_carried_addends + 2> all{};
  for (int coefficient = -1; coefficient <= most_carried_addends; ++coefficient) {
    all[coefficient + 1].fill({Balance::impossible, 0, 0});
    for (int carry = most_carries - 1; carry >= 0; --carry) {
      for (int digit = 0; digit < (coefficient == 0 ? 1 : decimal); ++digit) {
        const int needs =
            (coefficient != 0 ? 1 << digit : 0) | (carry != 0 ? Balance::open_carry : 0);
        all[coefficient + 1][static_cast<std::uint8_t>((decimal * carry) - (coefficient * digit))] =
            {static_cast<std::uint16_t>(needs), static_cast<std::uint8_t>(digit),
             static_cast<std::uint8_t>(carry)};
      }
    }
  }
  return all;
}();

ByColumn taking(int digit) {
  return reinterpret_cast<ByColumn>(
      NarrowLanes{0, 0, 0, 0, 0, 0, 0, static_cast<std::uint16_t>(1 << digit)});
}

// These read from memory, which is quicker than from a vector register.
const std::uint8_t* bytes_of(const CarryNode& node) {
  return reinterpret_cast<const std::uint8_t*>(&node);
}

unsigned taken_in(const CarryNode& node) {
  std::uint16_t taken = 0;
  std::memcpy(&taken, bytes_of(node) + most_columns, sizeof taken);
  return taken;
}

// A stage either guesses a letter or balances a column.
struct CarryStage {
  const Balance* balances;  // It is null for a guess.
  int branches;             // It counts the free digits, or the values of the carry in.
  int column;
  unsigned barred;
  CarryNode carry_in;  // One more carry adds this to a node.
  // NOLINTBEGIN(*-avoid-c-arrays): std::array would drop the vector type's alignment
  CarryNode by_digit[decimal];
  CarryNode by_carry_out[most_carries];
  // NOLINTEND(*-avoid-c-arrays)
};

// The plan decides each stage only when a node reaches it.
class CarryPlan {
 public:
  [[gnu::always_inline]] explicit CarryPlan(const DecimalSum& sum)
      : sum_(sum),
        open_letters_(DigitSet::below(sum.letters)),
        open_columns_(DigitSet::below(sum.columns)) {
    ByColumn heights{};
    for (int letter = 0; letter < decimal; ++letter) {
      const ByColumn times = sum.by_column[letter];
      heights += times;
      const auto present = reinterpret_cast<ByColumn>(times != 0);
      // A letter in many columns helps with the others, so each takes 1 off its cost, up to 5.
      letter_costs_[letter] =
          present & static_cast<std::uint8_t>(letter_cost - std::min(count_columns(present), 5));
      costs_ += letter_costs_[letter];
    }
    // A column has at most one more addend than its coefficients add up to.
    int carry = 0;
    for (int column = 0; column < sum.columns; ++column) {
      carry_values_[column] = carry + 1;
      carry = ((9 * static_cast<std::uint8_t>(heights[column] + 1)) + carry) / decimal;

      carry = std::min(carry, sum.addends - 1);
      costs_ += cost_of_carry(column);
    }
    carry_values_[sum.columns] = 1;
  }

  // The stage is null when nothing is left to do.
  [[gnu::always_inline]] const CarryStage* stage(int depth) {
    if (depth == planned_) {
      if (!open_columns_.empty()) {
        plan_column();
      } else if (!open_letters_.empty()) {
        plan_guess(open_letters_.lowest());  // It cancels everywhere.
      } else {
        return nullptr;
      }
    }
    return &stages_[depth];
  }

  static constexpr int most_stages = decimal + most_columns;

 private:
  // A cost is about six times the natural logarithm of the number of values: 9 for a letter.
  static constexpr int letter_cost = 13;
  static constexpr std::array<std::uint8_t, most_carries + 1> carry_costs{0, 0, 4, 6};

  static int count_columns(ByColumn present) {
    std::array<std::uint64_t, 2> halves;
    std::memcpy(halves.data(), &present, sizeof present);
    constexpr std::uint64_t ones = 0x0101010101010101;  // Its product sums bytes into the top one.
    return static_cast<int>(((halves[0] & ones) + (halves[1] & ones)) * ones >> 56);
  }

  [[nodiscard]] ByColumn cost_of_carry(int column) const {
    return -(one_in_column(column) + one_in_column(column - 1)) &
           carry_costs[carry_values_[column]];
  }

  [[gnu::always_inline]] void plan_column() {
    int best = INT32_MAX;  // The column rides in the low four bits, so one minimum finds both.
    const ByColumn costs = costs_;
    for (const int column : open_columns_) best = std::min(best, (costs[column] * 16) + column);
    const int column = best % 16;
    open_columns_ -= DigitSet::of(column);

    // The table has room for one way, and a letter that stands twice has two if the carry is open.
    constexpr unsigned one_way = 0b10101;  // Its bits, by coefficient + 1, stand for -1, 1 and 3.
    const unsigned tabled = carry_values_[column + 1] > 1 ? one_way : ~2U;
    std::uint64_t present = 0;
    std::uint64_t may_be_last = 0;
#pragma GCC unroll 10
    for (int letter = 0; letter < decimal; ++letter) {
      const auto row = static_cast<std::uint8_t>(sum_.by_column[letter][column] + 1);
      present |= static_cast<std::uint64_t>(row != 1) << letter;
      may_be_last |= std::uint64_t{tabled >> row & 1} << letter;
    }
    const DigitSet lasts = DigitSet(may_be_last) & open_letters_;
    const DigitSet last = lasts.empty() ? lasts : DigitSet::of(lasts.lowest());
    for (const int letter : (DigitSet(present) & open_letters_) - last) plan_guess(letter);
    plan_balance(column, last);
  }

  [[gnu::always_inline]] void plan_guess(int letter) {
    CarryStage& stage = stages_[planned_++];
    stage.balances = nullptr;
    stage.branches = decimal - sum_.letters + open_letters_.size();
    take_letter(letter, stage);
  }

  [[gnu::always_inline]] void plan_balance(int column, DigitSet last_letter) {
    CarryStage& stage = stages_[planned_++];
    stage.column = column;
    stage.balances = balances[1].data();
    stage.barred = Balance::impossible;
    stage.by_digit[0] = CarryNode{};
    for (const int letter : last_letter) {
      stage.balances =
          balances[static_cast<std::uint8_t>(sum_.by_column[letter][column] + 1)].data();
      take_letter(letter, stage);
    }
    stage.branches = carry_values_[column];
    stage.carry_in = take_carry(column);
    stage.barred |= carry_values_[column + 1] > 1 ? 0 : Balance::open_carry;
    const CarryNode out = take_carry(column + 1);
    CarryNode move{};
    for (CarryNode& each : stage.by_carry_out) {
      each = move;
      move += out;
    }
  }

  [[gnu::always_inline]] void take_letter(int letter, CarryStage& stage) {
    const CarryNode step = sum_.by_column[letter];
    CarryNode move{};
#pragma GCC unroll 10
    for (int digit = 0; digit < decimal; ++digit, move += step)
      stage.by_digit[digit] = move + taking(digit);
    stage.barred = (Balance::open_carry - 1) & ~sum_.domain[letter];
    open_letters_ -= DigitSet::of(letter);
    costs_ -= letter_costs_[letter];
  }

  // The result is what a carry of 1 into the column adds to a node.
  [[gnu::always_inline]] CarryNode take_carry(int column) {
    costs_ -= cost_of_carry(column);
    carry_values_[column] = 1;
    return one_in_column(column) - (-one_in_column(column - 1) & decimal);
  }

  const DecimalSum& sum_;
  DigitSet open_letters_;
  DigitSet open_columns_;

  std::array<int, most_columns + 1> carry_values_;  // Each carry in has just 1 once it is known.
  ByColumn costs_{};
  ByColumn letter_costs_[decimal];  // NOLINT(*-avoid-c-arrays): as above
  std::array<CarryStage, most_stages> stages_;
  int planned_ = 0;
};

[[gnu::always_inline]] inline CarryNode* guess_letter(const CarryStage& stage,
                                                      std::span<const CarryNode> nodes,
                                                      CarryNode* child) {
  const unsigned allowed = ~stage.barred;
  const int branches = stage.branches;
  for (const CarryNode& each : nodes) {
    const CarryNode node = each;
    unsigned free = ~taken_in(each);
    for (int i = 0; i < branches; ++i, free &= free - 1) {
      const int digit = __builtin_ctz(free);
      *child = node + stage.by_digit[digit];
      child += allowed >> digit & 1;
    }
  }
  return child;
}

[[gnu::always_inline]] inline CarryNode* balance_column(const CarryStage& stage,
                                                        std::span<const CarryNode> nodes,
                                                        CarryNode* child) {
  const unsigned barred = stage.barred;
  const int column = stage.column;
  const Balance* table = stage.balances;
  CarryNode carried{};
  for (int carry = 0; carry < stage.branches; ++carry, carried += stage.carry_in) {
    for (const CarryNode& node : nodes) {
      const Balance& balance = table[static_cast<std::uint8_t>(bytes_of(node)[column] + carry)];
      const bool fits = (balance.needs & (taken_in(node) | barred)) == 0;
      *child = node + carried + stage.by_digit[balance.digit] + stage.by_carry_out[balance.carry];
      child += static_cast<int>(fits);
    }
  }
  return child;
}

[[gnu::always_inline]] inline DecimalCount search_carries(const DecimalSum& sum, int limit) {
  constexpr int capacity = 128;  // A batch has at most this many nodes.
  struct Level {
    const CarryNode* next;
    const CarryNode* end;
    CarryNode nodes[capacity];  // NOLINT(*-avoid-c-arrays): as above
  };
  std::array<Level, CarryPlan::most_stages + 1> levels;
  CarryPlan plan(sum);
  levels[0].nodes[0] = CarryNode{};
  levels[0].next = levels[0].nodes;
  levels[0].end = levels[0].nodes + 1;
  DecimalCount count;
  for (int depth = 0; depth >= 0;) {
    Level& level = levels[depth];
    const auto left = static_cast<int>(level.end - level.next);
    const CarryStage* stage = left > 0 ? plan.stage(depth) : nullptr;
    if (stage == nullptr) {
      count.solutions += left;
      if (count.solutions >= limit) return {limit, count.nodes};
      --depth;
      continue;
    }
    const std::span nodes(level.next,
                          left * stage->branches <= capacity ? left : capacity / stage->branches);
    level.next += nodes.size();
    count.nodes += static_cast<int>(nodes.size());
    Level& below = levels[++depth];
    below.next = below.nodes;
    below.end = stage->balances == nullptr ? guess_letter(*stage, nodes, below.nodes)
                                           : balance_column(*stage, nodes, below.nodes);
  }
  return count;
}

SENDMORE_AVX2 DecimalCount search_carries_avx2(const DecimalSum& sum, int limit) {
  return search_carries(sum, limit);
}

}  // namespace

DecimalCount count_by_carries_portable(const DecimalSum& sum, int limit) {
  return search_carries(sum, limit);
}

DecimalCount count_by_carries(const DecimalSum& sum, int limit) {
  return has_avx2() ? search_carries_avx2(sum, limit) : count_by_carries_portable(sum, limit);
}

}  // namespace sendmore::kernels
