// Holds the short cut for plain sums to the full reader.

#include "reading/plain_sum.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "engine/puzzles.hpp"
#include "support/property.hpp"
#include "support/random_puzzles.hpp"

namespace sendmore::testing {
namespace {

std::string all_about(const model::Puzzle& puzzle) {
  std::ostringstream out;
  for (const model::Symbol& symbol : puzzle.symbols) out << symbol.name << symbol.blank;
  for (const DigitSet domain : puzzle.domains) out << " d" << domain.bits();
  for (const model::Cell cell : puzzle.cells) out << " c" << cell.symbol();
  for (const model::Word word : puzzle.words) out << " w" << word.first << ',' << word.length;
  for (const auto& [op, bracketed, pointed, repeats, test, negated, whole_places, left, right, word,
                    label] : puzzle.nodes)
    out << " n" << static_cast<int>(op) << bracketed << pointed << repeats << static_cast<int>(test)
        << negated << whole_places << left << ',' << right << ',' << word << ',' << label;
  for (const auto& [test, first, left, right, negated, chained, row] : puzzle.relations)
    out << " r" << static_cast<int>(test) << first << ',' << left << ',' << right << negated
        << chained << row;
  for (const model::Note& note : puzzle.notes) out << note.message.text();
  out << puzzle.labels.size() << static_cast<int>(puzzle.layout.form) << puzzle.layout.rows.size();
  return out.str();
}

// Words that mean something elsewhere, and now and then something that is no plain sum.
std::string random_plain_sum() {
  std::string text;
  for (int words = pick(2, 5); words > 0; --words) {
    text += pick_from({"", "", " ", "  "});
    for (int pieces = pick(1, 2); pieces > 0; --pieces) {
      text += pick_from({"A", "a", "x", "X", "Ax", "Bz", "and", "IS", "odd", "mod", "R", "sqrt",
                         "SEND", "money"});
    }
    text += one_in(30) ? pick_from({" B", "1", "?", "-", "é", "@", "[", "`", "{", "\r", "=", "+"})
                       : pick_from({"", " "});
    if (words > 1) text += words > 2 ? "+" : "=";
  }
  return text + pick_from({"", "", "\r"});
}

TEST(PlainSum, IsReadAsTheFullReaderReadsIt) {
  int short_cuts = 0;
  check_property(1500, [&] {
    Rules rules = random_rules(pick(2, 36));
    rules.case_sensitive = one_in(3);
    rules.digits_as_letters = one_in(5);
    if (one_in(10)) rules.blank = "x";
    const std::string typed = random_plain_sum();
    describe_case(describe({typed, rules}));
    const auto quick = reading::read_plain_sum(typed, rules);
    if (!quick) return;
    // A tab at the start changes nothing, except that the short cut declines.
    require(!reading::read_plain_sum("\t" + typed, rules), "the full reader was not used");
    require(all_about(*quick) == all_about(engine::load_puzzle("\t" + typed, rules)),
            "the readers differ");
    ++short_cuts;
  });
  EXPECT_GT(short_cuts, 300);
}

}  // namespace
}  // namespace sendmore::testing
