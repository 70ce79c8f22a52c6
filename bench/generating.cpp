#include "generating.hpp"

#include <fmt/format.h>

#include <bit>
#include <set>

#include "cpu_time.hpp"
#include "creating/words/themes.hpp"
#include "creating/words/word_list.hpp"
#include "sendmore/sendmore.hpp"

namespace sendmore::bench {
namespace {

struct PlainSearch {
  const std::vector<words::Word>& list;
  std::size_t most_addends;
  std::set<std::string> found{};

  static std::uint64_t with_letters(std::uint64_t letters, const words::Word& word) {
    for (const int letter : word.letters) letters |= std::uint64_t{1} << letter;
    return letters;
  }

  void extend(const words::Word& total, const std::string& left, std::size_t addends,
              std::size_t first, std::uint64_t letters) {
    if (std::popcount(letters) > 10) return;
    if (const std::string text = left + " = " + total.text;
        addends >= 2 && solve(Puzzle(text), {.limit = 0}).count == 1)
      found.insert(text);
    for (std::size_t i = first; i < list.size() && addends < most_addends; ++i) {
      if (&list[i] == &total || list[i].letters.size() > total.letters.size()) continue;
      extend(total, left + (addends > 0 ? " + " : "") + list[i].text, addends + 1, i + 1,
             with_letters(letters, list[i]));
    }
  }
};

void race_on_theme(const std::string& theme, int most_addends) {
  const double start = cpu_seconds();
  std::set<std::string> ours;
  generate({.theme = theme, .addends = {{2, most_addends}}},
           [&](const std::string& text) { return ours.insert(text).second; });
  const double middle = cpu_seconds();

  words::WordList list({});
  list.add_text(words::theme_text(theme));
  PlainSearch plain{list.words(), static_cast<std::size_t>(most_addends)};
  for (const words::Word& total : list.words())
    plain.extend(total, "", 0, 0, PlainSearch::with_letters(0, total));
  const double end = cpu_seconds();
  if (plain.found != ours)
    throw std::runtime_error("the generator and the solver disagree on " + theme);
  fmt::print(
      "{}, 2 to {} addends: {} puzzles in {:.3f} s, {:.0f} times as fast as solving each sum\n",
      theme, most_addends, ours.size(), middle - start, (end - middle) / (middle - start));
}

}  // namespace

void report_generating() {
  fmt::print("\n");
  race_on_theme("greek", 8);
  race_on_theme("animals", 2);
  race_on_theme("countries", 3);
}

}  // namespace sendmore::bench
