ouro_layer(hunt PUBLIC ouro::common ouro::core ouro::runtime PRIVATE fmt::fmt)
