ouro_layer(explore PUBLIC ouro::common ouro::core ouro::hunt ouro::runtime ouro::spec PRIVATE fmt::fmt)
