ouro_layer(tours PUBLIC ouro::common ouro::core ouro::runtime ouro::spec PRIVATE Boost::headers fmt::fmt)
