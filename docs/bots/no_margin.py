"""A common mistake: any shortcut that stops short of the tail looks safe. Under a solid tail it is not."""
from tour import Game, decide, play


def budget(cells: int, length: int, pending: int, to_tail: int, to_fruit: int) -> int:
    return min(to_fruit, to_tail - 1)


def move(game: Game) -> str:
    return decide(game, budget)


if __name__ == "__main__":
    play(budget)
