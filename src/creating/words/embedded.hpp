#pragma once

#include <span>
#include <string_view>

// Data that the build compiles in. cmake/WordData.cmake writes the sources that define it.
namespace sendmore::words {

struct Theme {
  std::string_view name;
  std::string_view text;
};

struct NumberLanguage {
  std::string_view code;
  std::string_view english_name;
  std::string_view names;  // Of 1, 2, 3 and so on, each followed by a space.
};

std::span<const Theme> embedded_themes();
std::span<const NumberLanguage> embedded_number_languages();

}  // namespace sendmore::words
