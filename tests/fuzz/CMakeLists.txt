add_executable(fuzz_readers readers.cpp)
set_target_properties(fuzz_readers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(fuzz_readers PRIVATE sendmore sendmore_internal)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
