#include <utility>

#include "explaining/cases/table.hpp"
#include "explaining/setup/names.hpp"

namespace sendmore::explaining {
namespace {

using Fault = CaseTree::Fault;

// A longer table leaves out the rows that fail at the first digit that is worked out.
constexpr int most_rows_in_full = 14;

class TableWriter {
 public:
  TableWriter(Inference& inference, const CaseTree& tree)
      : inference_(inference), step_(inference.step), tree_(tree), setting_(tree.setting()) {}

  void write() {
    step_.cases = tree_.cases();
    const std::vector<int> ends = tree_.row_ends();
    for (const int variable : step_.cases.variables) step_.table.head.push_back(heading(variable));
    step_.table.head.emplace_back();
    std::vector<std::int64_t> above;
    for (std::size_t i = 0; i < ends.size(); ++i) {
      proof::Cases::Row& row = step_.cases.rows[i];
      row.written = size_of(ends) <= most_rows_in_full || !fails_at_once(ends[i]);
      if (row.written) {
        add_row(row.values, above, remark(tree_.nodes()[ends[i]]));
        continue;
      }
      ++step_.trials;
      // If every try fails so, one row says that.
      const int tried = tree_.nodes()[ends[i]].parent;
      if (!is_last_of_hopeless_tries(ends, i)) continue;
      const std::vector<std::int64_t> start(row.values.begin(), row.values.end() - 2);
      add_row(start, above,
              "no " + heading(tree_.actions()[tree_.nodes()[tried].action].variable) + " works");
    }
    step_.text =
        lead() + (step_.trials > 0 ? " Tries that fail at the next digit are left out." : "");
    note_clues();
  }

 private:
  [[nodiscard]] std::string heading(int variable) const {
    const std::string& name = inference_.setup.name(variable);
    return name.starts_with("the ") ? name.substr(4) : name;
  }

  [[nodiscard]] bool fails_at_once(int end) const {
    const CaseTree::Node& node = tree_.nodes()[end];
    const auto& actions = tree_.actions();
    return (node.fault == Fault::taken || node.fault == Fault::ruled_out) && node.action > 0 &&
           actions[node.action - 1].clue == none && actions[node.action].clue != none &&
           inference_.setup.is_symbol(actions[node.action].variable);
  }

  [[nodiscard]] bool is_last_of_hopeless_tries(const std::vector<int>& ends,
                                               std::size_t last) const {
    const auto& nodes = tree_.nodes();
    const int start = nodes[nodes[ends[last]].parent].parent;
    const auto is_below = [&](int node) {
      while (node != none && node != start) node = nodes[node].parent;
      return node == start;
    };
    if (start == none || (last + 1 < ends.size() && is_below(ends[last + 1]))) return false;
    for (std::size_t i = last; i > 0 && is_below(ends[i - 1]); --i) {
      if (step_.cases.rows[i - 1].written || nodes[nodes[ends[i - 1]].parent].parent != start)
        return false;
    }
    return true;
  }

  // Tries that fail alike, one after another, share a row.
  [[nodiscard]] bool shares_last_row(const std::vector<std::int64_t>& values,
                                     const std::vector<std::int64_t>& above,
                                     const std::string& remark) const {
    return !values.empty() && values.size() == above.size() &&
           std::equal(values.begin(), values.end() - 1, above.begin()) &&
           remark == step_.table.rows.back().back() && remark != proof::Table::fits;
  }

  [[nodiscard]] std::string shared_values() const {
    // A long run takes in values that were not even tried, and those fail too.
    constexpr std::size_t most_listed = 3;
    const bool is_run = sharing_.size() > most_listed ||
                        (sharing_.size() == most_listed && sharing_.back() - sharing_[0] == 2);
    if (is_run) return number_text(sharing_[0]) + " to " + number_text(sharing_.back());
    std::string text;
    for (const std::int64_t value : sharing_)
      text += (text.empty() ? "" : ", ") + number_text(value);
    return text;
  }

  // What a row shares with the one above is left empty.
  void add_row(const std::vector<std::int64_t>& values, std::vector<std::int64_t>& above,
               std::string remark) {
    if (shares_last_row(values, above, remark)) {
      sharing_.push_back(values.back());
      step_.table.rows.back()[values.size() - 1] = shared_values();
      return;
    }
    sharing_.assign(values.end() - (values.empty() ? 0 : 1), values.end());
    std::vector<std::string>& cells = step_.table.rows.emplace_back(step_.table.head.size());
    const auto shared = std::ranges::mismatch(values, above).in1 - values.begin();
    for (auto i = shared; i < std::ssize(values); ++i) cells[i] = number_text(values[i]);
    cells.back() = std::move(remark);
    above = values;
  }

  [[nodiscard]] std::string place_of(int clue) const {
    const int id = setting_.ids[clue];
    if (inference_.known.stated_at(id) != none) return inference_.label(id);
    const Clue& own = *setting_.clues[clue];
    if (own.kind != Clue::Kind::statement && own.kind != Clue::Kind::condition) return own.label;
    return own.brief.find(" is ") == std::string::npos &&
                   (own.brief.empty() ||
                    inference_.setup.puzzle.relations[own.given.relation].test !=
                        model::Test::holds)
               ? own.brief
               : "“" + own.brief + "”";
  }

  [[nodiscard]] std::string remark(const CaseTree::Node& node) const {
    const int variable = tree_.actions()[node.action].variable;
    switch (node.fault) {
      case Fault::nothing: return std::string(proof::Table::fits);
      case Fault::taken: return number_text(node.about) + " is taken";
      case Fault::ruled_out:
        if (node.about != variable) return inference_.name(node.about) + " is ruled out";
        return (inference_.setup.is_letter(variable) ? inference_.name(variable) + " " : "") +
               "cannot be " + number_text(node.value);
      case Fault::no_value: return nothing_for(tree_.actions()[node.action]);
      case Fault::misfit: return "does not fit";
      default: break;
    }
    return failed_clue(node);
  }

  [[nodiscard]] std::string failed_clue(const CaseTree::Node& node) const {
    const std::string place = node.fault >= Fault::fails ? place_of(node.about) : "";
    const Clue::Kind kind = setting_.clues[node.about]->kind;
    if (node.fault == Fault::fails || kind == Clue::Kind::digits || place.starts_with("step"))
      return place.empty() ? "fails"
                           : "fails " + std::string(place.starts_with("the ") ? "in " : "") + place;
    const bool is_plural = place.starts_with("the ");
    if (kind == Clue::Kind::column && node.fault == Fault::too_large)
      return place + (is_plural ? " go over" : " goes over");
    if (kind == Clue::Kind::column) return place + (is_plural ? " fall short" : " falls short");
    if (kind == Clue::Kind::condition)
      return node.fault == Fault::too_large ? "too large" : "too small";
    const Clue& clue = *setting_.clues[node.about];
    const bool is_product =
        clue.left.size() == 1 && (!is_linear(clue.left) || clue.left[0].coefficient > 1) &&
        clue.right.size() == 1 && is_linear(clue.right) && clue.right[0].coefficient == 1;
    if (place == "the whole product" || place == "the addition")
      return place + (node.fault == Fault::too_large ? " goes over" : " falls short");
    const bool turned =
        !is_product && !adds_to(clue.equation().terms, tree_.actions()[node.action].sets);
    return (is_product ? "product " : "") +
           std::string((node.fault == Fault::too_large) != turned ? "too large" : "too small") +
           (place.empty() ? "" : " for " + place);
  }

  // This says whether any of the variables adds to the total, so that more of it makes that larger.
  [[nodiscard]] bool adds_to(const Polynomial& terms, const std::vector<int>& variables) const {
    return std::ranges::any_of(variables, [&](int variable) {
      return std::ranges::any_of(terms, [&](const Term& term) {
        return term.coefficient > 0 &&
               (power_in(term, variable) > 0 ||
                std::ranges::any_of(inference_.setup.numbers_with[variable],
                                    [&](int number) { return power_in(term, number) > 0; }));
      });
    });
  }

  [[nodiscard]] std::string nothing_for(const CaseTree::Action& action) const {
    const Setup& setup = inference_.setup;
    if (action.clue != none && (setting_.clues[action.clue]->kind == Clue::Kind::statement ||
                                setting_.clues[action.clue]->kind == Clue::Kind::condition))
      return "does not come out";
    return "no " +
           (setup.name(action.variable).starts_with("the ") ? "value"
                                                            : setup.name(action.variable)) +
           (action.clue == none ? " is left" : " fits");
  }

  [[nodiscard]] std::string source_of(const CaseTree::Action& action) const {
    const int id = setting_.ids[action.clue];
    const Clue& clue = *setting_.clues[action.clue];
    const std::string label = inference_.label(id);
    const bool plural = (clue.kind == Clue::Kind::column || clue.kind == Clue::Kind::ending) &&
                        label.starts_with("the ");
    const std::string name = inference_.name(action.variable);
    if (label == name || label == "row " + name) return "multiplying gives";
    if (!clue.right.empty() && !is_linear(clue.right[0]) &&
        inference_.setup.variables[clue.right[0].factors[0]].kind == proof::Variable::Kind::root)
      return power_in(clue.right[0], clue.right[0].factors[0]) == 2 ? "squaring gives"
                                                                    : "cubing gives";
    if ((clue.kind == Clue::Kind::statement || clue.kind == Clue::Kind::condition) &&
        clue.brief.empty() && inference_.known.stated_at(id) == none)
      return "that gives";
    return label + (plural ? " give" : " gives");
  }

  [[nodiscard]] std::string kind_tried(const CaseTree::Action& action) const {
    for (const int index : action.orders) {
      if (setting_.clues[index]->subject == action.variable)
        return setting_.clues[index]->kind_of_number;
    }
    return {};
  }

  // "E and value of the divisor", "T, then each triangular number that ONE and TEN can be"
  [[nodiscard]] std::string what_is_tried(const std::vector<const CaseTree::Action*>& tried) const {
    std::string text;
    std::vector<std::string> names;
    for (std::size_t at = 0; at < tried.size(); ++at) {
      const std::string name = inference_.name(tried[at]->variable);
      const std::string kind = kind_tried(*tried[at]);
      names.push_back(kind.empty() && name.starts_with("the ") ? "value of " + name : name);
      if (at + 1 < tried.size() && kind_tried(*tried[at + 1]) == kind) continue;
      text += (text.empty() ? "" : ", then each ") +
              (kind.empty() ? listed(names) : kind + " that " + listed(names) + " can be");
      names.clear();
    }
    return text;
  }

  [[nodiscard]] std::string lead() const {
    std::string text;
    std::vector<const CaseTree::Action*> tried;
    std::vector<std::string> found;
    std::string last_source;
    const auto end_sentence = [&] {
      text += (text.empty() ? "Try each " : " Then try each ") +
              what_is_tried(std::exchange(tried, {})) +
              (found.empty() ? "" : ": " + listed(found, ", and ")) + ".";
      found.clear();
      last_source.clear();
    };
    for (const CaseTree::Action& action : tree_.actions()) {
      if (action.clue == none && !found.empty()) end_sentence();
      if (action.variable == none) continue;
      const std::string name = inference_.name(action.variable);
      if (action.clue != none) {
        const std::string source = source_of(action);
        const bool guesses_carry = action.sets[0] == setting_.clues[action.clue]->carry_in;
        if (source == last_source) {
          found.back() += " and " + name;
        } else {
          found.push_back(source + " " + name + (guesses_carry ? " for each carry" : ""));
        }
        last_source = source;

      } else {
        tried.push_back(&action);
      }
    }
    end_sentence();
    return text;
  }

  void note_clues() {
    std::vector<bool> used(setting_.clues.size());
    for (const CaseTree::Node& node : tree_.nodes()) {
      if (node.fault >= Fault::fails) used[node.about] = true;
    }
    for (const CaseTree::Action& action : tree_.actions()) {
      for (const int order : action.orders) used[order] = true;
      step_.variables.insert(step_.variables.end(), action.sets.begin(), action.sets.end());
      if (action.clue == none) continue;
      used[action.clue] = true;
      if (!step_.where.empty()) continue;
      step_.where = setting_.clues[action.clue]->label.empty()
                        ? inference_.name(tree_.actions()[0].variable)
                        : setting_.clues[action.clue]->label;
      step_.cells = setting_.clues[action.clue]->cells;
    }
    if (step_.where.empty()) step_.where = inference_.name(tree_.actions()[0].variable);
    for (std::size_t i = 0; i < used.size(); ++i) {
      if (used[i]) inference_.clues.push_back(setting_.ids[i]);
    }
  }

  Inference& inference_;
  proof::Step& step_;
  const CaseTree& tree_;
  const CaseSetting& setting_;
  std::vector<std::int64_t> sharing_;  // These are the last values of the last row.
};

}  // namespace

void write_table(Inference& inference, const CaseTree& tree) {
  TableWriter(inference, tree).write();
}

}  // namespace sendmore::explaining
