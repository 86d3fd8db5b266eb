# What `cmake --install` and CPack ship: the command, the manual, and the libraries that need no Z3.
include(CMakePackageConfigHelpers)

foreach(folder core spec proofs/runtime proofs/streets proofs/common proofs/explore proofs/hunt proofs/play)
  cmake_path(GET folder FILENAME name)
  install(TARGETS ouro_${name} EXPORT ouro-targets)
  install(DIRECTORY ${folder}/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/ouro/${name} FILES_MATCHING PATTERN *.hpp)
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ouro)
file(CONFIGURE OUTPUT ouro-config.cmake @ONLY CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/ouro-targets.cmake)
]])
write_basic_package_version_file(ouro-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT ouro-targets NAMESPACE ouro:: DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/ouro-config.cmake ${PROJECT_BINARY_DIR}/ouro-config-version.cmake
        DESTINATION ${package_folder})

if(OURO_COMMAND)
  install(TARGETS ouro)
endif()
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN __pycache__ EXCLUDE)
install(FILES CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The ouro developers")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, nodejs, python3, xdg-utils")
set(CPACK_PACKAGE_DESCRIPTION "Proves that a Snake player cannot lose, or shows the shortest game that breaks the claim.")
include(CPack)
