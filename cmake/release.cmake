# cmake --install, and the packages that cpack makes.
include(GNUInstallDirs)

function(pl_help_file format file)
  add_custom_command(OUTPUT ${file} DEPENDS playloom
    COMMAND playloom help --as ${format} > ${file})
endfunction()
pl_help_file(man playloom.1)
pl_help_file(bash playloom.bash)
add_custom_target(help_files ALL DEPENDS playloom.1 playloom.bash)

install(TARGETS playloom)
install(FILES ${CMAKE_BINARY_DIR}/playloom.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_BINARY_DIR}/playloom.bash RENAME playloom
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_VENDOR "The Playloom authors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION "Playloom checks a game that is written as JSON, has bots prove that
it can be won and is fair, and builds one offline HTML file or a share link.")
string(TOLOWER playloom-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
  CPACK_PACKAGE_FILE_NAME)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS xdg-utils)
include(CPack)
