#include <fmt/format.h>

#include "creating/recipes.hpp"
#include "creating/selections/selections.hpp"
#include "creating/sources/sources.hpp"
#include "creating/words/table.hpp"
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
  object["shape"] = made.shape;
  object["solution"] = showing::solution_json(made.puzzle, made.solution, key);
  if (!key.empty()) object["key_order"] = key;
  if (!made.phrase_digits.empty()) {
    object["phrase"]["text"] = recipe.phrase;
    object["phrase"]["digits"] = made.phrase_digits;
  }
  if (recipe.best) object["elegance"] = creating::elegance_of(made);
  if (request.grade || request.proof || recipe.difficulty || recipe.ramp || recipe.best)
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

// A search that brings nothing for some seconds says so, once.
class Silence {
 public:
  void hear_miss() { ++misses_; }
  void hear_news(double done) {
    since_ = Budget::Clock::now();
    misses_ = 0;
    done_ = done;
  }

  // A selection hands nothing over while it chooses, but it does get further.
  std::optional<Message> notice(const Recipe& recipe, double done) {
    constexpr std::chrono::seconds patience{3};
    if (recipe.ramp && done != done_) hear_news(done);
    if (has_spoken_ || recipe.best || Budget::Clock::now() - since_ < patience) return std::nullopt;
    has_spoken_ = true;
    const std::string others =
        misses_ == 0 ? "" : ", only " + count_puzzles(misses_) + " of other levels";
    return "the last 3 seconds brought nothing" + others +
           "; such puzzles are rare, if there are any. The search goes on, but you might " +
           creating::advice_on(recipe);
  }

 private:
  Budget::Clock::time_point since_ = Budget::Clock::now();
  std::uint64_t misses_ = 0;
  double done_ = 0;
  bool has_spoken_ = false;
};

}  // namespace

GenerateRequest with_defaults(GenerateRequest request) {
  request.recipe.rules = request.common.rules;
  request.recipe = creating::complete_recipe(std::move(request.recipe));
  if (request.recipe.numbers) request.recipe.max = request.recipe.max.value_or(creating::usual_max);
  return request;
}

Generation::Generation(const GenerateRequest& request)
    : request_(with_defaults(request)),
      has_source_(creating::has_source(request.recipe) || request.recipe.ramp ||
                  request.recipe.best),
      maker_(creating::maker_for(request_.recipe, request_.saved_words)) {
  Recipe& recipe = request_.recipe;
  if (!recipe.words) return;
  if (!recipe.column.empty())
    possible_header_ = words::possible_header(*recipe.words, recipe.column);
  recipe.words = "";
}

Status Generation::run(const Stream& stream, const Session& session, Position& position) const {
  using creating::Detail;
  const Form form = stream.form;
  const Detail without_proof = request_.grade || request_.recipe.ramp || request_.recipe.best
                                   ? Detail::grade
                                   : Detail::solution;
  const Detail in_json = request_.proof ? Detail::explanation : without_proof;
  if (!possible_header_.empty() && stream.notice) {
    stream.notice("the first cell, '" + possible_header_ +
                  "', is among the words; if it is a header, give that name as " +
                  Message::option("column"));
  }
  Silence silence;
  auto reported_at = Budget::Clock::now();
  const auto report = [&] {
    constexpr std::chrono::milliseconds interval{50};
    if (Budget::Clock::now() - reported_at < interval) return;
    reported_at = Budget::Clock::now();
    session.progress({fraction_done(position), count_puzzles(position.puzzles)});
    const std::optional<Message> notice = silence.notice(request_.recipe, fraction_done(position));
    if (notice && stream.notice) stream.notice(*notice);
  };
  const auto describe = [&](const creating::Made& made) {
    if (form == Form::line) return made.text;
    return form == Form::json ? generated_json(made, request_) : generated_text(made);
  };
  const auto take = [&](const std::string& puzzle) {
    const bool wanted = stream.take(puzzle);
    silence.hear_news(fraction_done(position));
    report();
    return wanted;
  };
  const bool in_time = maker_->run({.threads = request_.common.threads,
                                    .budget = session.budget,
                                    .detail = form == Form::json ? in_json : Detail::text,
                                    .describe = describe,
                                    .is_known = stream.is_known,
                                    .take = take,
                                    .miss =
                                        [&] {
                                          silence.hear_miss();
                                          report();
                                          return true;
                                        },
                                    .pulse = report,
                                    .held = stream.held},
                                   position);
  return in_time ? Status::done : Status::incomplete;
}

std::string Generation::left_out() const {
  const std::vector<words::LeftOut>& groups = maker_->ingredients().left_out;
  return groups.empty() ? "" : words::describe_left_out(groups);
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
  if (creating::kind_of(recipe).is_endless || recipe.ramp)
    return text + (at.puzzles > 0 ? "; no more were found: " : ": none was found; ") +
           creating::advice_on(recipe);
  if (at.puzzles > 0) return text + (recipe.limit && !recipe.best ? "; there are no more" : "");
  return text + ": none has exactly one solution and meets the options; " +
         creating::advice_on(recipe);
}

}  // namespace sendmore::engine
