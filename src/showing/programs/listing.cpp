#include "showing/programs/listing.hpp"

#include "core/model/spelling.hpp"

namespace sendmore::programs {
namespace {

constexpr int page_width = 96;
// Deeper blocks are not indented further, so that a line always has room for code.
constexpr int widest_margin = 80;
constexpr int least_room_for_code = 40;
constexpr int continuation_indent = 4;

std::vector<std::string> split_outside_strings(std::string_view code) {
  std::vector<std::string> parts(1);
  bool quoted = false;
  for (const char character : code) {
    if (character == '"') quoted = !quoted;
    if (character == ' ' && !quoted) {
      parts.emplace_back();
    } else {
      parts.back() += character;
    }
  }
  return parts;
}

std::vector<std::string> wrapped(std::string_view code, int width) {
  std::vector<std::string> lines;
  for (const std::string& part : split_outside_strings(code)) {
    if (lines.empty() || size_of(lines.back()) + size_of(part) >= width) {
      lines.push_back(part);
    } else {
      lines.back() += ' ' + part;
    }
  }
  return lines;
}

}  // namespace

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string fill(std::string_view pattern, const std::vector<std::string>& operands) {
  std::string text;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (pattern[i] == '$') {
      text += operands.at(pattern[++i] - '1');
    } else {
      text += pattern[i];
    }
  }
  return text;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (!text.empty() && !part.empty()) text += separator;
    text += part;
  }
  return text;
}

void Listing::line(std::string_view code) {
  const int margin = std::min(depth_ * indent_, widest_margin);
  const std::string line_break =
      std::string(continuation_) + '\n' + std::string(margin + continuation_indent, ' ');
  text_.append(margin, ' ');
  text_ +=
      joined(wrapped(code, std::max(page_width - margin, least_room_for_code)), line_break) + '\n';
}

void Listing::open(std::string_view code) {
  line(code);
  ++depth_;
}

void Listing::close(std::string_view code) {
  --depth_;
  if (!code.empty()) line(code);
}

void write_loops(const Plan& plan, const LoopSyntax& syntax, const std::string& print,
                 Listing& listing) {
  int open = 0;
  for (const Step& step : plan.steps) {
    if (step.kind == Step::Kind::loop) {
      listing.open(fill(syntax.loop, {step.name, std::to_string(step.low),
                                      std::to_string(step.high + syntax.past_end)}));
      ++open;
    } else if (step.kind == Step::Kind::require) {
      listing.open(fill(syntax.skip, {step.condition.fails}));
      if (!syntax.skip_below.empty()) listing.line(syntax.skip_below);
      listing.close({});
    } else {
      listing.line(fill(syntax.let, {step.name, step.value}));
    }
  }
  listing.line(print);
  for (; open > 0; --open) listing.close(syntax.end);
}

std::string heading(const Plan& plan, std::string_view margin, std::string_view how_to_run) {
  const model::Puzzle& puzzle = *plan.puzzle;
  std::vector<std::string> legend;
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    if (plan.symbols[symbol].size() > 1 && !puzzle.symbols[symbol].blank) {
      legend.push_back(plan.symbols[symbol] + " is " + puzzle.symbols[symbol].name);
    }
  }
  const int base = puzzle.rules.base;
  std::vector<std::string> paragraphs{"Prints every solution of " + model::spell(puzzle) +
                                      (base == 10 ? "" : " in base " + std::to_string(base))};
  if (!legend.empty()) paragraphs.push_back("Here " + joined(legend, ", ") + ".");
  if (puzzle.has_blanks()) paragraphs.emplace_back("The blanks are numbered in reading order.");

  std::string text;
  for (const std::string& paragraph : paragraphs) {
    for (const std::string& line : wrapped(paragraph, page_width)) {
      text += std::string(margin) + line + '\n';
    }
  }
  return text + std::string(margin) + "Run: " + std::string(how_to_run) + '\n';
}

std::string block_heading(const Plan& plan, std::string_view how_to_run) {
  // Any sign can be made a blank, so the puzzle might otherwise open or close a comment.
  const std::string text = heading(plan, " * ", how_to_run);
  return "/*" + replaced(replaced(text, "*/", "* /"), "/*", "/ *").substr(2) + " */\n";
}

std::string helpers_for(const Plan& plan, const std::string& code, std::string_view gap,
                        const std::string& type) {
  std::string text;
  const auto& helpers = plan.language->helpers;
  for (int i = size_of(helpers) - 1; i >= 0; --i) {
    if ((code + text).find(std::string(helpers[i].name) + '(') != std::string::npos) {
      text.insert(0, std::string(gap) + fill(helpers[i].code, {type}) + '\n');
    }
  }
  return text;
}

std::vector<std::string> output_as(const Plan& plan, std::string_view text, std::string_view number,
                                   std::string_view numeral) {
  std::vector<std::string> parts;
  for (const Piece& piece : plan.output) {
    switch (piece.kind) {
      case Piece::Kind::text: parts.push_back(fill(text, {piece.text})); break;
      case Piece::Kind::number: parts.push_back(fill(number, {piece.text})); break;
      case Piece::Kind::numeral: parts.push_back(fill(numeral, {piece.text})); break;
    }
  }
  return parts;
}

}  // namespace sendmore::programs
