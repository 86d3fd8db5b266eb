ouro_layer(bots PUBLIC ouro::common ouro::formats ouro::runtime PRIVATE fmt::fmt)
