#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/key_order.hpp"
#include "creating/recipes.hpp"
#include "creating/words/numbers.hpp"
#include "creating/words/themes.hpp"
#include "options.hpp"

namespace sendmore::cli {
namespace {

// The numbers on either side of a separator: "2..5", "4x3". One number stands alone.
std::vector<int> read_numbers(const std::string& flag, const std::string& typed,
                              std::initializer_list<std::string_view> separators,
                              const std::string& expected) {
  try {
    for (const std::string_view separator : separators) {
      const std::size_t at = typed.find(separator);
      if (at == std::string::npos) continue;
      return {read_number(flag, typed.substr(0, at), 0, ""),
              read_number(flag, typed.substr(at + separator.size()), 0, "")};
    }
    return {read_number(flag, typed, 0, "")};
  } catch (const InputError&) {
    throw InputError(flag + ": expected " + expected + ", found '" + text::printable(typed) + "'");
  }
}

template <class Read>
CLI::Option* add_text(CLI::App& app, const std::string& flag, const std::string& type,
                      const std::string& help, const Read& read) {
  return app.add_option_function<std::string>(flag, read, help)->type_name(type);
}

void add_range(CLI::App& app, const std::string& flag, std::optional<Recipe::Range>& range,
               const std::string& help) {
  add_text(app, flag, "MIN..MAX", help, [flag, &range](const std::string& typed) {
    const std::vector<int> ends =
        read_numbers(flag, typed, {"..", "-"}, "a number, or a range such as 2..4");
    range = {ends.front(), ends.back()};
  });
}

void add_sources(CLI::App& app, GenerateArguments& generate) {
  Recipe& recipe = generate.recipe;
  const auto add_source = [&app](const std::string& flag, const std::string& type,
                                 std::optional<std::string>& value, const std::string& help) {
    return add_text(app, flag, type, help, [&value](const std::string& typed) { value = typed; });
  };
  app.option_defaults()->group("Made from");
  add_source("--words", "FILE", generate.words_file,
             "The words of a list or any text; - for standard input");
  app.add_option("--column", recipe.column, "Only this column of a CSV file, by header or number")
      ->type_name("C");
  add_source("--theme", "NAME", recipe.theme,
             fmt::format("One of: {}", fmt::join(words::theme_names(), ", ")))
      ->check(suggestions(words::theme_names()));
  add_source("--numbers", "LANG", recipe.numbers,
             fmt::format("Doubly true puzzles in: {}", fmt::join(words::number_languages(), " ")))
      ->check(suggestions(words::number_languages()));
  add_number(app, "--max", recipe.max, 0, "a whole number", "The greatest number (default 100)");
  app.add_option("--words-from", generate.words_from,
                 "The theme's or numbers' words as this checkpoint has them")
      ->type_name("FILE");
  add_source("--keyword", "WORD", recipe.keyword, "Long working in the letters of a keyword");
  app.add_option("--key", recipe.key, "The keyword's digits: 0-9 (default), 9-0, 1-0 or 0-1")
      ->check(suggestions(strings_of(key_orders)))
      ->type_name("ORDER");
  app.add_flag("--skeleton", recipe.skeleton, "Long working with most digits hidden");
}

void add_demands(CLI::App& app, Recipe& recipe) {
  app.option_defaults()->group("Which puzzles");
  add_text(app, "--form", "FORM", fmt::format("{}", fmt::join(creating::form_names, ", ")),
           [&recipe](const std::string& typed) { recipe.form = creating::form_named(typed); })
      ->check(suggestions(strings_of(creating::form_names)));
  add_range(app, "--addends", recipe.addends, "Or factors (default 2..3; any with --numbers)");
  app.add_flag("--repeat-words", recipe.repeat_words, "An addend may stand more than once");
  app.add_option("--total", recipe.total, "This word is the total")->type_name("WORD");
  add_list(app, "--with", recipe.with, "These words appear")->delimiter(',')->type_name("WORD");
  add_text(app, "--size", "AxB", "The digits of the operands of long working",
           [&recipe](const std::string& typed) {
             recipe.size =
                 read_numbers("--size", typed, {"x", "X", "×", "/", ","}, "lengths such as 4x3");
           });
  app.add_flag("--all-digits", recipe.all_digits, "The solution uses every digit");
  add_range(app, "--difficulty", recipe.difficulty, "Levels from 1 to 5");
  app.add_option("--phrase", recipe.phrase, "The letters can spell this; it is printed in digits")
      ->type_name("TEXT");
  add_number(app, "--limit", recipe.limit, std::uint64_t{0}, "a number of puzzles",
             "A varied sample of N puzzles, not all");
  add_number(app, "--seed", recipe.seed, std::uint64_t{0}, "a whole number",
             "Which sample (default 1)");
  add_text(app, "--shard", "I/N", "Only part I of N, counted from 1",
           [&recipe](const std::string& typed) {
             const std::vector<int> numbers =
                 read_numbers("--shard", typed, {"/"}, "a part such as 2/8");
             if (numbers.size() != 2)
               throw InputError("--shard: expected a part such as 2/8, found one number");
             recipe.shard = numbers[0];
             recipe.shards = numbers[1];
           });
}

void refuse_extras(const std::vector<std::string>& extras) {
  if (extras.empty()) return;
  if (std::ranges::count(words::theme_names(), extras[0]) > 0)
    throw InputError(fmt::format("'{0}' is no option; did you mean --theme {0}?", extras[0]));
  throw CLI::ExtrasError(extras);
}

}  // namespace

void add_generate(CLI::App& app, GenerateArguments& generate) {
  app.allow_extras()->callback([&app] { refuse_extras(app.remaining()); });
  add_sources(app, generate);
  add_demands(app, generate.recipe);
  app.option_defaults()->group("Output");
  auto* json =
      app.add_flag("--json", generate.json, "Print JSON, one object a puzzle, with its solution");
  app.add_flag("--grade", generate.grade, "Add the difficulty")->needs(json);
  app.add_flag("--proof", generate.proof, "Add the difficulty and the steps")->needs(json);
  auto* output =
      app.add_option("-o,--output", generate.output, "Write to a file, with a checkpoint beside it")
          ->type_name("FILE");
  auto* resume =
      app.add_flag("--resume", generate.resume, "Go on from the checkpoint")->needs(output);
  app.add_flag("--force", generate.force, "Replace a file that is not empty")
      ->needs(output)
      ->excludes(resume);
  app.option_defaults()->group("Options");
  add_limits_and_rules(app, generate.common);
}

}  // namespace sendmore::cli
