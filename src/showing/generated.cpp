#include "showing/generated.hpp"

#include "showing/explanation.hpp"
#include "showing/json/json.hpp"

namespace sendmore::showing {

std::string generated_line(const creating::Made& made, const Recipe& recipe, GeneratedStyle style) {
  const bool has_phrase = !made.phrase_digits.empty();
  if (!style.json)
    return made.text + (has_phrase ? "\n// phrase: " + made.phrase_digits : "") + "\n";

  std::string key;
  if (recipe.keyword) key = recipe.key.empty() ? "0-9" : recipe.key;
  Json object = {{"puzzle", made.text},
                 {"solution", solution_json(made.puzzle, made.solution, key)}};
  if (has_phrase) object["phrase"] = {{"text", recipe.phrase}, {"digits", made.phrase_digits}};
  if (style.grade || style.proof || recipe.difficulty)
    object["difficulty"] = difficulty_json(made.explanation.proof);
  if (style.proof) {
    object["introduction"] = describe_names(made.explanation);
    object["steps"] = steps_json(made.explanation);
    object["verdict"] = verdict_json(made.explanation.proof);
  }
  object["rules"] = rules_json(made.puzzle);
  return object.dump() + "\n";
}

std::string advise_on_no_puzzles(const Recipe& recipe) {
  std::vector<std::string> ideas;
  if (recipe.keyword || recipe.skeleton) ideas.emplace_back("another --size");
  if (recipe.numbers) ideas.emplace_back("a greater --max");
  if (recipe.theme) ideas.emplace_back("another --theme");
  if (recipe.words) ideas.emplace_back("more words");
  if (!recipe.keyword && !recipe.skeleton) {
    if (recipe.addends || !recipe.numbers) ideas.emplace_back("more --addends");
    if (!recipe.repeat_words) ideas.emplace_back("--repeat-words");
  }
  if (recipe.difficulty) ideas.emplace_back("another --difficulty");
  if (!recipe.phrase.empty()) ideas.emplace_back("a shorter --phrase");
  std::string advice = "none has exactly one solution and meets the options";
  for (const std::string& idea : ideas)
    advice += (&idea == ideas.data() ? "; try " : ", or ") + idea;
  return advice;
}

}  // namespace sendmore::showing
