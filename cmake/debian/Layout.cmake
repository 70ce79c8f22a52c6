# CPack runs this on the installed files, to put them as Debian has them.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)

execute_process(COMMAND gzip -9n ${share}/man/man1/sendmore.1 COMMAND_ERROR_IS_FATAL ANY)
# Debian's zsh looks for site-functions under /usr/local only.
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

file(READ ${CMAKE_CURRENT_LIST_DIR}/../../LICENSE licence)
file(READ ${CMAKE_CURRENT_LIST_DIR}/../../NOTICES.txt credits)
file(WRITE ${share}/doc/sendmore/copyright "${licence}\n${credits}")

# Whatever the umask of the build.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
