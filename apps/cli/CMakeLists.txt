# All but main, so that tools/manual and the tests can link it too.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(sendmore_commands OBJECT ${sources})
target_include_directories(sendmore_commands PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(sendmore_commands PUBLIC sendmore sendmore_internal PRIVATE sendmore_light)

add_executable(sendmore_cli main.cpp)
set_target_properties(sendmore_cli PROPERTIES
  OUTPUT_NAME sendmore
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(sendmore_cli PRIVATE sendmore_commands sendmore_light)
if(SENDMORE_STATIC)
  target_link_options(sendmore_cli PRIVATE -static -Wl,--gc-sections)
endif()
