#pragma once

#include "reading/content.hpp"
#include "reading/context.hpp"
#include "reading/english/patterns.hpp"

namespace sendmore::reading {

// This gathers the rules that sentences state: "need not be different", "in base 12".
class StatedRules {
 public:
  StatedRules(const PuzzleWords& puzzle, Content& content, Context& context)
      : puzzle_(puzzle), content_(content), context_(context) {}

  void read(Atoms& atoms);
  // The rules go into the context, where no switch says otherwise, and each change is noted.
  void apply();
  // It tells whether another base was stated, or repeats or leading zeros that these rules forbid.
  [[nodiscard]] bool goes_beyond(const Rules& rules) const;

 private:
  enum class Says : std::uint8_t;
  struct Form;
  // The glyph is where the text states the rule.
  template <class Value>
  using Stated = std::optional<std::pair<Value, Glyph>>;

  bool take(Says says, Atoms& atoms, const PatternMatch& found);
  bool take_repeats(bool allowed, const Atoms& atoms, const PatternMatch& found);
  bool take_digits(const std::vector<int>& digits, Atoms& atoms, const PatternMatch& found);
  bool take_list(Atoms& atoms, const PatternMatch& found);
  bool take_key(const PatternMatch& found);
  template <class Value>
  void set(Stated<Value>& rule, Value value, const Glyph& at);
  void apply_digits();
  void tell(const Glyph& at, const std::string& rule, std::string_view concerns,
            bool outranked = false);

  const PuzzleWords& puzzle_;
  Content& content_;
  Context& context_;
  Stated<bool> repeats_;
  Stated<bool> leading_zeros_;
  Stated<int> base_;
  Stated<std::vector<int>> digits_;
  std::optional<Glyph> decimal_only_;  // A rule for some letters there rules out no digit past 9.
  bool each_once_ = false;
  bool blanks_may_repeat_ = false;
};

}  // namespace sendmore::reading
