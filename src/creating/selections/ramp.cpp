// A ramp has one or more stages for each level, and each stage is a sample of its own. The next
// puzzles always come from the level, and then the stage, that has given the fewest. A stage that
// runs dry leaves its share to the others.
#include <list>
#include <map>
#include <unordered_set>

#include "core/model/spelling.hpp"
#include "core/random.hpp"
#include "creating/recipes.hpp"
#include "creating/selections/selections.hpp"
#include "creating/sources/sources.hpp"

namespace sendmore::creating {
namespace {

using Form = Recipe::Form;

// With no source, a ramp starts on missing digits, goes on to shapes, and ends on words.
struct UsualStage {
  int level = 1;
  Form form = Form::sum;
  std::array<int, 2> size{};  // Missing digits have this,
  int symbols = 0;            // shapes have up to so many,
  const char* theme = "";     // and words have this.
};

constexpr auto usual_stages = std::to_array<UsualStage>({
    {1, Form::sum, {2, 1}},
    {1, Form::subtraction, {2, 2}},
    {1, Form::sum, {3, 3}},
    {1, Form::product, {3, 1}},
    {1, Form::sum, {}, 3},
    {1, Form::subtraction, {}, 3},
    {2, Form::division, {3, 1}},
    {2, Form::product, {3, 2}},
    {2, Form::sum, {}, 5},
    {2, Form::product, {}, 4},
    {2, Form::subtraction, {}, 4},
    {2, Form::sum, {}, 0, "short"},
    {3, Form::product, {}, 5},
    {3, Form::sum, {}, 0, "short"},
    {3, Form::sum, {}, 0, "animals"},
    {4, Form::sum, {}, 0, "animals"},
    {4, Form::sum, {}, 0, "food"},
    {5, Form::sum, {}, 0, "animals"},
    {5, Form::sum, {}, 0, "food"},
});

std::vector<Recipe> stage_recipes(const Recipe& recipe) {
  const Recipe::Range levels =
      recipe.difficulty.value_or(Recipe::Range{1, explaining::hardest_level});
  std::vector<Recipe> stages;
  const auto add = [&](int level) -> Recipe& {
    Recipe& stage = stages.emplace_back(recipe);
    stage.difficulty = {level, level};
    stage.limit = UINT64_MAX;
    stage.seed = mixed_seed(recipe.seed.value_or(1), stages.size());
    return stage;
  };
  if (has_source(recipe)) {
    for (int level = levels.least; level <= levels.most; ++level) add(level);
    return stages;
  }
  for (const UsualStage& usual : usual_stages) {
    if (!levels.has(usual.level)) continue;
    Recipe& stage = add(usual.level);
    stage.form = usual.form;
    stage.skeleton = usual.size[0] > 0;
    if (stage.skeleton) {
      stage.size = {usual.size[0], usual.size[1]};
    } else if (usual.symbols > 0) {
      stage.letters = {2, usual.symbols};
      stage.symbols = "shapes";
    } else {
      stage.theme = usual.theme;
    }
  }
  return stages;
}

// It keeps out a puzzle that is too like those before it. A class's worth must also differ in their
// results, and only a few of those may begin alike, as 10 so often does.
class Variety {
 public:
  explicit Variety(std::uint64_t limit)
      : is_for_a_class_(limit <= 100), most_alike_(2 + (limit / 30)) {}

  // A description has the rank, the shape, the solution and the text, parted by tabs.
  static std::string describe(const Made& made) {
    return std::to_string(made.difficulty.score) + "\t" + made.shape + "\t" +
           spell_briefly(made.puzzle, made.solution) + "\t" + made.text;
  }

  bool admit(const std::string& shape, const std::string& solved, bool is_lenient) {
    const std::string result = solved.substr(solved.rfind(' ') + 1);
    int& alike = beginnings_[result.substr(0, 2)];
    const bool is_stale =
        is_for_a_class_ && !is_lenient &&
        (seen_.contains(fingerprint(result)) || std::cmp_greater_equal(alike, most_alike_));
    if (is_stale || seen_.contains(fingerprint(shape)) || seen_.contains(fingerprint(solved)))
      return false;
    seen_.insert({fingerprint(shape), fingerprint(solved), fingerprint(result)});
    ++alike;
    return true;
  }

 private:
  bool is_for_a_class_;
  std::uint64_t most_alike_;
  std::unordered_set<std::uint64_t> seen_;
  std::map<std::string, int> beginnings_;
};

class Ramp final : public Selection {
 public:
  Ramp(const Recipe& recipe, const std::vector<std::string>& saved_words)
      : limit_(recipe.limit.value_or(0)), has_source_(has_source(recipe)), none_{recipe_, {}, {}} {
    for (const Recipe& stage : stage_recipes(recipe)) generators_.emplace_back(stage, saved_words);
  }

  [[nodiscard]] const Ingredients& ingredients() const override {
    return has_source_ ? generators_.front().ingredients() : none_;
  }

 private:
  struct Stage {
    const Generator* generator = nullptr;
    int level = 0;
    Position position{};
    std::uint64_t given = 0;
    std::uint64_t wanted = 0;
    bool is_dry = false;
  };

  // This shares out the puzzles that are still wanted, and says whether there are any.
  [[nodiscard]] bool share_out(std::vector<Stage>& stages) const {
    std::array<std::uint64_t, explaining::hardest_level + 1> of_level{};
    std::uint64_t all = 0;
    for (Stage& stage : stages) {
      stage.wanted = stage.given;
      of_level[stage.level] += stage.given;
      all += stage.given;
    }
    if (all >= limit_ || std::ranges::all_of(stages, &Stage::is_dry)) return false;
    for (; all < limit_; ++all) {
      Stage& next = *std::ranges::min_element(stages, {}, [&](const Stage& stage) {
        return std::tuple(stage.is_dry, of_level[stage.level], stage.wanted);
      });
      ++next.wanted;
      ++of_level[next.level];
    }
    return true;
  }

  static void draw(Stage& stage, Run search, Variety& variety, std::vector<Chosen>& chosen) {
    // After so many in vain, a stage asks for less variety; and after these, it is dry.
    constexpr int lenient_after = 300;
    constexpr int dry_after = 3000;
    // The hardest puzzles have no proof that could be read, and would end a ramp with a cliff.
    constexpr int steepest_score = 380;
    int in_vain = 0;
    search.miss = [&] { return ++in_vain < dry_after; };
    search.take = [&](const std::string& line) {
      const std::size_t shape = line.find('\t') + 1;
      const std::size_t solved = line.find('\t', shape) + 1;
      const std::size_t text = line.find('\t', solved) + 1;
      const int score = std::stoi(line);
      const bool is_lenient = in_vain > lenient_after;
      if ((score > steepest_score && !is_lenient) ||
          !variety.admit(line.substr(shape, solved - shape - 1),
                         line.substr(solved, text - solved - 1), is_lenient))
        return search.miss();
      in_vain = 0;
      chosen.push_back({line.substr(text), stage.generator, score});
      return ++stage.given < stage.wanted;
    };
    stage.generator->run(search, stage.position);
    stage.is_dry = stage.given < stage.wanted;
  }

  std::vector<Chosen> choose(const Run& run, double& done) const override {
    std::vector<Stage> stages;
    for (const Generator& generator : generators_) {
      const Recipe& own = generator.ingredients().recipe;
      stages.push_back({&generator, own.difficulty.value_or(Recipe::Range{}).least});
    }
    std::vector<Chosen> chosen;
    Variety variety(limit_);
    Run search{run.threads, run.budget, Detail::grade, Variety::describe};
    search.pulse = [&] {
      done = static_cast<double>(chosen.size()) / static_cast<double>(limit_);
      if (run.pulse) run.pulse();
    };
    while (!run.budget.spent() && share_out(stages)) {
      for (Stage& stage : stages) {
        if (stage.given < stage.wanted) draw(stage, search, variety, chosen);
      }
    }
    return chosen;
  }

  std::uint64_t limit_;
  bool has_source_;
  Recipe recipe_;
  Ingredients none_;
  std::list<Generator> generators_;
};

}  // namespace

std::unique_ptr<Maker> ramp_maker(const Recipe& recipe,
                                  const std::vector<std::string>& saved_words) {
  return std::make_unique<Ramp>(recipe, saved_words);
}

}  // namespace sendmore::creating
