find_path(Gecode_INCLUDE_DIR gecode/int.hh REQUIRED)
foreach(part minimodel search int kernel support)
  find_library(Gecode_${part} gecode${part} REQUIRED)
  list(APPEND gecode_libraries ${Gecode_${part}})
endforeach()

# What start-up time is compared with.
add_executable(empty_program empty/main.cpp)
target_link_options(empty_program PRIVATE -static)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sendmore_bench ${sources})
target_include_directories(sendmore_bench SYSTEM PRIVATE ${Gecode_INCLUDE_DIR})
target_link_libraries(sendmore_bench
  PRIVATE sendmore sendmore_checker sendmore_internal ${gecode_libraries})
target_compile_definitions(sendmore_bench PRIVATE
  SENDMORE_PROGRAM="$<TARGET_FILE:sendmore_cli>"
  EMPTY_PROGRAM="$<TARGET_FILE:empty_program>")

add_executable(bench_languages languages/main.cpp)
target_link_libraries(bench_languages PRIVATE sendmore sendmore_internal)
target_compile_definitions(bench_languages PRIVATE SENDMORE_PROGRAM="$<TARGET_FILE:sendmore_cli>")
