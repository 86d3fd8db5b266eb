"""A small Snake game that logs itself for `ouro rules` (../your-rules.md). Its player moves at random."""
import json
import random
import sys

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def play(size: int, dice: random.Random) -> None:
    cells = [(x, y) for y in range(size) for x in range(size)]
    snake = [(size // 2 - i, size // 2) for i in range(3)]
    fruit = dice.choice([cell for cell in cells if cell not in snake])
    length, new_game, died = 3, True, False
    while not died:
        move = dice.choice(list(STEPS))
        line = {"width": size, "height": size, "snake": snake, "fruit": fruit, "new_game": new_game, "move": move}

        (x, y), (dx, dy) = snake[0], STEPS[move]
        head = (x - dx, y - dy) if (x + dx, y + dy) == snake[1] else (x + dx, y + dy)
        died = head not in cells or head in snake
        snake = [head, *snake][:length]
        if head == fruit:
            length += 1
            fruit = dice.choice([cell for cell in cells if cell not in snake])

        print(json.dumps({**line, "died": died}))
        new_game = False


for game in range(int(sys.argv[1])):
    play(size=4 + game % 2 * 2, dice=random.Random(game))
