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

# This gives the path by which a shell runs a target. In a cross build that is a script.
function(sendmore_runnable target result)
  set(path $<TARGET_FILE:${target}>)
  if(CMAKE_CROSSCOMPILING_EMULATOR)
    set(script ${CMAKE_CURRENT_BINARY_DIR}/emulated/$<TARGET_FILE_NAME:${target}>)
    file(GENERATE OUTPUT ${script}
      CONTENT "#!/bin/sh\nexec ${CMAKE_CROSSCOMPILING_EMULATOR} '${path}' \"$@\"\n"
      FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    set(path ${script})
  endif()
  set(${result} ${path} PARENT_SCOPE)
endfunction()
sendmore_runnable(sendmore_cli program)
sendmore_runnable(sendmore_reordered reordered_program)

target_compile_definitions(sendmore_tests PRIVATE
  SENDMORE_PROGRAM="${program}"
  SENDMORE_REORDERED_PROGRAM="${reordered_program}"
  SENDMORE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The tests' time goes into the library; optimising them too would only slow the build.
target_compile_options(sendmore_tests PRIVATE -O0)
add_dependencies(sendmore_tests sendmore_cli sendmore_reordered)
gtest_discover_tests(sendmore_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)
