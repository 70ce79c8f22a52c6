# Sources that search are optimised in full. The others spend microseconds on a puzzle, and compile
# in a third of the time with less.
file(GLOB_RECURSE others CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
set(searching ${others})
set(checking ${others})
set(search_pattern "^(core/[a-z_]+\\.cpp|solving/(kernels|lower|textbook|questions)/|explaining/deduce/|creating/sources/)")
set(checker_pattern "^explaining/proof/checker")
list(FILTER searching INCLUDE REGEX ${search_pattern})
list(FILTER checking INCLUDE REGEX ${checker_pattern})
list(FILTER others EXCLUDE REGEX "${search_pattern}|${checker_pattern}")

function(sendmore_add_part name)
  add_library(${name} OBJECT ${ARGN})
  target_link_libraries(${name} PRIVATE Utf8proc::Utf8proc sendmore_internal)
  if(NOT EMSCRIPTEN)
    # It can then go into a shared library, such as the Python module, with no loss of inlining.
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${name} PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
  endif()
endfunction()

sendmore_add_part(sendmore_searching ${searching})
sendmore_add_part(sendmore_others ${others})
target_link_libraries(sendmore_others PRIVATE sendmore_light)
target_compile_definitions(sendmore_others PRIVATE SENDMORE_VERSION="${PROJECT_VERSION}")

# Only the tests and the benchmarks check proofs.
sendmore_add_part(sendmore_checker ${checking})
set_target_properties(sendmore_checker PROPERTIES EXCLUDE_FROM_ALL ON)

include(${PROJECT_SOURCE_DIR}/cmake/WordData.cmake)
sendmore_embed_themes(sendmore_others)
sendmore_embed_number_words(sendmore_others)

add_library(sendmore STATIC $<TARGET_OBJECTS:sendmore_searching> $<TARGET_OBJECTS:sendmore_others>)
add_library(sendmore::sendmore ALIAS sendmore)
target_compile_features(sendmore PUBLIC cxx_std_20)
target_include_directories(sendmore PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(sendmore PRIVATE Threads::Threads Utf8proc::Utf8proc)
