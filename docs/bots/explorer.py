"""Walks round a 4x4 board, but once in 10,000 moves it tries any free cell."""
import random

from my_snake import next_move
from tour import STEPS, Game


def move(game: Game) -> str:
    x, y = game["snake"][0]
    free = [word for word, (dx, dy) in STEPS.items()
            if 0 <= x + dx < 4 and 0 <= y + dy < 4 and [x + dx, y + dy] not in game["snake"]]
    if free and random.random() < 1e-4:
        return random.choice(free)
    return next_move(game["snake"], game["fruit"])
