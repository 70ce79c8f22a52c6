cmake_minimum_required(VERSION 3.22)
project(sendmore_example LANGUAGES CXX)

set(SENDMORE_URL "" CACHE STRING "The git repository of sendmore")
include(FetchContent)
FetchContent_Declare(sendmore GIT_REPOSITORY ${SENDMORE_URL} GIT_TAG main)
FetchContent_MakeAvailable(sendmore)

add_executable(solve ../library/solve.cpp)
target_link_libraries(solve PRIVATE sendmore::sendmore)
install(TARGETS solve)
