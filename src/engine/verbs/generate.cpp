#include <fmt/format.h>

#include "creating/recipes.hpp"
#include "engine/generation.hpp"
#include "engine/option_json.hpp"
#include "showing/explanation.hpp"
#include "showing/phrases.hpp"

namespace sendmore::engine {
namespace {

std::string generated_json(const creating::Made& made, const GenerateRequest& request) {
  const Recipe& recipe = request.recipe;
  std::string key;
  if (recipe.keyword) key = recipe.key.empty() ? "0-9" : recipe.key;
  Json object;
  object["puzzle"] = made.text;
  object["solution"] = showing::solution_json(made.puzzle, made.solution, key);
  if (!made.phrase_digits.empty()) {
    object["phrase"]["text"] = recipe.phrase;
    object["phrase"]["digits"] = made.phrase_digits;
  }
  if (request.grade || request.proof || recipe.difficulty)
    object["difficulty"] = showing::difficulty_json(made.difficulty);
  if (request.proof) {
    object["introduction"] = made.explanation.introduction;
    object["steps"] = showing::steps_json(made.explanation);
    object["verdict"] = showing::verdict_json(made.explanation.proof);
  }
  object["rules"] = rules_json(made.puzzle);
  return object.dump() + "\n";
}

// A phrase follows on a line that `solve` takes for a comment.
std::string generated_text(const creating::Made& made) {
  return made.text + (made.phrase_digits.empty() ? "" : "\n// phrase: " + made.phrase_digits) +
         "\n";
}

std::string count_puzzles(std::uint64_t puzzles) {
  return showing::with_commas(puzzles) + (puzzles == 1 ? " puzzle" : " puzzles");
}

Message advice_on_no_puzzles(const Recipe& recipe) {
  Message advice = "none has exactly one solution and meets the options";
  const char* joint = "; try ";
  const auto suggest = [&](bool helps, const char* how, const char* option) {
    if (helps) advice += std::exchange(joint, ", or ") + (how + Message::option(option));
  };
  const bool from_words = !recipe.keyword && !recipe.skeleton;
  suggest(!from_words, "another ", "size");
  suggest(recipe.numbers.has_value(), "a greater ", "max");
  suggest(recipe.theme.has_value(), "another ", "theme");
  suggest(recipe.words.has_value(), "more ", "words");
  suggest(from_words && (recipe.addends || !recipe.numbers), "more ", "addends");
  suggest(from_words && !recipe.repeat_words, "", "repeat_words");
  suggest(recipe.difficulty.has_value(), "another ", "difficulty");
  suggest(!recipe.phrase.empty(), "a shorter ", "phrase");
  return advice;
}

}  // namespace

GenerateRequest with_defaults(GenerateRequest request) {
  request.recipe.rules = request.common.rules;
  request.recipe = creating::complete_recipe(std::move(request.recipe));
  if (request.recipe.numbers) request.recipe.max = request.recipe.max.value_or(creating::usual_max);
  return request;
}

Generation::Generation(const GenerateRequest& request)
    : request_(with_defaults(request)),
      has_source_(creating::has_source(request.recipe)),
      generator_(request_.recipe, request_.saved_words) {
  if (request_.recipe.words) request_.recipe.words = "";
}

Status Generation::run(const Stream& stream, const Session& session, Position& position) const {
  using creating::Detail;
  const Form form = stream.form;
  const Detail without_proof = request_.grade ? Detail::grade : Detail::solution;
  const Detail in_json = request_.proof ? Detail::explanation : without_proof;
  auto reported_at = Budget::Clock::now();
  const auto report = [&] {
    constexpr std::chrono::milliseconds interval{50};
    if (Budget::Clock::now() - reported_at < interval) return;
    reported_at = Budget::Clock::now();
    session.progress({fraction_done(position), count_puzzles(position.puzzles)});
  };
  const auto describe = [&](const creating::Made& made) {
    if (form == Form::line) return made.text;
    return form == Form::json ? generated_json(made, request_) : generated_text(made);
  };
  const auto take = [&](const std::string& puzzle) {
    const bool wanted = stream.take(puzzle);
    report();
    return wanted;
  };
  const bool in_time = generator_.run({.threads = request_.common.threads,
                                       .budget = session.budget,
                                       .detail = form == Form::json ? in_json : Detail::text,
                                       .describe = describe,
                                       .is_known = stream.is_known,
                                       .take = take,
                                       .pulse = report},
                                      position);
  return in_time ? Status::done : Status::incomplete;
}

std::string Generation::left_out() const {
  return generator_.left_out().empty() ? "" : words::describe_left_out(generator_.left_out());
}

Message Generation::summary(const Position& at) const {
  const Recipe& recipe = request_.recipe;
  std::string text = count_puzzles(at.puzzles);
  if (!words().empty()) text += " from " + showing::with_commas(words().size()) + " words";
  if (!has_source_) {
    const auto [least, most] = recipe.difficulty.value_or(Recipe::Range{});
    text += fmt::format(" on the theme {}, of difficulty {}", recipe.theme.value_or(""), least);
    if (least != most) text += fmt::format("..{}", most);
  }
  if (!finished(at))
    return text + fmt::format(" (incomplete: {:.1f}% done)", 100 * fraction_done(at));
  if (!has_source_ && at.puzzles == recipe.limit)
    return text + "; try " + Message::option("seed") +
           fmt::format(" {} for others", recipe.seed.value_or(1) + 1);
  if (recipe.shards > 1 || at.puzzles == recipe.limit) return text;
  if (at.puzzles > 0) return text + (recipe.limit ? "; there are no more" : "");
  return text + ": " + advice_on_no_puzzles(recipe);
}

}  // namespace sendmore::engine
