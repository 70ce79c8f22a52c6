#pragma once

#include <set>

#include "core/budget.hpp"
#include "core/exact.hpp"

namespace sendmore::solving {

// An expression may take millions of different values, and nearly all are small whole numbers,
// which take 8 bytes each here. Past the limit of values the set throws InputError.
class ValueSet {
 public:
  void add(std::int64_t value);
  void add(const Exact& value);
  void absorb(ValueSet& other);

  // The values ascend, with "undefined" last.
  std::vector<std::string> written(int base);
  // These two leave "undefined" out. There is no total if the budget runs out.
  std::size_t count();
  std::optional<Exact> total(const Budget& budget);

 private:
  struct Less {
    bool operator()(const Exact& a, const Exact& b) const { return compare(a, b) < 0; }
  };
  void tidy();
  void merge_tail();  // Those after the first `tidied_` must be in order.
  void check_limit() const;

  std::vector<std::int64_t> small_;
  std::size_t tidied_ = 0;  // So many of those are in order and all different.
  std::set<Exact, Less> others_;
  bool undefined_ = false;
};

}  // namespace sendmore::solving
