"""Our reading of chuyangliu/snake's Hamilton solver (../public-players.md). It names every move that its dice allow."""
from functools import cache

from public import Position, Tour, ahead, beside, numbered, serve, successor
from tour import Point


@cache
def stretched_tour(width: int, height: int) -> Tour:
    """From the starting head round to the starting tail, each step in turn pushed sideways while there is room."""
    body = [(0, 0), (1, 0), (2, 0)]
    route = [(3, 0), (3, 1), (2, 1), (1, 1), (0, 1), (0, 0)]
    unused = {(x, y) for x in range(width) for y in range(height)} - {*body, *route}
    step = 0
    while step + 1 < len(route):
        here, there = route[step : step + 2]
        sides = "up down" if here[1] == there[1] else "left right"
        detours = [pair for pair in zip(beside(here, sides), beside(there, sides)) if unused.issuperset(pair)]
        if detours:
            route[step + 1 : step + 1] = detours[0]
            unused.difference_update(detours[0])
        else:
            step += 1
    if unused or width < 4:
        raise ValueError("this bot needs even sides of at least 4")
    return numbered(route + body[1:])


def first_steps(tour: Tour, snake: list[Point], fruit: Point) -> list[Point]:
    """The first cells of the shortest routes to the fruit; only the one straight on, if it is among them."""
    unseen = tour.keys() - {*snake, fruit}
    ring = {fruit}
    while ring and ring.isdisjoint(beside(snake[0])):
        ring = {near for cell in ring for near in beside(cell)} & unseen
        unseen -= ring
    steps = [cell for cell in beside(snake[0]) if cell in ring]
    straight = [(2 * snake[0][0] - x, 2 * snake[0][1] - y) for x, y in snake[1:2]]
    return [cell for cell in straight if cell in steps] or steps


def choose(tour: Tour, position: Position) -> list[Point]:
    snake, fruit = position.snake, position.fruit
    head, tail = snake[0], snake[-1]
    onward = successor(tour, head)

    def allowed(cell: Point) -> bool:
        if cell == fruit and abs(tour[fruit] - tour[tail]) == 1:
            return False
        return ahead(tour, tail, head) < ahead(tour, tail, cell) <= ahead(tour, tail, fruit)

    steps = first_steps(tour, snake, fruit) if 2 * len(snake) < len(tour) else []
    return sorted({cell if allowed(cell) else onward for cell in steps}) or [onward]


serve(stretched_tour, choose)
