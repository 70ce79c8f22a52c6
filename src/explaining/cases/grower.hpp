#pragma once

#include "explaining/cases/case_tree.hpp"

namespace sendmore::explaining {

// A grower takes every live row of a tree through one action.
class CaseTree::Grower {
 public:
  Grower(CaseTree& tree, Action action);

  // It returns false if there would be too many rows.
  bool grow();

 private:
  struct Verdict {
    Fault fault = Fault::nothing;
    int about = none;
  };

  void find_completed_numbers();
  void sort_clues();
  void try_digits(std::span<const model::Cell> cells, std::int64_t value, std::int64_t unit);
  bool is_worth_trying();
  bool meets_condition(const Clue& clue);
  void try_range();
  void work_out_result();
  void work_out_number();
  void work_out_digit();
  void add_fitting_digits(Wide& miss);
  void work_out_carries();
  bool settle_carry(Wide total);
  Verdict place(int variable, std::int64_t value);
  Verdict place_digit(int symbol, int digit);
  void add(std::int64_t value, Verdict verdict);
  Verdict test_clues();
  void fill_numbers();
  [[nodiscard]] Wide total_of(const Equation& equation) const;
  [[nodiscard]] Span span_in_row(int variable) const;

  CaseTree& tree_;
  CaseSetting& setting_;
  const Setup& setup_;
  Action action_;
  const Clue* clue_;
  std::vector<int> earlier_;   // These symbols have their digits before this action.
  std::vector<int> numbers_;   // This action completes these.
  std::vector<int> touched_;   // It gives more to these clues,
  std::vector<int> finished_;  // and all to these.
  bool finds_carry_ = false;

  std::vector<std::int64_t> row_;
  std::vector<int> placed_;  // These are the symbols of a number that the row has so far.
  int parent_ = none;
  int children_ = 0;
  int tries_ = 0;
  Verdict last_;
  std::vector<std::int64_t> rows_;
  std::vector<int> tips_;
};

}  // namespace sendmore::explaining
