cmake_minimum_required(VERSION 3.22)
# The one place of the version number.
project(sendmore VERSION 0.1.0 DESCRIPTION "Solves cryptarithms" LANGUAGES CXX)

option(SENDMORE_CLI "Build the sendmore command" ${PROJECT_IS_TOP_LEVEL})
option(SENDMORE_PYTHON "Build the engine of the Python package" OFF)
option(SENDMORE_INSTALL "Take part in cmake --install" ${PROJECT_IS_TOP_LEVEL})
option(SENDMORE_TESTS "Build the tests" OFF)
option(SENDMORE_BENCH "Build the benchmarks, which need Gecode" OFF)
option(SENDMORE_FUZZ "Build the fuzzer, which needs Clang" OFF)
option(SENDMORE_STATIC "Link the command statically, which halves its start-up time" OFF)
option(SENDMORE_STRICT "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# With CMAKE_UNITY_BUILD on, each target is one unit.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
if(SENDMORE_INSTALL)
  include(GNUInstallDirs)
endif()

include(Dependencies)

# What the project's own code is compiled with. None of it reaches the library's users.
add_library(sendmore_internal INTERFACE)
target_include_directories(sendmore_internal INTERFACE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(sendmore_internal
  INTERFACE Boost::headers fmt::fmt-header-only nlohmann_json::nlohmann_json)
target_compile_options(sendmore_internal INTERFACE
  # Plans are weighed in floating point, which must round alike on processors that can fuse it.
  -ffp-contract=off
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
  $<$<BOOL:${SENDMORE_STRICT}>:-Werror>
  # GCC 12 reports overlaps and overruns inside std::string and std::vector that cannot happen.
  "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-stringop-overread>"
  # Clang reports a deprecated call inside the stable_sort of libstdc++ 12.
  $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
  # Indices are often 64-bit numbers, always within their container.
  $<$<BOOL:${EMSCRIPTEN}>:-Wno-shorten-64-to-32>)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND Boost_FOUND AND Boost_VERSION VERSION_LESS 1.80)
  # An older Boost does not know that libc++ has dropped std::unary_function.
  target_compile_definitions(sendmore_internal INTERFACE BOOST_NO_CXX98_FUNCTION_BASE)
endif()

# Code that does no searching links this. It compiles sooner, and makes the page smaller.
add_library(sendmore_light INTERFACE)
target_compile_options(sendmore_light INTERFACE $<$<CONFIG:Release>:-O1> $<$<BOOL:${EMSCRIPTEN}>:-Oz>)

add_subdirectory(src)
if(SENDMORE_CLI)
  add_subdirectory(apps/cli)
endif()
if(SENDMORE_PYTHON)
  add_subdirectory(bindings/python)
endif()
if(SENDMORE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SENDMORE_BENCH)
  add_subdirectory(bench)
endif()
if(SENDMORE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(EMSCRIPTEN)
  add_subdirectory(bindings/wasm)
elseif(SENDMORE_INSTALL)
  include(Install)
  # A cross build cannot run the program that writes the manual, and a wheel has no place for it.
  if(SENDMORE_CLI AND NOT CMAKE_CROSSCOMPILING AND NOT SKBUILD)
    add_subdirectory(tools/manual)
    if(PROJECT_IS_TOP_LEVEL)
      include(Package)
    endif()
  endif()
endif()
