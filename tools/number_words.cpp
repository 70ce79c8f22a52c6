// Writes the C++ source that holds the names of the numbers, as ICU spells them. The build runs it,
// so that the program itself needs no ICU.
//
//   number_words OUTPUT.cpp LANGUAGE...

#include <unicode/locid.h>
#include <unicode/rbnf.h>
#include <unicode/uchar.h>

#include <fstream>
#include <iostream>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "words/numbers.hpp"

namespace {

std::string utf8(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

// Without hyphens, spaces and soft hyphens: sixtynine.
std::string closed_up(const icu::UnicodeString& name) {
  icu::UnicodeString kept;
  for (int at = 0; at < name.length(); at = name.moveIndex32(at, 1)) {
    const UChar32 code = name.char32At(at);
    if ((U_GET_GC_MASK(code) & (U_GC_PD_MASK | U_GC_Z_MASK | U_GC_CF_MASK)) == 0) kept += code;
  }
  return utf8(kept);
}

std::vector<std::string> number_names(const std::string& language) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::RuleBasedNumberFormat speller(icu::URBNF_SPELLOUT, language.c_str(), status);
  if (U_FAILURE(status) != 0) {
    throw std::runtime_error("ICU cannot spell '" + language + "': " + u_errorName(status));
  }
  std::vector<std::string> names;
  for (int number = 1; number <= sendmore::words::largest_named_number; ++number) {
    icu::UnicodeString name;
    names.push_back(closed_up(speller.format(number, name)));
  }
  return names;
}

// The first word only, so that "Norwegian Bokmål" is easy to type.
std::string english_name(const std::string& language) {
  icu::UnicodeString name;
  const std::string whole =
      utf8(icu::Locale(language.c_str()).getDisplayLanguage(icu::Locale::getEnglish(), name));
  return whole.substr(0, whole.find(' '));
}

std::string table_entry(const std::string& language) {
  const std::vector<std::string> names = number_names(language);
  // For a language that it lacks, ICU reports no error and gives English or digits.
  if (names[0] == "1" || (language != "en" && names == number_names("en"))) {
    throw std::runtime_error("this ICU has no number words for '" + language + "'");
  }
  std::string entry = "    {\"" + language + "\", \"" + english_name(language) + "\",\n";
  for (const std::string& name : names) entry += "     R\"(" + name + " )\"\n";
  return entry + "     \"\"sv},\n";
}

std::string source(std::span<char*> languages) {
  std::string text =
      "// Written by tools/number_words.cpp from the Unicode CLDR data of ICU " U_ICU_VERSION R"(.
#include "words/embedded.hpp"

namespace sendmore::words {

std::span<const NumberLanguage> embedded_number_languages() {
  using namespace std::string_view_literals;
  static constexpr NumberLanguage languages[] = {
)";
  for (const char* language : languages) text += table_entry(language);
  return text + "  };\n  return languages;\n}\n\n}  // namespace sendmore::words\n";
}

}  // namespace

int main(int argc, char** argv) try {
  const std::span arguments(argv, argc);
  if (arguments.size() < 3) throw std::runtime_error("expected OUTPUT.cpp LANGUAGE...");
  // ICU falls back on the default locale first, and that must not be the builder's own.
  UErrorCode status = U_ZERO_ERROR;
  icu::Locale::setDefault(icu::Locale::getEnglish(), status);

  const std::string text = source(arguments.subspan(2));
  std::ofstream file(arguments[1], std::ios::binary);
  if (!(file << text).flush())
    throw std::runtime_error(std::string("cannot write ") + arguments[1]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "number_words: " << error.what() << '\n';
  return 1;
}
