#pragma once

#include <array>

#include "showing/programs/listing.hpp"

namespace sendmore::programs::rexx {

inline constexpr auto helpers = std::to_array<Helper>({
    {"numeral", R"(numeral: procedure
  return substr("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", arg(1) + 1, 1))"},
    {"floor_div", R"(/* Rounds down, where % rounds towards zero. */
floor_div: procedure
  parse arg a, b
  return a % b - (a // b \= 0 & sign(a) \= sign(b)))"},
    {"floor_mod", R"(floor_mod: procedure
  parse arg a, b
  return a - b * floor_div(a, b))"},
    {"root", R"(/* Rounds towards zero. */
root: procedure
  parse arg n, degree
  low = 0
  high = abs(n)
  do while low < high
    middle = (low + high + 1) % 2
    if middle ** degree <= abs(n) then low = middle
    else high = middle - 1
  end
  return sign(n) * low)"},
    {"factorial", R"(factorial: procedure
  product = 1
  do i = 2 to arg(1)
    product = product * i
  end
  return product)"},
    {"gcd", R"(gcd: procedure
  parse arg a, b
  do while b \= 0
    parse value b (a // b) with a b
  end
  return abs(a))"},
    {"lcm", R"(lcm: procedure
  parse arg a, b
  if a = 0 then return 0
  return abs(a % gcd(a, b) * b))"},
    {"divisible", R"(divisible: procedure
  parse arg a, b
  if b = 0 then return a = 0
  return a // b = 0)"},
    {"is_prime", R"(is_prime: procedure
  parse arg n
  do d = 2 while d * d <= n
    if n // d = 0 then return 0
  end
  return n > 1)"},
});

inline std::string write(const Plan& plan) {
  // Rexx rounds to this many digits. The helpers need a digit more than the formulas.
  constexpr int usual_digits = 9;
  const int digits = static_cast<int>(std::log10(plan.largest + 1)) + 2;

  Listing listing(2, " ,");
  if (digits > usual_digits) listing.line("numeric digits " + std::to_string(digits));
  write_loops(plan, {"do $1 = $2 to $3", 0, "end", "$1 = $2", "if $1 then iterate", ""},
              "say " + joined(output_as(plan, "\"$1\"", "$1", "numeral($1)"), " || "), listing);
  listing.line("exit");
  return block_heading(plan, "regina ./puzzle.rexx") + listing.text() +
         helpers_for(plan, listing.text(), "\n");
}

inline constexpr Language language{
    .name = "rexx",
    .title = "Rexx",
    .notation = {.quotient = "$1 % $2",
                 .remainder = "$1 // $2",
                 .concatenation = " || ",
                 .equal = "$1 = $2",
                 .not_equal = "$1 \\= $2",
                 .both = "$1 & $2",
                 .either = "$1 | $2",
                 .negation = "\\$1"},
    .largest = 1e299,
    .capacity = "a precision of 300 digits",
    .reserved =
        "address arg by call do drop else end exit for forever if interpret iterate leave nop "
        "numeric options otherwise parse procedure pull push queue rc result return say select "
        "sigl signal then to trace until upper when while with",
    .helpers = helpers,
    .write = write,
};

}  // namespace sendmore::programs::rexx
