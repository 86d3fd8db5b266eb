ouro_layer(bots PUBLIC ouro::common ouro::core ouro::formats PRIVATE Boost::headers fmt::fmt)
