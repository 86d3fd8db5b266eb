find_package(CLI11 REQUIRED)

ouro_layer(cli PUBLIC ouro::bots ouro::common ouro::core ouro::explain ouro::explore ouro::formats ouro::infer
           ouro::lab ouro::pages ouro::play ouro::runtime ouro::smt ouro::solve ouro::spec ouro::tours CLI11::CLI11
           PRIVATE Boost::headers fmt::fmt)
# Only the allocator is hot, and CLI11 is slow to optimise.
target_compile_options(ouro_cli PRIVATE -O1)
set_source_files_properties(terminal/allocator.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-plt")
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
if(OURO_FUZZ OR "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" MATCHES "-fsanitize=")
  target_compile_definitions(ouro_cli PRIVATE OURO_SANITIZED)
endif()

add_executable(ouro main.cpp)
target_link_libraries(ouro PRIVATE ouro::cli)
target_compile_options(ouro PRIVATE -O1)
target_compile_definitions(ouro PRIVATE OURO_VERSION="${PROJECT_VERSION}")
set_target_properties(ouro PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
