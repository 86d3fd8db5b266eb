find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_subdirectory(support)

# The .cpp files of one folder are one test program. RapidCheck's seed is fixed unless RC_PARAMS is set.
function(ouro_test folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources} $<TARGET_OBJECTS:test_main>)
  target_link_libraries(${folder}_tests PRIVATE ouro::support ${ARGN})
  # The code under test is optimised in its own libraries; here compile time matters more.
  target_compile_options(${folder}_tests PRIVATE -O1)
  add_test(NAME ${folder} COMMAND ${folder}_tests)
endfunction()

ouro_test(agreement ouro::common ouro::core ouro::explore ouro::formats ouro::hunt ouro::play
          ouro::smt ouro::solve ouro::spec ouro::streets PkgConfig::z3)
ouro_test(core ouro::common ouro::core ouro::formats ouro::spec)
ouro_test(explore ouro::common ouro::core ouro::explore ouro::formats)
ouro_test(formats ouro::core ouro::formats ouro::spec)
ouro_test(hunt ouro::common ouro::explore ouro::formats)
ouro_test(infer ouro::core ouro::formats ouro::infer ouro::spec)
ouro_test(play ouro::common ouro::play)
ouro_test(runtime ouro::runtime)
ouro_test(smt ouro::common ouro::core ouro::smt ouro::spec PkgConfig::z3)
ouro_test(solve ouro::explore ouro::formats ouro::solve ouro::spec)
ouro_test(spec ouro::common ouro::spec)
ouro_test(streets ouro::common ouro::explore ouro::formats ouro::hunt ouro::spec ouro::streets ouro::tours)
ouro_test(tours ouro::common ouro::core ouro::explore ouro::formats ouro::smt ouro::spec ouro::tours)
ouro_test(cli)
ouro_test(explain ouro::common ouro::explain ouro::spec)
ouro_test(lab ouro::lab)
ouro_test(docs)
ouro_test(drivers)
ouro_test(package)
foreach(folder agreement cli docs drivers package smt solve streets)
  add_dependencies(${folder}_tests ouro)
endforeach()

# The .py files of one folder, which drive the built command from outside.
function(ouro_python_test name folder)
  add_test(NAME ${name} COMMAND python3 -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR}/${folder} -p *_test.py)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT
                       "OURO=${PROJECT_BINARY_DIR}/ouro;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support;${ARGN}")
endfunction()

ouro_python_test(lab_server lab)
ouro_python_test(chromium browser TEST_BROWSER=chromium)
ouro_python_test(firefox browser TEST_BROWSER=firefox)

# The documented example, built here too so that it is linted.
add_executable(library_example ../docs/library/player_test.cpp)
target_link_libraries(library_example PRIVATE ouro::explore GTest::gtest_main)
set_target_properties(library_example PROPERTIES EXCLUDE_FROM_ALL ON)

find_package(benchmark REQUIRED)
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_executable(ouro_bench ${benchmarks})
target_link_libraries(ouro_bench PRIVATE ouro::common ouro::core ouro::explore ouro::hunt ouro::play ouro::support
                      benchmark::benchmark_main)
add_dependencies(ouro_bench ouro)

find_package(CLI11 REQUIRED)
add_executable(ouro_tuner bench/tuner/tuner.cpp)
target_link_libraries(ouro_tuner PRIVATE ouro::core ouro::streets CLI11::CLI11 fmt::fmt)
