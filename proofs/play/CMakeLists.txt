ouro_layer(play PUBLIC ouro::common ouro::core ouro::runtime PRIVATE fmt::fmt)
