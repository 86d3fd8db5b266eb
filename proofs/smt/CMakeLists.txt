find_package(PkgConfig REQUIRED)
pkg_check_modules(z3 REQUIRED IMPORTED_TARGET GLOBAL z3)
ouro_layer(smt PUBLIC ouro::common ouro::core ouro::explore ouro::runtime ouro::spec ouro::streets ouro::tours PRIVATE fmt::fmt
           PkgConfig::z3)
# The time goes into Z3 itself.
target_compile_options(ouro_smt PRIVATE -O1)
