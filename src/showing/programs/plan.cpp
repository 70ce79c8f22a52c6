#include "showing/programs/plan.hpp"

#include <map>
#include <numeric>

#include "core/model/operators/operators.hpp"
#include "core/model/own_parts.hpp"
#include "core/model/spelling.hpp"
#include "showing/programs/formulas.hpp"
#include "showing/programs/listing.hpp"

namespace sendmore::programs {
namespace {

using model::Cell;
using model::Expression;
using model::none;
using model::Relation;
using model::Test;

constexpr int most_cells = 10'000;
constexpr int text_piece_length = 40;
constexpr int longest_name = 24;

bool makes_a_name(std::string_view text) {
  return size_of(text) <= longest_name && std::ranges::all_of(text, [](char character) {
           return (character >= 'A' && character <= 'Z') || (character >= 'a' && character <= 'z');
         });
}

// An approach says how a relation is reached from the symbols that are set.
struct Approach {
  int relation = 0;
  std::vector<int> loops;
  // In `?? * A = ???` the last blanks need no loops: they are digits of the product. This is the
  // node of such a word.
  int result = none;
};

// The planner takes the relation that needs the fewest new loops, opens those, tests it, and so on.
class Planner {
 public:
  explicit Planner(Plan& plan)
      : plan_(plan), puzzle_(*plan.puzzle), formulas_(plan), is_set_(puzzle_.symbols.size()) {}

  void run() {
    name_symbols();
    if (plan_.language->searches_itself) is_set_.flip();
    std::vector<int> waiting(puzzle_.relations.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    while (!waiting.empty()) {
      Approach best = approach(waiting.front());
      for (const int relation : waiting) {
        Approach other = approach(relation);
        if (other.loops.size() < best.loops.size()) best = std::move(other);
      }
      // A test that fails goes on to the next digit, so it has to be inside some loop.
      if (best.loops.empty() && std::ranges::count(is_set_, true) == 0) best.loops = {0};
      take(best);
      std::erase(waiting, best.relation);
    }
    for (int symbol = 0; symbol < size_of(is_set_); ++symbol) {
      if (!is_set_[symbol]) loop(symbol);
    }
    plan_output();
  }

 private:
  void name_symbols() {
    for (const model::Symbol& symbol : puzzle_.symbols) {
      plan_.symbols.push_back(!symbol.blank && makes_a_name(symbol.name)
                                  ? formulas_.new_name(symbol.name)
                                  : formulas_.numbered_name(symbol.blank ? "blank" : "letter"));
    }
  }

  void add_unset(Expression expression, bool letters_only, std::vector<int>& symbols) const {
    for (int node = expression.first; node <= expression.root; ++node) {
      if (puzzle_.nodes[node].op != model::Op::word) continue;
      for (const Cell cell : puzzle_.cells_of(puzzle_.nodes[node].word)) {
        if (cell.is_symbol() && !is_set_[cell.symbol()] &&
            !(letters_only && puzzle_.symbols[cell.symbol()].blank) &&
            std::ranges::count(symbols, cell.symbol()) == 0) {
          symbols.push_back(cell.symbol());
        }
      }
    }
  }

  [[nodiscard]] Approach approach(int index) const {
    const Relation& relation = puzzle_.relations[index];
    const auto with_result = [&](int result) {
      Approach way{index, {}, result};
      add_unset(relation.left_side(), result == relation.left, way.loops);
      add_unset(relation.right_side(), result == relation.right, way.loops);
      return way;
    };
    Approach best = with_result(none);
    if (relation.test != Test::equal || relation.negated) return best;
    for (const int side : {relation.right, relation.left}) {
      if (puzzle_.nodes[side].op != model::Op::word) continue;
      Approach other = with_result(side);
      if (other.loops.size() < best.loops.size()) best = std::move(other);
    }
    return best;
  }

  void take(const Approach& way) {
    const Relation& relation = puzzle_.relations[way.relation];
    for (const int symbol : way.loops) loop(symbol);
    if (way.result != none) {
      Fraction known =
          value(way.result == relation.left ? relation.right_side() : relation.left_side());
      if (known.above.binding != Binding::atom) {
        known.above = formulas_.let(formulas_.numbered_name("value"), known.above);
      }
      const int result = puzzle_.nodes[way.result].word;
      read_off_blanks(result, formulas_.floor(known));
      formulas_.require(formulas_.test(Test::equal, known, {word(result)}));
      return;
    }
    if (relation.test == Test::holds) {
      formulas_.require(claim(relation.left, false));
      return;
    }
    const Fraction left = value(relation.left_side());
    const Fraction right = relation.right == none ? Fraction() : value(relation.right_side());
    Condition condition = formulas_.test(relation.test, left, right);
    if (relation.negated) std::swap(condition.holds, condition.fails);
    formulas_.require(condition);
  }

  // The range is empty if no digit is allowed.
  [[nodiscard]] std::pair<int, int> ends_of(int symbol) const {
    const DigitSet domain = puzzle_.domains[symbol];
    return domain.empty() ? std::pair(1, 0) : std::pair(domain.lowest(), domain.highest());
  }

  void loop(int symbol) {
    const auto [low, high] = ends_of(symbol);
    plan_.steps.push_back(
        {.kind = Step::Kind::loop, .name = plan_.symbols[symbol], .low = low, .high = high});
    admit(symbol, DigitSet::between(low, high));
  }

  void read_off_blanks(int word, const Formula& total) {
    int place = puzzle_.words[word].length;
    for (const Cell cell : puzzle_.cells_of(word)) {
      --place;
      if (!cell.is_symbol() || is_set_[cell.symbol()]) continue;
      formulas_.let(plan_.symbols[cell.symbol()], formulas_.digit_at(total, place));
      admit(cell.symbol(), DigitSet::below(puzzle_.rules.base));
    }
  }

  // The symbol has one of `digits`. The program skips those that are in use or not allowed.
  void admit(int symbol, DigitSet digits) {
    std::vector<Formula> taken;
    for (const int other : digits - puzzle_.domains[symbol]) {
      taken.push_back(formulas_.number(other));
    }
    for (int other = 0; other < size_of(is_set_); ++other) {
      if (is_set_[other] && puzzle_.must_differ(symbol, other)) {
        taken.push_back(digit(Cell::of_symbol(other)));
      }
    }
    if (!taken.empty()) formulas_.require(formulas_.differs(digit(Cell::of_symbol(symbol)), taken));
    is_set_[symbol] = true;
  }

  Formula digit(Cell cell) {
    if (!cell.is_symbol()) return formulas_.number(cell.digit());
    const auto [low, high] = ends_of(cell.symbol());
    // The range has at least two values, or a factor that is always 1 would vanish from the code.
    const int least = low < high ? low : 0;
    return {plan_.symbols[cell.symbol()],
            {static_cast<double>(least), static_cast<double>(std::max(high, 1))}};
  }

  // A word of several places gets a variable where it is first used.
  Formula word(int index) {
    const auto cells = puzzle_.cells_of(index);
    if (cells.size() == 1) return digit(cells.front());
    if (std::ranges::none_of(cells, &Cell::is_symbol)) {
      std::vector<Digit> digits;
      for (const Cell cell : cells) digits.push_back(static_cast<Digit>(cell.digit()));
      return formulas_.number(digits);
    }
    std::vector<std::string> places;
    for (const Cell cell : cells) places.push_back(digit(cell).text);
    const auto [entry, is_new] = words_.try_emplace(places);
    if (!is_new) return entry->second;

    Formula sum;
    for (int i = 0; i < size_of(cells); ++i) {
      const Formula weight = formulas_.place_value(size_of(cells) - 1 - i);
      const Formula term = formulas_.multiply(weight, digit(cells[i]));
      sum = i == 0 ? term : formulas_.add(sum, term);
    }
    const std::string_view concatenation = plan_.language->notation.concatenation;
    if (puzzle_.rules.base == 10 && !concatenation.empty())
      sum.text = joined(places, concatenation);
    const std::string text = model::spell_word(puzzle_, index);
    const std::string name =
        makes_a_name(text) ? formulas_.new_name(text) : formulas_.numbered_name("word");
    return entry->second = formulas_.let(name, sum);
  }

  Fraction value(Expression expression) {
    std::vector<Fraction> values(expression.root - expression.first + 1);
    std::vector<int> operands;
    if (std::ranges::count(std::span(puzzle_.nodes).subspan(expression.first, values.size()),
                           model::Op::count, &model::Node::op) > 0)
      plan_.language->refuse("it has no way to write count(…)");
    for (int i = expression.first; i <= expression.root; ++i) {
      const model::Node& node = puzzle_.nodes[i];
      Fraction& own = values[i - expression.first];
      if (node.op == model::Op::word) own = {word(node.word)};
      if (node.op == model::Op::word || is_list(node.op)) continue;
      find_operands(puzzle_, node.left, node.right, operands);
      own = std::move(values[operands[0] - expression.first]);
      if (operands.size() == 1) own = formulas_.apply(node.op, own, {});
      for (const int operand : std::span(operands).subspan(1))
        own = formulas_.apply(node.op, own, values[operand - expression.first]);
    }
    return values.back();
  }

  // A program skips an assignment at once where a value is undefined, which would be wrong inside
  // "or". So such a value may stand only where it has to be defined anyway.
  Fraction value_in_claim(int root, bool is_optional) {
    int first = root;
    while (puzzle_.nodes[first].left != none) first = puzzle_.nodes[first].left;
    const auto tests = [&] {
      return std::ranges::count_if(plan_.steps,
                                   [](const Step& step) { return !step.condition.holds.empty(); });
    };
    const auto before = tests();
    Fraction result = value({first, root});
    if (is_optional && tests() > before)
      plan_.language->refuse("a value inside 'or', 'not' or 'if' may be undefined");
    return result;
  }

  Condition claim(int index, bool is_optional, int depth = 0) {
    constexpr int deepest = 200;
    if (depth > deepest) plan_.language->refuse("it joins more than 200 statements");
    const model::Node& node = puzzle_.nodes[index];
    const auto part = [&](int child, bool holds) {
      const Condition own = claim(child, is_optional || node.op != model::Op::both, depth + 1);
      return holds ? own : Condition{own.fails, own.holds};
    };
    if (node.op == model::Op::negation) return part(node.left, false);
    if (operator_of(node).takes != model::Operator::Takes::statements)
      return simple_claim(node, is_optional);
    const Condition first = part(node.left, node.op != model::Op::implies);
    return formulas_.join(first, part(node.right, true), node.op == model::Op::both);
  }

  Condition simple_claim(const model::Node& node, bool is_optional) {
    std::vector<int> operands;
    find_operands(puzzle_, node.left, node.right, operands);
    std::vector<Fraction> values;
    values.reserve(operands.size());
    for (const int operand : operands) values.push_back(value_in_claim(operand, is_optional));
    std::optional<Condition> all;
    const auto add = [&](Test test, const Fraction& a, const Fraction& b) {
      const Condition own = formulas_.test(test, a, b);
      all = all ? formulas_.join(*all, own, node.op != model::Op::member) : own;
    };
    if (node.op == model::Op::test)
      add(node.test, values[0], values.size() > 1 ? values[1] : Fraction());
    if (node.op == model::Op::within) {
      add(Test::less_equal, values[1], values[0]);
      add(Test::less_equal, values[0], values[2]);
      if (!values[0].whole()) add(Test::divisible, values[0], {formulas_.number(1)});
    }
    for (std::size_t i = 1; i < values.size(); ++i) {
      if (node.op == model::Op::member) add(Test::equal, values[0], values[i]);
      for (std::size_t j = 0; j < i && node.op == model::Op::distinct; ++j)
        add(Test::not_equal, values[j], values[i]);
    }
    if (!all)
      plan_.language->refuse("it has no way to write " + std::string(operator_of(node).name) +
                             "(…)");
    return node.negated ? Condition{all->fails, all->holds} : *all;
  }

  void print_text(char character) {
    // A line cannot be broken inside a string, so a long text goes on in a new piece.
    if (plan_.output.empty() || plan_.output.back().kind != Piece::Kind::text ||
        (character == ' ' && size_of(plan_.output.back().text) >= text_piece_length)) {
      plan_.output.emplace_back();
    }
    plan_.output.back().text += character;
  }

  void print_word(int index, std::size_t decimals) {
    const auto cells = puzzle_.cells_of(index);
    const int base = puzzle_.rules.base;
    if (base == 10 && decimals == 0 && cells.front().is_symbol() &&
        !puzzle_.domains[cells.front().symbol()].has(0)) {
      plan_.output.push_back({Piece::Kind::number, word(index).text});
      return;
    }
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const Cell cell = cells[at];
      if (at + decimals == cells.size()) print_text('.');
      if (cell.is_symbol()) {
        plan_.output.push_back(
            {base > 10 ? Piece::Kind::numeral : Piece::Kind::number, digit(cell).text});
      } else {
        print_text(digit_character(cell.digit()));
      }
    }
  }

  // The model spells a copy in which each word is labelled with its index between $ and @, which no
  // puzzle has, so that only the model knows how a solution is set out.
  void plan_output() {
    model::Puzzle marked = puzzle_;
    std::vector<std::size_t> decimals(marked.words.size());
    for (model::Node& node : marked.nodes) {
      if ((node.op != model::Op::word && !node.pointed && !node.repeats) || node.label != none)
        continue;
      const int index = node.pointed ? marked.nodes[node.left].word : node.word;
      if (node.pointed) decimals[index] = marked.cells_of(marked.nodes[node.right].word).size() - 1;
      if (node.repeats) decimals[index] = marked.cells_of(index).size() - node.whole_places;
      node.label = size_of(marked.labels);
      marked.labels.push_back('$' + std::to_string(index) + (node.repeats ? "@..." : "@"));
    }
    const std::string line = model::spell(marked);
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (line[at] == '$') {
        const std::size_t end = line.find('@', at);
        const int index = std::stoi(line.substr(at + 1, end - at - 1));
        print_word(index, decimals[index]);
        at = end;
      } else {
        print_text(line[at]);
      }
    }
  }

  Plan& plan_;
  const model::Puzzle& puzzle_;
  Formulas formulas_;
  std::vector<bool> is_set_;                           // It is indexed by symbol.
  std::map<std::vector<std::string>, Formula> words_;  // The keys are their places.
};

}  // namespace

Plan make_plan(const model::Puzzle& puzzle, const Language& language) {
  if (puzzle.symbols.empty()) language.refuse("it has no letter or blank to search for");
  if (own_cell_count(puzzle) > most_cells) language.refuse("it has more than 10,000 places");
  Plan plan{&puzzle, &language};
  Planner(plan).run();
  if (plan.largest > largest_narrow && !language.wide_suffix.empty()) {
    plan = {.puzzle = &puzzle, .language = &language, .wide = true};
    Planner(plan).run();
  }
  return plan;
}

}  // namespace sendmore::programs
