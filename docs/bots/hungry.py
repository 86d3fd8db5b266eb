"""Follows its tour until it is hungry, and then takes the shortcuts of mended.py."""
from mended import budget
from tour import Game, decide

PATIENCE = 5  # moves


class Hungry:
    def __init__(self) -> None:
        self.fruit = None
        self.hunger = 0

    def move(self, game: Game) -> str:
        if game["fruit"] != self.fruit:
            self.fruit, self.hunger = game["fruit"], 0
        self.hunger = min(self.hunger + 1, PATIENCE)
        return decide(game, budget if self.hunger == PATIENCE else lambda *_: 0)
