#include "reading/doubts.hpp"

#include <array>
#include <bit>
#include <string_view>

namespace sendmore::reading {
namespace {

struct Rival {
  std::string_view name;
  std::string_view advice;
  std::string_view concerns = "plain";
};

// The rows come in the order of `Doubt`.
constexpr std::array<Rival, static_cast<std::size_t>(Doubt::count)> rival_meanings{{
    {"with the last mark as punctuation", "Leave the mark out if it is no part of the puzzle."},
    {"with the dash as a bullet", "Leave out a bullet, and close up a minus sign."},
    {"with the end of the line as a comment", "Put a comment on a line of its own."},
    {"with the first line as a title",
     "Leave an empty line under a title, or give a row its sign."},
    {"with X as a letter", "Write × or + before the second row to choose."},
    {"with x as the times sign", "Write * to multiply."},
    {"with a bracket as a factor of what stands before it", "Write * to multiply."},
    {"with * as a missing digit", "Write ? for a missing digit.", "blank"},
    {"with each mark as a missing digit", "Write ? for a missing digit.", "blank"},
    {"with the marks before the rows as padding", "Write ? for a missing digit."},
    {"with a decimal point in the rows, which are shown without it",
     "Write ? for a missing digit."},
    {"with commas between thousands", "Part statements with a semicolon."},
    {"with the comma as a decimal point", "Part statements with a semicolon."},
    {"with a space between statements", "Part statements with a semicolon."},
    {"with the comparison for each letter of the list", "Write a comparison for each letter."},
    {"with a remainder after the quotient", "Write a division as N = D * Q + R to be sure."},
    {"with mixed numbers", "Write + between a whole number and its fraction."},
    {"with the number before a letter as a factor", "Write * to multiply."},
    {"with each = as a step of a running total", "Write each step as a statement."},
    {"with □ as a letter, like the other shapes", "Write ? for a missing digit.", "blank"},
    {"with letters that look alike in two scripts as one", "Type all letters in one script."},
    {"without accents", "Type the letters that are meant to be the same in one way."},
    {"with the one shape as a missing digit, which may differ from place to place",
     "Write ? for a missing digit.", "blank"},
    {"with O as any odd digit and E as any even digit", "Use other letters for single digits."},
}};

}  // namespace

bool Doubts::ask(Doubt doubt, bool rival_first, bool try_both) {
  const DoubtSet bit = DoubtSet{1} << static_cast<unsigned>(doubt);
  const bool rival = rival_first != (try_both && (turned_ & bit) != 0);
  if (try_both) met_ |= bit;
  if (rival) rivals_ |= bit;
  return rival;
}

std::string Doubts::name() const {
  std::string name;
  for (DoubtSet left = rivals_; left != 0; left &= left - 1) {
    if (!name.empty()) name += " and ";
    name += rival_meanings[std::countr_zero(left)].name;
  }
  return name;
}

std::string Doubts::advice() const {
  return any_rival() ? std::string(rival_meanings[std::countr_zero(rivals_)].advice) : "";
}

std::string_view Doubts::concerns() const {
  return any_rival() ? rival_meanings[std::countr_zero(rivals_)].concerns : "";
}

}  // namespace sendmore::reading
