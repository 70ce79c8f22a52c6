#pragma once

#include "reading/context.hpp"

// Rival notations of one line. Each is rewritten into the plain language if the pass takes it.
namespace sendmore::reading {

// Those that change what the words are: missing-digit marks, commas in numbers, a glued x.
void rewrite_words(Passage& sentence, Context& context);

// Those that change what stands between words: a colon, a remainder, a mixed number, a factor.
void rewrite_operators(Passage& sentence, Context& context);

// AB - CD = EF + GH = PPP, as people write when each = gives the total so far.
void rewrite_running_equals(Passage& statement, Context& context);

}  // namespace sendmore::reading
