#include "showing/phrases.hpp"

#include "core/key_order.hpp"

namespace sendmore::showing {

std::string describe_rules(const model::Puzzle& puzzle) {
  const Rules& rules = puzzle.rules;
  std::string text = "Base " + std::to_string(rules.base);
  if (puzzle.letter_count() > 0) {
    text += rules.repeat_digits ? ", letters may share a digit" : ", each letter its own digit";
  }
  if (puzzle.has_blanks()) {
    text +=
        rules.blanks_differ ? ", a blank is any digit but a letter's" : ", a blank is any digit";
  }
  text += rules.leading_zeros ? ", leading zeros allowed" : ", no leading zeros";
  if (!rules.lone_zero) text += ", no lone zero";
  if (!rules.digits.empty()) {
    text += ", only the digits";
    for (const int digit : puzzle.allowed_digits()) text += " " + std::to_string(digit);
  }
  if (rules.digits_as_letters) text += ", written digits are letters";
  if (rules.case_sensitive) text += ", case matters";
  return text + ".";
}

std::string with_commas(const Count& count) {
  std::string text = count.to_string();
  for (int at = size_of(text) - 3; at > 0; at -= 3) text.insert(at, ",");
  return text;
}

std::string describe_count(const Count& count, bool complete) {
  if (count == 0) return complete ? "no solution" : "no solution found so far (incomplete)";
  const std::string number = with_commas(count) + (count == 1 ? " solution" : " solutions");
  return complete ? number : "at least " + number + " (incomplete)";
}

std::string list_letters(const model::Puzzle& puzzle, AssignmentView digits) {
  std::string text;
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    if (puzzle.symbols[symbol].blank) continue;
    if (!text.empty()) text += ' ';
    text += puzzle.symbols[symbol].name + '=' + std::to_string(digits[symbol]);
  }
  return text;
}

namespace {

std::vector<std::string> letters_of_digits(const model::Puzzle& puzzle, AssignmentView digits) {
  std::vector<std::string> of_digit(max_base);
  std::vector<int> sharing(max_base);
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    if (puzzle.symbols[symbol].blank) continue;
    std::string& letters = of_digit[digits[symbol]];
    letters += puzzle.symbols[symbol].name;
    ++sharing[digits[symbol]];
  }
  for (int digit = 0; digit < max_base; ++digit) {
    if (sharing[digit] != 1)
      of_digit[digit] = sharing[digit] == 0 ? "_" : "(" + of_digit[digit] + ")";
  }
  return of_digit;
}

}  // namespace

std::string decoded_message(const model::Puzzle& puzzle, AssignmentView digits) {
  const std::vector<std::string> of_digit = letters_of_digits(puzzle, digits);
  std::string text;
  for (const char digit : puzzle.message)
    text += digit == ' ' ? " " : of_digit[digit <= '9' ? digit - '0' : digit - 'A' + 10];
  return text;
}

std::string keyword(const model::Puzzle& puzzle, AssignmentView digits, std::string_view order) {
  const std::vector<std::string> of_digit = letters_of_digits(puzzle, digits);
  std::string text;
  for (const int digit : digits_in_key_order(puzzle.rules.base, order)) text += of_digit[digit];
  return text;
}

std::string trimmed(std::string line) {
  line.erase(line.find_last_not_of(' ') + 1);
  return line;
}

std::string describe_error(const InputError& error, const Message::Wording& wording) {
  if (error.line() == 0) return error.message().text(wording);
  const std::string column =
      error.column() == 0 ? "" : ", column " + std::to_string(error.column());
  return "line " + std::to_string(error.line()) + column + ": " + error.message().text(wording);
}

}  // namespace sendmore::showing
