// This is the one table of options. A row gives the name, the field, the name of the value, the
// help and any choices.
#include "core/key_order.hpp"
#include "creating/recipes.hpp"
#include "creating/words/numbers.hpp"
#include "creating/words/themes.hpp"
#include "engine/engine.hpp"
#include "engine/generation.hpp"
#include "showing/programs/programs.hpp"
#include "solving/strategies.hpp"

namespace sendmore::engine {
namespace {

template <const auto& names>
std::vector<std::string> one_of() {
  return {names.begin(), names.end()};
}

constexpr std::array strengths{"1", "2", "3"};
constexpr std::array papers{"a4", "letter"};
constexpr bool suggested = false;

Options grouped(std::string_view heading, Options rows) {
  for (Option& row : rows) row.group = heading;
  return rows;
}

Options joined(std::initializer_list<Options> parts) {
  Options all;
  for (const Options& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

Options with_common(Common& common, const Options& own) {
  const Options limits{
      {"timeout", &common.timeout, "S",
       "Stop after S seconds (on each line or row, if there are several)"},
      {"threads", &common.threads, "N", "Use at most N threads (default: all cores)"},
  };
  return joined({own, limits, options_of(common.rules)});
}

Options with_attempt(Attempt& attempt, const Options& own) {
  return joined({own, {{"attempt", &attempt.text}, {"entries", &attempt.entries}}});
}

}  // namespace

Options options_of(Rules& rules) {
  return grouped(
      "Rules",
      {
          {"base", BaseField{&rules}, "N", "The base, 2 to 36 (default: as the text says, or 10)"},
          {"repeat_digits", &rules.repeat_digits, "", "Two letters may share a digit"},
          {"leading_zeros", &rules.leading_zeros, "", "A word may start with 0"},
          {"lone_zero", &rules.lone_zero, "", "A one-letter word may not be 0"},
          {"digits", DigitsField{&rules.digits}, "LIST",
           "The digits allowed, such as 2,3,4,6,8 or 1-9"},
          {"digits_as_letters", &rules.digits_as_letters, "", "A written digit is an unknown too"},
          {"case_sensitive", &rules.case_sensitive, "", "a and A are two letters"},
          {"blank", MarksField{&rules.blank}, "X",
           "X marks a blank, as ? and # do; may be given again"},
          {"blanks_differ", &rules.blanks_differ, "", "A blank may not equal a letter"},
          {"plain", &rules.plain, "", "Take the literal reading alone"},
          {"reading", &rules.reading, "N", "Take this reading of a text that has several"},
      });
}

Options options_of(SolveRequest& request) {
  return with_common(
      request.common,
      {
          {"limit", &request.limit, "N", "List at most N solutions; all are still counted"},
          {"answer", &request.question.answer, "E",
           "List the values of an expression, of several (A, B) or of a template (N {A}{B})"},
          {"maximize", &request.question.maximize, "E", "Find the greatest value of an expression"},
          {"minimize", &request.question.minimize, "E", "Find the least value of an expression"},
          {"key", &request.key, "ORDER", "Print the letters in the order of their digits",
           one_of<key_orders>},
          {"strategy", &request.strategy, "S", "Search with a textbook strategy",
           solving::strategy_names},
          {"phrase", &request.phrase, "DIGITS", "Decode this message"},
      });
}

Options options_of(CluesRequest& request) {
  return with_common(request.common,
                     {{"all", &request.all, "", "List every way with so few givens"},
                      {"limit", &request.limit, "N", "List up to N of those ways"}});
}

Options options_of(BasesRequest& request) {
  return with_common(request.common, {{"bases", &request.bases}});
}

Options options_of(CountRequest& request) {
  return with_common(request.common, {{"puzzles", &request.puzzles}});
}

Options options_of(ExplainRequest& request) {
  return with_common(request.common,
                     {{"answer", &request.answer, "E", "Prove only the value of an expression"}});
}

Options options_of(HintRequest& request) {
  const Options own{
      {"strength", &request.strength, "N",
       "1: where to look; 2: and which rule; 3: and the step (default)", one_of<strengths>},
      {"carries", &request.carries, "LIST", "The carries written so far, from the ones on: 1,?,0"},
  };
  return with_common(request.common, with_attempt(request.attempt, own));
}

Options options_of(CheckRequest& request) {
  const Options own{
      {"phrase", &request.phrase, "DIGITS", "The attempt may be this message, decoded"},
      {"key", &request.key, "ORDER", "A keyword must be in this order (default: any)",
       one_of<key_orders>},
  };
  return with_common(request.common, with_attempt(request.attempt, own));
}

Options options_of(TitlesRequest& request) {
  return with_common(request.common, {{"puzzles", &request.puzzles}});
}

Options options_of(MarkRequest& request) {
  return with_common(request.common, with_attempt(request.attempt, {}));
}

Options options_of(DrawRequest& request) {
  return with_common(request.common, {{"letters", &request.letters}, {"blanks", &request.blanks}});
}

Options options_of(CompareRequest& request) {
  return with_common(
      request.common,
      {
          {"strategy", NamesField{&request.strategies}, "S", "Only these strategies",
           solving::strategy_names},
          {"order", NamesField{&request.orders}, "O", "Only these orders of letters",
           one_of<comparing::order_names>},
          {"given", &request.givens, "M=1",
           "Also run with these digits known; auto takes them from the leading column"},
          {"all", &request.all, "", "Find all solutions, not just the first"},
          {"runs", &request.runs, "N", "Runs for each row (default 5)"},
          {"seed", &request.seed, "N", "For the random orders (default 1)"},
          {"trace", &request.trace, "N",
           "List each row's first N assignments, prunings and backtracks"},
      });
}

Options options_of(ExportRequest& request) {
  return with_common(request.common,
                     {{"to", &request.language, "LANG", "The language", programs::language_names}});
}

Options options_of(WorksheetRequest& request) {
  return with_common(
      request.common,
      {
          {"puzzles", &request.puzzles},
          {"title", &request.title, "T", "The heading of the sheet"},
          {"paper", &request.paper, "SIZE", "The size of the pages (default a4)", one_of<papers>},
          {"worked", &request.worked, "", "Add worked solutions after the key"},
          {"phrase", &request.phrase, "TEXT", "A message to decode, for puzzles that bring none"},
          {"key", &request.key, "ORDER", "The order in which the key spells a keyword",
           one_of<key_orders>},
          {"points", &request.points, "", "Give each puzzle points, by its difficulty"},
          {"decode_table", &request.decode_table, "",
           "Add a table of digits, to write their letters in"},
      });
}

Options options_of(GenerateRequest& request) {
  Recipe& recipe = request.recipe;
  const Options sources{
      {"words", &recipe.words, "TEXT", "The words of a list or any text"},
      {"column", &recipe.column, "C", "Only this column of a CSV file, by header or number"},
      {"theme", &recipe.theme, "NAME", "A built-in list of words", words::theme_names, suggested},
      {"numbers", &recipe.numbers, "LANG", "Doubly true puzzles in a language",
       words::number_languages, suggested},
      {"max", &recipe.max, "N", "The greatest number (default 100)"},
      {"keyword", &recipe.keyword, "WORD", "Long working in the letters of a keyword"},
      {"key", &recipe.key, "ORDER", "The keyword's digits: 0-9 (default), 9-0, 1-0 or 0-1",
       one_of<key_orders>},
      {"skeleton", &recipe.skeleton, "", "Missing digits, in long working or a short form"},
      {"symbols", &recipe.symbols, "TEXT", "Without words: shapes, fruit, or the symbols to use"},
      {"pattern", &recipe.pattern, "PUZZLE", "Each {} in this puzzle is a word of the list"},
      {"consecutive", &recipe.consecutive, "", "The words follow one another in the text"},
  };
  const Options demands{
      {"form", &recipe.form, "FORM", "The kind of arithmetic", one_of<creating::form_names>},
      {"addends", &recipe.addends, "MIN..MAX", "Or factors (default 2..3; any with --numbers)"},
      {"repeat_words", &recipe.repeat_words, "", "An addend may stand more than once"},
      {"total", &recipe.total, "WORD", "This word is the total"},
      {"with", NamesField{&recipe.with}, "WORD", "These words appear"},
      {"size", SizesField{&recipe.size}, "AxB", "The digits of the operands, without words"},
      {"letters", &recipe.letters, "MIN..MAX",
       "So many different letters; alone, puzzles of symbols"},
      {"all_digits", &recipe.all_digits, "", "The solution uses every digit"},
      {"difficulty", &recipe.difficulty, "MIN..MAX", "Levels from 1 to 5"},
      {"phrase", &recipe.phrase, "TEXT", "The letters can spell this; it is printed in digits"},
      {"limit", &recipe.limit, "N", "A varied sample of N puzzles, not all"},
      {"ramp", &recipe.ramp, "", "Spread evenly over the levels, easiest first (default 30)"},
      {"best", &recipe.best, "N", "Only the N most elegant of the search"},
      {"seed", &recipe.seed, "N", "Which sample (default 1)"},
      {"shard", ShardField{&recipe}, "I/N", "Only part I of N, counted from 1"},
  };
  const Options output{
      {"grade", &request.grade, "", "Add the difficulty"},
      {"proof", &request.proof, "", "Add the difficulty and the steps"},
  };
  return with_common(request.common,
                     joined({grouped("Made from", sources), grouped("Which puzzles", demands),
                             grouped("Output", output)}));
}

}  // namespace sendmore::engine
