/* The line above the last equation has equals signs, or is a rule.

     AB  +  CD  =  EF
      -      +      -
      G  *   H  =  IJ
     ----------------
      K  +  LM  =  NO
*/

#include "reading/page/equation_grid.hpp"

#include "reading/statements/tokens.hpp"

namespace sendmore::reading {
namespace {

constexpr std::size_t fewest_words = 3;
constexpr std::size_t most_words = 12;

Passage sign_of(const Glyph& glyph) {
  if (is_x(glyph) || glyph.is_sign(U'×')) return {stand_in('*', glyph.offset)};
  return {stand_in(glyph.is_sign(':') ? '/' : glyph.code, glyph.offset)};
}

struct Across {
  std::vector<Glyphs> words;
  Passage equation;
};

// It has no words unless the line is a few of them with operators between, "=" and a last one.
Across read_across(Glyphs line) {
  const std::vector<Token> tokens = tokenize(line);
  Across across;
  for (std::size_t at = 0; tokens[at].is_word(); ++at) {
    const std::size_t first = at;
    const auto is_times = [&](std::size_t i) {
      return tokens[i].is_among("x") && tokens[i + 1].is_word() &&
             (tokens[i].glyphs[0].typed == 'x' || !tokens[i - 1].is_single() ||
              !tokens[i + 1].is_single());
    };
    while (tokens[at].is_single() && tokens[at + 1].is_single() && !is_times(at + 1)) ++at;
    across.words.emplace_back(tokens[first].glyphs.data(), &tokens[at].glyphs.back() + 1);
    append(across.equation, across.words.back());
    if (first > 0 && tokens[first - 1].sign == '=')
      return tokens[at + 1].kind == TokenKind::end && across.words.size() >= fewest_words &&
                     across.words.size() <= most_words
                 ? across
                 : Across();
    ++at;
    if (!tokens[at].is_one_of(U"+-*/:=") && !is_times(at)) break;
    append(across.equation,
           filled_in(U" $ ", {sign_of(tokens[at].glyphs[0])}, tokens[at].glyphs[0].offset));
  }
  return {};
}

Passage marks_of(Glyphs line) {
  Passage marks = copy_of(line);
  std::erase_if(marks, is_space);
  return marks;
}

bool are_operators(Glyphs marks) {
  return std::ranges::all_of(
      marks, [](const Glyph& mark) { return is_sign_in(mark, U"+-*×/:") || is_x(mark); });
}

bool is_last_rule(Glyphs marks, std::size_t words) {
  return marks.size() >= words &&
         std::ranges::all_of(marks, [](const Glyph& mark) { return is_sign_in(mark, U"=-_─|"); }) &&
         (marks.size() > words || !are_operators(marks));
}

Passage equations_of(const std::vector<Across>& rows, const Lines& operators) {
  Passage all;
  for (const Across& row : rows)
    append(all, filled_in(U"$; ", {row.equation}, row.equation[0].offset));
  for (std::size_t column = 0; column < rows[0].words.size(); ++column) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const Glyphs word = rows[row].words[column];
      if (row > 0)
        append(all, row + 1 == rows.size()
                        ? filled_in(U" = ", {}, word[0].offset)
                        : filled_in(U" $ ", {sign_of(operators[row - 1][column])}, word[0].offset));
      append(all, word);
    }
    if (column + 1 < rows[0].words.size()) append(all, U"; ", all.back().offset);
  }
  return all;
}

// This gives the number of lines that the grid at `filled[0]` takes, or 0.
std::size_t read_grid(const Lines& lines, std::span<const std::size_t> filled, Passage& equations,
                      const Context& context) {
  std::vector<Across> rows{read_across(lines[filled[0]])};
  const std::size_t words = rows[0].words.size();
  Lines operators;
  for (std::size_t at = 1; words > 0 && at + 1 < filled.size() && rows.size() < most_words;
       at += 2) {
    Passage marks = marks_of(lines[filled[at]]);
    const bool is_last = !operators.empty() && is_last_rule(marks, words);
    rows.push_back(read_across(lines[filled[at + 1]]));
    if (rows.back().words.size() != words ||
        (!is_last && (!are_operators(marks) || marks.size() > words)))
      return 0;
    if (!is_last) {
      operators.push_back(std::move(marks));
      continue;
    }
    for (const Passage& line : operators) {
      if (line.size() < words)
        context.fail(line[0], "expected an operator under each of the " + std::to_string(words) +
                                  " words above");
    }
    equations = equations_of(rows, operators);
    return at + 2;
  }
  return 0;
}

}  // namespace

void spell_out_equation_grid(Lines& lines, Context& context) {
  std::vector<std::size_t> filled;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (!trimmed(lines[at]).empty()) filled.push_back(at);
  }
  for (std::span<const std::size_t> rest = filled; rest.size() + 1 >= 2 * fewest_words;
       rest = rest.subspan(1)) {
    Passage equations;
    const std::size_t taken = read_grid(lines, rest, equations, context);
    if (taken == 0) continue;
    for (const std::size_t at : rest.first(taken)) lines[at].clear();
    lines.insert(lines.begin(), {std::move(equations), {}});
    return;
  }
}

}  // namespace sendmore::reading
