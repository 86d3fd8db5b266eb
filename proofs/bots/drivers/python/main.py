"""The driver's side of the pipe. The bot is OURO_NAME in OURO_FILE."""
from __future__ import annotations

import gc
import json
import os
import sys
import time
from typing import Iterator

from .player import NO_MEMORY, Player, Refusal, breakdown

LONGEST_SILENCE = 0.05  # seconds for which answers may gather


def batches(descriptor: int) -> Iterator[list[str]]:
    """The whole lines that have arrived, as often as some do."""
    rest = b""
    while chunk := os.read(descriptor, 1 << 16):
        lines, _, rest = (rest + chunk).rpartition(b"\n")
        if lines:
            yield lines.decode().split("\n")


def main() -> None:
    # The bot must neither read the requests nor print among the answers.
    requests, answers = os.dup(0), open(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    unsent: list[str] = []
    deadline = 0.0

    def flush() -> None:
        nonlocal deadline
        answers.write("\n".join([*unsent, ""]))
        answers.flush()
        unsent.clear()
        deadline = time.monotonic() + LONGEST_SILENCE

    def keep_alive() -> None:
        """An empty line tells ouro that the work goes on."""
        if time.monotonic() > deadline:
            unsent.append("")
            flush()

    gc.set_threshold(50_000)  # more than a batch of requests holds, none of which is garbage
    player, memory = None, NO_MEMORY
    try:
        for lines in batches(requests):
            if not player:
                player = Player(os.environ["OURO_FILE"], os.environ["OURO_NAME"], keep_alive)
            # A tab and the memory follow the request, unless that is the same as the last one's.
            parts = [line.partition("\t") for line in lines]
            for request, (text, tab, sent) in zip(json.loads(f"[{','.join([part[0] for part in parts])}]"), parts):
                if tab:
                    memory = sent or NO_MEMORY
                keep_alive()
                unsent.append(player.answer(request, text, memory))
            flush()
    except BaseException as error:
        unsent.append(json.dumps((error if isinstance(error, Refusal) else breakdown(error)).args[0]))
        flush()
