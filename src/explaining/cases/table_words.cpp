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
  TableWriter(Inference& inference, const CaseTree& tree) : inference_(inference), step_(inference.step), tree_(tree), setting_(tree.setting()) {}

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
      add_row(start, above, "no " + heading(tree_.actions()[tree_.nodes()[tried].action].variable) + " works");
    }
    step_.text = lead() + (step_.trials > 0 ? " A try that at once needs an impossible digit is left out." : "");
    note_clues();
  }

 private:
  [[nodiscard]] std::string heading(int variable) const {
    if (inference_.setup.is_carry(variable)) {
      const Clue& from = inference_.setup.clues[inference_.setup.carried_from[variable]];
      return from.brief + " carry";
    }
    const std::string& name = inference_.setup.name(variable);
    return name.starts_with("the ") ? name.substr(4) : name;
  }

  [[nodiscard]] bool fails_at_once(int end) const {
    const CaseTree::Node& node = tree_.nodes()[end];
    const auto& actions = tree_.actions();
    return (node.fault == Fault::taken || node.fault == Fault::ruled_out) && node.action > 0 && actions[node.action - 1].clue == none && actions[node.action].clue != none && inference_.setup.is_symbol(actions[node.action].variable);
  }

  [[nodiscard]] bool is_last_of_hopeless_tries(const std::vector<int>& ends, std::size_t last) const {
    const auto& nodes = tree_.nodes();
    const int start = nodes[nodes[ends[last]].parent].parent;
    const auto is_below = [&](int node) {
      while (node != none && node != start) node = nodes[node].parent;
      return node == start;
    };
    if (start == none || (last + 1 < ends.size() && is_below(ends[last + 1]))) return false;
    for (std::size_t i = last; i-- > 0 && is_below(ends[i]);) {
      if (step_.cases.rows[i].written || nodes[nodes[ends[i]].parent].parent != start) return false;
    }
    return true;
  }

  // What a row shares with the one above is left empty.
  void add_row(const std::vector<std::int64_t>& values, std::vector<std::int64_t>& above, std::string remark) {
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
    return own.kind == Clue::Kind::statement || own.kind == Clue::Kind::condition ? own.brief : own.label;
  }

  [[nodiscard]] std::string remark(const CaseTree::Node& node) const {
    const int variable = tree_.actions()[node.action].variable;
    const std::string place = node.fault >= Fault::fails ? place_of(node.about) : "";
    switch (node.fault) {
      case Fault::nothing: return std::string(proof::Table::fits);
      case Fault::taken: return number_text(node.about) + " is taken";
      case Fault::ruled_out: return node.about == variable ? "ruled out" : inference_.name(node.about) + " is ruled out";
      case Fault::no_value: return inference_.setup.is_symbol(variable) ? "no digit fits" : "no number fits";
      case Fault::misfit: return "does not fit";
      case Fault::fails: return place.empty() ? "fails" : "fails " + std::string(place.starts_with("the ") ? "in " : "") + place;
      case Fault::too_large: return "too large" + (place.empty() ? "" : " for " + place);
      case Fault::too_small: break;
    }
    return "too small" + (place.empty() ? "" : " for " + place);
  }

  [[nodiscard]] std::string source_of(const CaseTree::Action& action) const {
    const int id = setting_.ids[action.clue];
    const Clue& clue = *setting_.clues[action.clue];
    const std::string label = inference_.label(id);
    const bool plural = (clue.kind == Clue::Kind::column || clue.kind == Clue::Kind::ending) && label.starts_with("the ");
    const std::string name = inference_.name(action.variable);
    if (label == name || label == "row " + name) return "multiplying gives " + name;
    if (clue.kind == Clue::Kind::statement && clue.brief.empty() && inference_.known.stated_at(id) == none) return "that gives " + name;
    return label + (plural ? " give " : " gives ") + name;
  }

  [[nodiscard]] std::string lead() const {
    std::string text;
    std::vector<std::string> tried;
    std::vector<std::string> found;
    const auto end_sentence = [&] {
      text += (text.empty() ? "Try each " : " Then try each ") + listed(std::exchange(tried, {})) + (found.empty() ? "" : ": " + listed(found, ", and ")) + ".";
      found.clear();
    };
    for (const CaseTree::Action& action : tree_.actions()) {
      if (action.clue == none && !found.empty()) end_sentence();
      if (action.variable == none) continue;
      const std::string name = inference_.name(action.variable);
      if (action.clue != none) {
        found.push_back(source_of(action));
      } else if (inference_.setup.is_carry(action.variable)) {
        tried.push_back(name.substr(std::string_view("the ").size()));
      } else {
        tried.push_back(name.starts_with("the ") ? "value of " + name : name);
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
      step_.variables.insert(step_.variables.end(), action.sets.begin(), action.sets.end());
      if (action.clue == none) continue;
      used[action.clue] = true;
      if (!step_.where.empty()) continue;
      step_.where = setting_.clues[action.clue]->label.empty() ? inference_.name(tree_.actions()[0].variable) : setting_.clues[action.clue]->label;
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
};

}  // namespace

void write_table(Inference& inference, const CaseTree& tree) { TableWriter(inference, tree).write(); }

}  // namespace sendmore::explaining
