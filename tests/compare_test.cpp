#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/evaluator/evaluator.hpp"
#include "engine/puzzles.hpp"
#include "solving/comparing/comparison.hpp"
#include "solving/comparing/orders.hpp"
#include "support/property.hpp"
#include "support/random_puzzles.hpp"
#include "support/shell.hpp"

namespace sendmore::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;
using ::testing::StartsWith;

json rows(const std::string& arguments) {
  return json::parse(shell("sendmore compare --json --timeout 500 " + arguments).out)["rows"];
}

TEST(Compare, StatesAndWorstCasesAreTheTextbookNumbers) {
  const json brute = rows("--strategy brute-force --order best --runs 1 --given M=1");
  EXPECT_EQ(brute[0]["given"], "M=1");
  EXPECT_EQ(brute[0]["worst_case"], 10'000'000);
  EXPECT_EQ(brute[1]["worst_case"], 100'000'000);
  // In the order OMYENDRS the solution reads 01256789, and counting starts at 00000000.
  EXPECT_EQ(brute[1]["states_mean"], 1'256'790);
  const json permutations =
      rows("--strategy permutations --order as-written --runs 1 --all --given auto");
  EXPECT_EQ(permutations[0]["given"], "M=1");
  EXPECT_EQ(permutations[0]["states_mean"], 181'440);
  EXPECT_EQ(permutations[1]["states_mean"], 1'814'400);
  EXPECT_EQ(permutations[1]["worst_case"], 1'814'400);
  EXPECT_LE(rows("--strategy forward-checking --order best --runs 1")[0]["states_mean"], 100);
}

TEST(Compare, RandomOrdersAreNewEachRunAndFollowTheSeed) {
  const std::string arguments = "--strategy forward-checking --order random TWO+TWO=FOUR --seed ";
  const json first = rows(arguments + "7")[0];
  EXPECT_GT(first["states_stdev"], 0);
  EXPECT_EQ(first["states_mean"], rows(arguments + "7")[0]["states_mean"]);
  EXPECT_NE(first["states_mean"], rows(arguments + "8")[0]["states_mean"]);
}

TEST(Compare, EveryOrderFindsEverySolutionWithinTheWorstCase) {
  check_property(40, [] {
    const Typed typed = random_sums(random_rules(pick(3, 6)), pick(2, 4));
    describe_case(describe(typed));
    const model::Puzzle puzzle = engine::load_puzzle(typed.text, typed.rules);
    if (!lower::make_problem(puzzle).obstacle.empty() || puzzle.cells.size() > 40) return;
    const std::size_t expected = evaluator::all_solutions(puzzle).size();
    const comparing::Options options{
        .orders = {"random", "smallest-domain"}, .find_all = true, .runs = 2, .row_seconds = 500};
    for (const comparing::Row& row : comparing::compare(puzzle, options).rows) {
      if (!row.refusal.empty()) continue;
      require(row.solutions == expected, row.strategy + " " + row.order + " miscounts");
      require(row.states.mean <= row.worst_case, row.strategy + " passes its worst case");
    }
  });
}

TEST(Compare, AnOrderThatIsCalledProvedIsTheExtremeOfAllOrders) {
  int proved = 0;
  for (const char* text : {"AB + AB = CD", "AB + C = CA", "AB + BC = DA"}) {
    const model::Puzzle puzzle = engine::load_puzzle(text, {.base = 7});
    const lower::Problem problem = lower::make_problem(puzzle, lower::Spare::search);
    for (const textbook::Strategy& strategy : textbook::strategies) {
      const auto states_in = [&](const std::vector<int>& order) {
        const textbook::Task task{problem, problem.domains, order};
        textbook::Run run(task, {.solution = [](AssignmentView) { return false; }});
        strategy.search(task, run);
        return run.states();
      };
      std::vector<std::uint64_t> all;
      std::vector<int> order = problem.open;
      do {
        all.push_back(states_in(order));
      } while (std::ranges::next_permutation(order).found);
      for (const auto extreme : {comparing::Extreme::best, comparing::Extreme::worst}) {
        const comparing::DerivedOrder derived = derive_order(strategy, problem, extreme, false, {});
        if (!derived.proved) continue;
        ++proved;
        EXPECT_EQ(states_in(derived.letters), extreme == comparing::Extreme::best
                                                  ? std::ranges::min(all)
                                                  : std::ranges::max(all))
            << text << ' ' << strategy.name;
      }
    }
  }
  EXPECT_EQ(proved, 30);
}

TEST(Compare, RowsSayWhenTheyWereStoppedOrNotRun) {
  const Ran slow = shell(
      "sendmore compare --strategy brute-force --order as-written --base 30 --timeout 0.05 "
      "ABCDEF+GHIJKL=MNOPQR");
  EXPECT_EQ(slow.exit, 3);
  EXPECT_THAT(slow.out, HasSubstr("stopped after 0 whole runs"));
  const json product = rows("--strategy permutations,columns --order as-written 'AB*C=DE'");
  EXPECT_EQ(product[0]["solutions"], 1);
  EXPECT_THAT(product[1]["refused"].get<std::string>(), HasSubstr("columns of sums"));
  EXPECT_THAT(shell("sendmore --strategy columns 'AB*C=DE'").err,
              HasSubstr("columns cannot take this puzzle: it works"));
  EXPECT_EQ(shell("sendmore --count --strategy arc-consistency TWO+TWO=FOUR").out, "7\n");
  EXPECT_THAT(shell("sendmore compare --given Q=1").err,
              HasSubstr("in --given: expected a letter of the puzzle"));
  EXPECT_THAT(shell("sendmore compare --given M=0").err, HasSubstr("no digit is left for M"));
}

TEST(Compare, TheTraceListsAssignmentsPruningsAndBacktracks) {
  EXPECT_THAT(shell("sendmore compare --strategy forward-checking --order as-written --trace 8 "
                    "--digits 3,4,8 A+A=B")
                  .out,
              ::testing::EndsWith("  try A = 3\n"
                                  "    strike 3 from B (taken)\n"
                                  "    strike 4 8 from B (column 1)\n"
                                  "    nothing is left for B\n"
                                  "  try A = 4\n"
                                  "    strike 4 from B (taken)\n"
                                  "    strike 3 from B (column 1)\n"
                                  "    try B = 8\n"
                                  "  … (cut here; a greater --trace shows more)\n"));
  EXPECT_THAT(shell("sendmore compare --strategy columns --order as-written --trace 30 A+A=B").out,
              HasSubstr("back up"));
}

TEST(Compare, TheTraceStrikesATakenDigitInOneLine) {
  EXPECT_THAT(
      shell("sendmore compare --strategy forward-checking --order as-written --trace 9 TO+GO=OUT")
          .out,
      HasSubstr("  try T = 2\n    strike 2 from G, U (taken)\n"));
}

TEST(Compare, TheTraceSaysWhyAWholeAssignmentFails) {
  const std::string command =
      "sendmore compare --strategy forward-checking --order as-written --trace 200 ";
  EXPECT_THAT(shell(command + "TO+GO=OUT").out,
              ::testing::ContainsRegex("try U = .\n +column . does not add up\n"));
}

TEST(Compare, AWholeTraceIsNotMarkedAsCut) {
  const std::string command =
      "sendmore compare --strategy forward-checking --order as-written --digits 3,4,8 A+A=B ";
  for (const std::string events : {"--trace 9", "--trace 100"})
    EXPECT_THAT(shell(command + events).out, ::testing::EndsWith("solution: 4 + 4 = 8\n"));
}

TEST(Compare, FootnotesSpeakOnlyOfRowsThatRan) {
  EXPECT_THAT(shell("sendmore compare --strategy columns TO+GO=OUT").out,
              HasSubstr("its order applies within each column"));
  EXPECT_THAT(shell("sendmore compare --strategy columns 'A*B=CD'").out,
              ::testing::EndsWith("runs.\n\ncolumns cannot take this puzzle: it works on the "
                                  "columns of sums, and this puzzle has other relations.\n"));
}

TEST(Compare, CsvAndChartKeepTheUsersTextAsText) {
  const Ran ran = shell(
      "sendmore compare --csv --strategy permutations --order as-written --given A=1,C=3 --chart "
      "c.svg 'A < B < C'; cat c.svg");
  EXPECT_THAT(ran.out, StartsWith("strategy,order,given,states_mean,"));
  EXPECT_THAT(ran.out, HasSubstr("\npermutations,as-written,\"A=1,C=3\",2,0,"));
  EXPECT_THAT(ran.out, HasSubstr("<title>A &lt; B &lt; C</title>"));
}

TEST(Comparison, EveryFormMarksARowThatRanOutOfTimeAfterSomeRuns) {
  const comparing::Row row{.strategy = "columns",
                           .order = "random",
                           .given = "",
                           .stopped = true,
                           .runs = 17,
                           .states = {40, 2},
                           .seconds = {1, 0}};
  const engine::Compared reply{Puzzle("TO + GO = OUT"), {{.runs = 20}, {row}}, {}};
  EXPECT_THAT(written(reply, engine::Form::text),
              ::testing::HasSubstr("stopped after 17 whole runs"));
  EXPECT_THAT(written(reply, engine::Form::page),
              ::testing::HasSubstr("stopped after 17 whole runs"));
  EXPECT_THAT(written(reply, engine::Form::svg), ::testing::HasSubstr("† 40"));
}

}  // namespace
}  // namespace sendmore::testing
