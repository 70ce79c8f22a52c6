file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sendmore_write_manual ${sources})
target_link_libraries(sendmore_write_manual PRIVATE sendmore_commands)
# It runs once, so optimising it would only slow the build.
target_compile_options(sendmore_write_manual PRIVATE -O0)

set(man_page ${CMAKE_CURRENT_BINARY_DIR}/sendmore.1)
set(bash_completion ${CMAKE_CURRENT_BINARY_DIR}/sendmore.bash)
set(zsh_completion ${CMAKE_CURRENT_BINARY_DIR}/_sendmore)
add_custom_command(OUTPUT ${man_page} ${bash_completion} ${zsh_completion}
  COMMAND sendmore_write_manual ${man_page} ${bash_completion} ${zsh_completion}
  DEPENDS sendmore_write_manual
  COMMENT "Writing the man page and the completions"
  VERBATIM)
add_custom_target(sendmore_manual ALL DEPENDS ${man_page} ${bash_completion} ${zsh_completion})

install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${bash_completion} RENAME sendmore
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${zsh_completion} DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
