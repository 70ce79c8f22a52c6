# Adds the themes and the number words to the library, as the two sources that define what
# src/creating/words/embedded.hpp declares.

function(sendmore_embed_themes target)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/themes/*.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(entries "")
  foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME_WE)
    file(READ ${file} text)
    string(APPEND entries "    {\"${name}\", R\"theme(${text})theme\"},\n")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/generated/theme_words.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
// Written by cmake/WordData.cmake from data/themes.
#include "creating/words/embedded.hpp"

namespace sendmore::words {

std::span<const Theme> embedded_themes() {
  static constexpr Theme themes[] = {
@entries@  };
  return themes;
}

}  // namespace sendmore::words
]])
  target_sources(${target} PRIVATE ${source})
endfunction()

function(sendmore_embed_number_words target)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/numbers/*-*.txt)
  if(EMSCRIPTEN)
    # The page makes no doubly true puzzles, and their words would be a sixth of its size.
    set(files "")
  endif()
  list(LENGTH files count)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(entries "")
  foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME_WE)
    string(REGEX REPLACE "(.*)-(.*)" [["\1", "\2"]] code_and_name ${name})
    file(READ ${file} text)
    string(REPLACE "\n" " " names "${text}")
    string(APPEND entries "    {${code_and_name}, R\"names(${names})names\"sv},\n")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/generated/number_names.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
// Written by cmake/WordData.cmake from data/numbers.
#include <array>

#include "creating/words/embedded.hpp"

namespace sendmore::words {

std::span<const NumberLanguage> embedded_number_languages() {
  using namespace std::string_view_literals;
  static constexpr std::array<NumberLanguage, @count@> languages{{
@entries@  }};
  return languages;
}

}  // namespace sendmore::words
]])
  target_sources(${target} PRIVATE ${source})
endfunction()
