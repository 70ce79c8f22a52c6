# The engine of the Python package. pyproject.toml builds it; see docs/python.md.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
pybind11_add_module(_engine NO_EXTRAS ${sources})
target_link_libraries(_engine PRIVATE sendmore sendmore_internal)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # This also lets a static utf8proc, which was not compiled for a shared library, go into one.
  target_link_options(_engine PRIVATE LINKER:--exclude-libs,ALL)
endif()

if(NOT SKBUILD)
  return()
endif()
install(TARGETS _engine DESTINATION sendmore COMPONENT python)
install(TARGETS sendmore_cli DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)

# A wheel has to work without the libraries of the machine that built it.
include(CheckLinkerFlag)
check_linker_flag(CXX -static-libstdc++ has_static_libstdcxx)
if(has_static_libstdcxx AND NOT APPLE)
  target_link_options(_engine PRIVATE -static-libstdc++)
  target_link_options(sendmore_cli PRIVATE -static-libstdc++)
endif()
if(NOT Utf8proc_LIBRARY MATCHES "\\.a$")
  # Conda has only a shared utf8proc, so the wheel carries a copy under each of its names.
  cmake_path(GET Utf8proc_LIBRARY PARENT_PATH folder)
  file(REAL_PATH ${Utf8proc_LIBRARY} library)
  file(GLOB names RELATIVE ${folder} ${folder}/libutf8proc.so.? ${folder}/libutf8proc.?.dylib)
  foreach(name IN LISTS names)
    install(FILES ${library} DESTINATION sendmore RENAME ${name} COMPONENT python)
  endforeach()
  set(origin "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>")
  set(packages lib/python${Python_VERSION_MAJOR}.${Python_VERSION_MINOR}/site-packages)
  set_target_properties(_engine PROPERTIES INSTALL_RPATH ${origin})
  set_target_properties(sendmore_cli PROPERTIES INSTALL_RPATH ${origin}/../${packages}/sendmore)
endif()
