cmake_minimum_required(VERSION 3.22)
project(sendmore_example LANGUAGES CXX)

find_package(sendmore REQUIRED)
add_executable(solve solve.cpp)
target_link_libraries(solve PRIVATE sendmore::sendmore)
