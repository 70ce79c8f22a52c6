#include "saved_runs/job.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "saved_runs/checksum.hpp"
#include "system/terminal.hpp"

#include "engine/input.hpp"

namespace sendmore::cli {
namespace {

std::string digest_of_words(const std::vector<std::string>& words) {
  std::uint32_t checksum = 0;
  for (const std::string& word : words) checksum = extend_checksum(checksum, word + "\n");
  return fmt::format("{} with checksum {:08x}", words.size(), checksum);
}

}  // namespace

Job describe_job(const engine::Generation& generation, bool json) {
  engine::GenerateRequest request = generation.request();
  engine::GenerateRequest usual;
  const engine::Options options = options_of(request);
  const engine::Options usual_options = options_of(usual);
  // The words are recorded as they were read, and the others here change no puzzle.
  constexpr std::array<std::string_view, 5> unrecorded{"words", "column", "plain", "timeout",
                                                       "threads"};
  std::map<std::string, std::string> job;
  for (std::size_t i = 0; i < options.size(); ++i) {
    const std::optional<std::string> value = text_of(options[i]);
    if (value && value != text_of(usual_options[i]) &&
        std::ranges::count(unrecorded, options[i].name) == 0)
      job[flag_name(options[i].name)] = options[i].is_switch() ? "given" : *value;
  }
  if (json) job["--json"] = "given";
  return {job, generation.words_to_save()};
}

bool has_same_built_in_words(const Job& job, const Recipe& recipe) {
  const auto has = [&job](const char* flag, const std::string& value) {
    return job.options.contains(flag) && job.options.at(flag) == value;
  };
  if (recipe.theme) return has("--theme", *recipe.theme);
  return recipe.numbers && has("--numbers", *recipe.numbers) &&
         has("--max", std::to_string(recipe.max.value_or(0)));
}

void recover_words(Job& job, const engine::Generation& generation) {
  const auto digest = job.options.find("words");
  if (digest == job.options.end() || digest->second != digest_of_words(generation.words())) return;
  job.options.erase(digest);
  job.words = generation.words_to_save();
}

std::vector<std::string> numbers_of_version_1(engine::GenerateRequest request) {
  const std::string tag = request.recipe.numbers.value_or("");
  request.recipe.numbers = tag.substr(0, tag.find_first_of("-_"));
  return engine::Generation(request).words_to_save();
}

std::string difference_between(const Job& before, const Job& now) {
  const auto value = [](const Job& job, const std::string& flag) {
    return job.options.contains(flag) ? job.options.at(flag) : "not given";
  };
  for (const Job* job : {&before, &now}) {
    for (const auto& [flag, given] : job->options) {
      // These only say where the words came from.
      if (flag == "--theme" || flag == "--max" || value(before, flag) == value(now, flag)) continue;
      if (flag == "words") return "the words differ";
      return fmt::format("{} was {}, and is now {}", engine::shortened(flag),
                         engine::shortened(value(before, flag)),
                         engine::shortened(value(now, flag)));
    }
  }
  return before.words == now.words ? "" : "the words differ";
}

}  // namespace sendmore::cli
