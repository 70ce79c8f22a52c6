#include "job.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "checksum.hpp"
#include "creating/recipes.hpp"

#include "core/text/source.hpp"

namespace sendmore::cli {
namespace {

std::string digest_of_words(const std::vector<std::string>& words) {
  std::uint32_t checksum = 0;
  for (const std::string& word : words) checksum = extend_checksum(checksum, word + "\n");
  return fmt::format("{} with checksum {:08x}", words.size(), checksum);
}

}  // namespace

Job describe_job(const creating::Generator& generator, showing::GeneratedStyle style) {
  const Recipe& recipe = generator.recipe();
  const Rules& rules = recipe.rules;
  std::map<std::string, std::string> job;
  const auto add = [&job](const char* flag, bool given, const auto& value) {
    if (given) job[flag] = fmt::format("{}", value);
  };
  const auto add_switch = [&](const char* flag, bool given) { add(flag, given, "given"); };
  const auto add_range = [&](const char* flag, const std::optional<Recipe::Range>& range) {
    if (range) job[flag] = fmt::format("{}..{}", range->least, range->most);
  };
  add("--theme", recipe.theme.has_value(), recipe.theme.value_or(""));
  add("--numbers", recipe.numbers.has_value(), recipe.numbers.value_or(""));
  add("--max", recipe.numbers.has_value(), recipe.max.value_or(creating::usual_max));
  add("--keyword", recipe.keyword.has_value(), recipe.keyword.value_or(""));
  add("--key", !recipe.key.empty(), recipe.key);
  add_switch("--skeleton", recipe.skeleton);
  add("--size", !recipe.size.empty(), fmt::to_string(fmt::join(recipe.size, "x")));
  if (recipe.form != Recipe::Form::usual) job["--form"] = creating::name_of(recipe.form);
  add_range("--addends", recipe.addends);
  add_switch("--repeat-words", recipe.repeat_words);
  add("--total", !recipe.total.empty(), recipe.total);
  add("--with", !recipe.with.empty(), fmt::to_string(fmt::join(recipe.with, ",")));
  add_switch("--all-digits", recipe.all_digits);
  add_range("--difficulty", recipe.difficulty);
  add("--phrase", !recipe.phrase.empty(), recipe.phrase);
  add("--seed", recipe.seed.has_value(), recipe.seed.value_or(0));
  add("--limit", recipe.limit.has_value(), recipe.limit.value_or(0));
  add("--shard", recipe.shards > 1, fmt::format("{}/{}", recipe.shard, recipe.shards));
  add_switch("--json", style.json);
  add_switch("--grade", style.grade);
  add_switch("--proof", style.proof);
  add("--base", rules.base != Rules().base, rules.base);
  add_switch("--repeat-digits", rules.repeat_digits);
  add_switch("--leading-zeros", rules.leading_zeros);
  add_switch("--no-lone-zero", !rules.lone_zero);
  add("--digits", !rules.digits.empty(), fmt::to_string(fmt::join(rules.digits, ",")));
  add_switch("--digits-as-letters", rules.digits_as_letters);
  add_switch("--case-sensitive", rules.case_sensitive);
  add("--blank", !rules.blank.empty(), rules.blank);
  add_switch("--blanks-differ", rules.blanks_differ);
  return {job, generator.words_to_save()};
}

bool has_same_built_in_words(const Job& job, const Recipe& recipe) {
  const auto has = [&job](const char* flag, const std::string& value) {
    return job.options.contains(flag) && job.options.at(flag) == value;
  };
  if (recipe.theme) return has("--theme", *recipe.theme);
  return recipe.numbers && has("--numbers", *recipe.numbers) &&
         has("--max", std::to_string(recipe.max.value_or(creating::usual_max)));
}

void recover_words(Job& job, const creating::Generator& generator) {
  const auto digest = job.options.find("words");
  if (digest == job.options.end() || digest->second != digest_of_words(generator.words())) return;
  job.options.erase(digest);
  job.words = generator.words_to_save();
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
      return fmt::format("{} was {}, and is now {}", text::shortened(flag),
                         text::shortened(value(before, flag)), text::shortened(value(now, flag)));
    }
  }
  return before.words == now.words ? "" : "the words differ";
}

}  // namespace sendmore::cli
