#include <unistd.h>

#include "engine/generation.hpp"
#include "engine/input.hpp"
#include "puzzle_command.hpp"
#include "saved_runs/checkpoint_file.hpp"
#include "saved_runs/saved_output.hpp"
#include "system/progress.hpp"

namespace sendmore::cli {
namespace {

constexpr auto generate_help = R"(Examples:
  sendmore generate
  sendmore generate --ramp | sendmore worksheet --worked > term.html
  sendmore generate --skeleton --form product --size 3x1
  sendmore generate --letters 2..4 --symbols fruit
  sendmore generate --pattern "{} + {} = MONEY" --words dictionary.txt --best 5
  sendmore generate --theme planets --addends 2..4
  sendmore generate --words poem.txt --difficulty 1..2 --limit 10 --seed 7
  sendmore generate --numbers en --max 100
  sendmore generate --keyword BLACKSMITH --form long-division --limit 3
  sendmore generate --words dictionary.txt --addends 2 --output sums.txt --resume

Creates puzzles that have exactly one solution, and prints one a line.
)";

class GenerateCommand final : public Command {
 public:
  Flags flags() override {
    const auto in = [](std::string_view group, engine::Option option) {
      option.group = group;
      return option;
    };
    Flags all = flags_for({}, options_of(request_));
    all.insert(
        all.end(),
        {
            {in("Made from", {"words_from", &words_from_, "FILE",
                              "The theme's or numbers' words as this checkpoint has them"})},
            {in("Output",
                {"json", &json_, "", "Print JSON, one object a puzzle, with its solution"})},
            {in("Output",
                {"output", &output_, "FILE", "Write to a file, with a checkpoint beside it"}),
             'o'},
            {in("Output", {"resume", &resume_, "", "Go on from the checkpoint"}), 0, {"output"}},
            {in("Output", {"force", &force_, "", "Replace a file that is not empty"}),
             0,
             {"output"},
             {"resume"}},
        });
    engine::Option& words = flag_called(all, "words").option;
    words.value_name = "FILE";
    words.help = "The words of a list or any text; - for standard input";
    flag_called(all, "grade").needs = flag_called(all, "proof").needs = {"json"};
    return all;
  }

  Exit run(const Operands& operands, Output& output) override {
    if (!operands.empty()) refuse_operand(operands[0]);
    engine::check_rules(request_.common.rules);
    set_timeout(request_.common.timeout);
    if (request_.recipe.words) request_.recipe.words = words_in(*request_.recipe.words);
    request_.saved_words = saved_words();
    // It is never freed: for a million words that takes 0.2 s, and the program is about to end.
    static const engine::Generation& generation = *new engine::Generation(request_);
    if (!generation.left_out().empty()) tell("sendmore: " + generation.left_out() + "\n");
    std::optional<SavedOutput> saved;
    if (!output_.empty()) saved.emplace(output_, generation, json_, with_existing_output());
    if (saved && saved->is_finished()) {
      const std::uint64_t puzzles = saved->position().puzzles;
      tell("sendmore: the run is finished already, with " + engine::with_commas(puzzles) +
           (puzzles == 1 ? " puzzle\n" : " puzzles\n"));
      return Exit::done;
    }

    engine::Position position = saved ? saved->position() : engine::Position();
    const engine::Status status =
        saved ? run_into(*saved, generation, position) : run_into(output, generation, position);
    // The caller reports a failure to write, unless a reader closed the pipe.
    if (output.failed()) return Exit::done;
    const bool can_resume = saved && !generation.finished(position);
    return conclude({status,
                     {generation.summary(position).text(flag_name) +
                      (can_resume ? "; --resume goes on from here" : "")}},
                    output);
  }

 private:
  [[noreturn]] void refuse_operand(const std::string& operand) {
    Flags all = flags();
    const bool is_theme =
        std::ranges::count(flag_called(all, "theme").option.choices(), operand) > 0;
    throw InputError(
        "'" + engine::printable(operand) + "' is no option" +
        (is_theme ? "; did you mean --theme " + operand + "?" : " (see sendmore generate --help)"));
  }

  [[nodiscard]] std::string words_in(const std::string& path) const {
    if (!output_.empty() &&
        (is_same_file(path, output_) || is_same_file(path, checkpoint_path(output_))))
      throw InputError("--output would overwrite the words");
    return read_input(path, "the words", request_.common,
                      [](Input& input) { return input.read_all(engine::word_text_bytes); });
  }

  // A run goes on with the words that it began with, even if the built-in list has changed since.
  [[nodiscard]] std::vector<std::string> saved_words() const {
    const Recipe& recipe = request_.recipe;
    if (!words_from_.empty()) {
      if (!recipe.theme && !recipe.numbers)
        throw InputError("--words-from needs --theme or --numbers");
      return parse_saved_words(Input(words_from_).read_all(most_checkpoint_bytes), words_from_);
    }
    if (!resume_ || recipe.words) return {};
    std::optional<Checkpoint> saved = read_checkpoint(output_);
    if (saved && recipe.numbers && saved->job.words.empty()) return numbers_of_version_1(request_);
    if (!saved || !has_same_built_in_words(saved->job, with_defaults(request_).recipe)) return {};
    return std::move(saved->job.words);
  }

  [[nodiscard]] SavedOutput::Existing with_existing_output() const {
    if (resume_) return SavedOutput::Existing::resume;
    return force_ ? SavedOutput::Existing::replace : SavedOutput::Existing::refuse;
  }

  engine::Status run_into(Output& output, const engine::Generation& generation,
                          engine::Position& position) const {
    Progress bar;
    const bool shares_terminal = is_terminal(STDOUT_FILENO);
    const auto take = [&](const std::string& puzzle) {
      if (shares_terminal) bar.clear();
      return output.write(puzzle);
    };
    const auto pulse = [&](const engine::Progress& now) {
      output.pulse();
      bar.show(now.done, now.doing);
    };
    const engine::Status status =
        generation.run({.form = form(), .take = take, .notice = notice_under(bar)},
                       {start_work(), pulse}, position);
    bar.clear();
    output.flush();
    return status;
  }

  engine::Status run_into(SavedOutput& saved, const engine::Generation& generation,
                          engine::Position& position) const {
    Progress bar(generation.fraction_done(position));
    const auto take = [&](const std::string& puzzle) {
      saved.write(puzzle);
      return true;
    };
    const auto is_known = [&](const std::string& puzzle) { return saved.has_kept(puzzle); };
    const auto pulse = [&](const engine::Progress& now) {
      saved.save_now_and_then(position);
      bar.show(now.done, now.doing);
    };
    const engine::Status status = generation.run(
        {form(), take, is_known, notice_under(bar), saved.held()}, {start_work(), pulse}, position);
    saved.save_last(position, generation.finished(position));
    return status;
  }

  static std::function<void(const Message&)> notice_under(Progress& bar) {
    return [&bar](const Message& notice) {
      bar.clear();
      tell("sendmore: " + notice.text(flag_name) + "\n");
    };
  }

  [[nodiscard]] Form form() const { return json_ ? Form::json : Form::text; }

  engine::GenerateRequest request_;  // Its words are the name of their file until the command runs.
  std::string words_from_;
  bool json_ = false;
  std::string output_;
  bool resume_ = false;
  bool force_ = false;
};

}  // namespace

const CommandEntry generate_command{"generate",
                                    "Create puzzles that have one solution",
                                    generate_help,
                                    make_command<GenerateCommand>,
                                    "",
                                    ""};

}  // namespace sendmore::cli
