#pragma once

#include <span>
#include <string_view>

// The build compiles this data in. cmake/WordData.cmake writes the sources that define it.
namespace sendmore::words {

struct Theme {
  std::string_view name;
  std::string_view text;
};

struct NumberLanguage {
  std::string_view code;
  std::string_view english_name;
  std::string_view names;  // They name 1, 2, 3 and so on, and a space follows each.
};

std::span<const Theme> embedded_themes();
std::span<const NumberLanguage> embedded_number_languages();

}  // namespace sendmore::words
