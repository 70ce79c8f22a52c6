find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS *.cpp support/*.cpp)
add_executable(sendmore_tests ${sources} fuzz/readers.cpp)
target_link_libraries(sendmore_tests
  PRIVATE sendmore sendmore_internal GTest::gmock_main rapidcheck)
target_compile_definitions(sendmore_tests PRIVATE
  SENDMORE_PROGRAM="$<TARGET_FILE:sendmore_cli>"
  SENDMORE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The tests' time goes into the library; optimising them too would only slow the build.
target_compile_options(sendmore_tests PRIVATE -O0)
add_dependencies(sendmore_tests sendmore_cli)
gtest_discover_tests(sendmore_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)
