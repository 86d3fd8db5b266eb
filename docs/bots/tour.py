"""What the example tour bots share: the zig-zag tour of a board with an even height, and the protocol."""
import json
import sys
from functools import cache
from typing import Any, Callable

Game = dict[str, Any]  # a request
Point = tuple[int, int]
Budget = Callable[[int, int, int, int, int], int]  # cells, length, pending, to_tail, to_fruit
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


@cache
def zigzag(width: int, height: int) -> dict[Point, int]:
    """Each cell's position on the tour."""
    if height % 2:
        raise ValueError("this bot needs an even height")
    cells = [(width - i if y % 2 else i, y) for y in range(height) for i in range(1, width)]
    cells += [(0, y) for y in reversed(range(height))]
    return {cell: position for position, cell in enumerate(cells)}


def choose(tour: dict[Point, int], snake: list[Point], pending: int, fruit: Point, budget: Budget) -> str:
    """The longest jump to a free cell that the budget allows, or else the tour's next cell."""
    x, y = snake[0]

    def ahead(cell: Point) -> int:
        return (tour[cell] - tour[x, y]) % len(tour)

    allowed = budget(len(tour), len(snake), pending, ahead(snake[-1]), ahead(fruit))
    jumps = []
    for word, (dx, dy) in STEPS.items():
        cell = (x + dx, y + dy)
        if cell in tour and (ahead(cell) == 1 or (ahead(cell) <= allowed and cell not in snake)):
            jumps.append((ahead(cell), word))
    return max(jumps)[1]


def decide(game: Game, budget: Budget) -> str:
    snake = [(x, y) for x, y in game["snake"]]
    tour = zigzag(game["width"], game["height"])
    return choose(tour, snake, game["pending"], (game["fruit"][0], game["fruit"][1]), budget)


def play(budget: Budget) -> None:
    for line in sys.stdin:
        print(decide(json.loads(line), budget), flush=True)
