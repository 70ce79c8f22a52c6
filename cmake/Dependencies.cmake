# Defines the targets of the libraries that the engine uses.

if(NOT EMSCRIPTEN)
  # Conda's compiler needs conda's headers and libraries, and CMake would also take the system's.
  set(conda "$ENV{CONDA_PREFIX}")
  cmake_path(IS_PREFIX conda ${CMAKE_CXX_COMPILER} is_conda_compiler)
  if(conda AND is_conda_compiler)
    list(PREPEND CMAKE_PREFIX_PATH ${conda})
  endif()
  find_package(Threads REQUIRED)
  find_package(Utf8proc REQUIRED)
  find_package(Boost 1.74 CONFIG REQUIRED)
  find_package(fmt CONFIG REQUIRED)
  find_package(nlohmann_json CONFIG REQUIRED)
  return()
endif()

# WebAssembly has one thread, and takes the header-only libraries of the host. They are linked into a
# folder of their own, because the host's include folder also holds its C library.
set(headers ${PROJECT_BINARY_DIR}/host-headers)
file(MAKE_DIRECTORY ${headers})
foreach(header boost/version.hpp fmt/core.h nlohmann/json.hpp)
  cmake_path(GET header PARENT_PATH folder)
  find_path(${folder}_HOST_INCLUDE_DIR ${header} PATHS /usr/local/include /usr/include
    /opt/homebrew/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  file(CREATE_LINK ${${folder}_HOST_INCLUDE_DIR}/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
foreach(target Threads::Threads Boost::headers fmt::fmt-header-only nlohmann_json::nlohmann_json)
  add_library(${target} INTERFACE IMPORTED)
endforeach()
target_include_directories(Boost::headers INTERFACE ${headers})
# Without locales and long doubles the page is much smaller.
target_compile_definitions(Boost::headers INTERFACE
  BOOST_NO_CXX98_FUNCTION_BASE BOOST_LEXICAL_CAST_ASSUME_C_LOCALE)
target_compile_definitions(fmt::fmt-header-only INTERFACE
  FMT_HEADER_ONLY FMT_STATIC_THOUSANDS_SEPARATOR=',' FMT_USE_LONG_DOUBLE=0 FMT_USE_FLOAT=0)

enable_language(C)
add_library(utf8proc STATIC $ENV{UTF8PROC_SOURCE}/utf8proc.c)
add_library(Utf8proc::Utf8proc ALIAS utf8proc)
target_include_directories(utf8proc SYSTEM PUBLIC $ENV{UTF8PROC_SOURCE})
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
