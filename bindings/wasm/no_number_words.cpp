// The page makes no doubly true puzzles, so its library is built with this in place of the number
// words, which would be a sixth of its size.

#include "creating/words/embedded.hpp"

namespace sendmore::words {

std::span<const NumberLanguage> embedded_number_languages() { return {}; }

}  // namespace sendmore::words
