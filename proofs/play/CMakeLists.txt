ouro_layer(play PUBLIC ouro::common ouro::core ouro::runtime ouro::spec PRIVATE fmt::fmt)
