"""Heads for the fruit as the crow flies, by any move that passes neither the fruit nor the tail on the tour."""
import json
import sys

from tour import STEPS, Point, zigzag


def choose(tour: dict[Point, int], snake: list[Point], fruit: Point) -> str:
    x, y = snake[0]

    def ahead(cell: Point) -> int:
        return (tour[cell] - tour[x, y]) % len(tour)

    limit = max(1, min(ahead(fruit), ahead(snake[-1]) - 1))
    cells = {word: (x + dx, y + dy) for word, (dx, dy) in STEPS.items()}
    safe = [word for word, cell in cells.items() if cell in tour and ahead(cell) <= limit]
    return min(safe, key=lambda word: (cells[word][0] - fruit[0]) ** 2 + (cells[word][1] - fruit[1]) ** 2)


for line in sys.stdin:
    game = json.loads(line)
    body = [(x, y) for x, y in game["snake"]]
    print(choose(zigzag(game["width"], game["height"]), body, (game["fruit"][0], game["fruit"][1])), flush=True)
