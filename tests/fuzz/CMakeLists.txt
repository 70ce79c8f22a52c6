# A fuzzer for each folder of the corpus, from the source of the same name.
file(GLOB readers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/corpus corpus/*)
foreach(reader IN LISTS readers)
  add_executable(fuzz_${reader} main.cpp ${reader}.cpp)
  set_target_properties(fuzz_${reader} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_compile_definitions(fuzz_${reader} PRIVATE SENDMORE_READER=${reader})
  target_link_libraries(fuzz_${reader} PRIVATE sendmore sendmore_internal)
  target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
endforeach()
# The checkpoint is the command's.
set(command ${PROJECT_SOURCE_DIR}/apps/cli)
target_include_directories(fuzz_checkpoint PRIVATE ${command})
target_sources(fuzz_checkpoint PRIVATE ${command}/saved_runs/checkpoint.cpp
  ${command}/saved_runs/job.cpp ${command}/system/stopping.cpp ${command}/system/terminal.cpp)
