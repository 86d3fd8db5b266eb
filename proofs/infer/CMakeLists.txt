ouro_layer(infer PUBLIC ouro::core ouro::formats ouro::runtime ouro::spec PRIVATE fmt::fmt)
