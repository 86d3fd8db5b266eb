ouro_layer(support PUBLIC ouro::common ouro::core ouro::formats ouro::spec ouro::tours
           GTest::gtest GTest::gmock rapidcheck rapidcheck_gtest)
target_compile_options(ouro_support PRIVATE -O1)
target_compile_definitions(ouro_support PRIVATE OURO_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                OURO_BUILD_DIR="${PROJECT_BINARY_DIR}")
add_library(test_main OBJECT main.cpp)
