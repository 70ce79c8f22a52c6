#pragma once

#include "explaining/knowledge.hpp"

namespace sendmore::explaining {

// A target says where a rule is to look.
struct Target {
  int clue = none;
  int other =
      none;  // It is a second clue, or whatever else the rule needs to tell its tries apart.
  int variable = none;
  std::vector<int> tried{};  // A table runs through the values of these,
  int most_rows = none;      // and is given up at this size.

  // A rule fills in what is left open, so that it does the same again when a plan is replayed.
  [[nodiscard]] bool takes(int candidate) const {
    return variable == none || variable == candidate;
  }
  [[nodiscard]] bool takes_other(int candidate) const {
    return other == none || other == candidate;
  }
};

// An inference is a step that has been found but not yet taken. A rule builds its facts and its
// words together, so that they cannot differ.
class Inference {
 public:
  Inference(const Knowledge& knowledge, int clue_id);

  const Knowledge& known;
  const Setup& setup;
  const Clue* const clue;  // It is the one in focus, if there is one.

  proof::Step step;
  std::vector<int> clues;
  std::vector<int> stated;
  std::optional<std::pair<int, Clue>> derived;
  bool lists_solutions = false;
  std::uint64_t work = 0;  // A rule that does more than a glance counts it here.

  [[nodiscard]] bool tells_anything() const {
    return step.contradiction || !step.gives.empty() || !stated.empty() || derived ||
           lists_solutions;
  }
  [[nodiscard]] bool has_last_words() const { return !last_words_.empty(); }
  // Once the last digit is found, a carry is no longer worth a mention.
  [[nodiscard]] bool finds_last_digit() const;
  [[nodiscard]] bool narrows(int variable, const Values& allowed) const;

  // This adds the fact if it is new, and gives it as a clause: "E is at most 6". What is left once
  // taken digits are struck out is said by `finish`.
  std::string conclude(int variable, const Values& allowed);
  // This gives the same clause without adding anything.
  [[nodiscard]] std::string claim(int variable, const Values& values) const;
  // It sets the text, with those last sentences after it.
  void finish(std::string text);

  // "Tens: N + R + carry ends in E", "By step 3, N = E + 1"
  [[nodiscard]] std::string opening() const;
  // "Tens: ", "By step 3, "
  [[nodiscard]] std::string heading() const;
  // This is the clue with the known values put in.
  [[nodiscard]] std::string formula(const Clue& shown) const;
  [[nodiscard]] std::string formula(const Equation& equation) const;
  [[nodiscard]] std::string sum_text(const Polynomial& terms) const;
  // "the tens", "step 3"
  [[nodiscard]] std::string label(int id) const;
  [[nodiscard]] std::string name(int variable) const;

 private:
  [[nodiscard]] std::string term_text(const Term& term) const;
  [[nodiscard]] std::string carry_claim(int carry, const Values& values) const;
  [[nodiscard]] std::string column_formula(const Clue& column) const;
  [[nodiscard]] std::string sides_text(const Polynomial& left, const Polynomial& right,
                                       const Equation& equation) const;
  std::string explain_leftover(int symbol, DigitSet allowed);
  [[nodiscard]] std::string digit_clash(int number, std::int64_t value) const;
  [[nodiscard]] std::string objection(int variable, const Values& allowed) const;

  int id_;
  std::string last_words_;
};

std::string number_text(Wide value);
// "2, 5 or 7", "2 to 6"
std::string values_text(const Values& values);

// This puts the terms of an equation on the two sides on which they are positive.
std::pair<Polynomial, Polynomial> sides_of(const Polynomial& terms);
// A derived clue is about single digits, and is written as it stands.
Clue clue_from(Equation equation);

}  // namespace sendmore::explaining
