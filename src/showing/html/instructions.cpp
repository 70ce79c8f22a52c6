#include "showing/html/instructions.hpp"

#include <fmt/format.h>

#include <array>
#include <optional>

#include "core/model/own_parts.hpp"
#include "showing/html/html.hpp"

namespace sendmore::showing {
namespace {

// A ruling is what a puzzle says on one point. There is none if the point does not arise, and it is
// empty if it goes without saying.
using Ruling = std::optional<std::string>;

template <class Test>
bool any_printed_word(const model::Puzzle& puzzle, const Test& test) {
  return std::ranges::any_of(printed_words(puzzle),
                             [&](int word) { return test(puzzle.cells_of(word)); });
}

Ruling on_letters(const model::Puzzle& puzzle) {
  if (puzzle.letter_count() == 0) return {};
  return "Each letter stands for one digit, the same wherever it appears.";
}

Ruling on_sharing(const model::Puzzle& puzzle) {
  if (puzzle.letter_count() == 0) return {};
  return puzzle.rules.repeat_digits ? "Different letters may stand for the same digit."
                                    : "Different letters stand for different digits.";
}

Ruling on_case(const model::Puzzle& puzzle) {
  if (puzzle.letter_count() == 0 || is_pictorial(puzzle)) return {};
  return puzzle.rules.case_sensitive ? "A capital and its small letter are different letters." : "";
}

Ruling on_blanks(const model::Puzzle& puzzle) {
  if (!puzzle.has_blanks()) return {};
  return puzzle.rules.blanks_differ && puzzle.letter_count() > 0
             ? "Each empty box hides one digit, which is not the digit of any letter."
             : "Each empty box hides one digit, which may also appear elsewhere.";
}

Ruling on_printed_digits(const model::Puzzle& puzzle) {
  if (puzzle.rules.digits_as_letters)
    return "Printed digits are disguised too: treat them as letters.";
  const bool printed = any_printed_word(puzzle, [](std::span<const model::Cell> cells) {
    return !std::ranges::all_of(cells, &model::Cell::is_symbol);
  });
  if (!printed || puzzle.letter_count() == 0) return {};
  return "A letter may stand for a digit that is already printed.";
}

Ruling on_leading_zeros(const model::Puzzle& puzzle) {
  return puzzle.rules.leading_zeros ? "A number may start with 0." : "No number starts with 0.";
}

Ruling on_lone_zeros(const model::Puzzle& puzzle) {
  const bool lone = any_printed_word(puzzle, [](std::span<const model::Cell> cells) {
    return cells.size() == 1 && cells[0].is_symbol();
  });
  if (!lone) return {};
  return puzzle.rules.lone_zero ? "A digit that stands alone may be 0."
                                : "A digit that stands alone is never 0.";
}

Ruling on_base(const model::Puzzle& puzzle) {
  const int base = puzzle.rules.base;
  if (base == 10) return "";
  const std::string digits =
      fmt::format("The numbers are in base {}, with digits from 0 to {}", base, base - 1);
  if (base < 10) return digits + ".";
  return digits + (base == 11 ? "; write 10 as A." : "; write 10 as A, 11 as B, and so on.");
}

Ruling on_allowed_digits(const model::Puzzle& puzzle) {
  if (puzzle.allowed_digits() == DigitSet::below(puzzle.rules.base)) return "";
  std::string digits;
  for (const int digit : puzzle.allowed_digits())
    digits += (digits.empty() ? "" : ", ") + std::to_string(digit);
  return "Use only these digits: " + digits + ".";
}

Ruling on_remainders(const model::Puzzle& puzzle) {
  const model::Layout& layout = puzzle.layout;
  const bool subtracts = layout.form == model::Form::division || layout.form == model::Form::root;
  if (!subtracts || layout.rows.back().role == model::Role::difference) return {};
  return "Where nothing stands under the last line, there is no remainder.";
}

Ruling on_whole_division(const model::Puzzle& puzzle) {
  const bool used = std::ranges::any_of(puzzle.nodes, [](const model::Node& node) {
    return node.op == model::Op::floor_divide || node.op == model::Op::remainder;
  });
  if (!used) return {};
  return "The sign div divides and rounds down, and mod gives the remainder.";
}

// The rulings speak of letters, and a sheet may have shapes in their place or beside them.
std::string in_terms_of(const std::vector<const model::Puzzle*>& puzzles, std::string text) {
  const auto shapes =
      std::ranges::count_if(puzzles, [](const auto* puzzle) { return is_pictorial(*puzzle); });
  const auto lettered =
      std::ranges::count_if(puzzles, [](const auto* puzzle) { return puzzle->letter_count() > 0; });
  constexpr std::string_view letter = "letter";
  for (std::size_t at = 0; shapes > 0 && (at = text.find(letter, at)) != std::string::npos;) {
    const bool is_plural = text[at + letter.size()] == 's';
    const std::string both = is_plural ? "shapes or letter" : "shape or letter";
    const std::string term = shapes == lettered ? "shape" : both;
    text.replace(at, letter.size(), term);
    at += term.size();
  }
  return text;
}

void add_sentence(std::string& text, const Ruling& ruling) {
  if (ruling && !ruling->empty()) text += (text.empty() ? "" : " ") + *ruling;
}

}  // namespace

Instructions write_instructions(const std::vector<const model::Puzzle*>& puzzles) {
  constexpr std::array points{on_letters,        on_sharing,       on_case,          on_blanks,
                              on_printed_digits, on_leading_zeros, on_lone_zeros,    on_base,
                              on_allowed_digits, on_remainders,    on_whole_division};
  Instructions instructions{{}, std::vector<std::string>(puzzles.size())};
  for (const auto ruling_of : points) {
    Ruling first;
    bool agreed = true;
    for (const model::Puzzle* puzzle : puzzles) {
      const Ruling ruling = ruling_of(*puzzle);
      if (!first) first = ruling;
      agreed = agreed && (!ruling || ruling == first);
    }
    if (agreed) add_sentence(instructions.shared, first);
    for (std::size_t i = 0; i < puzzles.size() && !agreed; ++i)
      add_sentence(instructions.own[i], ruling_of(*puzzles[i]));
  }
  instructions.shared = in_terms_of(puzzles, instructions.shared);
  for (std::size_t i = 0; i < puzzles.size(); ++i)
    instructions.own[i] = in_terms_of({puzzles[i]}, instructions.own[i]);
  return instructions;
}

}  // namespace sendmore::showing
