#include "reading/attempts/answer_text.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "core/text/csv.hpp"

namespace sendmore::reading {
namespace {

constexpr std::size_t not_found = std::string_view::npos;

// A spelling comes before any that it starts with.
constexpr auto plain_spellings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\\\\", "\n"},    {"\\times", "*"}, {"\\cdot", "*"}, {"\\div", "/"}, {"\\rightarrow", "="},
    {"\\mapsto", "="}, {"\\neq", "≠"},   {"\\ne", "≠"},   {"\\leq", "≤"}, {"\\le ", "≤"},
    {"\\geq", "≥"},    {"\\ge ", "≥"},   {"\\to", "="},   {"\\n", "\n"},  {"{,}", ","},
    {"->", "="},       {"=>", "⇒"},      {"→", "="},      {"↦", "="},     {"**", ""},
    {"__", ""},        {"`", ""},        {"$", ""},       {"\"", ""},     {"'", ""},
    {"&", " "},        {"{", " "},       {"}", " "},      {"~", " "},     {"\u202F", " "},
});

bool is_decimal_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool is_ascii_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }

std::string_view::size_type run_of(std::string_view text, bool (*is_in_run)(char)) {
  return std::ranges::find_if_not(text, is_in_run) - text.begin();
}

// This is the length of a tag or a command of LaTeX at the start of the text, or 0.
std::size_t markup_length(std::string_view text) {
  if (text.starts_with('<')) {
    const std::size_t start = text.starts_with("</") ? 2 : 1;
    const std::size_t end =
        text.substr(0, 20).find_first_not_of("abcdefghijklmnopqrstuvwxyz_", start);
    return end != not_found && end > start && text[end] == '>' ? end + 1 : 0;
  }
  if (!text.starts_with('\\')) return 0;
  const std::size_t length = 1 + std::max<std::size_t>(1, run_of(text.substr(1), is_ascii_letter));
  const bool is_environment = text.starts_with("\\begin{") || text.starts_with("\\end{");
  const std::size_t end = is_environment ? text.substr(0, 30).find('}') : not_found;
  return end == not_found ? std::min(length, text.size()) : end + 1;
}

std::string without_thousands(const std::string& text) {
  std::string closed;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool parts_thousands =
        text[at] == ',' && at > 0 && is_decimal_digit(text[at - 1]) &&
        run_of(std::string_view(text).substr(at + 1, 4), is_decimal_digit) == 3;
    if (!parts_thousands) closed += text[at];
  }
  return closed;
}

std::size_t closing_brace(std::string_view text, std::size_t at) {
  for (int depth = 0; at < text.size(); ++at) {
    depth += static_cast<int>(text[at] == '{') - static_cast<int>(text[at] == '}');
    if (depth == 0 && text[at] == '}') break;
  }
  return at;
}

// The name of a member of JSON ends before `at`.
std::size_t end_of_member(std::string_view text, std::size_t at) {
  at = std::min(text.size(), text.find_first_not_of(": \t\r\n", at));
  if (text.substr(at).starts_with('{')) return closing_brace(text, at);
  if (!text.substr(at).starts_with('"'))
    return std::min(text.size(),
                    text.find_first_of(text.substr(at).starts_with('[') ? "]" : ",}", at));
  for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
  return std::min(at, text.size());
}

struct Marker {
  std::string_view opening;
  std::string_view closing{};  // Without one, the answer runs on to the next such marker.
};

// `small` is the text in small letters, byte for byte.
std::vector<std::string> parts_after(std::span<const Marker> markers, std::string_view text,
                                     std::string_view small) {
  const auto marker_at = [&](std::size_t at) {
    return std::ranges::find_if(markers, [&](const Marker& marker) {
      return small.substr(at).starts_with(marker.opening);
    });
  };
  std::vector<std::string> parts;
  for (std::size_t at = 0; at < small.size();) {
    const auto marker = marker_at(at);
    if (marker == markers.end()) {
      ++at;
      continue;
    }
    const std::size_t start = at + marker->opening.size();
    if (marker->closing == "}") {
      at = closing_brace(small, start - 1);
    } else if (marker->opening.ends_with('"')) {
      at = end_of_member(small, start);
    } else if (!marker->closing.empty()) {
      at = std::min(small.size(), small.find(marker->closing, start));
    } else {
      for (at = start; at < small.size() && marker_at(at) == markers.end();) ++at;
    }
    const std::string part = without_markup(text.substr(start, at - start));
    std::string_view bare = text::without_padding(part, " \t\r\n:");
    if (bare.starts_with("is ") || bare.starts_with("is:") || bare.starts_with("is\n"))
      bare = text::without_padding(bare.substr(2), " \t\r\n:");
    if (!bare.empty()) parts.emplace_back(bare);
  }
  return parts;
}

std::string in_small_letters(std::string_view text) {
  std::string small(text);
  for (char& byte : small) byte = is_ascii_letter(byte) ? static_cast<char>(byte | 0x20) : byte;
  return small;
}

}  // namespace

bool takes_digits_back(std::string_view plain) {
  constexpr std::array denials{
      "is wrong",       "is incorrect",         "is not right",     "is not correct",
      "not the answer", "not a solution",       "not the solution", "does not work",
      "doesnt work",    "no solution.",         "no solutions.",    "no solution exists",
      "isnt right",     "isnt correct",         "isnt valid",       "not valid",
      "is invalid",     "puzzle is impossible", ". contradiction",  "this fails",
      "that fails",     "which fails",          "actually no.",     "actually, no."};
  const std::string small = in_small_letters(text::without_padding(plain, " \t\r\n.!")) + ".";
  const std::size_t last_digit = small.find_last_of("0123456789");
  if (last_digit == not_found) return false;
  const std::string_view after = std::string_view(small).substr(last_digit);
  return small.starts_with("not ") || std::ranges::any_of(denials, [after](const char* denial) {
           return after.find(denial) != not_found;
         });
}

std::string without_markup(std::string_view typed) {
  const std::span spellings(plain_spellings);
  std::string plain;
  while (!typed.empty()) {
    const auto spelling = std::ranges::find_if(
        spellings, [&](const auto& pair) { return typed.starts_with(pair.first); });
    const std::size_t markup = markup_length(typed);
    // The commands \text and \new… only start like two of the spellings.
    const bool is_longer_command = spelling != spellings.end() && typed[0] == '\\' &&
                                   markup > spelling->first.size() && spelling->first != "\\n";
    if (spelling != spellings.end() && !is_longer_command) {
      plain += spelling->second;
      typed.remove_prefix(spelling->first.size());
    } else {
      plain += markup > 0 ? ' ' : typed[0];
      typed.remove_prefix(std::max<std::size_t>(1, markup));
    }
  }
  return without_thousands(plain);
}

std::vector<std::string> marked_answers(std::string_view typed) {
  static constexpr std::array enclosing{Marker{"\\boxed{", "}"}, Marker{"\\fbox{", "}"},
                                        Marker{"<answer>", "</answer>"},
                                        Marker{"<final_answer>", "</final_answer>"}};
  static constexpr std::array final{Marker{"final answer"}, Marker{"final_answer\""},
                                    Marker{"final solution"}};
  static constexpr std::array plain{
      Marker{"answer is"},   Marker{"answer:"},    Marker{"answer**"},   Marker{"answer\""},
      Marker{"solution is"}, Marker{"solution:"},  Marker{"solution\""}, Marker{"message is"},
      Marker{"message:"},    Marker{"keyword is"}, Marker{"keyword:"}};
  const std::string small = in_small_letters(typed);
  for (const std::span<const Marker> markers :
       {std::span<const Marker>(enclosing), std::span<const Marker>(final),
        std::span<const Marker>(plain)}) {
    std::vector<std::string> parts = parts_after(markers, typed, small);
    if (!parts.empty()) return parts;
  }
  return {};
}

}  // namespace sendmore::reading
