// New puzzles and worksheets.

#include "creating/generator.hpp"
#include "engine/json_input.hpp"
#include "engine/worksheet.hpp"

#include "creating/words/themes.hpp"
#include "requests.hpp"

namespace sendmore::wasm {

Json themes() { return words::theme_names(); }

Json generate(const Json& request, const Report& report) {
  const creating::Generator generator(read_recipe(request));
  if (!generator.left_out().empty())
    report({{"leftOut", words::describe_left_out(generator.left_out())}});
  creating::Position position;
  auto reported_at = Budget::Clock::now();
  generator.run(
      {.detail = creating::Detail::explanation,
       .describe =
           [](const creating::Made& made) {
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
