# Most of a build's time goes into the templates of libraries, once for each unit that uses them.
# So the library is compiled in a few large parts, and only those that search are optimised in full.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)

# A part takes the sources that match its pattern, of those that no earlier part took.
macro(sendmore_add_part name pattern)
  set(own ${sources})
  list(FILTER own INCLUDE REGEX "^(${pattern})")
  list(FILTER sources EXCLUDE REGEX "^(${pattern})")
  add_library(${name} OBJECT ${own})
  target_link_libraries(${name} PRIVATE Utf8proc::Utf8proc sendmore_internal ${ARGN})
  if(NOT EMSCRIPTEN)
    # It can then go into a shared library, such as the Python module, with no loss of inlining.
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${name} PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
  endif()
endmacro()

sendmore_add_part(sendmore_kernels "solving/kernels/")
# Without errno, square roots are taken in vector lanes.
target_compile_options(sendmore_kernels PRIVATE -fno-math-errno)
# What the compiler inlines into one kernel should not depend on another.
set_target_properties(sendmore_kernels PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS own)
  string(REGEX REPLACE ".*/(.*)/.*" "\\1" kernel ${source})
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${kernel})
endforeach()

sendmore_add_part(sendmore_searching
  "core/[a-z_]+[.]cpp|core/model/operators/|solving/|creating/sources/word_sums/|reading/(plain_sum|read)[.]")

sendmore_add_part(sendmore_prover "explaining/([a-z]+[.]|cases|plan|rules|setup)"
  sendmore_light)

# Only the tests and the benchmarks check proofs.
sendmore_add_part(sendmore_checker "explaining/proof/checker")
set_target_properties(sendmore_checker PROPERTIES EXCLUDE_FROM_ALL ON)

sendmore_add_part(sendmore_engine "engine/|showing/" sendmore_light)
target_compile_definitions(sendmore_engine PRIVATE SENDMORE_VERSION="${PROJECT_VERSION}")

sendmore_add_part(sendmore_others "." sendmore_light)
include(${PROJECT_SOURCE_DIR}/cmake/WordData.cmake)
sendmore_embed_themes(sendmore_others)
sendmore_embed_number_words(sendmore_others)

# The first keeps utf8proc's macros from the rest, and the tests link another in place of the second.
set_source_files_properties(core/text/unicode.cpp creating/route.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(sendmore STATIC $<TARGET_OBJECTS:sendmore_kernels> $<TARGET_OBJECTS:sendmore_searching>
  $<TARGET_OBJECTS:sendmore_prover> $<TARGET_OBJECTS:sendmore_others> $<TARGET_OBJECTS:sendmore_engine>)
add_library(sendmore::sendmore ALIAS sendmore)
target_compile_features(sendmore PUBLIC cxx_std_20)
target_include_directories(sendmore PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(sendmore PRIVATE Threads::Threads Utf8proc::Utf8proc)
