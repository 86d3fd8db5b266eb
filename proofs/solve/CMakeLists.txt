ouro_layer(solve PUBLIC ouro::common ouro::core ouro::runtime ouro::spec PRIVATE fmt::fmt)
