"""A bot that shows its memory: greedy for its first three moves, and on a tour from then on."""
import json
import sys

from tour import STEPS, zigzag

for line in sys.stdin:
    game = json.loads(line)
    moves = game.get("memory", 0)
    (x, y), (fruit_x, fruit_y) = game["snake"][0], game["fruit"]
    tour = zigzag(game["width"], game["height"])
    sides = {word: (x + dx, y + dy) for word, (dx, dy) in STEPS.items() if (x + dx, y + dy) in tour}
    if moves < 3:
        move = min(sides, key=lambda word: int(abs(sides[word][0] - fruit_x) + abs(sides[word][1] - fruit_y)))
    else:
        move = next(word for word in sides if tour[sides[word]] == (tour[x, y] + 1) % len(tour))
    # The count stops at 3, since no move depends on more than that.
    print(json.dumps({"move": move, "memory": min(moves + 1, 3)}), flush=True)
