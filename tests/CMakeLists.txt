find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

# The linker takes this program's own route in place of the library's.
add_executable(sendmore_reordered ${PROJECT_SOURCE_DIR}/apps/cli/main.cpp reordered/route.cpp)
target_link_libraries(sendmore_reordered PRIVATE sendmore_commands)

set(SENDMORE_TEST_FILES "*.cpp" CACHE STRING "The test files to build, as a list of patterns")
file(GLOB sources CONFIGURE_DEPENDS ${SENDMORE_TEST_FILES} support/*.cpp fuzz/*.cpp)
list(FILTER sources EXCLUDE REGEX "/fuzz/main\\.cpp$")
add_executable(sendmore_tests ${sources})
target_link_libraries(sendmore_tests
  PRIVATE sendmore_commands sendmore_checker GTest::gmock_main rapidcheck)
target_compile_definitions(sendmore_tests PRIVATE
  SENDMORE_PROGRAM="$<TARGET_FILE:sendmore_cli>"
  SENDMORE_REORDERED_PROGRAM="$<TARGET_FILE:sendmore_reordered>"
  SENDMORE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The tests' time goes into the library; optimising them too would only slow the build.
target_compile_options(sendmore_tests PRIVATE -O0)
add_dependencies(sendmore_tests sendmore_cli sendmore_reordered)
gtest_discover_tests(sendmore_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)
