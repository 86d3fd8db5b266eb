ouro_layer(fuzzing PUBLIC ouro::formats ouro::infer ouro::solve ouro::tours)
