add_subdirectory(support)

# Each .cpp file here is one harness.
file(GLOB harnesses CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS harnesses)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE ouro::fuzzing)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
target_link_libraries(fuzz_lab_request PRIVATE ouro::lab)
target_link_libraries(fuzz_checkpoint PRIVATE ouro::runtime)
