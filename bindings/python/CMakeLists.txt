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

if(SKBUILD)
  set_target_properties(_engine sendmore_cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS _engine DESTINATION sendmore COMPONENT python)
  install(TARGETS sendmore_cli DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)
endif()
