#include "joined_puzzle.hpp"

#include <optional>

#include "reading/read.hpp"
#include "sendmore/error.hpp"

namespace sendmore::cli {
namespace {

// Nothing if the text is no puzzle.
std::optional<std::size_t> questions_in(const std::string& typed, const Rules& rules) {
  try {
    return reading::read(typed, rules)[0].readings[0].puzzle.questions.size();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

std::string joined_puzzle(std::span<const std::string> pieces, const Rules& rules) {
  std::string all = pieces[0];
  if (pieces.size() == 1) return all;
  bool after_whole = questions_in(all, rules).has_value();
  for (const std::string& piece : pieces.subspan(1)) {
    const bool whole = questions_in(piece, rules).has_value() ||
                       (after_whole && questions_in(all + "\n" + piece, rules).value_or(0) >
                                           questions_in(all, rules).value_or(0));
    all += (after_whole && whole ? "\n" : " ") + piece;
    after_whole = whole;
  }
  return all;
}

}  // namespace sendmore::cli
