find_package(CLI11 REQUIRED)

ouro_layer(cli PUBLIC ouro::bots ouro::common ouro::core ouro::explore ouro::formats ouro::pages ouro::play
           ouro::runtime ouro::smt ouro::solve ouro::spec ouro::tours CLI11::CLI11 PRIVATE Boost::headers fmt::fmt)
# Nothing here is hot, and CLI11 is slow to optimise.
target_compile_options(ouro_cli PRIVATE -O1)

add_executable(ouro main.cpp)
target_link_libraries(ouro PRIVATE ouro::cli)
target_compile_options(ouro PRIVATE -O1)
target_compile_definitions(ouro PRIVATE OURO_VERSION="${PROJECT_VERSION}")
set_target_properties(ouro PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
