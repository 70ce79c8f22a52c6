# Adds the themes and the number words to the library, as the two sources that define what
# src/words/embedded.hpp declares.

set(SENDMORE_NUMBER_WORDS_SOURCE "" CACHE FILEPATH
  "The number_words.cpp that another build generated; with it, ICU is not needed")
set(SENDMORE_NUMBER_WORDS_TOOL "" CACHE FILEPATH
  "The sendmore_number_words program of a native build, for cross-compiling")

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
#include "words/embedded.hpp"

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
  if(SENDMORE_NUMBER_WORDS_SOURCE)
    target_sources(${target} PRIVATE ${SENDMORE_NUMBER_WORDS_SOURCE})
    return()
  endif()

  set(tool ${SENDMORE_NUMBER_WORDS_TOOL})
  if(NOT tool)
    if(CMAKE_CROSSCOMPILING)
      message(FATAL_ERROR "A cross build cannot spell the number words. Set "
        "SENDMORE_NUMBER_WORDS_SOURCE to src/generated/number_words.cpp of a native build, or "
        "SENDMORE_NUMBER_WORDS_TOOL to its src/sendmore_number_words.")
    endif()
    find_package(ICU REQUIRED COMPONENTS i18n uc)
    set(tool sendmore_number_words)
    add_executable(${tool} ${PROJECT_SOURCE_DIR}/tools/number_words.cpp)
    target_include_directories(${tool} PRIVATE ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(${tool} PRIVATE sendmore_internal ICU::i18n ICU::uc)
  endif()

  set(languages ca cs cy da de el en eo es fi fr hi hr hu id it ja ko nb nl pl pt ro ru sv sw tr uk
    vi zh)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/generated/number_words.cpp)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/generated)
  add_custom_command(OUTPUT ${source}
    COMMAND ${tool} ${source} ${languages}
    DEPENDS ${tool} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    COMMENT "Spelling the number words"
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
endfunction()
