#pragma once

#include <optional>
#include <string_view>

// These classes of English words, all in lower case, decide whether a sentence may be skipped.
namespace sendmore::reading {

// It only joins other words: "of", "the", "if".
bool is_function_word(std::string_view word);
// It can stand beside the puzzle's letters without saying anything of their values.
bool is_harmless_word(std::string_view word);
// It names a part of the puzzle: "digit", "total", "they".
bool is_subject_word(std::string_view word);
// It restricts a number: "odd", "larger", "twice".
bool is_restricting_word(std::string_view word);
// It can turn the meaning of a statement beside it: "not", "or", "times".
bool is_turning_word(std::string_view word);

std::optional<int> number_named(std::string_view word);

}  // namespace sendmore::reading
