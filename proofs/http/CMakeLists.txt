# A module that only `ouro lab` loads: cpp-httplib brings OpenSSL, which would double every command's start-up.
find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
ouro_module(http lab PkgConfig::httplib)
target_compile_options(ouro_http PRIVATE -O1)
