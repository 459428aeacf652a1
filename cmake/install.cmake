# What `cmake --install` puts in place, and the .deb that `cpack` makes of it.
include(CMakePackageConfigHelpers)

# The program prints its own manual and completion scripts, so they cannot fall behind it.
function(smtroid_install_printed file folder)
  add_custom_command(
    OUTPUT "printed/${file}"
    COMMAND smtroid ${ARGN} > "printed/${file}"
    DEPENDS smtroid)
  add_custom_target("printed_${file}" ALL DEPENDS "printed/${file}")
  install(FILES "${PROJECT_BINARY_DIR}/printed/${file}" DESTINATION "${folder}")
endfunction()

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/printed")
smtroid_install_printed(smtroid.1 "${CMAKE_INSTALL_MANDIR}/man1" manual)
smtroid_install_printed(smtroid.bash "${CMAKE_INSTALL_DATADIR}/bash-completion/completions"
                        completion bash)
smtroid_install_printed(smtroid.fish "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d"
                        completion fish)

install(TARGETS smtroid)
install(FILES README.md LICENSE CREDITS.md TYPE DOC)
install(DIRECTORY demo docs examples TYPE DOC USE_SOURCE_PERMISSIONS)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/smtroid")
install(TARGETS smtroid_library EXPORT smtroid-targets)
install(DIRECTORY include/smtroid TYPE INCLUDE)
install(EXPORT smtroid-targets NAMESPACE smtroid:: DESTINATION "${package_folder}")
write_basic_package_version_file(smtroid-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/smtroid-config.cmake "${PROJECT_BINARY_DIR}/smtroid-config-version.cmake"
        DESTINATION "${package_folder}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The smtroid authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Every yes is a replayed route, and every no an invariant that Z3 has checked.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "git, libfmt-dev, libsimdjson-dev, libz3-dev")
include(CPack)
