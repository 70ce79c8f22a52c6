#pragma once

#include "solving/textbook/run.hpp"

namespace sendmore::textbook {

// This backtracking keeps a domain of possible values for each variable. After each assignment it
// strikes out values, and it backs up when a domain is empty. Forward checking and arc consistency
// differ only in how hard they look for values to strike out.
class LookAhead {
 public:
  LookAhead(const Task& task, Run& run)
      : task_(task), run_(run), digits_(task.problem.known), assigned_(digits_.size()) {}
  LookAhead(const LookAhead&) = delete;
  LookAhead& operator=(const LookAhead&) = delete;
  virtual ~LookAhead() = default;

  void solve(Domains domains);

 protected:
  // This runs first with `letter` = none, then after each assignment. It fails if a domain empties.
  virtual bool prune(Domains& domains, int letter) = 0;

  // This returns whether the symbol has a digit left.
  bool strike(Domains& domains, int symbol, DigitSet digits, int column);
  bool strike_from_others(Domains& domains, int letter);

  const Task& task_;
  Run& run_;
  Assignment digits_;
  std::vector<bool> assigned_;
  int depth_ = 0;

 private:
  void search(const Domains& domains);
  [[nodiscard]] int next_letter(const Domains& domains) const;
};

}  // namespace sendmore::textbook
