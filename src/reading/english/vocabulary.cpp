#include "reading/english/vocabulary.hpp"

#include <algorithm>
#include <array>

#include "reading/passage.hpp"

namespace sendmore::reading {

bool is_function_word(std::string_view word) {
  return is_among(
      word,
      "a|an|the|of|if|is|are|be|and|or|for|in|to|that|when|where|let|what|which|find|by|"
      "than|from|with|so|then|must|can|may|as|not|no|each|every|does|do|has|have|given|"
      "value|values|digit|letter|stands|represents|equals|such|assume|suppose");
}

bool is_harmless_word(std::string_view word) {
  if (is_turning_word(word)) return false;
  return is_function_word(word) ||
         is_among(
             word,
             "digits|letters|number|numbers|numeral|numerals|integer|integers|word|words|symbol|"
             "symbols|shape|shapes|alphabet|alphabets|character|characters|variable|variables|"
             "unknown|unknowns|blank|blanks|box|boxes|star|stars|asterisk|asterisks|dot|dots|"
             "missing|hidden|single|one|whole|natural|decimal|certain|some|any|all|both|its|their|"
             "own|this|these|those|it|they|them|there|here|we|you|your|us|i|me|my|on|at|into|up|"
             "out|"
             "above|below|following|shown|show|shows|written|write|worked|correct|correctly|"
             "valid|true|holds|hold|works|work|right|make|makes|making|satisfy|satisfies|"
             "satisfying|solve|solves|solving|solved|solution|solutions|answer|puzzle|puzzles|"
             "problem|question|riddle|cryptarithm|cryptarithms|cryptarithmetic|alphametic|"
             "alphametics|equation|equations|addition|subtraction|multiplication|division|sum|"
             "calculation|arithmetic|statement|expression|column|long|replace|replaced|replaces|"
             "replacing|assign|assigned|assigns|substitute|substituted|use|used|uses|using|take|"
             "takes|stand|standing|representing|represented|corresponds|corresponding|mapped|"
             "place|put|fill|filled|complete|decode|crack|try|consider|know|known|note|hint|"
             "clue|rule|rules|also|but|now|please|help|was|were|been|being|will|would|should|"
             "could|respectively|throughout|wherever|appears|occurs|always|again|usual|famous|"
             "classic|suitable|appropriate|arrange|cards|goes|time|other|another|reason|reasons|"
             "steps|involved|how|given|assuming|provided");
}

bool is_subject_word(std::string_view word) {
  return is_among(
      word,
      "digit|digits|letter|letters|number|numbers|word|words|sum|total|product|quotient|"
      "remainder|divisor|dividend|difference|answer|result|addend|addends|carry|carries|"
      "carrying|carried|borrow|borrowing|regrouping|vowel|vowels|consonant|consonants|value|values|"
      "column|"
      "columns|row|rows|symbol|symbols|shape|shapes|blank|blanks|box|boxes|star|stars|it|"
      "they|them|both|zero|zeros|zeroes|base|multiplier|multiplicand|factors");
}

bool is_restricting_word(std::string_view word) {
  return is_among(
      word,
      "odd|even|prime|primes|square|squares|cube|cubes|divisible|multiple|multiples|factor|"
      "greater|less|larger|smaller|bigger|higher|lower|largest|smallest|greatest|least|"
      "biggest|highest|lowest|maximum|minimum|exceed|exceeds|consecutive|twice|double|half|"
      "palindrome|palindromic|reverse|reversed|increasing|decreasing|ascending|descending|"
      "zero|zeros|zeroes|nonzero|repeat|repeats|repeated|same|equal|equals|only|not|no|never|"
      "none|without|except|neednot|base|triangular|negative|between|add|adds|ends|starts|begins|"
      "nothing|carries|borrows");
}

bool is_turning_word(std::string_view word) {
  return is_among(
      word,
      "not|no|or|nor|unless|except|never|neither|either|otherwise|false|wrong|incorrect|"
      "impossible|times|plus|minus|twice|mod|modulo|than|squared|cubed|approximately|"
      "backwards|reversed|neednot|whether|remainder");
}

std::optional<int> number_named(std::string_view word) {
  constexpr std::array<std::string_view, 21> names{
      "zero",     "one",     "two",     "three",     "four",     "five",     "six",
      "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen",
      "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"};
  for (std::size_t value = 0; value < names.size(); ++value) {
    if (names[value] == word) return static_cast<int>(value);
  }
  return std::nullopt;
}

}  // namespace sendmore::reading
