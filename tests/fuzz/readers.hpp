#pragma once

#include <functional>
#include <stdexcept>
#include <string_view>

#include "engine/calls.hpp"
#include "sendmore/error.hpp"
#include "sendmore/rules.hpp"

// What the fuzzers do with an input. The ordinary tests do the same with each file of the corpus.
// Each function throws InputError if it refuses the input, and anything else for a fault.
namespace sendmore::fuzz {

// These four start with a byte for the rules.
void pasted(std::string_view input);
void puzzle(std::string_view input);
void puzzle_list(std::string_view input);
void word_list(std::string_view input);

void attempts(std::string_view input);
void checkpoint(std::string_view input);
void recipe(std::string_view input);

// Whether the reader takes the input. A refusal has to be fit to print.
inline bool accepts(const std::function<void(std::string_view)>& reader, std::string_view input) {
  try {
    reader(input);
    return true;
  } catch (const InputError& error) {
    engine::error_json(error, {});
    return false;
  }
}

// Takes the first byte off the input. '@' gives the usual rules.
inline Rules take_rules(std::string_view& input) {
  if (input.empty()) return {};
  const unsigned byte = static_cast<unsigned char>(input[0]);
  input.remove_prefix(1);
  return {.base = (byte & 1U) != 0 ? 3 : 10,
          .repeat_digits = (byte & 2U) != 0,
          .leading_zeros = (byte & 4U) != 0,
          .digits_as_letters = (byte & 8U) != 0,
          .case_sensitive = (byte & 16U) != 0,
          .blank = (byte & 32U) != 0 ? "X" : "",
          .blanks_differ = (byte & 128U) != 0};
}

inline void require(bool holds, const char* fault) {
  if (!holds) throw std::logic_error(fault);
}

}  // namespace sendmore::fuzz
