find_package(CLI11 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sendmore_cli ${sources})
set_target_properties(sendmore_cli PROPERTIES
  OUTPUT_NAME sendmore
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(sendmore_cli PRIVATE sendmore sendmore_internal CLI11::CLI11)
if(SENDMORE_STATIC)
  target_link_options(sendmore_cli PRIVATE -static -Wl,--gc-sections)
endif()
