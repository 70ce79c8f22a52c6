find_package(CLI11 CONFIG REQUIRED)

# All but main, so that tools/manual can link the options without compiling CLI11 again.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(sendmore_commands OBJECT ${sources})
target_include_directories(sendmore_commands INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(sendmore_commands PUBLIC sendmore sendmore_internal PRIVATE CLI11::CLI11)

add_executable(sendmore_cli main.cpp)
set_target_properties(sendmore_cli PROPERTIES
  OUTPUT_NAME sendmore
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(sendmore_cli PRIVATE sendmore_commands)
if(SENDMORE_STATIC)
  target_link_options(sendmore_cli PRIVATE -static -Wl,--gc-sections)
endif()
