find_package(nlohmann_json REQUIRED GLOBAL)
ouro_layer(formats PUBLIC ouro::core ouro::spec fmt::fmt nlohmann_json::nlohmann_json PRIVATE Boost::headers)
