"""Our reading of i0nut02/Snake-AI (../public-players.md), which may follow its tour in either direction."""
from functools import cache
from math import inf

from public import Position, Tour, ahead, beside, numbered, serve, successor
from tour import Point, zigzag


@cache
def rows_tour(width: int, height: int) -> Tour:
    """The zig-zag tour. With an odd height, the last two rows are woven together on the way back."""
    if height % 2 == 0:
        return zigzag(width, height)
    if width % 2:
        raise ValueError("this bot needs an even side")
    rows = [cell for cell in zigzag(width, height - 1) if cell[0] > 0 and cell[1] < height - 2]
    weave = [(x, height - 2 + (x + 1 + i) % 2) for x in range(width - 1, 0, -1) for i in range(2)]
    return numbered(rows + weave + [(0, y) for y in reversed(range(height))])


def choose(tour: Tour, position: Position) -> list[Point]:
    snake, fruit = position.snake, position.fruit
    head = snake[0]

    def clear(cell: Point, direction: int) -> bool:
        # The cell k steps on is compared with the segments more than k behind the head.
        return all(direction * ahead(tour, cell, part) % len(tour) >= age for age, part in enumerate(snake))

    def distance(cell: Point) -> float:
        return min((way * ahead(tour, cell, fruit) % len(tour) for way in (1, -1) if clear(cell, way)), default=inf)

    free = {cell: distance(cell) for cell in beside(head) if cell in tour and cell not in snake}
    moves = [cell for cell in free if free[cell] >= len(snake) or ahead(tour, head, cell) in (1, len(tour) - 1)]
    return [min(moves, key=free.__getitem__, default=successor(tour, head))]


serve(rows_tour, choose)
