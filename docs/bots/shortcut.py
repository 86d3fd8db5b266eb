"""A port of the built-in `shortcut`."""
from tour import Game, decide, play


def budget(cells: int, length: int, pending: int, to_tail: int, to_fruit: int) -> int:
    empty = cells - length - 1
    if empty < cells // 2:
        return 0
    margin = length + 3
    if to_fruit < to_tail:
        margin += 11 if (to_tail - to_fruit) * 4 > empty else 1
    return min(to_fruit, to_tail - margin)


def move(game: Game) -> str:
    return decide(game, budget)


if __name__ == "__main__":
    play(budget)
