#pragma once

#include <string>
#include <string_view>
#include <vector>

// People and models wrap an answer in prose and markup. These functions take that off.
namespace sendmore::reading {

// The text comes back without Markdown, LaTeX, tags, the punctuation of JSON, and the commas
// between thousands.
std::string without_markup(std::string_view typed);

// These are the parts that are marked most strongly as the answer, without markup. There are none
// if nothing is marked.
std::vector<std::string> marked_answers(std::string_view typed);

// This says whether a text without markup denies the last digits that it gives, as in
// "21 + 81 = 102, but that is wrong".
bool takes_digits_back(std::string_view plain);

}  // namespace sendmore::reading
