#include "creating/sources/drawn/drawn.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/model/puzzle.hpp"
#include "creating/sources/read_back.hpp"
#include "creating/words/phrase.hpp"
#include "sendmore/error.hpp"

namespace sendmore::creating {
namespace {

class DrawnSource final : public Source {
 public:
  DrawnSource(const Ingredients& from, std::uint64_t patience, Draw draw)
      : recipe_(from.recipe),
        seed_(from.seed.value_or(1)),
        patience_(patience),
        draw_(std::move(draw)) {}

  [[nodiscard]] std::uint64_t units() const override { return std::uint64_t{1} << 40; }
  [[nodiscard]] std::uint64_t patience() const override { return patience_; }

  [[nodiscard]] Searcher new_searcher(const Budget& budget) const override {
    return [this, budget](std::uint64_t unit, const Emit& emit) {
      Random random(mixed_seed(seed_, unit));
      const std::optional<std::string> line = draw_(recipe_, random, budget);
      if (line && !budget.spent() && is_read_as_meant(*line, recipe_.rules)) emit(*line);
    };
  }

 private:
  Recipe recipe_;
  std::uint64_t seed_;
  std::uint64_t patience_;
  Draw draw_;
};

std::int64_t draw_number(int length, const Rules& rules, Random& random) {
  std::vector<int> digits;
  for (const int digit : model::allowed_digits(rules)) digits.push_back(digit);
  std::int64_t number = 0;
  for (int place = 0; place < length; ++place) {
    const int first = place == 0 && digits[0] == 0 && digits.size() > 1 ? 1 : 0;
    number = (number * rules.base) + digits[random.between(first, size_of(digits) - 1)];
  }
  return number;
}

Arithmetic equation_of(int base, const std::vector<std::int64_t>& operands, std::string_view sign,
                       std::int64_t result) {
  Arithmetic equation(base);
  for (const std::int64_t operand : operands)
    equation.add(equation.digits().empty() ? "" : sign, operand);
  equation.add(" = ", result);
  return equation;
}

}  // namespace

std::unique_ptr<Source> drawn_source(const Ingredients& from, std::uint64_t patience, Draw draw) {
  if (from.recipe.rules.digits_as_letters)
    throw InputError("these puzzles show digits, so they cannot go with " +
                     Message::option("digits_as_letters"));
  return std::make_unique<DrawnSource>(from, patience, std::move(draw));
}

void Arithmetic::add(std::string_view sign_before, std::int64_t number) {
  const int start = size_of(digits_);
  do {
    digits_.insert(digits_.begin() + start, static_cast<Digit>(number % base_));
    number /= base_;
  } while (number > 0);
  signs_.resize(digits_.size());
  signs_[start] = sign_before;
}

DigitSet Arithmetic::digits_used() const {
  DigitSet used;
  for (const Digit digit : digits_) used |= DigitSet::of(digit);
  return used;
}

std::string Arithmetic::line(const std::function<std::string(int)>& mark_at) const {
  std::string text;
  for (int place = 0; place < size_of(digits_); ++place) {
    const std::string mark = mark_at(place);
    text += signs_[place];
    text += mark.empty() ? std::string(1, digit_character(digits_[place])) : mark;
  }
  return text;
}

void check_short_form(const Recipe& recipe) {
  constexpr int most_addends = 6;
  // The result must fit in 63 bits, even in base 36.
  const int most_digits = recipe.rules.base <= 10 ? 18 : 12;
  if (recipe.addends && recipe.form != Recipe::Form::sum && recipe.form != Recipe::Form::usual)
    throw InputError(Message::option("addends") + " needs words, or the form sum");
  if (recipe.addends && recipe.addends->most > most_addends)
    throw InputError(Message::option("addends") + " is at most 6 in puzzles without words");
  const std::vector<int>& size = recipe.size;
  if (size.empty()) return;
  const auto refuse = [&](const std::string& why) {
    throw InputError(Message::option("size") + fmt::format(" {}: {}", fmt::join(size, "x"), why));
  };
  if (size.size() != 2 || std::min(size[0], size[1]) < 1) refuse("expected two sizes, such as 3x2");
  if (size[0] > most_digits - size[1])
    refuse(fmt::format("the limit is {} digits in all", most_digits));
  if (size[0] < size[1] &&
      (recipe.form == Recipe::Form::subtraction || recipe.form == Recipe::Form::division))
    refuse("the first number cannot be shorter than the second");
}

std::optional<Arithmetic> draw_equation(const Recipe& recipe, std::array<int, 2> usual_sizes,
                                        Random& random) {
  const Rules& rules = recipe.rules;
  const auto [first, second] =
      recipe.size.empty() ? usual_sizes : std::array{recipe.size[0], recipe.size[1]};
  std::int64_t a = draw_number(first, rules, random);
  const std::int64_t b = draw_number(second, rules, random);
  const bool is_dull = rules.base > 2 && (std::min(a, b) < 2 || b % rules.base == 0);
  if (recipe.form == Recipe::Form::product)
    return is_dull ? std::nullopt : std::optional(equation_of(rules.base, {a, b}, " * ", a * b));
  if (recipe.form == Recipe::Form::subtraction)
    return a <= b ? std::nullopt : std::optional(equation_of(rules.base, {a, b}, " - ", a - b));
  if (recipe.form == Recipe::Form::division) {
    if (is_dull || b == 0 || a < 2 * b) return std::nullopt;
    const Arithmetic equation = equation_of(rules.base, {a - (a % b), b}, " / ", a / b);
    // Rounding down to a multiple must not have cost a digit.
    const bool is_as_long =
        equation.digits().size() == equation_of(rules.base, {a, b}, " / ", a / b).digits().size();
    return is_as_long ? std::optional(equation) : std::nullopt;
  }
  const auto [least, most] = recipe.addends.value_or(Recipe::Range{2, 2});
  std::vector<std::int64_t> addends{a, b};
  for (const int count = random.between(least, most); size_of(addends) < count;)
    addends.push_back(random.between(0, 1) == 0 ? b : draw_number(second, rules, random));
  for (const std::int64_t addend : std::span(addends).subspan(1)) a += addend;
  return equation_of(rules.base, addends, " + ", a);
}

std::vector<std::string> symbols_of(const Recipe& recipe, int needed) {
  // No letter here can be taken for a sign or a digit, as X, I and O can.
  std::string text = recipe.symbols.empty() ? "ABCDEFGHJKLMNPQRSTUVWYZ" : recipe.symbols;
  if (text == "shapes") text = "▲●■★◆♥♠♣✚⬟";
  if (text == "fruit") text = "🍎🍌🍇🍓🍋🍒🍐🍉🍍🥝";
  std::vector<std::string> symbols;
  try {
    symbols = words::Phrase(text, recipe.rules).letters();
  } catch (const InputError&) {
    throw InputError(Message::option("symbols") +
                     ": expected shapes, fruit, or the letters or pictures to use");
  }
  if (size_of(symbols) < needed) {
    throw InputError(Message::option("symbols") +
                     fmt::format(" has {} different ones, and these puzzles need at least {}",
                                 symbols.size(), needed));
  }
  return symbols;
}

std::string in_symbols(const Arithmetic& arithmetic, DigitSet hidden,
                       const std::vector<std::string>& symbols) {
  std::array<std::string, max_base> marks;
  auto next = symbols.begin();
  return arithmetic.line([&](int place) {
    const Digit digit = arithmetic.digits()[place];
    if (hidden.has(digit) && marks[digit].empty()) marks[digit] = *next++;
    return marks[digit];
  });
}

}  // namespace sendmore::creating
