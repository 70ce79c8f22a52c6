#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "showing/programs/plan.hpp"

namespace sendmore::programs {

std::string replaced(std::string text, std::string_view from, std::string_view to);
// The operands take the place of $1, $2 and $3.
std::string fill(std::string_view pattern, const std::vector<std::string>& operands);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

// A listing indents its lines, and breaks long ones at spaces outside strings.
class Listing {
 public:
  // `continuation` ends a line that goes on.
  Listing(int indent, std::string_view continuation, int depth = 0)
      : indent_(indent), continuation_(continuation), depth_(depth) {}

  void line(std::string_view code);
  void open(std::string_view code);
  // A language without an end to its blocks passes nothing.
  void close(std::string_view code);

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  int indent_;
  std::string_view continuation_;
  int depth_;
  std::string text_;
};

struct LoopSyntax {
  std::string_view loop;  // $1 runs from $2 to $3.
  int past_end = 0;       // It is 1 if a loop stops short of $3.
  std::string_view end;
  std::string_view let;
  std::string_view skip;        // If $1 holds, it goes on to the next digit.
  std::string_view skip_below;  // It is the body of `skip`, if that has a line of its own.
};

// `print` goes in the innermost loop.
void write_loops(const Plan& plan, const LoopSyntax& syntax, const std::string& print,
                 Listing& listing);

// The top comment gives the puzzle, the meaning of made-up variable names, and `how_to_run`.
std::string heading(const Plan& plan, std::string_view margin, std::string_view how_to_run);
// This puts the same between /* and */.
std::string block_heading(const Plan& plan, std::string_view how_to_run);

// Each helper that `code` needs comes after a `gap`.
std::string helpers_for(const Plan& plan, const std::string& code, std::string_view gap,
                        const std::string& type = {});

// Each piece of the printed line becomes $1 in the pattern for its kind.
std::vector<std::string> output_as(const Plan& plan, std::string_view text, std::string_view number,
                                   std::string_view numeral);

}  // namespace sendmore::programs
