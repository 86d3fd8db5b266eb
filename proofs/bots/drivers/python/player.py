"""Answers one request: puts the bot's state back, and runs its move once for each outcome of its dice."""
from __future__ import annotations

import gc
import json
import sys
import traceback
from types import SimpleNamespace
from typing import Any, Callable, Iterable

from . import dice, doubts, loader, sets, shapes, state, writes

MOVES = ("up", "down", "left", "right", "none")
WORDS = {spelling: move for move in MOVES for spelling in (move, move[0])}
NO_MEMORY = "{}"


class Refusal(Exception):
    """An answer that is no move: {"error": ...} or {"decline": ...}."""


def breakdown(error: BaseException) -> Refusal:
    """With the traceback, less the driver's own lines."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith("<ouro")]
    return Refusal({"error": "".join(report.format())})


def moves_in(result: Any) -> list[str]:
    if isinstance(result, dict) and list(result) == ["decline"]:
        raise Refusal({"decline": str(result["decline"])})
    words = sets.unordered(result) if isinstance(result, (list, tuple, set, frozenset)) else [result]
    moves = {WORDS.get(word.lower(), "") if isinstance(word, str) else "none" if word is None else "" for word in words}
    if "" in moves:
        raise Refusal({"error": f"it returned {result!r:.200}, not up, down, left, right, a list of those, or None"})
    return sorted(moves) or ["none"]


def text_of(value: Any) -> str:
    """As ouro writes it, so that a memory is known again without being read."""
    return json.dumps(value, separators=(",", ":"), sort_keys=True, ensure_ascii=False)


class Outcomes:
    def __init__(self) -> None:
        self.chances: dict[tuple[str, str], float] = {}  # by move and memory
        self.reordered: dict[tuple[str, str], str] = {}  # the line at which a set took another order
        self.weighted = True

    def add(self, moves: list[str], memory: str, run: dice.Run) -> None:
        self.weighted &= len(moves) == 1
        for move in moves:
            if run.reordered:
                self.reordered[move, memory] = run.reordered
            else:
                self.chances[move, memory] = self.chances.get((move, memory), 0) + run.chance

    def line(self) -> str:
        for outcome, where in self.reordered.items():
            if outcome not in self.chances:
                doubts.note(sets.ORDER_MATTERS, where)
        total = sum(self.chances.values())
        entries = []
        for (move, memory), chance in self.chances.items():
            entry = f'"move":"{move}"' + ("" if memory == NO_MEMORY else f',"memory":{memory}')
            if self.weighted and not self.reordered:
                entry += f',"chance":{max(chance / total, 1e-300)}'
            entries.append(entry + (f',"doubt":{json.dumps(doubts.first)}' if doubts.first else ""))
        return "[{" + "},{".join(entries) + "}]"


class Player:
    def __init__(self, file: str, name: str, keep_alive: Callable[[], None]) -> None:
        self.keep_alive = keep_alive  # due between the runs of a move
        self.bot: Any = getattr(loader.load(file), name, None)
        is_class = isinstance(self.bot, type)
        if not callable(getattr(self.bot, "move", None) if is_class else self.bot):
            raise Refusal({"error": f"{file} has no function `{name}`, nor a class of that name with a method `move`"})
        # A bot that asks whether the game is new has that much state.
        self.tells_new_game = any("new_game" in source for source in doubts.own_files.values())
        self.game = SimpleNamespace()
        self.move: Callable[[Any], Any] = self.move_in_game if is_class or self.tells_new_game else self.bot
        self.memory = NO_MEMORY  # of the state that the bot is in
        self.state: state.State | None = None  # once it cannot be copied, the bot plays on as it is
        self.sampler = dice.fair_sampler(0)
        for kind in gc.get_objects():
            if issubclass(type(kind), type) and shapes.is_own_class(kind) and kind.__repr__ is object.__repr__:
                type.__setattr__(kind, "__repr__", sets.watched_repr)
        try:
            roots = {module.__name__: module for module in loader.modules}
            lent = {"random": dice.shared, "sys.argv": sys.argv, "sys.path": sys.path}
            self.state = state.State({**roots, state.GAME: self.game, **lent})
        except state.Uncopyable:
            pass
        dice.current = dice.Run([])

    def move_in_game(self, request: dict[str, Any]) -> Any:
        is_new = not vars(self.game)
        if is_new:
            writes.note()
            self.game.self = self.bot() if isinstance(self.bot, type) else None
        if self.tells_new_game:
            request["new_game"] = is_new
        return self.game.self.move(request) if isinstance(self.bot, type) else self.bot(request)

    def answer(self, request: dict[str, Any], text: str, memory: str) -> str:
        """The request is its text, parsed. A plain word leaves the memory as it is."""
        is_new = request.pop("new_game")
        if self.state is None:
            return self.answer_as_it_is(request, is_new, memory)
        if memory != self.memory and not self.restore(memory):
            return self.answer_as_it_is(request, is_new, memory)
        self.memory = memory  # the very string, which is compared at once
        if not self.state.watch:
            self.state.start_watching()
        run = dice.current
        writes.may_have_written = False
        result = self.move(request)
        if not run.is_used and not doubts.first and type(result) is str and result in WORDS:
            if self.state.is_plain and not writes.may_have_written or self.state.is_same():
                return WORDS[result]
        outcomes = Outcomes()
        if self.record(result, outcomes):
            self.run_all(dice.runs_after(run), text, memory, outcomes)
        if self.state and dice.current.sampler:
            outcomes = Outcomes()
            self.run_all(dice.sampled_runs(text + memory), text, memory, outcomes)
        dice.current = dice.Run([])
        return outcomes.line()

    def run_all(self, runs: Iterable[dice.Run], text: str, memory: str, outcomes: Outcomes) -> None:
        for dice.current in runs:
            self.keep_alive()
            request = json.loads(text)
            del request["new_game"]
            if memory != self.memory and not self.restore(memory):
                return
            if self.state and not self.state.watch:
                self.state.start_watching()
            if not self.record(self.move(request), outcomes):
                return

    def record(self, result: Any, outcomes: Outcomes) -> bool:
        """False if the state can no longer be copied. Then this outcome is the only one, since the bot is left in it."""
        assert self.state
        moves = moves_in(result)
        try:
            if not self.state.is_same():
                self.memory = text_of(self.state.capture())
            if len(self.memory) * (len(outcomes.chances) + len(moves)) > 1_000_000:
                raise state.Uncopyable("memory", "over 1 MB in one answer")
        except state.Uncopyable:
            self.state = None
            outcomes.chances, outcomes.reordered = {(move, NO_MEMORY): 1 for move in moves}, {}
            return False
        outcomes.add(moves, self.memory, dice.current)
        return True

    def restore(self, memory: str) -> bool:
        assert self.state
        try:
            self.state.restore(json.loads(memory))
            self.memory = memory
        except Exception as error:  # such as from a __hash__ that meets an object still half made
            doubts.note(f"its state cannot be put back: {error!r}", None)
            self.state = None
        return self.state is not None

    def answer_as_it_is(self, request: dict[str, Any], is_new: bool, memory: str) -> str:
        if is_new:
            vars(self.game).clear()
        dice.current = dice.Run([], self.sampler)
        outcomes = Outcomes()
        # A memory is of some other game, asked about before the doubt was heard. No move would be the bot's.
        outcomes.add(moves_in(self.move(request)) if memory == NO_MEMORY else ["none"], NO_MEMORY, dice.current)
        return outcomes.line()
