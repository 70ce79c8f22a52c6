#pragma once

#include "reading/context.hpp"

// Each rival notation of one line is rewritten into the plain language if the pass takes it.
namespace sendmore::reading {

// These notations change what the words are: missing-digit marks, commas in numbers, a glued x.
void rewrite_words(Passage& sentence, Context& context);

// These change what stands between words: a colon, a remainder, a mixed number, a factor.
void rewrite_operators(Passage& sentence, Context& context);

// People write AB - CD = EF + GH = PPP when each = gives the total so far.
void rewrite_running_equals(Passage& statement, Context& context);

}  // namespace sendmore::reading
