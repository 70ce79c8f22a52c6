# The .deb: the command with its manual, and the library with its headers and CMake package.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The sendmore maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "solver and generator of cryptarithms")
set(CPACK_PACKAGE_DESCRIPTION
  "sendmore solves, explains, checks and creates puzzles such as
SEND + MORE = MONEY, in which each letter stands for a digit. This package has
the command, and the static C++ library with its headers and CMake package.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
# A program that links the static library links utf8proc too.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libutf8proc-dev)
if(NOT SENDMORE_STATIC)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()

set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian/Layout.cmake)
include(CPack)
