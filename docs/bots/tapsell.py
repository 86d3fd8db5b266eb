"""Our reading of John Tapsell's player (../public-players.md)."""
from functools import cache

from public import Position, Tour, ahead, beside, numbered, serve, successor
from tour import Point


@cache
def maze_tour(width: int, height: int) -> Tour:
    """Clockwise round one corridor of 2x2 blocks that winds row by row: a maze that his generator can draw."""
    if width % 2 or height % 2:
        raise ValueError("this bot needs even sides")
    across = width // 2
    blocks = [(across - 1 - i if y % 2 else i, y) for y in range(height // 2) for i in range(across)]
    doors = {frozenset(pair) for pair in zip(blocks, blocks[1:])}
    # Each corner of a block leaves by its door if that is open, or else goes on round the block.
    ways = {(0, 0): "up right", (1, 0): "right down", (1, 1): "down left", (0, 1): "left up"}
    cells = [(0, 0)]
    while len(cells) < width * height:
        x, y = cells[-1]
        out, around = beside((x, y), ways[x % 2, y % 2])
        cells.append(out if {(x // 2, y // 2), (out[0] // 2, out[1] // 2)} in doors else around)
    return numbered(cells)


def budget(cells: int, length: int, pending: int, worth: int, to_tail: int, to_fruit: int) -> int:
    spare = cells - length - pending - worth
    if spare < cells // 2:
        return 1
    margin = pending + 3
    if to_fruit < to_tail:
        margin += worth + (10 if (to_tail - to_fruit) * 4 > spare else 0)
    return max(1, min(to_fruit, to_tail - margin))


def choose(tour: Tour, position: Position) -> list[Point]:
    snake, pending, fruit, worth = position
    head = snake[0]
    to_tail = ahead(tour, head, snake[-1]) or len(tour)
    allowed = budget(len(tour), len(snake), pending, worth, to_tail, ahead(tour, head, fruit))
    free = [cell for cell in beside(head, "up left down right") if cell in tour and cell not in snake]
    jumps = [cell for cell in free if ahead(tour, head, cell) <= allowed]
    if jumps:
        return [max(jumps, key=lambda cell: ahead(tour, head, cell))]
    return free[:1] or [successor(tour, head)]


serve(maze_tour, choose)
