#include <fmt/format.h>
#include <unistd.h>

#include "checkpoint_file.hpp"
#include "commands.hpp"
#include "creating/recipes.hpp"
#include "progress.hpp"
#include "saved_output.hpp"
#include "showing/phrases.hpp"

namespace sendmore::cli {
namespace {

using creating::Generator;
using creating::Position;

Recipe read_recipe(const GenerateArguments& arguments) {
  Recipe recipe = arguments.recipe;
  recipe.rules = arguments.common.rules;
  if (!arguments.words_file) return recipe;
  for (const std::string& written : {arguments.output, checkpoint_path(arguments.output)}) {
    if (!arguments.output.empty() && is_same_file(*arguments.words_file, written))
      throw InputError("--output would overwrite the words");
  }
  recipe.words = read_input(arguments.common, *arguments.words_file, "the words",
                            [](Input& input) { return input.read_all(limits::word_text_bytes); });
  return recipe;
}

// A run goes on with the words that it began with, even if the built-in list has changed since.
std::vector<std::string> saved_words(const GenerateArguments& arguments, const Recipe& recipe) {
  if (const std::string& path = arguments.words_from; !path.empty()) {
    if (!recipe.theme && !recipe.numbers)
      throw InputError("--words-from needs --theme or --numbers");
    return parse_saved_words(Input(path).read_all(most_checkpoint_bytes), path);
  }
  if (!arguments.resume || recipe.words) return {};
  std::optional<Checkpoint> saved = read_checkpoint(arguments.output);
  if (!saved || !has_same_built_in_words(saved->job, creating::complete_recipe(recipe))) return {};
  return std::move(saved->job.words);
}

SavedOutput::Existing with_existing_output(const GenerateArguments& arguments) {
  if (arguments.resume) return SavedOutput::Existing::resume;
  return arguments.force ? SavedOutput::Existing::replace : SavedOutput::Existing::refuse;
}

std::string count_puzzles(std::uint64_t puzzles) {
  return showing::with_commas(puzzles) + (puzzles == 1 ? " puzzle" : " puzzles");
}

// Where the puzzles go: to standard output or to a saved file, with a progress bar.
class Delivery {
 public:
  Delivery(const Generator& generator, const Position& position, Output& output, SavedOutput* saved)
      : generator_(generator),
        position_(position),
        output_(output),
        saved_(saved),
        progress_(generator.fraction_done(position)) {}

  bool take(const std::string& line) {
    if (saved_ != nullptr) {
      saved_->write(line);
    } else {
      if (shares_terminal_) progress_.clear();
      output_.write(line);
    }
    pulse();
    return !output_.failed();
  }

  void pulse() {
    const Budget::Clock::time_point now = Budget::Clock::now();
    if (now - pulsed_at_ < std::chrono::milliseconds(50)) return;
    pulsed_at_ = now;
    if (saved_ != nullptr) {
      saved_->save_now_and_then(position_);
    } else {
      output_.pulse();
    }
    progress_.show(generator_.fraction_done(position_), count_puzzles(position_.puzzles));
  }

  void finish() {
    progress_.clear();
    if (saved_ != nullptr) {
      saved_->save_last(position_, generator_.finished(position_));
    } else {
      output_.flush();
    }
  }

 private:
  const Generator& generator_;
  const Position& position_;
  Output& output_;
  SavedOutput* saved_;
  Progress progress_;
  bool shares_terminal_ = is_terminal(STDOUT_FILENO);
  Budget::Clock::time_point pulsed_at_ = Budget::Clock::now();
};

// What a recipe with no source was given.
std::string describe_defaults(const Recipe& recipe) {
  const auto [least, most] = recipe.difficulty.value_or(Recipe::Range{});
  return fmt::format(" on the theme {}, of difficulty {}", recipe.theme.value_or(""),
                     least == most ? fmt::to_string(least) : fmt::format("{}..{}", least, most));
}

std::string summary(const GenerateArguments& arguments, const Generator& generator,
                    const Position& position) {
  const Recipe& recipe = generator.recipe();
  std::string text = count_puzzles(position.puzzles);
  if (!generator.words().empty())
    text += " from " + showing::with_commas(generator.words().size()) + " words";
  const bool by_default = !creating::has_source(arguments.recipe) && !arguments.words_file;
  if (by_default) text += describe_defaults(recipe);
  if (!generator.finished(position)) {
    text += fmt::format(" (incomplete: {:.1f}% done)", 100 * generator.fraction_done(position));
    return text + (arguments.output.empty() ? "" : "; --resume goes on from here");
  }
  if (by_default && position.puzzles == recipe.limit) {
    return text + fmt::format("; try --seed {} for others, and --help for more",
                              recipe.seed.value_or(1) + 1);
  }
  if (recipe.shards > 1 || position.puzzles == recipe.limit) return text;
  if (position.puzzles > 0) return text + (recipe.limit ? "; there are no more" : "");
  return text + ": " + showing::advise_on_no_puzzles(recipe);
}

}  // namespace

Exit run(const GenerateArguments& arguments, Output& output) {
  set_timeout(arguments.common.timeout);
  const Recipe recipe = read_recipe(arguments);
  // It is never freed: for a million words that takes 0.2 s, and the program is about to end.
  static const Generator& generator = *new Generator(recipe, saved_words(arguments, recipe));
  if (!generator.left_out().empty())
    tell("sendmore: " + words::describe_left_out(generator.left_out()) + "\n");

  const showing::GeneratedStyle style{arguments.json, arguments.grade, arguments.proof};
  std::optional<SavedOutput> saved;
  if (!arguments.output.empty())
    saved.emplace(arguments.output, generator, style, with_existing_output(arguments));
  if (saved && saved->is_finished()) {
    tell("sendmore: the run is finished already, with " + count_puzzles(saved->position().puzzles) +
         "\n");
    return Exit::done;
  }
  Position position = saved ? saved->position() : Position();
  Delivery delivery(generator, position, output, saved ? &*saved : nullptr);
  const bool in_time = generator.run(
      {.threads = arguments.common.threads,
       .budget = start_work(),
       .detail = style.detail(),
       .describe =
           [&](const creating::Made& made) {
             return showing::generated_line(made, generator.recipe(), style);
           },
       .is_known = [&](const std::string& line) { return saved && saved->has_kept(line); },
       .take = [&](const std::string& line) { return delivery.take(line); },
       .pulse = [&] { delivery.pulse(); }},
      position);
  delivery.finish();
  if (output.failed())
    return Exit::done;  // The caller reports it, unless a reader closed the pipe.
  tell("sendmore: " + summary(arguments, generator, position) + "\n");
  return in_time ? Exit::done : Exit::timed_out;
}

}  // namespace sendmore::cli
