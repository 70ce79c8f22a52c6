#include "reading/plain_sum.hpp"

#include <array>

#include "core/limits.hpp"
#include "core/text/lines.hpp"

namespace sendmore::reading {
namespace {

constexpr char lower_case_bit = 0x20;

bool is_ascii_letter(unsigned char typed) {
  return static_cast<unsigned char>((typed | lower_case_bit) - 'a') < 26;
}

class PlainSumReader {
 public:
  PlainSumReader(std::string_view typed, const Rules& rules, model::Puzzle& puzzle)
      : rest_(typed),
        puzzle_(puzzle),
        case_mask_(rules.case_sensitive ? 0 : lower_case_bit),
        typed_(typed) {
    puzzle_.rules = rules;
    allowed_ = puzzle_.allowed_digits();
    puzzle_.symbols.reserve(rules.base);
    puzzle_.domains.reserve(rules.base);
    puzzle_.cells.resize(typed.size(), model::Cell::of_digit(0));
    // These guess at a word for every four characters, and two nodes for each word.
    puzzle_.words.reserve((typed.size() / 4) + 2);
    puzzle_.nodes.reserve((typed.size() / 2) + 4);
  }

  // Nodes are filled in where they lie, which is far quicker than copying them in.
  bool read() {
    if (!take_word() || !rest_.starts_with('+')) return false;
    while (take('+')) {
      const int left = last_node();
      if (!take_word()) return false;
      model::Node& sum = puzzle_.nodes.emplace_back();
      sum.op = model::Op::add;
      sum.left = left;
      sum.right = last_node() - 1;
    }
    const int left = last_node();
    if (!take('=') || !take_word()) return false;
    rest_.remove_prefix(text::line_end_length(rest_));
    puzzle_.relations.push_back({.left = left, .right = last_node()});
    puzzle_.cells.resize(cells_, model::Cell::of_digit(0));
    return rest_.empty();
  }

 private:
  [[nodiscard]] int last_node() const { return size_of(puzzle_.nodes) - 1; }

  bool has_capitals() {
    if (!capitals_)
      capitals_ =
          std::ranges::any_of(typed_, [](char typed) { return typed >= 'A' && typed <= 'Z'; });
    return *capitals_;
  }

  bool take(char sign) {
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  bool take_word() {
    while (take(' ')) {
    }
    model::Cell* const cells = &puzzle_.cells[cells_];
    int length = 0;
    const unsigned case_mask = static_cast<unsigned char>(case_mask_);
    for (const unsigned char typed : rest_) {
      if (!is_ascii_letter(typed)) break;
      // In ABxCD it may have been meant as a times sign, and the full reader says so.
      if (typed == 'x' && has_capitals()) return false;
      std::uint8_t& known = symbols_[typed | case_mask];
      if (known == 0) {
        puzzle_.symbols.push_back({std::string(1, static_cast<char>(typed))});
        puzzle_.domains.push_back(allowed_);
        known = static_cast<std::uint8_t>(puzzle_.symbols.size());
      }
      cells[length++] = model::Cell::of_symbol(known - 1);
    }
    if (length == 0) return false;
    if (!(length == 1 ? puzzle_.rules.lone_zero : puzzle_.rules.leading_zeros))
      puzzle_.domains[cells[0].symbol()] -= DigitSet::of(0);
    puzzle_.nodes.emplace_back().word = size_of(puzzle_.words);
    puzzle_.words.push_back({cells_, length});
    cells_ += length;
    rest_.remove_prefix(length);
    while (take(' ')) {
    }
    return true;
  }

  std::string_view rest_;
  model::Puzzle& puzzle_;
  char case_mask_;
  std::string_view typed_;
  std::optional<bool> capitals_;
  DigitSet allowed_;
  int cells_ = 0;
  // It holds each letter's symbol plus one, so that 0 means none yet.
  std::array<std::uint8_t, 128> symbols_{};
};

}  // namespace

std::optional<model::Puzzle> read_plain_sum(std::string_view typed, const Rules& rules) {
  if (typed.empty() || typed.size() > limits::puzzle_bytes || !rules.blank.empty())
    return std::nullopt;
  std::optional<model::Puzzle> puzzle(std::in_place);
  if (!PlainSumReader(typed, rules, *puzzle).read()) puzzle.reset();
  return puzzle;
}

}  // namespace sendmore::reading
