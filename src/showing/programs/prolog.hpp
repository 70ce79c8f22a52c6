#pragma once

#include <array>

#include "showing/programs/listing.hpp"

namespace sendmore::programs::prolog {

inline constexpr auto helpers = std::to_array<Helper>({
    {"root", R"(% Rounds towards zero.
root(N, Degree, Root) :-
    Size is abs(N),
    nth_integer_root_and_remainder(Degree, Size, Floor, _),
    Root is sign(N) * Floor.)"},
    {"factorial", R"(factorial(N, Product) :-
    (   N < 2
    ->  Product = 1
    ;   M is N - 1,
        factorial(M, Rest),
        Product is N * Rest
    ).)"},
    {"divisible", R"(divisible(A, B) :-
    (   B =:= 0
    ->  A =:= 0
    ;   A mod B =:= 0
    ).)"},
    {"is_prime", R"(is_prime(N) :-
    N > 1,
    root(N, 2, Root),
    \+ ( between(2, Root, D), N mod D =:= 0 ).)"},
});

inline std::string goal(const Step& step, int base) {
  switch (step.kind) {
    case Step::Kind::loop:
      return joined({"digit(" + step.name + ')',
                     step.low > 0 ? step.name + " > " + std::to_string(step.low - 1) : "",
                     step.high < base - 1 ? step.name + " < " + std::to_string(step.high + 1) : ""},
                    ", ");
    case Step::Kind::let: return step.name + " is " + step.value;
    // A predicate gives its result in one more argument.
    case Step::Kind::call:
      return step.value.substr(0, step.value.size() - 1) + ", " + step.name + ')';
    case Step::Kind::require: break;
  }
  return step.condition.holds;
}

inline std::string write(const Plan& plan) {
  const int base = plan.puzzle->rules.base;
  std::string facts;
  for (int digit = 0; digit < base; ++digit) facts += "digit(" + std::to_string(digit) + ").\n";

  Listing rule(4, "");
  rule.open("solution([" + joined(output_as(plan, "", "$1", "$1"), ", ") + "]) :-");
  for (const Step& step : plan.steps) {
    rule.line(goal(step, base) + (&step == &plan.steps.back() ? '.' : ','));
  }

  const std::string format = joined(output_as(plan, "$1", "~d", "~36R"), "");
  const std::string comment = heading(plan, "% ", "swipl -q puzzle.pl");
  const bool ascii = std::ranges::all_of(comment, [](unsigned char byte) { return byte < 128; });
  return (ascii ? "" : ":- encoding(utf8).\n") + comment + "\n:- initialization(main, main).\n\n" +
         facts + helpers_for(plan, rule.text(), "\n") + '\n' + rule.text() + "\nmain :-\n" +
         (ascii ? "" : "    set_stream(user_output, encoding(utf8)),\n") +
         "    forall(solution(Numbers), format(\"" + format + "~n\", Numbers)).\n";
}

inline constexpr Language language{
    .name = "prolog",
    .title = "Prolog",
    .notation = {.quotient = "$1 // $2",
                 .remainder = "$1 mod $2",
                 .floor_quotient = "$1 div $2",
                 .floor_remainder = "$1 mod $2",
                 .power = "$1 ^ $2",
                 .equal = "$1 =:= $2",
                 .not_equal = "$1 =\\= $2",
                 .less_equal = "$1 =< $2",
                 .both = "$1, $2",
                 .either = "once(($1 ; $2))",
                 .negation = "\\+ $1",
                 .among = "memberchk($1, [$2])"},
    .capitals = true,
    .helpers = helpers,
    .write = write,
};

}  // namespace sendmore::programs::prolog
