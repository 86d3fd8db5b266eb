# Gives a target `std::vector<std::string_view> ouro::embedded::NAME()`, the text of each of these files.
function(ouro_embed target name)
  set(texts "")
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    string(APPEND texts "R\"embedded(${text})embedded\",\n")
  endforeach()
  file(CONFIGURE OUTPUT embedded/${name}.cpp @ONLY CONTENT [[
#include <string_view>
#include <vector>
namespace ouro::embedded {
std::vector<std::string_view> @name@() { return {@texts@}; }
}
]])
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Makes the current folder libouro_NAME.so, which the command loads when it needs it. It sees the headers of one
# layer, and links none.
function(ouro_module name layer library)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(ouro_${name} MODULE ${sources})
  target_link_libraries(ouro_${name} PRIVATE ${library})
  target_include_directories(ouro_${name} PRIVATE ${PROJECT_BINARY_DIR}/include/${layer})
  set_target_properties(ouro_${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(ouro ouro_${name})
  set_target_properties(ouro PROPERTIES BUILD_RPATH $ORIGIN INSTALL_RPATH $ORIGIN/../${CMAKE_INSTALL_LIBDIR}/ouro)
  install(TARGETS ouro_${name} DESTINATION ${CMAKE_INSTALL_LIBDIR}/ouro)
endfunction()

foreach(layer runtime streets common hunt explore play)
  add_subdirectory(${layer})
endforeach()
if(OURO_COMMAND)
  find_package(Boost 1.81 REQUIRED GLOBAL)
  foreach(layer solve tours smt formats infer bots explain pages lab cli http mpi)
    add_subdirectory(${layer})
  endforeach()
endif()
