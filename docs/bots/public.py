"""What our readings of public players share: neighbours, tour positions and the protocol."""
import json
import os
import sys
from typing import Callable, NamedTuple

from tour import STEPS, Point

Tour = dict[Point, int]
WORDS = {step: word for word, step in STEPS.items()}


class Position(NamedTuple):
    snake: list[Point]  # head first
    pending: int
    fruit: Point
    worth: int  # of the fruit


Player = Callable[[Tour, Position], list[Point]]  # gives every cell that it may enter


def beside(cell: Point, words: str = "up down left right") -> list[Point]:
    """The cell's neighbours in this order, on the board or not."""
    return [(cell[0] + STEPS[word][0], cell[1] + STEPS[word][1]) for word in words.split()]


def numbered(cells: list[Point]) -> Tour:
    return {cell: position for position, cell in enumerate(cells)}


def ahead(tour: Tour, start: Point, end: Point) -> int:
    return (tour[end] - tour[start]) % len(tour)


def successor(tour: Tour, cell: Point) -> Point:
    return next(near for near in beside(cell) if near in tour and ahead(tour, cell, near) == 1)


def serve(build: Callable[[int, int], Tour], player: Player) -> None:
    for line in sys.stdin:
        game = json.loads(line)
        snake = [(x, y) for x, y in game["snake"]]
        fruit = (game["fruit"][0], game["fruit"][1])
        worth = game.get("growth", int(os.environ["OURO_GROWTH"]))
        cells = player(build(game["width"], game["height"]), Position(snake, game["pending"], fruit, worth))
        print(*(WORDS[x - snake[0][0], y - snake[0][1]] for x, y in cells), flush=True)
