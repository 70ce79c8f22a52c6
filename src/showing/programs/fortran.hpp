#pragma once

#include <array>

#include "showing/programs/listing.hpp"

namespace sendmore::programs::fortran {

inline constexpr auto helpers = std::to_array<Helper>({
    {"numeral", R"(  pure character function numeral(digit)
    $1, intent(in) :: digit
    character(*), parameter :: numerals = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    numeral = numerals(digit + 1:digit + 1)
  end function numeral)"},
    {"floor_div", R"(  ! Rounds down, where / rounds towards zero.
  pure $1 function floor_div(a, b)
    $1, intent(in) :: a, b
    floor_div = a / b
    if (mod(a, b) /= modulo(a, b)) floor_div = floor_div - 1
  end function floor_div)"},
    {"root", R"(  ! Rounds towards zero. It divides instead of multiplying, so nothing overflows.
  pure $1 function root(n, degree)
    $1, intent(in) :: n, degree
    $1 :: low, high, middle, rest, i
    low = 0
    high = abs(n)
    do while (low < high)
      middle = high - (high - low) / 2
      rest = abs(n)
      do i = 1, degree
        rest = rest / middle
      end do
      if (rest > 0) then
        low = middle
      else
        high = middle - 1
      end if
    end do
    root = sign(low, n)
  end function root)"},
    {"factorial", R"(  pure $1 function factorial(n)
    $1, intent(in) :: n
    $1 :: i
    factorial = product([(i, i = 1, n)])
  end function factorial)"},
    {"gcd", R"(  pure recursive $1 function gcd(a, b) result(divisor)
    $1, intent(in) :: a, b
    divisor = abs(a)
    if (b /= 0) divisor = gcd(b, mod(a, b))
  end function gcd)"},
    {"lcm", R"(  pure $1 function lcm(a, b)
    $1, intent(in) :: a, b
    lcm = 0
    if (a /= 0) lcm = abs(a / gcd(a, b) * b)
  end function lcm)"},
    {"divisible", R"(  pure logical function divisible(a, b)
    $1, intent(in) :: a, b
    divisible = a == 0
    if (b /= 0) divisible = mod(a, b) == 0
  end function divisible)"},
    {"is_prime", R"(  pure logical function is_prime(n)
    $1, intent(in) :: n
    $1 :: d
    is_prime = n > 1
    d = 2
    do while (is_prime .and. d <= n / d)
      is_prime = mod(n, d) /= 0
      d = d + 1
    end do
  end function is_prime)"},
});

// The standard limits free-form source to 132 columns and 255 continuation lines.
inline void check_lines(const Plan& plan, std::string_view code) {
  int column = 0;
  int continuations = 0;
  char last = 0;
  for (const char character : code) {
    if (character == '\n') continuations = last == '&' ? continuations + 1 : 0;
    column = character == '\n' ? 0 : column + 1;
    last = character;
    if (column > 132 || continuations > 255) {
      plan.language->refuse("a statement would not fit in 256 lines of 132 columns");
    }
  }
}

inline std::string write(const Plan& plan) {
  const std::string type = plan.wide ? "integer(int64)" : "integer";
  std::vector<std::string> variables;
  variables.reserve(plan.steps.size());
  for (const Step& step : plan.steps) variables.push_back(step.name);

  Listing listing(2, " &");
  listing.open("program puzzle");
  if (plan.wide) listing.line("use, intrinsic :: iso_fortran_env, only: int64");
  listing.line("implicit none");
  listing.line(type + " :: " + joined(variables, ", ") + '\n');
  write_loops(plan, {"do $1 = $2, $3", 0, "end do", "$1 = $2", "if ($1) cycle", ""},
              "print '(*(g0))', " + joined(output_as(plan, "\"$1\"", "$1", "numeral($1)"), ", "),
              listing);
  check_lines(plan, listing.text());
  const std::string functions = helpers_for(plan, listing.text(), "\n", type);
  return heading(plan, "! ", "gfortran -O2 puzzle.f90 -o puzzle && ./puzzle") + listing.text() +
         (functions.empty() ? "" : "\ncontains\n" + functions + '\n') + "end program puzzle\n";
}

inline constexpr Language language{
    .name = "fortran",
    .title = "Fortran",
    .notation = {.remainder = "mod($1, $2)",
                 .floor_remainder = "modulo($1, $2)",
                 .sign = "sign($2, $1)",
                 .not_equal = "$1 /= $2",
                 .both = "$1 .and. $2",
                 .either = "$1 .or. $2",
                 .negation = ".not. $1",
                 .among = "any($1 == [$2])"},
    .largest = largest_wide,
    .capacity = "64-bit integers",
    .wide_suffix = "_int64",
    .reserved = "abs any cycle do end if max mod modulo print product puzzle sign",
    .helpers = helpers,
    .write = write,
};

}  // namespace sendmore::programs::fortran
