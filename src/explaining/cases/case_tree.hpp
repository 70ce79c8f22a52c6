#pragma once

#include "explaining/knowledge.hpp"
#include "solving/lower/calculator.hpp"

// A table of cases is a tree. Each of its levels is an action, which tries the values of a variable
// or works one out from a clue. All rows go through the same actions, so one sentence describes
// them.
namespace sendmore::explaining {

// This is what the trees of one search share.
struct CaseSetting {
  // Without a list, it takes every clue that is still open.
  explicit CaseSetting(const Knowledge& knowledge, std::vector<int> clue_ids = {});

  const Knowledge& known;
  std::vector<int> ids;
  std::vector<const Clue*> clues;
  std::vector<bool> idle;  // These clues are left out.
  int most_rows = 3000;
  int most_actions = INT32_MAX;
  std::uint64_t work = 0;
  std::optional<lower::Calculator> calculator;
};

class CaseTree {
 public:
  struct Action {
    int clue = none;  // It indexes the setting's clues, and is `none` for a try.
    int variable =
        none;  // It gets a column of the table. An action that finds only carries has none.
    std::vector<int> sets{};
    std::vector<int> orders{};  // A try skips the values that go against these clues.
  };
  enum class Fault : std::uint8_t {
    nothing,
    taken,
    ruled_out,
    no_value,
    misfit,
    fails,
    too_large,
    too_small
  };
  // A node has this if its row fails before the action gives a value.
  static constexpr std::int64_t no_value = INT64_MIN;
  struct Node {
    int parent = none;
    int action = 0;
    std::int64_t value = 0;
    Fault fault = Fault::nothing;
    int about = none;  // It is the digit that is taken, or else the clue that fails.
  };

  // Only a tree that keeps its nodes can be written out.
  CaseTree(CaseSetting& setting, bool keeps_nodes);

  // This tries a variable and then works out all that follows. It fails if there are too many rows.
  bool try_values(int variable);

  [[nodiscard]] const CaseSetting& setting() const { return *setting_; }
  [[nodiscard]] int live() const { return size_of(tips_); }
  [[nodiscard]] int leaves() const { return dead_ + live(); }
  // It is about the number of words.
  [[nodiscard]] int cost() const { return cost_; }
  [[nodiscard]] bool is_set(int variable) const { return set_[variable] != 0; }
  [[nodiscard]] bool is_used(int clue) const { return used_[clue] != 0; }
  [[nodiscard]] bool has_open_clue() const { return std::ranges::count(used_, 0) > 0; }
  // It is complete when each row that fits is a whole solution.
  [[nodiscard]] bool is_complete() const;
  [[nodiscard]] bool all_agree_on(int variable) const;
  [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }

  // This gives the values that the rows which fit have, for each variable that the tree has set.
  [[nodiscard]] std::vector<Fact> what_is_left() const;
  // These are the last nodes of the rows, in the order of the table.
  [[nodiscard]] std::vector<int> row_ends() const;
  [[nodiscard]] proof::Cases cases() const;
  // This marks in the setting the clues that only fill in blanks, and says whether there were any.
  bool drop_idle_clues();

 private:
  class Grower;

  bool follow_clues();
  [[nodiscard]] Action way_to_try(int variable) const;
  [[nodiscard]] bool follows_from_a_try(const Clue& clue) const;
  [[nodiscard]] std::optional<Action> action_for(int index, bool whole_numbers) const;

  CaseSetting* setting_;
  bool keeps_nodes_;
  std::vector<char> set_;
  std::vector<char> used_;
  std::vector<std::int64_t> rows_;  // Each live row has a value for every variable.
  std::vector<int> tips_;
  std::vector<Action> actions_;
  std::vector<Node> nodes_;
  int dead_ = 0;
  int cost_ = 0;
};

}  // namespace sendmore::explaining
