// How many nodes some fixed searches take. A loss of pruning, or a worse choice of kernel, shows
// here without a clock. After a gain, write the new number in.

#include <gtest/gtest.h>

#include "creating/sources/word_sums/word_walk.hpp"
#include "engine/puzzles.hpp"
#include "solving/choose.hpp"
#include "solving/kernels/lanes.hpp"

namespace sendmore::testing {
namespace {

// Plans are weighed in floating point, whose last bits may differ between processors.
void expect_about(std::uint64_t nodes, double signature, std::string_view what) {
  EXPECT_NEAR(static_cast<double>(nodes), signature, signature / 50) << what;
}

struct Signature {
  std::string_view kernel;
  std::string_view text;
  int base;
  std::uint64_t count;
  double nodes;
};

constexpr auto signatures = std::to_array<Signature>({
    {"decimal", "SATURN + URANUS + NEPTUNE + PLUTO = PLANETS", 10, 1, 352'290},
    {"weights", "EKHKFE + FFAHF + KJDAC + HGIKCLI + ILFG + GBCB + KEHGADH + JKDJ = EJGAFFL", 12, 6,
     707'822},
    {"halves", "OOAJOO + AJOINN + FEKAHM + HDLPIB + IPOMBM + CLPGFA + MMEBJF + NDBNBF = DMCDGEI",
     16, 34877, 23'131'850},
    {"columns", "KMITHMAOIIARTNKG + APSQTRKEQKTMGANG = FTBIIRRJKRPCRPBJR", 20, 2, 6076},
    {"remainders", "ABCD + EFGH = IJKL", 16, 4924512, 1'315'955},
    {"lattice",
     "JLGbBLKcecEJPLZCIURejYHYeaeVhAWPeiRiEWIh + kSUJWNfjFiANGeZIRCKZiIkANSLibLKkHBgfSJaa + "
     "KfDISSMhCRZCIKcIGchBgVOdLbjfeLSRGbcFGgNY + IJjeIQBaMVGOUbPTMUPWcGKQFIAFWITTILAKjWTb = "
     "HMOfZeFWBiZQAMYRkPgZbVYVGYBKYAVfCPEWGIVQc",
     36, 1, 16'822},
    {"products", "NU * PI * SIGMA = IOTA * MU * PSI", 10, 2, 366'969},
    {"ends", "FJCMNMFMCNGL * GMHBHOLJNOIK = FPPGLNEPGHDFDLPEFKDHGJGK", 16, 1, 551'074},
    {"rows", "##7# * ### = ##### + #7## + ####7 = ##7####", 10, 29, 267},
    {"loops", "AB * CD + EF * GH is divisible by IJ", 10, 49'936, 1'818'009},
    {"general", "??????????^2 = 1?2?3?4?5?6?7?8?9?0", 10, 1, 8271},
});

TEST(Signature, OfTheSolver) {
  const Budget budget;
  for (const Signature& signature : signatures) {
    const model::Puzzle puzzle =
        engine::load_puzzle(signature.text, {.base = signature.base, .case_sensitive = true});
    const lower::Problem problem = lower::make_problem(puzzle);
    const auto* kernel =
        &*std::ranges::find(kernels::all_kernels, signature.kernel, &kernels::Kernel::name);
    for (const kernels::Kernel* forced : {kernel, static_cast<const kernels::Kernel*>(nullptr)}) {
      kernels::Tally tally(budget);
      solving::choose(problem, forced).search->run(problem.domains, tally);
      EXPECT_EQ(tally.count(), signature.count) << signature.text;
      expect_about(tally.states(), signature.nodes, signature.text);
    }
  }
}

// The letter for 0 gives many clues that rule nothing out, which makes `rows` look cheap.
TEST(Signature, OfLetteredDivisionsWithAZeroInTheQuotient) {
  for (const char* text : {"CAGDDDC / CFI = CDIH; - DFBI = HEDD; - HEAI = BDDC; - BEDI = JIC",
                           "BJBGHF / CFE = CED; - BJEE = BGHF; - BBDE = CCF"}) {
    const model::Puzzle puzzle = engine::load_puzzle(text);
    const lower::Problem problem = lower::make_problem(puzzle);
    const Budget budget;
    kernels::Tally tally(budget);
    solving::choose(problem, nullptr).search->run(problem.domains, tally);
    EXPECT_LT(tally.work(), 2'000'000U) << text;
  }
}

// For a whole search of a theme.
creating::Candidate::Effort effort_on(const std::string& theme, int most_addends) {
  const creating::WordPool pool =
      creating::make_word_pool({.theme = theme, .addends = {{2, most_addends}}});
  creating::WordWalk walk(pool, {});
  for (int total = 0; total < size_of(pool.words); ++total) {
    if (walk.start({total, {}}, model::none))
      walk.try_all_below([](std::string_view /*puzzle*/) { return true; });
  }
  return walk.effort();
}

TEST(Signature, OfTheGenerator) {
  const auto many_addends = effort_on("greek", 8);
  expect_about(many_addends.sums, 16'324, "sums of Greek letters");
  // A search that stops early finishes its vector first, so the width of a vector matters.
  expect_about(many_addends.nodes, kernels::has_avx2() ? 1'578'303 : 1'531'640, "their nodes");
  const auto two_addends = effort_on("countries", 2);
  expect_about(two_addends.sums, 47'425, "sums of two countries");
  expect_about(two_addends.nodes, 6'619'065, "their nodes");
}

}  // namespace
}  // namespace sendmore::testing
