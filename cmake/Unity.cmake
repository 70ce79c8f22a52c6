# With CMAKE_UNITY_BUILD on, the sources of a target are compiled as one unit for each of their top
# folders, so that the templates of libraries are compiled a few times and not once a file. Names in
# the anonymous namespaces of one namespace must therefore differ.

function(sendmore_group_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  get_target_property(base ${target} SOURCE_DIR)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${base})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    if(NOT folder MATCHES "kernels")
      string(REGEX MATCH "^[^/]*(/[^/]*)?" folder ${folder})
    endif()
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Groups the sources of every target in a directory and below it.
function(sendmore_group_targets directory)
  get_directory_property(targets DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(unity ${target} UNITY_BUILD)
    if(unity)
      sendmore_group_by_folder(${target})
    endif()
  endforeach()
  get_directory_property(children DIRECTORY ${directory} SUBDIRECTORIES)
  foreach(child IN LISTS children)
    sendmore_group_targets(${child})
  endforeach()
endfunction()

sendmore_group_targets(${PROJECT_SOURCE_DIR})

# These stay apart. unicode.cpp keeps utf8proc's macros and its own constants from the rest, and the
# tests link another route.cpp.
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/core/text/unicode.cpp
  ${PROJECT_SOURCE_DIR}/src/creating/route.cpp
  TARGET_DIRECTORY sendmore PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
