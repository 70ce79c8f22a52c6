// New puzzles and worksheets.

#include "api/worksheet.hpp"
#include "generate/generator.hpp"
#include "generate/recipes.hpp"
#include "requests.hpp"
#include "words/themes.hpp"

namespace sendmore::wasm {
namespace {

Recipe recipe_of(const Json& request) {
  Recipe recipe{.rules = rules_of(request)};
  const auto take = [&]<class Value>(const char* name, std::optional<Value>& value) {
    if (request.contains(name)) value = request[name].get<Value>();
  };
  const auto take_range = [&](const char* name, std::optional<Recipe::Range>& range) {
    if (request.contains(name)) range = {request[name].at(0), request[name].at(1)};
  };
  take("words", recipe.words);
  take("theme", recipe.theme);
  take("keyword", recipe.keyword);
  take("seed", recipe.seed);
  take("limit", recipe.limit);
  take_range("addends", recipe.addends);
  take_range("difficulty", recipe.difficulty);
  recipe.skeleton = request.value("skeleton", false);
  recipe.repeat_words = request.value("repeatWords", false);
  recipe.phrase = request.value("phrase", "");
  if (request.contains("form"))
    recipe.form = generating::form_named(request["form"].get<std::string>());
  return recipe;
}

}  // namespace

Json themes() { return words::theme_names(); }

Json generate(const Json& request, const Report& report) {
  const generating::Generator generator(recipe_of(request));
  if (!generator.left_out().empty())
    report({{"leftOut", words::describe_left_out(generator.left_out())}});
  generating::Position position;
  auto reported_at = Budget::Clock::now();
  generator.run(
      {.detail = generating::Detail::explanation,
       .describe =
           [](const generating::Made& made) {
             return Json{{"text", made.text},
                         {"level", deduce::difficulty_of(made.explanation.proof).level}}
                 .dump();
           },
       .take =
           [&](const std::string& puzzle) {
             report({{"puzzle", Json::parse(puzzle)}, {"done", generator.fraction_done(position)}});
             return true;
           },
       .pulse =
           [&] {
             if (Budget::Clock::now() - reported_at < std::chrono::milliseconds(100)) return;
             reported_at = Budget::Clock::now();
             report({{"done", generator.fraction_done(position)}});
           }},
      position);
  return {{"puzzles", position.puzzles}, {"words", generator.words().size()}};
}

Json worksheet(const Json& request) {
  std::string lines;
  for (const Json& puzzle : request.at("puzzles"))
    lines += Json{{"puzzle", puzzle.at("text")}, {"rules", puzzle.at("rules")}}.dump() + "\n";
  return *make_worksheet(lines, {.title = request.at("title"),
                                 .letter_paper = request.at("paper") == "letter",
                                 .worked = request.at("worked"),
                                 .phrase = request.at("phrase")});
}

}  // namespace sendmore::wasm
