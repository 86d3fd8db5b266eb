ouro_layer(bots PUBLIC ouro::common ouro::core ouro::formats ouro::runtime PRIVATE Boost::headers fmt::fmt)
