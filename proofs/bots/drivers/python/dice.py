"""Stands in for `random`, so that a move can be run once for every outcome of its dice."""
from __future__ import annotations

import builtins
import math
import operator
import random
from typing import Any, Callable, Iterator

from . import doubts

MOST_WAYS = 2000  # of the dice in one move
SAMPLES = 8
FEWER_WAYS = 50  # once some move has had too many, since then no proof can repay the work
STEPS = 2**53  # random() is a multiple of 1 / STEPS

most_ways = MOST_WAYS


class Run:
    """The outcomes in one run of a move: those of the script, and after it the first of each."""

    def __init__(self, script: list[int], sampler: Callable[[list[int] | int], int] | None = None) -> None:
        self.script = script
        self.sampler = sampler
        self.rolls: list[tuple[int, int]] = []  # the outcome, and how many there were
        self.is_used = False
        self.ways = 1
        self.chance = 1.0
        self.reordered: str | None = None  # the first line at which a set was given another order
        self.orders: dict[tuple[int, ...], tuple[object, list[Any]]] = {}

    def pick(self, outcomes: list[int] | int) -> int:
        """One of that many outcomes, or of outcomes with those weights."""
        global most_ways
        count = outcomes if isinstance(outcomes, int) else len(outcomes)
        self.is_used = True
        self.ways = min(self.ways * count, MOST_WAYS + 1)
        if self.ways > most_ways and not self.sampler:
            most_ways = FEWER_WAYS
            self.give_up(f"one move can go over {MOST_WAYS:,} ways, so they were sampled")
        if self.sampler:
            return self.sampler(outcomes)
        outcome = self.script[len(self.rolls)] if len(self.rolls) < len(self.script) else 0
        self.rolls.append((outcome, count))
        self.chance *= 1 / count if isinstance(outcomes, int) else outcomes[outcome] / sum(outcomes)
        return outcome

    def give_up(self, cause: str) -> None:
        """From here on the outcomes are sampled."""
        if not self.sampler:
            doubts.note(cause, doubts.current_line())
            self.sampler = fair_sampler(0)


def fair_sampler(seed: int | str) -> Callable[[list[int] | int], int]:
    source = random.Random(seed)
    return lambda outcomes: (
        source.randrange(outcomes) if isinstance(outcomes, int) else source.choices(range(len(outcomes)), outcomes)[0]
    )


def runs_after(run: Run) -> Iterator[Run]:
    """With the first, they cover every outcome, unless one gives up. Each is to be played before the next is drawn."""
    while not run.sampler:
        rolls = run.rolls
        while rolls and rolls[-1][0] + 1 == rolls[-1][1]:
            rolls.pop()
        if not rolls:
            return
        run = Run([outcome for outcome, _ in rolls[:-1]] + [rolls[-1][0] + 1])
        yield run


def sampled_runs(seed: str) -> Iterator[Run]:
    """Some fair runs, and a few that begin with an extreme, as in `randint(1, 10**6) == 1`."""
    fair = fair_sampler(seed)
    for _ in range(SAMPLES):
        yield Run([], fair)
    for end in (0, -1):
        run = Run([])

        def extreme(outcomes: list[int] | int) -> int:
            run.sampler = fair
            return end % (outcomes if isinstance(outcomes, int) else len(outcomes))

        run.sampler, run.chance = extreme, 1e-9
        yield run


def import_sampler(outcomes: list[int] | int, fair: Callable[[list[int] | int], int] = fair_sampler(0)) -> int:
    doubts.note_use("it rolls dice while it is imported, so one outcome stood for all; roll them in __init__")
    return fair(outcomes)


current = Run([], import_sampler)


class Uniform:
    """A result of random(), perhaps scaled and shifted. It is narrowed down only as far as the bot looks."""

    def __init__(self, span: list[int], value: Callable[[int], Any]) -> None:
        self.span = span  # the first and last step that it may be, shared with all that is computed from it
        self.value = value  # at a step; monotonic

    def holds(self, test: Callable[[Any], bool]) -> bool:
        """Contract: as the step rises, the test changes at most once."""
        low, high = first, last = self.span
        at_first = test(self.value(first))
        if at_first == test(self.value(last)):
            return at_first
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if test(self.value(middle)) == at_first else (low, middle)
        later = current.pick([high - first, last - low])
        self.span[:] = (high, last) if later else (first, low)
        return not at_first if later else at_first

    def whole(self, rounding: Callable[[Any], int]) -> int:
        while True:
            least, most = sorted(rounding(self.value(step)) for step in self.span)
            if least == most:
                return least
            self.holds(lambda value: rounding(value) <= (least + most) // 2)

    def __float__(self) -> float:
        first, last = self.span
        if first < last:
            current.give_up("it uses the exact value of random(), so that was sampled; only compare it")
            self.span[:] = [first + current.pick(last - first + 1)] * 2
        return float(self.value(self.span[0]))

    def __int__(self) -> int:
        return self.whole(int)

    __trunc__ = __int__

    def __floor__(self) -> int:
        return self.whole(math.floor)

    def __ceil__(self) -> int:
        return self.whole(math.ceil)

    def __round__(self, digits: int | None = None) -> float:
        return self.whole(round) if digits is None else round(float(self), digits)

    def __getattr__(self, name: str) -> Any:
        return getattr(float(self), name)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """For isinstance."""
        return float

    def __deepcopy__(self, memo: object) -> Uniform:
        return self


def define_operator(name: str, operation: Callable[..., Any]) -> None:
    def method(self: Uniform, *others: Any) -> Any:
        if len(others) == 1 and isinstance(others[0], (int, float)) and math.isfinite(others[0]):
            if name in ("lt", "le", "gt", "ge"):
                return self.holds(lambda value: bool(operation(value, *others)))
            if name in ("add", "radd", "sub", "rsub", "mul", "rmul", "truediv"):
                return Uniform(self.span, lambda step: operation(self.value(step), *others))
        return operation(float(self), *others)

    setattr(Uniform, f"__{name}__", method)


for _name in "lt le gt ge eq ne neg pos abs".split():
    define_operator(_name, getattr(operator, _name))
for _name in "add sub mul truediv floordiv mod pow".split():
    define_operator(_name, getattr(operator, _name))
    define_operator("r" + _name, lambda value, other, apply=getattr(operator, _name): apply(other, value))
for _name in "bool hash repr format divmod".split():
    define_operator(_name, getattr(builtins, _name))


class Dice(random.Random):
    """All else in `random` is built on these methods. Once seeded it is no dice, but a part of the state."""

    def seed(self, a: Any = None, version: int = 2) -> None:
        if not isinstance(a, (type(None), int, float, str, bytes, bytearray)):  # allowed before Python 3.11
            doubts.note_use("it seeds its dice with a hash(), which can differ from run to run")
        self.seeded = a is not None
        super().seed(a if self.seeded else 0, version)

    def random(self) -> Any:
        return super().random() if self.seeded else Uniform([0, STEPS - 1], lambda step: step / STEPS)

    def getrandbits(self, k: int) -> int:
        return super().getrandbits(k) if self.seeded else current.pick(2**k)

    def _randbelow(self, n: int) -> int:
        """Before Python 3.11, choice([]) asks for 0."""
        return int(getattr(super(), "_randbelow")(n)) if self.seeded else n and current.pick(n)

    def getstate(self) -> tuple[Any, ...]:
        if not self.seeded:
            doubts.note_use("it copies the state of its dice")
        return super().getstate()

    def setstate(self, state: tuple[Any, ...]) -> None:
        self.seeded = True
        super().setstate(state)


class SystemDice(Dice):
    def seed(self, a: Any = None, version: int = 2) -> None:
        """SystemRandom ignores it."""
        super().seed()


shared = Dice()
