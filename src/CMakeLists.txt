file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(sendmore STATIC ${sources})
add_library(sendmore::sendmore ALIAS sendmore)
target_compile_features(sendmore PUBLIC cxx_std_20)
if(NOT EMSCRIPTEN)
  # So that it can go into a shared library, such as the Python module, with no loss of inlining.
  set_target_properties(sendmore PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(sendmore PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
endif()
target_include_directories(sendmore PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(sendmore PRIVATE
  Threads::Threads Utf8proc::Utf8proc $<BUILD_INTERFACE:sendmore_internal>)
set_source_files_properties(engine/puzzle.cpp PROPERTIES
  COMPILE_DEFINITIONS SENDMORE_VERSION="${PROJECT_VERSION}")

include(${PROJECT_SOURCE_DIR}/cmake/WordData.cmake)
sendmore_embed_themes(sendmore)
if(EMSCRIPTEN)
  target_sources(sendmore PRIVATE ${PROJECT_SOURCE_DIR}/bindings/wasm/no_number_words.cpp)
else()
  sendmore_embed_number_words(sendmore)
endif()
