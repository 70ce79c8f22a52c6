#include "reading/english/patterns.hpp"

#include <algorithm>

#include "reading/english/vocabulary.hpp"

namespace sendmore::reading {
namespace {

constexpr std::size_t longest_gap = 12;

class PatternMatcher {
 public:
  explicit PatternMatcher(const Atoms& atoms) : atoms_(atoms) {}

  // It backtracks, but only over the few elements of one pattern.
  bool match(std::size_t at, std::string_view pattern) {
    if (pattern.empty()) {
      end_ = at;
      return true;
    }
    const std::string_view element = pattern.substr(0, pattern.find(' '));
    const std::string_view rest = pattern.substr(std::min(pattern.size(), element.size() + 1));
    if (element == "^") return starts_clause(at) && match(at, rest);
    if (element == "!") return ends_clause(at) && match(at, rest);
    if (element == "...") return match_gap(at, rest);
    if (element == "$$") return match_list(at, rest);
    if (element == "$") return is_value(at) && capture({at}, rest);
    if (element == "@") return is_free(at) && !atoms_[at].value.empty() && capture({at}, rest);
    if (element == "#") return is_value(at) && atoms_[at].is_number() && capture({at}, rest);
    const bool optional = element.ends_with('?');
    const std::string_view names = element.substr(0, element.size() - (optional ? 1 : 0));
    return (is(at, names) && match(at + 1, rest)) || (optional && match(at, rest));
  }

  PatternMatch found(std::size_t start) && {
    std::ranges::reverse(captures_);
    return {start, end_, std::move(captures_)};
  }

 private:
  [[nodiscard]] bool is_free(std::size_t at) const {
    return at < atoms_.size() && !atoms_[at].used;
  }
  // A word of the puzzle is no word of English, as in "ODD is even".
  [[nodiscard]] bool is(std::size_t at, std::string_view names) const {
    return is_free(at) && !atoms_[at].mention && atoms_[at].is(names);
  }
  [[nodiscard]] bool is_value(std::size_t at) const {
    return is_free(at) && atoms_[at].kind != Atom::Kind::relation && !atoms_[at].value.empty();
  }

  [[nodiscard]] bool starts_clause(std::size_t at) const {
    // The B of "the mean of A and B is 5" is the end of a list, and no subject of its own.
    const bool in_list = at > 1 && atoms_[at - 1].is("and|&") && is_value(at - 2) &&
                         (at == 2 || !atoms_[at - 3].is("find"));
    if (in_list) return false;
    return at == 0 || atoms_[at - 1].is(
                          ",|;|:|(|[|-|.|&|and|that|if|where|when|given|assume|assuming|"
                          "suppose|also|but|so|then|let|with|know|provided|while|now|hint|note");
  }
  [[nodiscard]] bool ends_clause(std::size_t at) const {
    return at == atoms_.size() ||
           atoms_[at].is(
               ",|;|:|(|)|]|-|.|&|and|then|but|so|while|find|what|which|how|if|when|where|given|"
               "such|in|respectively|here|too|assuming|provided");
  }

  bool capture(const std::vector<std::size_t>& places, std::string_view rest) {
    if (!match(places.back() + 1, rest)) return false;
    Atoms& captured = captures_.emplace_back();
    for (const std::size_t at : places) captured.push_back(atoms_[at]);
    return true;
  }

  bool match_gap(std::size_t at, std::string_view rest) {
    for (const std::size_t last = at + longest_gap; at <= last; ++at) {
      if (match(at, rest)) return true;
      if (!is_free(at)) return false;
      const Atom& atom = atoms_[at];
      const bool letter = atom.mention && atom.glyphs.size() == 1;
      if (!letter && !atom.is(",|two|different|distinct") &&
          (atom.kind != Atom::Kind::word || !is_harmless_word(atom.name)))
        return false;
    }
    return false;
  }

  bool match_list(std::size_t at, std::string_view rest) {
    constexpr std::size_t longest_list = 36;
    std::vector<std::size_t> places;
    while (is_value(at) && places.size() < longest_list) {
      places.push_back(at++);
      const std::size_t item = at;
      at += is(at, ",") ? 1 : 0;
      at += is(at, "and|&") ? 1 : 0;
      if (at == item) break;
    }
    for (; !places.empty(); places.pop_back()) {
      if (capture(places, rest)) return true;
    }
    return false;
  }

  const Atoms& atoms_;
  std::size_t end_ = 0;
  std::vector<Atoms> captures_;  // The last comes first, as they are added on the way back.
};

}  // namespace

std::optional<PatternMatch> match_at(const Atoms& atoms, std::size_t start,
                                     std::string_view pattern) {
  PatternMatcher matcher(atoms);
  if (start >= atoms.size() || atoms[start].used || !matcher.match(start, pattern))
    return std::nullopt;
  return std::move(matcher).found(start);
}

void mark_used(Atoms& atoms, const PatternMatch& found) {
  for (std::size_t at = found.start; at < found.end; ++at) atoms[at].used = true;
}

void merge(Atoms& atoms, const PatternMatch& found, Atom merged) {
  merged.glyphs.clear();
  for (std::size_t at = found.start; at < found.end; ++at) {
    if (at > found.start) append(merged.glyphs, U" ", atoms[at].glyphs[0].offset);
    append(merged.glyphs, atoms[at].glyphs);
  }
  const auto first = atoms.begin() + static_cast<std::ptrdiff_t>(found.start);
  *first = std::move(merged);
  atoms.erase(first + 1, atoms.begin() + static_cast<std::ptrdiff_t>(found.end));
}

}  // namespace sendmore::reading
