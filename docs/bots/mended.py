"""no_margin.py, mended: it cuts only if the skipped cells will have left the body before the next meal."""
from tour import Game, decide, play


def budget(cells: int, length: int, pending: int, to_tail: int, to_fruit: int) -> int:
    return 0 if pending else min(to_fruit - length, to_tail - 2)


def move(game: Game) -> str:
    return decide(game, budget)


if __name__ == "__main__":
    play(budget)
