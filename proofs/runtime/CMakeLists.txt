ouro_layer(runtime PUBLIC Threads::Threads)
