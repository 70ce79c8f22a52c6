// A unit is a run of words that stand side by side in the text, and have few enough letters.
#include <set>

#include "core/model/puzzle.hpp"
#include "creating/sources/listed_words.hpp"
#include "creating/sources/read_back.hpp"
#include "creating/sources/sources.hpp"
#include "sendmore/error.hpp"

namespace sendmore::creating {
namespace {

class ConsecutiveSource final : public Source {
 public:
  explicit ConsecutiveSource(Ingredients& from) : recipe_(from.recipe), list_(recipe_.rules) {
    sequence_ = list_.add_text(text_of_words(recipe_, {}), words::Gaps::marked);
    recipe_.words.reset();
    if (list_.words().empty()) throw InputError("found no words to use");
    for (const words::Word& word : list_.words()) from.words.push_back(word.text);
    for (const int word : sequence_)
      from.words_to_save.push_back(word == words::gap ? "-" : from.words[word]);
    from.left_out = list_.left_out();
    std::erase_if(from.left_out, std::mem_fn(&words::LeftOut::is_of_repeats));
    spellings_ = words::in_one_case(from.words, recipe_.rules);
    find_runs();
  }

  [[nodiscard]] std::uint64_t units() const override { return runs_.size(); }

  [[nodiscard]] Searcher new_searcher(const Budget& budget) const override {
    return [this, budget](std::uint64_t unit, const Emit& emit) {
      const Run run = runs_[unit];
      const char* sign = recipe_.form == Recipe::Form::subtraction ? " - " : " + ";
      if (recipe_.form == Recipe::Form::product) sign = " * ";
      std::string line = spellings_[run[0]];
      for (std::size_t at = 1; at < run.size(); ++at)
        line += (at + 1 < run.size() ? sign : " = ") + spellings_[run[at]];
      if (has_one_solution(line, recipe_.rules, budget)) emit(line);
    };
  }

 private:
  using Run = std::span<const int>;

  // A sum is no shorter than its addends.
  [[nodiscard]] bool has_fitting_lengths(Run run) const {
    const auto length = [this](int word) { return list_.words()[word].letters.size(); };
    const int total = recipe_.form == Recipe::Form::subtraction ? run.front() : run.back();
    return recipe_.form == Recipe::Form::product || recipe_.rules.leading_zeros ||
           std::ranges::all_of(run, [&](int word) { return length(word) <= length(total); });
  }

  void find_runs() {
    constexpr int longest_run = 30;
    const auto [least, most] = recipe_.addends.value_or(Recipe::Range{2, longest_run});
    if (most > longest_run)
      throw InputError(Message::option("addends") + " is at most 30 for consecutive words");
    const int digits = model::allowed_digits(recipe_.rules).size();
    const auto comes_before = [](Run a, Run b) {
      return std::ranges::lexicographical_compare(a, b);
    };
    std::set<Run, decltype(comes_before)> seen;
    std::vector<int> last_run_with(list_.letter_count(), model::none);
    for (int start = 0; start < size_of(sequence_); ++start) {
      int letters = 0;
      for (int end = start; end < size_of(sequence_) && end - start <= most; ++end) {
        if (sequence_[end] == words::gap) break;
        for (const int letter : list_.words()[sequence_[end]].letters)
          letters += static_cast<int>(std::exchange(last_run_with[letter], start) != start);
        if (letters > digits && !recipe_.rules.repeat_digits) break;
        const Run run = Run(sequence_).subspan(start, end - start + 1);
        if (end - start >= least && has_fitting_lengths(run) && seen.insert(run).second)
          runs_.push_back(run);
      }
    }
  }

  Recipe recipe_;
  words::WordList list_;
  std::vector<int> sequence_;
  std::vector<std::string> spellings_;
  std::vector<Run> runs_;
};

}  // namespace

std::unique_ptr<Source> consecutive_source(Ingredients& from) {
  if (!from.recipe.words)
    throw InputError(Message::option("consecutive") + " needs " + Message::option("words"));
  return std::make_unique<ConsecutiveSource>(from);
}

}  // namespace sendmore::creating
