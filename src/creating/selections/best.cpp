// The whole search is graded, and only the most elegant puzzles so far are kept.
#include <atomic>
#include <map>

#include "creating/selections/selections.hpp"

namespace sendmore::creating {
namespace {

constexpr int for_all_digits = 200;
constexpr int for_no_cases = 100;

class Best final : public Selection {
 public:
  Best(const Recipe& recipe, const std::vector<std::string>& saved_words)
      : wanted_(recipe.best.value_or(0)), generator_(recipe, saved_words) {}

  [[nodiscard]] const Ingredients& ingredients() const override { return generator_.ingredients(); }

 private:
  std::vector<Chosen> choose(const Run& run, double& done) const override {
    // Puzzles of one shape have one score, so the first of them keeps the others out.
    std::map<std::pair<int, std::string>, std::string> kept;
    Position position;
    std::atomic<int> to_beat = INT32_MIN / 2;
    Run search{run.threads, run.budget, Detail::solution};
    search.describe = [&](Made made) {
      // Grading may stop as soon as the puzzle is too hard to be kept.
      made.difficulty = {.score = 0, .needs_cases = false};
      const int highest_score = elegance_of(made) - to_beat;
      made.difficulty =
          explaining::grade(made.puzzle, run.budget, explaining::level_of(highest_score),
                            highest_score >= for_no_cases);
      return std::to_string(elegance_of(made)) + "\t" + made.shape + "\t" + made.text;
    };
    search.take = [&](const std::string& line) {
      const std::size_t text = line.find('\t', line.find('\t') + 1);
      kept.try_emplace({-std::stoi(line), line.substr(0, text)}, line.substr(text + 1));
      if (kept.size() > wanted_) kept.erase(std::prev(kept.end()));
      if (kept.size() == wanted_ && wanted_ > 0) to_beat = -kept.rbegin()->first.first;
      return true;
    };
    search.pulse = [&] {
      done = generator_.fraction_done(position);
      if (run.pulse) run.pulse();
    };
    generator_.run(search, position);
    std::vector<Chosen> chosen;
    chosen.reserve(kept.size());
    for (const auto& [key, text] : kept) chosen.push_back({text, &generator_, key.first});
    return chosen;
  }

  std::uint64_t wanted_;
  Generator generator_;
};

}  // namespace

int elegance_of(const Made& made) {
  return (uses_every_digit(made) ? for_all_digits : 0) +
         (made.difficulty.needs_cases ? 0 : for_no_cases) - made.difficulty.score;
}

std::unique_ptr<Maker> best_maker(const Recipe& recipe,
                                  const std::vector<std::string>& saved_words) {
  return std::make_unique<Best>(recipe, saved_words);
}

}  // namespace sendmore::creating
