#include "reading/layouts/fitting.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "core/integers.hpp"
#include "core/limits.hpp"
#include "sendmore/error.hpp"

namespace sendmore::reading {
namespace {

using model::Form;
using model::Role;
using Places = std::vector<int>;  // They ascend, and count from the units.

constexpr std::size_t most_readings = 128;
constexpr int most_cells = 200'000;  // All the readings of one drawing share these.

struct Misfit {
  const WrittenWord* word;
  std::string why;
};

// The fitter collects the shapes that fit, and remembers why the first one that did not fit failed.
class Fitter {
 public:
  // `worked` is the number whose digits have rows of working.
  Fitter(const Source& source, const Rules& rules, const WrittenWord& worked)
      : source_(source), rules_(rules) {
    if (worked.length > limits::working_digits)
      fail(worked, "a number with rows of working may have up to 1,000 digits");
  }

  [[noreturn]] void fail(const WrittenWord& word, const std::string& why) const {
    source_.fail(word.glyphs.front().offset,
                 fmt::format("the row {} does not fit: {}", source_.quoted(word.glyphs), why));
  }

  // With leading zeros a number can be of any length.
  [[nodiscard]] std::optional<Misfit> misfit(const WrittenWord& word, int fewest, int most,
                                             std::string_view what) const {
    if (rules_.leading_zeros || (word.length >= fewest && word.length <= most)) return std::nullopt;
    std::string expected = std::to_string(fewest);
    if (most > fewest) expected += fmt::format(" {} {}", fewest + 1 == most ? "or" : "to", most);
    return Misfit{
        &word, fmt::format("its length is {}, and that of {} is {}", word.length, what, expected)};
  }

  void require(const std::optional<Misfit>& misfit) const {
    if (misfit) fail(*misfit->word, misfit->why);
  }

  void offer(Shape shape, const std::optional<Misfit>& misfit) {
    if (!misfit) {
      for (const ShapeRow& row : shape.rows) cells_ += row.word.length;
      if (!shapes_.empty() && cells_ > most_cells)
        fail(shape.rows[1].word, "indent the rows, to show where each belongs");
      shapes_.push_back(std::move(shape));
    }
    if (!first_misfit_) first_misfit_ = misfit;
  }
  [[nodiscard]] bool found_any() const { return !shapes_.empty(); }

  // Each way gives `rows` rows to digits of `number`, and takes the other digits for 0.
  [[nodiscard]] std::vector<Places> ways_to_skip(const WrittenWord& number, int rows) const {
    const Passage& cells = number.glyphs;
    Places always;
    Places optional;
    for (int place = 0; place < number.length; ++place) {
      const Glyph& cell = cells[number.length - 1 - place];
      const bool written_out = cell.kind == GlyphKind::digit && !rules_.digits_as_letters;
      const bool first = place == number.length - 1 && !rules_.leading_zeros;
      const bool never_zero = written_out ? cell.code != 0 : first && !number.zero_may_lead;
      (never_zero ? always : optional).push_back(place);
    }
    if (rows < size_of(always))
      fail(number, fmt::format("it needs at least {} rows of working", always.size()));
    std::vector<char> has_row(optional.size());
    std::fill_n(has_row.begin(), rows - size_of(always), 1);
    std::vector<Places> ways;
    do {
      if (ways.size() == most_readings)
        fail(number, "indent the rows, to show which of its digits are 0");
      Places& places = ways.emplace_back(always);
      for (std::size_t i = 0; i < optional.size(); ++i) {
        if (has_row[i] != 0) places.push_back(optional[i]);
      }
      std::ranges::sort(places);
    } while (std::prev_permutation(has_row.begin(), has_row.end()));
    return ways;
  }

  Shapes finish(std::string advice) && {
    if (shapes_.empty()) require(first_misfit_);
    if (shapes_.size() == 1) shapes_[0].name.clear();
    return {std::move(shapes_), std::move(advice)};
  }

 private:
  const Source& source_;
  const Rules& rules_;
  std::vector<Shape> shapes_;
  int cells_ = 0;
  std::optional<Misfit> first_misfit_;
};

// "with 0 as digit 2 of the quotient"
std::string name_zeros(const Places& places, int length, std::string_view number) {
  std::vector<int> zeros;
  for (int place = length - 1; place >= 0; --place) {
    if (!std::ranges::binary_search(places, place)) zeros.push_back(length - place);
  }

  return fmt::format("with 0 as digit {} of the {}", fmt::join(zeros, " and "), number);
}

// Rows that all start in one column have lost their indentation, if they ever had any.
bool indented(Words words) {
  return !words[0].columns.empty() && std::ranges::any_of(words, [&](const WrittenWord& word) {
    return word.columns.front() != words[0].columns.front();
  });
}

// It gives the places where the rows end under the anchor, if they ascend and lie within `length`.
std::optional<Places> places_as_drawn(const std::vector<const WrittenWord*>& rows,
                                      const WrittenWord& anchor, int length) {
  Places places;
  for (const WrittenWord* row : rows) {
    const auto shift = row->shift_under(anchor);
    if (!shift || *shift >= length || (!places.empty() && *shift <= places.back()))
      return std::nullopt;
    places.push_back(*shift);
  }
  return places;
}

// The row of a digit 0 is written with any number of zeros.
bool may_be_zero(const WrittenWord& row) {
  const Glyph& first = row.glyphs[0];
  const bool zero =
      first.kind == GlyphKind::letter || (first.kind == GlyphKind::digit && first.code == 0);
  return row.length == 1 || (zero && std::ranges::all_of(row.glyphs, [&](const Glyph& cell) {
                               return cell.kind == first.kind && cell.code == first.code;
                             }));
}

enum class ShiftZeros : std::uint8_t {
  none,     // Each row is moved left.
  all,      // Each row is filled up with zeros instead.
  skipped,  // Only the zeros of skipped rows are written, at the end of the next row.
};

void offer_multiplication(Fitter& fitter, Words words, const Places& places, ShiftZeros zeros) {
  Shape shape{Form::multiplication, {{Role::multiplicand, words[0]}, {Role::multiplier, words[1]}}};
  shape.name = name_zeros(places, words[1].length, "multiplier");
  if (size_of(places) == words[1].length) {
    shape.name =
        zeros == ShiftZeros::none ? "with each row moved left" : "with shift zeros written out";
  } else if (zeros != ShiftZeros::none) {
    shape.name += zeros == ShiftZeros::all ? " and shift zeros written out" : " written out";
  }
  std::optional<Misfit> misfit;
  int written_zeros = 0;
  for (int i = 0; i < size_of(places); ++i) {
    const WrittenWord& row = words[2 + i];
    int shift = zeros == ShiftZeros::none ? places[i] : 0;
    if (zeros == ShiftZeros::skipped && i > 0) shift = places[i - 1] + 1;
    const int shortest = words[0].length + places[i] - shift;
    written_zeros += places[i] - shift;
    const bool zero_row = row.length == 1 + places[i] - shift || may_be_zero(row);
    if (!misfit && !zero_row)
      misfit = fitter.misfit(row, shortest, shortest + 1, "the multiplicand times one digit");
    shape.rows.push_back({Role::partial, row, shift, places[i]});
  }
  shape.rows.push_back({Role::total, words.back()});
  const bool like_all = zeros == ShiftZeros::skipped && places.size() == 1;
  if (zeros == ShiftZeros::none || (written_zeros > 0 && !like_all))
    fitter.offer(std::move(shape), misfit);
}

// Each difference is the next step's upper row, so it ends where the next subtrahend does.
void append_working(Shape& shape, Words working, const Places& places, int group) {
  for (int i = 0; i < size_of(working); ++i) {
    const int step = size_of(places) - 1 - ((i + 1) / 2);
    const int place = step >= 0 ? places[step] : 0;
    shape.rows.push_back(
        {i % 2 == 0 ? Role::subtrahend : Role::difference, working[i], place * group, place});
  }
}

void offer_division(Fitter& fitter, Words words, const Places& places) {
  const int divisor = words[1].length;
  const Words working = words.subspan(3);
  Shape shape{Form::division,
              {{Role::dividend, words[0]}, {Role::divisor, words[1]}, {Role::quotient, words[2]}}};
  shape.name = name_zeros(places, words[2].length, "quotient");
  append_working(shape, working, places, 1);
  std::optional<Misfit> misfit;
  for (int i = 0; i < size_of(working) && !misfit; ++i) {
    if (i % 2 != 0) {
      const int brought = shape.rows[2 + i].shift - shape.rows[3 + i].shift;
      misfit = fitter.misfit(working[i], 1, divisor + std::max(1, brought),
                             "a remainder with the digits brought down");
    } else if (!may_be_zero(working[i])) {
      misfit = fitter.misfit(working[i], divisor, divisor + 1, "the divisor times one digit");
    }
  }
  fitter.offer(std::move(shape), misfit);
}

}  // namespace

Shapes fit_multiplication(const Source& source, const Rules& rules, Words words) {
  Fitter fitter(source, rules, words[1]);
  const int digits = words[1].length;
  const Words partials = words.subspan(2, words.size() - 3);
  const WrittenWord& total = words.back();
  if (size_of(partials) > digits)
    fitter.fail(partials[digits], "there are more partial products than digits in the multiplier");
  // A product is as long as its two factors together, or one digit shorter.
  const int longest = words[0].length + digits;
  fitter.require(fitter.misfit(total, longest - 1, longest, "the product"));

  const bool trusted = indented(words) && words[0].shift_under(total) == 0;
  std::vector<const WrittenWord*> rows;
  for (const WrittenWord& partial : partials) rows.push_back(&partial);
  if (trusted && rows.size() > 1 && places_as_drawn({rows.rbegin(), rows.rend()}, total, digits)) {
    std::vector<WrittenWord> units_first(words.begin(), words.end());
    std::reverse(units_first.begin() + 2, units_first.end() - 1);
    return fit_multiplication(source, rules, units_first);
  }
  const auto drawn = trusted ? places_as_drawn(rows, total, digits) : std::nullopt;
  // The leading digit always has a row, so a drawing without one shows something else.
  if (drawn && (drawn->back() == digits - 1 || rules.leading_zeros)) {
    offer_multiplication(fitter, words, *drawn, ShiftZeros::none);
  }
  if (!fitter.found_any()) {
    const std::vector<Places> ways = fitter.ways_to_skip(words[1], size_of(partials));
    const bool flush_right = trusted && std::ranges::all_of(partials, [&](const WrittenWord& row) {
                               return row.shift_under(total) == 0;
                             });
    for (const ShiftZeros zeros :
         flush_right ? std::array{ShiftZeros::all, ShiftZeros::none, ShiftZeros::skipped}
                     : std::array{ShiftZeros::none, ShiftZeros::all, ShiftZeros::skipped}) {
      for (const Places& places : ways) offer_multiplication(fitter, words, places, zeros);
      if (flush_right && fitter.found_any()) break;
    }
  }
  return std::move(fitter).finish("Draw each partial product indented to its place to choose.");
}

Shapes fit_division(const Source& source, const Rules& rules, Words words) {
  Fitter fitter(source, rules, words[2]);
  const int digits = words[2].length;
  const Words working = words.subspan(3);
  const int steps = (size_of(working) + 1) / 2;
  if (steps > digits)
    fitter.fail(working[2 * digits], "there are more subtractions than digits in the quotient");
  const int longest = words[1].length + digits;
  fitter.require(
      fitter.misfit(words[0], longest - 1, longest, "the dividend of that divisor and quotient"));
  if (words[0].length < digits) fitter.fail(words[2], "the quotient is longer than the dividend");

  std::vector<const WrittenWord*> subtrahends;
  for (int step = steps - 1; step >= 0; --step) subtrahends.push_back(&working[2 * step]);
  const auto drawn =
      indented(working) ? places_as_drawn(subtrahends, words[0], digits) : std::nullopt;
  if (drawn && (drawn->back() == digits - 1 || rules.leading_zeros)) {
    offer_division(fitter, words, *drawn);
  } else {
    for (const Places& places : fitter.ways_to_skip(words[2], steps))
      offer_division(fitter, words, places);
  }
  return std::move(fitter).finish(
      "Draw each row indented to its place under the dividend to choose.");
}

Shapes fit_root(const Source& source, const Rules& rules, Words words, char32_t sign) {
  Fitter fitter(source, rules, words[1]);
  const int digits = words[1].length;
  const Words working = words.subspan(2);
  const int steps = (size_of(working) + 1) / 2;
  if (steps > digits)
    fitter.fail(working[2 * digits], "there are more subtractions than digits in the root");
  if (steps < digits)
    fitter.fail(words[1], fmt::format("each of its {} digits needs a subtraction, and there are {}",
                                      digits, steps));

  const int group = words[0].last_group;
  int stated = group == 2 || group == 3 ? group : 0;
  if (sign == U'∛') stated = 3;
  Places places(digits);
  std::iota(places.begin(), places.end(), 0);
  for (const int degree : {2, 3}) {
    if (stated != 0 ? degree != stated : sign == U'√' && fitter.found_any()) continue;
    Shape shape{Form::root, {{Role::dividend, words[0]}, {Role::quotient, words[1]}}, degree};
    shape.name = degree == 2 ? "as a square root" : "as a cube root";
    append_working(shape, working, places, degree);
    std::optional<Misfit> misfit;
    if (ceil_div(words[0].length, degree) != digits) {
      misfit = {words.data(), fmt::format("it needs a group of {} digits for each of the root's {}",
                                          degree, digits)};
    }
    // No row can reach further left than the radicand.
    for (int i = 0; i < size_of(working) && !misfit; ++i) {
      misfit = fitter.misfit(working[i], 1, words[0].length - shape.rows[2 + i].shift,
                             "a row in that place");
    }
    fitter.offer(std::move(shape), misfit);
  }
  return std::move(fitter).finish("Mark the groups of the radicand, as in AB'CD, to choose.");
}

}  // namespace sendmore::reading
