ouro_layer(explain PUBLIC ouro::common ouro::core ouro::runtime ouro::spec PRIVATE Boost::headers fmt::fmt)
