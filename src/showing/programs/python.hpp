#pragma once

#include <array>

#include "showing/programs/listing.hpp"

namespace sendmore::programs::python {

inline constexpr auto helpers = std::to_array<Helper>({
    {"numeral", R"(def numeral(digit):
    return "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[digit])"},
    {"sign", R"(def sign(n):
    return (n > 0) - (n < 0))"},
    {"root", R"(def root(n, degree):
    """Round towards zero, exactly at any size."""
    if n < 0:
        return -root(-n, degree)
    low, high = 0, n
    while low < high:
        middle = (low + high + 1) // 2
        if middle ** degree <= n:
            low = middle
        else:
            high = middle - 1
    return low)"},
    {"divisible", R"(def divisible(a, b):
    return a % b == 0 if b else a == 0)"},
    {"is_prime", R"(def is_prime(n):
    return n > 1 and all(n % d for d in range(2, isqrt(n) + 1)))"},
});

inline std::string imports_for(const std::string& code) {
  std::vector<std::string> names;
  for (const std::string name : {"factorial", "gcd", "isqrt", "lcm"}) {
    if (code.find(name + '(') != std::string::npos) names.push_back(name);
  }
  return names.empty() ? "" : "\nfrom math import " + joined(names, ", ") + '\n';
}

inline std::string write(const Plan& plan) {
  constexpr int most_blocks = 20;
  const auto loops = std::ranges::count(plan.steps, Step::Kind::loop, &Step::kind);
  if (loops > most_blocks) {
    plan.language->refuse("it needs " + std::to_string(loops) +
                          " nested loops, and Python allows 20");
  }
  // The braces of a set are doubled, as those of an f-string have to be.
  std::string line = joined(output_as(plan, "$1", "[$1]", "[numeral($1)]"), "");
  line = replaced(replaced(replaced(replaced(line, "{", "{{"), "}", "}}"), "[", "{"), "]", "}");

  Listing listing(4, " \\");
  listing.open("def main():");
  write_loops(plan, {"for $1 in range($2, $3):", 1, "", "$1 = $2", "if $1:", "continue"},
              "print(f\"" + line + "\")", listing);
  const std::string code = helpers_for(plan, listing.text(), "\n\n") + "\n\n" + listing.text();
  return heading(plan, "# ", "python3 puzzle.py") + imports_for(code) +
         replaced(code, "range(0, ", "range(") + "\n\nif __name__ == \"__main__\":\n    main()\n";
}

inline constexpr Language language{
    .name = "python",
    .title = "Python",
    .notation = {.quotient = "$1 // $2",
                 .floor_quotient = "$1 // $2",
                 .floor_remainder = "$1 % $2",
                 .both = "$1 and $2",
                 .either = "$1 or $2",
                 .negation = "not $1",
                 .among = "$1 in ($2)"},
    .reserved =
        "abs and as assert async await break class continue def del elif else except factorial "
        "finally for from gcd global if import in is lambda lcm max nonlocal not or pass print "
        "raise range return try while with yield",
    .helpers = helpers,
    .write = write,
};

}  // namespace sendmore::programs::python
