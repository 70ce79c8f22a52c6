#include "saved_runs/checkpoint.hpp"

#include "readers.hpp"

namespace sendmore::fuzz {

// Whatever position it holds, a run has to be able to go on from there.
void checkpoint(std::string_view input) {
  cli::Checkpoint saved = cli::parse_checkpoint(input, "saved");
  const std::string text = cli::checkpoint_text(saved);
  require(cli::checkpoint_text(cli::parse_checkpoint(text, "saved")) == text,
          "a checkpoint does not read back");

  static const engine::Generation generator(
      {.common = {.threads = 1}, .recipe = {.words = "to go out send more money"}});
  generator.run({.take = [](const std::string&) { return true; }}, {}, saved.position);
  require(generator.finished(saved.position), "a resumed run does not finish");
  cli::recover_words(saved.job, generator);
  const std::string difference =
      cli::difference_between(saved.job, cli::describe_job(generator, false));
  if (!difference.empty()) throw InputError(difference);
}

}  // namespace sendmore::fuzz
