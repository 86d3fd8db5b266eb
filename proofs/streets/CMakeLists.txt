ouro_layer(streets PUBLIC ouro::core ouro::spec)
