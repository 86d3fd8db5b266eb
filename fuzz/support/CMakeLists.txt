ouro_layer(fuzzing PUBLIC ouro::common ouro::core ouro::formats ouro::infer ouro::solve ouro::spec ouro::streets
           ouro::tours)
