ouro_layer(common PUBLIC ouro::core ouro::runtime ouro::spec ouro::streets PRIVATE fmt::fmt)
