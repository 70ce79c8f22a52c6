#pragma once

#include <memory>

#include "explaining/setup/setup.hpp"

namespace sendmore::explaining {

// This is what a proof has shown so far. It is copied to follow a supposition, or another plan.
class Knowledge {
 public:
  // The clues of the setup are numbered from 0, and a derived clue has a number that says where it
  // came from, so that a plan can name it however many steps before it are left out.
  struct Derived {
    int id = 0;
    int step = 0;
    std::shared_ptr<const Clue> clue;
  };

  explicit Knowledge(const Setup& setup);

  [[nodiscard]] const Setup& setup() const { return *setup_; }
  [[nodiscard]] const std::vector<Values>& values() const { return values_; }
  [[nodiscard]] const Values& operator[](int variable) const { return values_[variable]; }
  [[nodiscard]] bool knows(int variable) const { return values_[variable].single(); }
  // It is the known letter that keeps the symbol from having the digit, if there is one.
  [[nodiscard]] int taker_of(int digit, int symbol) const;

  // These are the clues that can be used now. `clue` gives null for any other.
  [[nodiscard]] std::vector<int> clue_ids() const;
  [[nodiscard]] const Clue* clue(int id) const;
  // It is the step that put the clue into words, or `none`.
  [[nodiscard]] int stated_at(int id) const;
  [[nodiscard]] const std::vector<Derived>& derived() const { return derived_; }
  [[nodiscard]] bool is_open(const Clue& clue) const;
  // This puts in the values that are known.
  [[nodiscard]] Equation reduced(const Equation& equation) const;

  // This adds a fact with all that follows at once, which it appends to `follows`.
  void narrow(int variable, const Values& values, std::vector<Fact>& follows);
  void state(int id);
  void derive(int id, Clue clue);

  // These are the step that is being made, and the last that changed a variable.
  int step = 0;
  std::vector<int> changed_at;
  int last_clue = none;
  int emptied = none;  // This variable has no value left.
  bool refuted = false;
  bool listed = false;  // A table has shown every solution.

 private:
  bool change(int variable, const Values& values, std::vector<Fact>* follows);
  void spread(int variable, std::vector<Fact>& follows);
  void spread_number(int number, std::vector<Fact>& follows);

  const Setup* setup_;
  std::vector<Values> values_;
  std::vector<int> stated_at_;
  std::vector<Derived> derived_;
};

// This gives the number of the clue that comes from two others.
int derived_id(int first, int second);

// This is as far as the values go whose digits are all still possible.
Values fitted_to_digits(const Knowledge& known, int number, Values values);

}  // namespace sendmore::explaining
