include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/sendmore)
install(TARGETS sendmore EXPORT sendmoreTargets)
install(DIRECTORY include/sendmore TYPE INCLUDE)
install(EXPORT sendmoreTargets NAMESPACE sendmore:: DESTINATION ${package_dir})

# A later version serves any program that was written for an earlier one.
write_basic_package_version_file(sendmoreConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES
  cmake/sendmoreConfig.cmake
  cmake/FindUtf8proc.cmake
  ${PROJECT_BINARY_DIR}/sendmoreConfigVersion.cmake
  DESTINATION ${package_dir})

if(SENDMORE_CLI)
  install(TARGETS sendmore_cli)
endif()
