#pragma once

#include <array>

#include "showing/programs/listing.hpp"

namespace sendmore::programs::c {

inline constexpr auto helpers = std::to_array<Helper>({
    {"numeral", R"(static char numeral($1 digit) {
  return "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[digit];
})"},
    {"max", "static $1 max($1 a, $1 b) { return a > b ? a : b; }"},
    {"sign", "static $1 sign($1 n) { return (n > 0) - (n < 0); }"},
    {"magnitude", "static $1 magnitude($1 n) { return n < 0 ? -n : n; }"},
    {"floor_div", R"(/* Rounds down, where / rounds towards zero. */
static $1 floor_div($1 a, $1 b) {
  return a / b - (a % b != 0 && (a < 0) != (b < 0));
})"},
    {"floor_mod", R"(/* The remainder that has the sign of b. */
static $1 floor_mod($1 a, $1 b) {
  $1 rest = a % b;
  return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
})"},
    {"power", R"(static $1 power($1 base, $1 exponent) {
  $1 result = 1;
  while (exponent-- > 0) result *= base;
  return result;
})"},
    {"root", R"(/* Rounds towards zero. It divides instead of multiplying, so nothing overflows. */
static $1 root($1 n, $1 degree) {
  if (n < 0) return -root(-n, degree);
  $1 low = 0, high = n;
  while (low < high) {
    $1 middle = high - (high - low) / 2, rest = n;
    for ($1 i = 0; i < degree; i++) rest /= middle;
    if (rest > 0) low = middle;
    else high = middle - 1;
  }
  return low;
})"},
    {"factorial", "static $1 factorial($1 n) { return n < 2 ? 1 : n * factorial(n - 1); }"},
    {"gcd", "static $1 gcd($1 a, $1 b) { return b == 0 ? magnitude(a) : gcd(b, a % b); }"},
    {"lcm", "static $1 lcm($1 a, $1 b) { return a == 0 ? 0 : magnitude(a / gcd(a, b) * b); }"},
    {"divisible", "static int divisible($1 a, $1 b) { return b == 0 ? a == 0 : a % b == 0; }"},
    {"is_prime", R"(static int is_prime($1 n) {
  for ($1 d = 2; d <= n / d; d++) {
    if (n % d == 0) return 0;
  }
  return n > 1;
})"},
});

inline std::string write(const Plan& plan) {
  const std::string type = plan.wide ? "long long" : "int";
  const std::string loop = "for (" + type + " $1 = $2; $1 <= $3; $1++) {";
  const std::string let = type + " $1 = $2;";
  // In the puzzle's text a % is followed by a space, and in a conversion it is not.
  const std::string format =
      replaced(joined(output_as(plan, "$1", plan.wide ? "%lld" : "%d", "%c"), ""), "% ", "%% ");
  const std::string arguments = joined(output_as(plan, "", "$1", "numeral($1)"), ", ");

  Listing listing(2, "");
  listing.open("int main(void) {");
  write_loops(plan, {loop, 0, "}", let, "if ($1) continue;", ""},
              fill(R"(printf("$1\n", $2);)", {format, arguments}), listing);
  listing.line("return 0;");
  listing.close("}");
  return block_heading(plan, "gcc -O2 puzzle.c -o puzzle && ./puzzle") + "#include <stdio.h>\n" +
         helpers_for(plan, listing.text(), "\n", type) + '\n' + listing.text();
}

inline constexpr Language language{
    .name = "c",
    .title = "C",
    .notation = {.power = "power($1, $2)",
                 .abs = "magnitude($1)",
                 .both = "$1 && $2",
                 .either = "$1 || $2",
                 .negation = "!$1"},
    .largest = largest_wide,
    .capacity = "64-bit integers",
    .wide_suffix = "LL",
    .reserved =
        "alignas alignof asm auto bool break case char const constexpr continue default do double "
        "else enum errno extern false float for goto if inline int linux long main nullptr printf "
        "register restrict return short signed sizeof static stderr stdin stdout struct sun switch "
        "true typedef typeof union unix unsigned void volatile while",
    .helpers = helpers,
    .write = write,
};

}  // namespace sendmore::programs::c
