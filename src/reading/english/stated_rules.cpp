#include "reading/english/stated_rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/digit_set.hpp"
#include "core/integers.hpp"

namespace sendmore::reading {

enum class StatedRules::Says : std::uint8_t {
  nothing_new,
  key,
  repeats,
  no_repeats,
  each_once,
  one_digit_for_blanks,
  leading_zeros,
  no_leading_zeros,
  no_zero,
  digit_range,
  digit_list,
  digit_unused,
  digit_class,
  base,
  named_base,
};

struct StatedRules::Form {
  std::string_view pattern;
  Says says;
};

namespace {

// The list runs past any digit that a text can name, so "not 0" still holds once the base is known.
std::vector<int> digits_but(int unused) {
  std::vector<int> digits;
  for (int digit = 0; digit <= max_base; ++digit) {
    if (digit != unused) digits.push_back(digit);
  }
  return digits;
}

std::vector<int> digits_from(int low, int high) {
  std::vector<int> digits;
  for (int digit = low; digit <= std::min(high, max_base - 1); ++digit) digits.push_back(digit);
  return digits;
}

int base_named(std::string_view name) {
  constexpr std::array<std::string_view, 12> names{
      "binary", "ternary", "quaternary", "quinary",   "senary",     "septenary",
      "octal",  "nonary",  "decimal",    "undecimal", "duodecimal", "tridecimal"};
  const auto place = std::ranges::find(names, name) - names.begin();
  // The names start at base 2. The only others that the patterns admit mean base 16.
  return place < std::ssize(names) ? static_cast<int>(place) + 2 : 16;
}

bool has_name(std::span<const Atom> atoms, std::string_view names) {
  return std::ranges::any_of(atoms,
                             [names](const Atom& atom) { return !atom.mention && atom.is(names); });
}

// The clause is taken only as far as the end of what was found.
std::span<const Atom> clause_of(const Atoms& atoms, const PatternMatch& found) {
  std::size_t start = found.start;
  const auto in_list = [&](std::size_t at) {
    return at > 0 && atoms[at - 1].mention && atoms[at - 1].kind == Atom::Kind::word &&
           (atoms[at + 1].mention || atoms[at + 1].is("and"));
  };
  const auto parts_clauses = [&](std::size_t at) {
    if (atoms[at].kind == Atom::Kind::relation || atoms[at].is(";|where|if|but|that")) return true;
    const bool after_comma = at > 0 && atoms[at - 1].is(",");
    return atoms[at].is(",|and") && !in_list(at) && !after_comma;
  };
  while (start > 0 && !parts_clauses(start - 1)) --start;
  return std::span(atoms).subspan(start, found.end - start);
}

Atoms mentions_in(std::span<const Atom> atoms) {
  Atoms mentions;
  std::ranges::copy_if(atoms, std::back_inserter(mentions),
                       [](const Atom& atom) { return atom.mention; });
  return mentions;
}

int distinct_letters(const Atoms& mentions) {
  std::set<char32_t> codes;
  for (const Atom& atom : mentions) {
    if (atom.value.size() == 1) codes.insert(atom.value[0].code);
  }
  return size_of(codes);
}

constexpr std::string_view unknown_names =
    "digit|digits|letter|letters|symbol|symbols|shape|shapes|blank|blanks|box|boxes|star|stars|"
    "asterisk|"
    "asterisks|alphabet|alphabets|character|characters|number|numbers|integer|integers|numeral|"
    "numerals|"
    "value|values|they|them|repeats|repetition|repetitions|duplicates|dot|dots";
constexpr std::string_view blank_names =
    "blank|blanks|box|boxes|star|stars|asterisk|asterisks|missing|dot|dots";

}  // namespace

void StatedRules::read(Atoms& atoms) {
  using enum Says;
  // The earlier form wins, so a denial comes before the words that it denies.
  static constexpr auto forms = std::to_array<Form>({
      {"no? word|words|letters ,? # to #", key},
      {"same|identical|like|equal|repeated letter|letters|symbol|symbols|shape|shapes ... "
       "same|identical|equal|like",
       nothing_new},
      {"letter|symbol|shape ... same digit|value|number throughout|wherever|everywhere|each|every",
       nothing_new},
      {"different letters|symbols|shapes|alphabets ... may ... same|equal|share same?", repeats},
      {"leading zero ... not|never allowed|permitted", no_leading_zeros},
      {"no|not|never|none|without|nor ... leading zero is? allowed|permitted?", no_leading_zeros},
      {"no|not|never|none|neither ... start|starts|begin|begins ... zero|0", no_leading_zeros},
      {"no|none ... leading|first|leftmost|initial ... zero|0", no_leading_zeros},
      {"leading|first|leftmost|initial letter|letters|digit|digits ... not|never ... zero|0",
       no_leading_zeros},
      {"leading|first|leftmost|initial letter|letters|digit|digits ... nonzero", no_leading_zeros},
      {"nonzero leading|first", no_leading_zeros},
      {"leading zero ... allowed|permitted|fine|ok|okay|possible", leading_zeros},
      {"allow|allowing|with|may have? leading zero", leading_zeros},
      {"may start|begin with a? zero|0", leading_zeros},
      {"leading|first|leftmost letter|letters|digit|digits ... may is zero|0", leading_zeros},
      {"neednot all? different", repeats},
      {"neednot ... different", repeats},
      {"no|not|never|none|without ... "
       "same|repeated|repeat|repeats|repetition|repeating|share|reused|twice|equal|alike same? is? "
       "allowed|permitted?",
       no_repeats},
      {"no|not|never ... greater than once|one", no_repeats},
      {"repeats|repetition|repetitions|duplicates ... not allowed|permitted", no_repeats},
      {"share|sharing the? same", nothing_new},
      {"may ... same|equal|repeat|repeated|share|reused", repeats},
      {"may ... greater than once", repeats},
      {"repeats|repetition|repetitions|duplicates|repeated ... allowed|permitted|fine|ok|okay",
       repeats},
      {"with|allow|allowing repetition|repeats|repeated", repeats},
      {"same digit|number", one_digit_for_blanks},
      {"at most once|one", no_repeats},
      {"only|just? once only|each?", each_once},
      {"only|just one", nothing_new},
      {"different", no_repeats},
      {"nonzero", no_zero},
      {"positive digit|digits", no_zero},
      {"no|none ... is zero|0 !", no_zero},
      {"^ zero|0 is not used|allowed !", no_zero},
      {"^ no zero is? allowed|please? !", no_zero},
      {"no|none ... letter|letters|digit|digits|them is # !", digit_unused},
      {"the? digit # is|does not|never used|allowed|appear|occur", digit_unused},
      {"not|never|without use|using|contain the digit #", digit_unused},
      {"^ do not use # !", digit_unused},
      {"from|between? # to|through #", digit_range},
      {"between # and #", digit_range},
      {"only? the? digits|numbers|digit|number cards|tiles|is? :? {? $$ }? only?", digit_list},
      {"from|of the? set? { $$ }", digit_list},
      {"^ all|each|every ... is a|an? prime|odd|even digit|digits|number|numbers? !", digit_class},
      {"only prime|odd|even digits", digit_class},
      {"base :|is? #", base},
      {"binary|ternary|quaternary|quinary|senary|septenary|octal|nonary|undecimal|duodecimal|"
       "tridecimal|hexadecimal|hex",
       named_base},
  });
  for (const Form& form : forms) {
    for (std::size_t at = 0; at < atoms.size(); ++at) {
      const auto found = match_at(atoms, at, form.pattern);
      if (found && take(form.says, atoms, *found)) mark_used(atoms, *found);
    }
  }
}

template <class Value>
void StatedRules::set(Stated<Value>& rule, Value value, const Glyph& at) {
  if (rule && rule->first != value)
    context_.fail(at, fmt::format("this rule is at odds with that on line {}",
                                  context_.source.line_of(rule->second.offset)));
  rule = {std::move(value), at};
}

bool StatedRules::take(Says says, Atoms& atoms, const PatternMatch& found) {
  const Glyph at = atoms[found.start].glyphs[0];
  const auto matched = std::span(atoms).subspan(found.start, found.end - found.start);
  const std::span<const Atom> clause = clause_of(atoms, found);
  switch (says) {
    case Says::nothing_new:
      return has_name(clause, unknown_names) || has_name(atoms, unknown_names);
    case Says::key: return take_key(found);
    case Says::each_once:
      each_once_ |= has_name(atoms, unknown_names);
      return take_repeats(false, atoms, found);
    case Says::repeats:
    case Says::no_repeats: return take_repeats(says == Says::repeats, atoms, found);
    case Says::one_digit_for_blanks:
      if (puzzle_.blanks().empty() || !has_name(atoms, blank_names))
        return has_name(clause, "each|every") && mentions_in(clause).empty();
      content_.blanks = Content::Blanks::all_alike;
      return true;
    case Says::leading_zeros:
      if (!mentions_in(clause).empty()) return false;
      [[fallthrough]];
    case Says::no_leading_zeros: set(leading_zeros_, says == Says::leading_zeros, at); return true;
    case Says::no_zero: return take_digits(digits_but(0), atoms, found);
    case Says::digit_unused: return take_digits(digits_but(found[0].number()), atoms, found);
    case Says::digit_range:
      return has_name(atoms, unknown_names) && found[0].number() < found[1].number() &&
             take_digits(digits_from(found[0].number(), found[1].number()), atoms, found);
    case Says::digit_list: return take_list(atoms, found);
    case Says::digit_class: {
      if (!mentions_in(clause).empty() || has_name(matched, "word|words|row|rows") ||
          !has_name(matched,
                    "digit|digits|letter|letters|blank|blanks|star|stars|box|boxes|asterisk"))
        return false;
      // Like any list that fits every base, it ends with `max_base`.
      std::vector<int> digits{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31};
      if (!has_name(matched, "prime")) {
        digits = digits_from(0, max_base);
        const int parity = has_name(matched, "odd") ? 1 : 0;
        std::erase_if(digits, [parity](int digit) { return digit % 2 != parity; });
      }
      digits.push_back(max_base);
      return take_digits(digits, atoms, found);
    }
    case Says::base: set(base_, found[0].number(), at); return true;
    case Says::named_base: set(base_, base_named(matched[0].name), at); return true;
  }
  return false;
}

bool StatedRules::take_list(Atoms& atoms, const PatternMatch& found) {
  std::vector<int> digits;
  for (const Atom& atom : found.captures[0])
    digits.push_back(atom.is_number() ? atom.number() : -1);
  std::ranges::sort(digits);
  const bool given = has_name(clause_of(atoms, found),
                              "use|using|only|from|with|of|place|put|arrange|fill|allowed|is");
  if (digits.size() < 2 || digits[0] < 0 || !given ||
      std::ranges::adjacent_find(digits) != digits.end() || !take_digits(digits, atoms, found))
    return false;
  // As many digits as boxes are meant to be placed once each.
  if (digits.size() == puzzle_.blanks().size() && puzzle_.letter_count() == 0 &&
      !has_name(atoms, "only") && !blanks_may_repeat_)
    content_.blanks = Content::Blanks::all_differ;
  return true;
}

bool StatedRules::take_key(const PatternMatch& found) {
  const int first = found[0].number();
  const int last = found[1].number();
  // Modulo 10, a step of 9 counts down, as the orders 9-0 and 0-1 do.
  const int step = first == 9 || (first == 0 && last == 1) ? 9 : 1;
  if (first > 9 || (first + (9 * step)) % 10 != last) return false;
  content_.key_order.clear();
  for (int i = 0; i < 10; ++i) content_.key_order.push_back((first + (i * step)) % 10);
  return true;
}

bool StatedRules::take_repeats(bool allowed, const Atoms& atoms, const PatternMatch& found) {
  const std::span<const Atom> clause = clause_of(atoms, found);
  const Atoms mentions = mentions_in(clause);
  const bool of_results = match_at(atoms, found.end, "possible? solutions|ways|answers") ||
                          has_name(clause, "many|from");
  const bool unknowns = has_name(atoms, unknown_names) || !mentions.empty();
  // Only the rule for all letters can be changed, not that for some.
  const bool some_letters =
      !mentions.empty() && distinct_letters(mentions) < puzzle_.letter_count();
  const bool words = std::ranges::any_of(mentions, [](const Atom& atom) { return atom.compound; });
  if ((of_results && !has_name(clause, "digits|letters|letter")) || !unknowns || words ||
      (allowed && some_letters))
    return false;
  // "A and B are not equal" is the usual rule, but "A is not equal to 3" is a clue.
  if (match_at(atoms, found.end, "to|as|from $")) return false;
  const bool of_blanks =
      !puzzle_.blanks().empty() && !has_name(clause, "letter|letters") && mentions.empty();
  if (of_blanks && puzzle_.letter_count() > 0 && has_name(atoms, blank_names)) return allowed;
  if (of_blanks && puzzle_.letter_count() == 0) {
    content_.blanks = allowed ? Content::Blanks::free : Content::Blanks::all_differ;
    blanks_may_repeat_ = allowed;
    return true;
  }
  set(repeats_, allowed, atoms[found.start].glyphs[0]);
  return true;
}

bool StatedRules::take_digits(const std::vector<int>& digits, Atoms& atoms,
                              const PatternMatch& found) {
  const std::span<const Atom> clause = clause_of(atoms, found);
  Atoms mentions = mentions_in(clause);
  if (const auto named = match_at(atoms, found.end, "digit|digits $$"); named && mentions.empty())
    mentions = mentions_in(named->captures[0]);
  const Glyph at = atoms[found.start].glyphs[0];
  if (mentions.empty() && !has_name(atoms, unknown_names) && !atoms[found.start].is("zero|0|do"))
    return false;
  if (has_name(clause.first(clause.size() - (found.end - found.start)),
               "sum|total|product|answer|result|first|last|carry|not|no|some"))
    return false;
  if (std::ranges::any_of(mentions, [](const Atom& atom) { return atom.value.size() > 1; }))
    return false;
  if (!mentions.empty() &&
      distinct_letters(mentions) < puzzle_.letter_count() + size_of(puzzle_.blanks())) {
    if (std::ranges::count_if(digits, [](int digit) { return digit >= 10; }) <= max_base - 10)
      decimal_only_ = at;
    for (const Atom& letter : mentions) {
      for (int digit = 0; digit < 10; ++digit) {
        if (std::ranges::count(digits, digit) == 0)
          atoms[found.start].statements.push_back(
              filled_in(U"$ != " + std::u32string(1, U'0' + digit), {letter.value}, at.offset));
      }
    }
    return true;
  }
  if (!digits_) digits_ = {digits, at};
  std::erase_if(digits_->first,
                [&digits](int digit) { return std::ranges::count(digits, digit) == 0; });
  return true;
}

void StatedRules::tell(const Glyph& at, const std::string& rule, std::string_view concerns,
                       bool outranked) {
  context_.note(fmt::format("Line {} says that {}{}.", context_.source.line_of(at.offset), rule,
                            outranked ? ", but the rule that was chosen outranks it" : ""),
                model::NoteKind::rule, concerns);
}

void StatedRules::apply_digits() {
  Rules& rules = context_.rules;
  auto [digits, at] = *digits_;
  const bool open_ended = !digits.empty() && digits.back() == max_base;
  if (open_ended) std::erase_if(digits, [&rules](int digit) { return digit >= rules.base; });
  if (digits.empty() || digits.back() >= rules.base)
    context_.fail(at,
                  fmt::format("expected digits of base {} here; a letter or a blank is one digit",
                              rules.base));
  // "Use each of the digits 1 to 9 once" counts those that are written in too.
  const Passage& written = puzzle_.written_digits();
  if (each_once_ && content_.blanks == Content::Blanks::all_differ &&
      digits.size() > puzzle_.blanks().size() &&
      digits.size() == puzzle_.blanks().size() + written.size()) {
    for (const Glyph& digit : written) std::erase(digits, static_cast<int>(digit.code));
  }
  if (size_of(digits) == rules.base || digits == rules.digits) return;
  tell(at, fmt::format("the digits are {}", fmt::join(digits, ", ")), "digits",
       !rules.digits.empty());
  if (rules.digits.empty()) rules.digits = digits;
}

bool StatedRules::goes_beyond(const Rules& rules) const {
  return (base_ && base_->first != rules.base && !rules.base_given) ||
         (repeats_ && repeats_->first && !rules.repeat_digits) ||
         (leading_zeros_ && leading_zeros_->first && !rules.leading_zeros);
}

void StatedRules::apply() {
  Rules& rules = context_.rules;
  if (base_ && base_->first != rules.base) {
    const bool outranked = rules.base_given || rules.base != 10;
    const bool fits =
        std::ranges::all_of(rules.digits, [this](int digit) { return digit < base_->first; });
    if (base_->first < 2 || base_->first > max_base)
      context_.fail(base_->second, "the base must be from 2 to 36");
    if (!outranked && !fits)
      context_.fail(base_->second, "this base lacks some of the digits that were chosen");
    tell(base_->second, fmt::format("the base is {}", base_->first), "base", outranked);
    if (!outranked) rules.base = base_->first;
  }
  if (repeats_ && repeats_->first != rules.repeat_digits) {
    tell(repeats_->second, repeats_->first ? "digits may repeat" : "digits do not repeat",
         "repeat_digits", rules.repeat_digits);
    rules.repeat_digits = true;
  }
  if (leading_zeros_ && leading_zeros_->first != rules.leading_zeros) {
    tell(leading_zeros_->second,
         leading_zeros_->first ? "a word may start with 0" : "no word starts with 0",
         "leading_zeros", rules.leading_zeros);
    rules.leading_zeros = true;
  }
  if (decimal_only_ && rules.base > 10)
    context_.fail(*decimal_only_,
                  "in a base above 10, write this rule as comparisons such as A < 5");
  if (digits_) apply_digits();
}

}  // namespace sendmore::reading
