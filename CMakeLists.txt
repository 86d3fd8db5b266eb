cmake_minimum_required(VERSION 3.25)
project(ouro VERSION 0.3.0 LANGUAGES CXX
        DESCRIPTION "Settles whether a Snake player cannot lose")

option(OURO_COMMAND "Build the ouro command and its provers (needs Z3)" ${PROJECT_IS_TOP_LEVEL})
option(OURO_TESTS "Build the tests and benchmarks" OFF)
option(OURO_FUZZ "Build the fuzzers, and everything under sanitizers (needs clang)" OFF)
option(OURO_STRICT "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Fused multiply-adds would make a seed's games differ between processors.
add_compile_options(-Wall -Wextra -Wshadow -ffp-contract=off $<$<BOOL:${OURO_STRICT}>:-Werror>)
# False alarms from inside libstdc++ 12: about strings, vectors and optionals on g++, and stable_sort on clang.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-stringop-overread;-Wno-maybe-uninitialized>"
                    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "Sources to a unit, in a unity build")
if(OURO_FUZZ)
  add_compile_options(-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  add_compile_options(-O2) # inside a project that names no build type, a check should still be quick
endif()

include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)

# Makes the current folder the library ouro::NAME. Its headers are <ouro/NAME/...>, and only targets that
# link it can see them, so a dependency that the design forbids fails to compile.
function(ouro_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  set(view ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${view}/ouro)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${view}/ouro/${name} SYMBOLIC)
  add_library(ouro_${name} STATIC ${sources})
  add_library(ouro::${name} ALIAS ouro_${name})
  set_target_properties(ouro_${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(ouro_${name} PUBLIC cxx_std_20)
  target_include_directories(ouro_${name} PUBLIC $<BUILD_INTERFACE:${view}>
                                                 $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(ouro_${name} ${ARGN})
endfunction()

add_subdirectory(core)
add_subdirectory(spec)
add_subdirectory(proofs)
if(PROJECT_IS_TOP_LEVEL)
  include(proofs/packaging.cmake)
else()
  set_property(DIRECTORY proofs PROPERTY EXCLUDE_FROM_ALL ON)
endif()
if(OURO_TESTS OR OURO_FUZZ)
  enable_testing()
endif()
if(OURO_TESTS)
  add_subdirectory(tests)
endif()
if(OURO_FUZZ)
  add_subdirectory(fuzz)
endif()
