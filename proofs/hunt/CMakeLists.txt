ouro_layer(hunt PUBLIC ouro::common ouro::core ouro::runtime ouro::spec PRIVATE fmt::fmt)
