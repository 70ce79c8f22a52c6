// Tries the easiest rule first, and returns to it after each success. When all rules stall, it
// looks one case ahead for every likely question, and asks the one that promises the shortest
// proof.

#include "explaining/deduce/planner.hpp"

namespace sendmore::deduce {
namespace {

using model::none;
using proof::Verdict;

constexpr std::uint64_t most_work = 1'500'000'000;
constexpr std::uint64_t work_for_trimming = 500'000'000;
constexpr int long_proof = 20;
constexpr int long_hint = 10;
constexpr int deepest = 40;
constexpr int most_steps = 600;

// A position, and the moves that are known to tell nothing in it.
struct Progress {
  Position position;
  std::vector<bool> spent;
};

// What the rules alone make of one case.
struct Preview {
  int bit = 0;
  Progress progress;
  Script script;
  int cost = 0;  // The steps that the case is expected to take.
};

enum class End : std::uint8_t { refuted, solution, gave_up };

class Planner {
 public:
  Planner(const Board& board, const Budget& budget)
      : board_(board),
        ladder_(board),
        reasoner_(board),
        budget_(budget),
        seen_(board.variables.size()) {}

  Plan run(const Position& start, Aim aim) {
    const int known_before = known_symbols(start);
    const Goal one_more = [&](const Position& position) {
      return position.refuted || known_symbols(position) > known_before;
    };
    stop_ = aim == Aim::next_symbol ? one_more : Goal();
    Progress progress = starting_at(start);
    Plan plan;
    plan.verdict = prove(progress, plan.script);
    work_limit_ = reasoner_.work() + work_for_trimming;
    Goal goal = aim == Aim::next_symbol && !progress.position.refuted && one_more(progress.position)
                    ? one_more
                    : as_far_as(progress.position);
    trim(reasoner_, plan.script, start, goal, has_time_);
    if (count_steps(plan.script) > most_steps ||
        (plan.verdict == Verdict::unfinished && aim == Aim::everything)) {
      // Only what needs no cases is worth showing of a proof that is too long.
      plan.verdict = Verdict::unfinished;
      plan.script.erase(std::ranges::find_if(plan.script, &Act::is_split), plan.script.end());
      Position end = start;
      play(reasoner_, plan.script, end);
      goal = as_far_as(end);
      trim(reasoner_, plan.script, start, goal, has_time_);
    }
    is_long_ = count_steps(plan.script) > (aim == Aim::everything ? long_proof : long_hint);
    shorten(plan.script, start, goal);
    mute(reasoner_, plan.script, start, goal, has_time_);
    return plan;
  }

  bool settles_within(const Position& start, Patience patience) {
    patience_ = patience;
    Progress progress = starting_at(start);
    Script script;
    return prove(progress, script) != Verdict::unfinished;
  }

 private:
  [[nodiscard]] Progress starting_at(const Position& start) const {
    return {start, std::vector<bool>(ladder_.moves.size())};
  }
  [[nodiscard]] int known_symbols(const Position& position) const {
    return static_cast<int>(std::ranges::count_if(
        std::span(position.state.domains()).first(board_.puzzle.symbols.size()),
        &DigitSet::single));
  }
  [[nodiscard]] Goal as_far_as(const Position& end) const {
    return [this, refuted = end.refuted, known = known_symbols(end)](const Position& position) {
      return refuted ? position.refuted : known_symbols(position) == known;
    };
  }

  void wake(Progress& progress, const State& before) const {
    for (int variable = 0; variable < size_of(board_.variables); ++variable) {
      if (before[variable] == progress.position.state[variable]) continue;
      for (const int move : ladder_.watching[variable]) progress.spent[move] = false;
    }
  }

  void narrow(Progress& progress, int variable, DigitSet keep) const {
    const State before = progress.position.state;
    progress.position.narrow(variable, keep);
    wake(progress, before);
  }

  void apply_rules(Progress& progress, Script& script, const Goal& stop = {}) {
    for (int move = 0; move < size_of(ladder_.moves) && !progress.position.refuted; ++move) {
      if (progress.spent[move]) continue;
      progress.spent[move] = true;
      if (!reasoner_.apply(ladder_.moves[move], progress.position.state)) continue;
      script.push_back({ladder_.moves[move]});
      const State before = progress.position.state;
      progress.position.take(reasoner_.finding());
      wake(progress, before);
      if ((stop && stop(progress.position)) || !has_time_()) return;
      move = -1;
    }
  }

  // The logarithm of the combinations that are left, in quarters of a bit.
  [[nodiscard]] static int doubt(const State& state) {
    int bits = 0;
    for (const DigitSet values : state.domains()) {
      const auto size = static_cast<std::uint64_t>(values.size());
      bits += static_cast<int>(std::bit_width(size * size * size * size)) - 1;
    }
    return bits;
  }

  // A rough count of the steps that a position still needs. It grows faster than the doubt does.
  [[nodiscard]] static int steps_left(const State& state) {
    const int bits = doubt(state);
    return bits == 0 ? 0 : 4 + (bits / 8) + (bits * bits / 200);
  }

  // Until the rules stall, takes the move that tells most, or the easiest of those. A hard rule has
  // to tell clearly more, and in a short proof is used only when no other works.
  Script boldest_moves(const Position& start) {
    Progress progress = starting_at(start);
    Script script;
    while (!progress.position.refuted && has_time_()) {
      int best = none;
      int least_doubt = INT32_MAX;
      for (int move = 0; move < size_of(ladder_.moves) && least_doubt >= 0; ++move) {
        const bool hard =
            ladder_.moves[move].other != none || ladder_.moves[move].method == Method::casting_out;
        if (progress.spent[move] || (hard && !is_long_ && best != none)) continue;
        progress.spent[move] = !reasoner_.apply(ladder_.moves[move], progress.position.state);
        if (progress.spent[move]) continue;
        Position next = progress.position;
        next.take(reasoner_.finding());
        constexpr int handicap = 6;
        const int left = next.refuted ? -1 : doubt(next.state) + (hard ? handicap : 0);
        if (left < least_doubt) best = move;
        least_doubt = std::min(least_doubt, left);
      }
      if (best == none) break;
      const State before = progress.position.state;
      play(reasoner_, script.emplace_back(Act{ladder_.moves[best]}), progress.position);
      wake(progress, before);
    }
    return script;
  }

  // The easiest rule first can nibble at one column for many steps. That is no kindness, so
  // each run of moves gives way to a shorter one if there is any; in a short proof, to a much
  // shorter one.
  void shorten(Script& script, const Position& start, const Goal& goal) {
    Position position = start;
    for (std::size_t at = 0; at < script.size() && !position.refuted && has_time_();) {
      const auto run_end =
          std::ranges::find_if(script.begin() + static_cast<int>(at), script.end(), &Act::is_split);
      if (run_end - script.begin() > static_cast<int>(at) + 1) {
        Script rival = boldest_moves(position);
        rival.insert(rival.end(), run_end, script.end());
        trim(reasoner_, rival, position, goal, has_time_);
        Position end = position;
        play(reasoner_, rival, end);
        if (goal(end) &&
            count_steps(rival) + (is_long_ ? 0 : 2) < count_steps(std::span(script).subspan(at))) {
          script.resize(at);
          script.insert(script.end(), rival.begin(), rival.end());
        }
      }
      for (bool split = false; at < script.size() && !split;
           play(reasoner_, script[at++], position)) {
        split = script[at].is_split();
        for (Case& each : script[at].cases)
          shorten(each.script, position.supposing(script[at].variable, each.bit), is_refuted);
      }
    }
  }

  Preview preview(const Progress& progress, int variable, int bit) {
    Preview result{bit, progress, {}};
    narrow(result.progress, variable, DigitSet::of(bit));
    const Position start = result.progress.position;
    apply_rules(result.progress, result.script);
    if (result.progress.position.refuted) {
      trim(reasoner_, result.script, start, is_refuted, has_time_);
      result.cost = 1 + size_of(result.script);
    } else {
      result.cost = 1 + (size_of(result.script) / 2) + steps_left(result.progress.position.state);
    }
    return result;
  }

  // The cases of the best question, easiest first. `variable` stays `none` if there is no question.
  std::vector<Preview> best_question(const Progress& progress, bool outermost, int& variable) {
    constexpr std::size_t most_questions = 14;
    const State& state = progress.position.state;
    std::vector<int> questions;
    for (int each = 0; each < size_of(board_.variables); ++each) {
      // Once two solutions are seen to differ in it, nothing is to be learnt by asking.
      if (!state.known(each) && (!outermost || seen_[each].size() < 2)) questions.push_back(each);
    }
    std::ranges::stable_sort(questions, {}, [&](int each) {
      return std::pair(
          state[each].size() * 64 / (8 + std::min(56, size_of(ladder_.watching[each]) / 8)), each);
    });
    questions.resize(std::min(questions.size(), most_questions));

    std::vector<Preview> best;
    int best_cost = outermost ? patience_.steps : INT32_MAX;
    for (const int question : questions) {
      std::vector<Preview> cases;
      int cost = 0;
      for (const int bit : state[question]) {
        if (cost >= best_cost || !has_time_()) break;
        cost += cases.emplace_back(preview(progress, question, bit)).cost;
      }
      // Inside a case, a question that settles nothing at once leads to cases three deep.
      const bool settles = std::ranges::any_of(
          cases, [](const Preview& each) { return each.progress.position.refuted; });
      if (!outermost && !settles) cost += most_steps;
      if (cost >= best_cost || size_of(cases) < state[question].size()) continue;
      best = std::move(cases);
      best_cost = cost;
      variable = question;
    }
    std::ranges::stable_sort(best, {}, [](const Preview& each) {
      return std::pair(!each.progress.position.refuted, each.cost);
    });
    return best;
  }

  // Rules out what it can of the best question's cases. The last one standing needs no case of its
  // own: it is simply true, and the proof goes on from it at the same depth.
  End split(Progress& progress, Script& script, int depth) {
    if (--patience_.questions < 0) return End::gave_up;
    Act act;
    std::vector<Preview> cases = best_question(progress, depth == 0, act.variable);
    if (act.variable == none) return End::gave_up;
    const bool some_fall = cases[0].progress.position.refuted;
    DigitSet keep = progress.position.state[act.variable];
    End end = End::refuted;
    for (Preview& each : cases) {
      if (!each.progress.position.refuted) {
        if (some_fall || keep.single()) break;
        if (depth == 0 && seen_[act.variable].has(each.bit)) continue;
        end = refute(each, progress, act.variable, depth + 1);
        if (end == End::gave_up || (end == End::solution && depth > 0)) return end;
        if (end == End::solution && seen_[act.variable].size() > 1) break;
        if (end == End::solution) continue;
      }
      keep -= DigitSet::of(each.bit);
      act.cases.push_back({each.bit, std::move(each.script)});
    }
    if (act.cases.empty()) return end;
    std::ranges::sort(act.cases, {}, &Case::bit);
    narrow(progress, act.variable, keep);
    script.push_back(std::move(act));
    return End::refuted;
  }

  End refute(Preview& each, const Progress& outside, int variable, int depth) {
    Progress& progress = each.progress;
    while (!progress.position.refuted) {
      if (!has_time_() || depth > deepest) return End::gave_up;
      if (progress.position.state.solved()) {
        for (int i = 0; i < size_of(seen_); ++i) seen_[i] |= progress.position.state[i];
        return End::solution;
      }
      if (const End end = split(progress, each.script, depth); end != End::refuted) return end;
      apply_rules(progress, each.script);
    }
    trim(reasoner_, each.script, outside.position.supposing(variable, each.bit), is_refuted,
         has_time_);
    return count_steps(each.script) > 2 * most_steps ? End::gave_up : End::refuted;
  }

  Verdict prove(Progress& progress, Script& script) {
    while (true) {
      if (!stop_ || !stop_(progress.position)) apply_rules(progress, script, stop_);
      const State& state = progress.position.state;
      if (progress.position.refuted) return Verdict::impossible;
      if (!has_time_() || (stop_ && stop_(progress.position))) return Verdict::unfinished;
      // A relation too long for any rule has not been looked at yet.
      const auto looked_at = [](const Statement& statement) {
        return statement.is_short || statement.has_columns;
      };
      if (!std::ranges::all_of(board_.statements, looked_at)) return Verdict::unfinished;
      if (state.solved()) return Verdict::unique;
      bool all_vary = true;
      for (int symbol = 0; symbol < size_of(board_.puzzle.symbols); ++symbol)
        all_vary &= state.known(symbol) || seen_[symbol].size() > 1;
      if (all_vary) return Verdict::several;
      if (split(progress, script, 0) == End::gave_up) return Verdict::unfinished;
    }
  }

  const Board& board_;
  Ladder ladder_;
  Reasoner reasoner_;
  const Budget& budget_;
  Domains seen_;  // The values of each variable in the solutions that cases have run into.
  Goal stop_;
  Patience patience_;
  bool is_long_ = false;
  std::uint64_t work_limit_ = most_work;
  std::function<bool()> has_time_ = [this] {
    return reasoner_.work() < work_limit_ && !budget_.spent();
  };
};

}  // namespace

Plan plan(const Board& board, const Position& start, Aim aim, const Budget& budget) {
  return Planner(board, budget).run(start, aim);
}

bool settles_within(const Board& board, const Position& start, Patience patience,
                    const Budget& budget) {
  return Planner(board, budget).settles_within(start, patience);
}

}  // namespace sendmore::deduce
