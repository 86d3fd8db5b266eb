// Python bots that hide their state and their dice as ordinary code does. None may get a false "proved".
#include "cases.hpp"

namespace ouro::test {
namespace {

// The source follows the import of `ring`, so its first line is line 3.
Ran check_python(const std::string& source, const std::string& before = "") {
  const Shell shell;
  shell.write("ring.py", R"(
def ring(game, faulty):
    x, y = game["snake"][0][:2]
    return "ud"[y] if faulty else ["rrd", "ull"][y][x]
)");
  shell.write("helper.py", R"(
count = 0
def tick():
    global count
    count += 1
    return count
)");
  shell.write("bot.py", "from ring import ring\n" + source);
  return shell.run("mkdir package && cp helper.py package && " + before +
                   " ouro check --python bot.py:bot --board 3x2 --threads 1");
}

const Case kPythonState[] = {
    {"Nothing", "proved", R"(
def bot(game):
    return ring(game, False)
)"},
    {"Global", "dies in 9", R"(
count = 0
def bot(game):
    global count
    count += 1
    return ring(game, count >= 9)
)"},
    {"LongTables", "dies in 9", R"(
import collections
class bot:
    def __init__(self):
        self.seen = {(i, "x"): (i % 2 == 0, None, 2**70) for i in range(20)}
        self.row = collections.deque([0] * 20, 20)
        self.fixed = tuple((i, -i) for i in range(20))
    def move(self, game):
        assert self.seen[2, "x"] == (True, None, 2**70) and repr(self.seen[3, "x"][0]) == "False"
        assert self.fixed[19] == (19, -19) and self.row.maxlen == 20
        self.row.append(1)
        return ring(game, sum(self.row) >= 9)
)"},
    {"GlobalThatIsCapped", "proved", R"(
count = 0
def bot(game):
    global count
    count = min(count + 1, 3)
    return ring(game, count >= 9)
)"},
    {"GlobalMadeInAMove", "dies in 9", R"(
def bot(game):
    globals()["count"] = globals().get("count", 0) + 1
    return ring(game, count >= 9)
)"},
    {"DefaultArgument", "dies in 9", R"(
def bot(game, seen=[]):
    seen.append(0)
    return ring(game, len(seen) >= 9)
)"},
    {"KeywordDefault", "dies in 9", R"(
def bot(game, *, seen={"n": 0}):
    seen["n"] += 1
    return ring(game, seen["n"] >= 9)
)"},
    {"FunctionAttribute", "dies in 9", R"(
def bot(game):
    bot.count = getattr(bot, "count", 0) + 1
    return ring(game, bot.count >= 9)
)"},
    {"Closure", "dies in 9", R"(
def make():
    count = 0
    def bot(game):
        nonlocal count
        count += 1
        return ring(game, count >= 9)
    return bot
bot = make()
)"},
    {"ClosureMadeInAGame", "dies in 9", R"(
class bot:
    def __init__(self):
        count = 0
        def tick():
            nonlocal count
            count += 1
            return count
        self.tick = tick
    def move(self, game):
        return ring(game, self.tick() >= 9)
)"},
    {"Attribute", "dies in 9", R"(
class bot:
    def __init__(self):
        self.count = 0
    def move(self, game):
        self.count += 1
        return ring(game, self.count >= 9)
)"},
    {"ClassAttribute", "dies in 9", R"(
class bot:
    def __init__(self):
        pass
    def move(self, game):
        bot.count = getattr(bot, "count", 0) + 1
        return ring(game, bot.count >= 9)
)"},
    {"SlotsAndInheritance", "dies in 9", R"(
class Base:
    __slots__ = ("count",)
class Part(Base):
    __slots__ = ()
class bot:
    def __init__(self):
        self.part = Part()
    def move(self, game):
        self.part.count = getattr(self.part, "count", 0) + 1
        return ring(game, self.part.count >= 9)
)"},
    {"ChangeOfClass", "dies in 2", R"(
class Calm:
    def step(self):
        self.__class__ = Wild
class Wild:
    def step(self):
        return True
mood = Calm()
def bot(game):
    return ring(game, mood.step())
)"},
    {"ImportedHelper", "dies in 9", R"(
import helper
def bot(game):
    return ring(game, helper.tick() >= 9)
)"},
    {"HelperOfAPackage", "dies in 9", R"(
from package.helper import tick
def bot(game):
    return ring(game, tick() >= 9)
)"},
    {"BoundMethodOfAList", "dies in 9", R"(
push, size = (lambda seen: (seen.append, seen.__len__))([])
def bot(game):
    push(0)
    return ring(game, size() >= 9)
)"},
    {"Partial", "dies in 9", R"(
import functools
def push(seen):
    seen.append(0)
    return len(seen)
tick = functools.partial(push, [])
def bot(game):
    return ring(game, tick() >= 9)
)"},
    {"Decorator", "dies in 9", R"(
def counted(function):
    def wrapper(game):
        wrapper.calls += 1
        return function(game)
    wrapper.calls = 0
    return wrapper
@counted
def bot(game):
    return ring(game, bot.calls >= 9)
)"},
    {"CachedList", "dies in 9", R"(
from functools import cache
@cache
def seen():
    return []
def bot(game):
    seen().append(0)
    return ring(game, len(seen()) >= 9)
)"},
    {"StaleCache", "dies in 2", R"(
import functools
head = None
@functools.lru_cache(maxsize=4)
def first_head():
    return head
def bot(game):
    global head
    head = game["snake"][0]
    return ring(game, first_head() != head)
)"},
    {"HarmlessCache", "proved", R"(
import functools
@functools.lru_cache
def area(width, height):
    return width * height
def bot(game):
    return ring(game, area(game["width"], game["height"]) != 6)
)"},
    {"CachedProperty", "dies in 9", R"(
import functools
class Part:
    @functools.cached_property
    def seen(self):
        return []
class bot:
    def __init__(self):
        self.part = Part()
    def move(self, game):
        self.part.seen.append(0)
        return ring(game, len(self.part.seen) >= 9)
)"},
    {"SharedList", "dies in 9", R"(
class bot:
    def __init__(self):
        self.a = self.b = []
    def move(self, game):
        self.a.append(0)
        return ring(game, len(self.b) >= 9)
)"},
    {"IdentityOfAConstant", "proved", R"(
UP = (0, -1)
class bot:
    def __init__(self):
        self.step = UP
    def move(self, game):
        self.other = game["fruit"]
        return ring(game, self.step is not UP)
)"},
    {"ItemMovedBetweenLists", "dies in 9", R"(
a, b = [0] * 9, []
def bot(game):
    b.insert(0, a.pop())
    return ring(game, not a)
)"},
    {"KeyRenamed", "dies in 9", R"(
state = {"": True}
def bot(game):
    state[state.popitem()[0] + "x"] = True
    return ring(game, "x" * 9 in state)
)"},
    {"EqualButOfAnotherType", "dies in 3", R"(
value = 1
def bot(game):
    global value
    was, value = value, {int: True, bool: 1.0, float: 1}[type(value)]
    return ring(game, type(was) is float)
)"},
    {"EqualButAnotherObject", "dies in 9", R"(
class Node:
    def __init__(self, cost):
        self.cost = cost
    def __eq__(self, other):
        return True
node = Node(0)
def bot(game):
    global node
    node = Node(node.cost + 1)
    return ring(game, node.cost >= 9)
)"},
    {"OrderOfADictionary", "dies in 9", R"(
turns = dict.fromkeys("ihgfedcbaz")
def bot(game):
    first = next(iter(turns))
    turns[first] = turns.pop(first)
    return ring(game, first == "a")
)"},
    {"OrderOfAttributes", "proved", R"(
class bot:
    def __init__(self):
        self.z = self.a = None
    def move(self, game):
        self.a = game["fruit"]
        return ring(game, list(vars(self)) != ["z", "a"])
)"},
    {"Collections", "dies in 9", R"(
from collections import Counter, OrderedDict, defaultdict, deque
class bot:
    def __init__(self):
        self.queue, self.counts, self.order = deque(maxlen=2), Counter(), OrderedDict(a=0, b=0)
        self.lists = defaultdict(list)
    def move(self, game):
        self.queue.append(0)
        self.counts["n"] += 1
        self.order.move_to_end(next(iter(self.order)))
        self.lists[self.counts["n"] % 2].append(0)
        return ring(game, len(self.queue) == 2 and len(self.lists[1]) == 5 and list(self.order) == ["b", "a"])
)"},
    {"Bytes", "dies in 9", R"(
import array
raw, numbers = bytearray(1), array.array("i", [0])
def bot(game):
    raw[0] += 1
    numbers[0] += 1
    return ring(game, raw[0] + numbers[0] >= 18)
)"},
    {"HugeNumber", "dies in 9", R"(
count = 2**70
def bot(game):
    global count
    count += 1
    return ring(game, count >= 2**70 + 9)
)"},
    {"DataclassesAndEnums", "dies in 9", R"(
import dataclasses, enum, typing
class Way(enum.Enum):
    UP = enum.auto()
class Pair(typing.NamedTuple):
    x: int
    way: Way
@dataclasses.dataclass(frozen=True)
class Cell:
    x: int
    way: Way
@dataclasses.dataclass
class Plan:
    cells: typing.Dict[Cell, Pair] = dataclasses.field(default_factory=dict)
class bot:
    def __init__(self):
        self.plan = Plan()
    def move(self, game):
        self.plan.cells[Cell(len(self.plan.cells), Way.UP)] = Pair(0, Way.UP)
        return ring(game, len(self.plan.cells) >= 9 and self.plan.cells[Cell(0, Way.UP)].way is Way.UP)
)"},
    {"LongLinkedList", "dies in 9", R"(
class bot:
    def __init__(self):
        self.node = None
        for _ in range(8):
            self.node = [self.node]
    def move(self, game):
        was, self.node = self.node, self.node and self.node[0]
        return ring(game, was is None)
)"},
    {"WriteThroughAnAlias", "dies in 9", R"(
seen = []
def bot(game):
    mine = []
    mine = seen
    mine.append(0)
    return ring(game, len(seen) >= 9)
)"},
    {"WriteByAnOperator", "dies in 9", R"(
seen = []
def bot(game):
    mine = seen
    mine += [0]
    return ring(game, len(seen) >= 9)
)"},
    {"WriteInsideANewList", "dies in 9", R"(
seen = [0]
def bot(game):
    mine = [seen]
    mine[0][0] += 1
    return ring(game, seen[0] >= 9)
)"},
    {"WriteByALambda", "dies in 9", R"(
seen = []
push = lambda: seen.append(0)
def bot(game):
    push()
    return ring(game, len(seen) >= 9)
)"},
    {"WriteByALibrary", "dies in 9", R"(
from heapq import heappush
seen = []
def bot(game):
    heappush(seen, 0)
    return ring(game, len(seen) >= 9)
)"},
    {"WriteByALookup", "dies in 9", R"(
import collections
seen = collections.defaultdict(int)
def bot(game):
    seen[len(seen)]
    return ring(game, len(seen) >= 9)
)"},
    {"WriteByAMethodKeptInAMove", "dies in 9", R"(
seen, push = [], None
def start():
    global push
    push = seen.append
def bot(game):
    push or start()
    push(0)
    return ring(game, len(seen) >= 9)
)"},
    {"NewGameIsTrueOnce", "dies in 2", R"(
def bot(game):
    return ring(game, not game["new_game"])
)"},
    {"NewGameResetsACounter", "dies in 9", R"(
def bot(game):
    global count
    count = 1 if game["new_game"] else count + 1
    return ring(game, count >= 9)
)"},
    {"RequestThatIsChanged", "proved", R"(
def bot(game):
    game["walls"].append(0)
    game["fruit"].append(0)
    game["snake"][-1].append(0)
    return ring(game, len(game["walls"] + game["fruit"] + game["snake"][-1]) != 7)
)"},
    {"LogsAndBanners", "proved", R"(
import logging, sys, time
logging.basicConfig(level="INFO")
log = logging.getLogger(__name__)
print("up")
if __name__ == "__main__":
    time.time()
def bot(game):
    print("left")
    sys.stdout.write("down")
    log.info("move")
    return ring(game, False)
)"},
    {"CacheThatTellsOneFromTrue", "dies in 1", R"(
import functools
@functools.cache
def kind(value):
    return type(value)
def bot(game):
    return ring(game, kind(1) is not kind(True))
)"},
    {"SingletonByAMetaclass", "dies in 9", R"(
class Meta(type):
    made = {}
    def __call__(cls):
        if cls not in cls.made: cls.made[cls] = super().__call__()
        return cls.made[cls]
class Clock(metaclass=Meta):
    n = 0
def bot(game):
    Clock().n += 1
    return ring(game, Clock().n >= 9)
)"},
    {"NamespaceThatIsShared", "dies in 9", R"(
class Clock:
    shared = {"n": 0}
    def __init__(self): self.__dict__ = self.shared
def bot(game):
    Clock().n += 1
    return ring(game, Clock().n >= 9)
)"},
    {"AttributeOfAnEnum", "dies in 9", R"(
import enum
class Way(enum.IntEnum):
    A = 1
    def __init__(self, v): self.uses = 0
def bot(game):
    Way.A.uses += 1
    return ring(game, Way.A.uses >= 9)
)"},
    {"AbstractClass", "proved", R"(
import abc
class Base(abc.ABC):
    @abc.abstractmethod
    def move(self, game): ...
class bot(Base):
    def move(self, game):
        return ring(game, False)
)"},
};

const Case kPythonDoubts[] = {
    {"Generator", "`bot.ticks` is of type generator (bot.py, line 3)", R"(
ticks = (n for n in range(10**9))
def bot(game):
    return ring(game, next(ticks) < 0)
)"},
    {"GeneratorOfAGame", "`self.ticks` is of type generator (bot.py, line 5)", R"(
class bot:
    def __init__(self):
        self.ticks = (n for n in range(10**9))
    def move(self, game):
        return ring(game, next(self.ticks) > 99)
)"},
    {"Iterator", "is of type count (bot.py, line 4)", R"(
import itertools
ticks = itertools.count()
def bot(game):
    return ring(game, next(ticks) < 0)
)"},
    {"Queue", "`self.plan` is of type Queue (bot.py, line 6)", R"(
import queue
class bot:
    def __init__(self):
        self.plan = queue.Queue()
    def move(self, game):
        return ring(game, False)
)"},
    {"SharedAttributes", "a view of another object's data", R"(
class bot:
    def __init__(self):
        self.view = vars(self)
    def move(self, game):
        return ring(game, False)
)"},
    {"ImportInAMove", "it imports helper during a move", R"(
def bot(game):
    import helper
    return ring(game, helper.tick() < 0)
)"},
    {"Clock", "it reads the clock: time.time (bot.py, line 5)", R"(
import time
def bot(game):
    return ring(game, time.time() < 0)
)"},
    {"ClockByName", "it reads the clock: time.monotonic (bot.py, line 5)", R"(
from time import monotonic as now
def bot(game):
    return ring(game, now() < 0)
)"},
    {"ClockAtImport", "it reads the clock: datetime.datetime.now (bot.py, line 4)", R"(
import datetime
DAY = datetime.datetime.now().day
def bot(game):
    return ring(game, DAY > 31)
)"},
    {"OtherChance", "os.urandom (bot.py, line 5)", R"(
import os
def bot(game):
    return ring(game, os.urandom(8) == bytes(8))
)"},
    {"File", "it opens a file (bot.py, line 4)", R"(
def bot(game):
    return ring(game, open("ring.py").read() == "")
)"},
    {"FileByPathlib", "it opens a file (bot.py, line 5)", R"(
from pathlib import Path
def bot(game):
    return ring(game, Path("ring.py").read_text() == "")
)"},
    {"FileThatMayExist", "it uses files (bot.py, line 5)", R"(
from pathlib import Path
def bot(game):
    return ring(game, Path("flag").exists())
)"},
    {"Environment", "it changes its environment (bot.py, line 5)", R"(
import os
def bot(game):
    os.environ["SEEN"] = "1"
    return ring(game, False)
)"},
    {"Socket", "it uses sockets: socket.socketpair (bot.py, line 5)", R"(
import socket
def bot(game):
    socket.socketpair()
    return ring(game, False)
)"},
    {"Thread", "it uses threads or processes: threading.Thread (bot.py, line 5)", R"(
import threading
def bot(game):
    threading.Thread(target=int).start()
    return ring(game, False)
)"},
    {"AttributeOfALibrary", "in `count`; use a variable of your own (bot.py, line 5)", R"(
import math
def bot(game):
    math.count = 1
    return ring(game, False)
)"},
    {"LibraryThatIsNotKnown", "ouro cannot see into: decimal.getcontext (bot.py, line 5)", R"(
import decimal
def bot(game):
    decimal.getcontext().prec += 1
    return ring(game, False)
)"},
    {"LibraryByName", "ouro cannot see into: importlib.import_module (bot.py, line 5)", R"(
import importlib
def bot(game):
    return ring(game, importlib.import_module("time").time() < 0)
)"},
    {"Address", "it uses id(), which differs from run to run (bot.py, line 4)", R"(
def bot(game):
    return ring(game, id(game) == 0)
)"},
    {"HashOfAString", "hash() of a string or an object, which differs from run to run (bot.py, line 4)", R"(
def bot(game):
    return ring(game, hash("up") == 0)
)"},
    {"ClockByADate", "it reads the clock: datetime.date.today (bot.py, line 5)", R"(
from datetime import date, datetime
def bot(game):
    return ring(game, datetime(2000,1,1).date().today().day > 31)
)"},
    {"HashByItsMethod", "which differs from run to run (bot.py, line 4)", R"(
def bot(game):
    return ring(game, "up".__hash__() % 10**9 == 0)
)"},
    {"NotANumber", "`self.best` is NaN; use None (bot.py, line 5)", R"(
class bot:
    def __init__(self):
        self.best = float("nan")
    def move(self, game):
        return ring(game, False)
)"},
};

const Case kPythonLibraries[] = {
    {"AttributeOfAFunction", "a library's object, in `seen`; use a variable of your own (bot.py, line 5)", R"(
from json import dumps
def bot(game):
    dumps.seen = True
    return ring(game, False)
)"},
    {"AttributeOfAClass", "in `seen`; use a variable of your own (bot.py, line 5)", R"(
from fractions import Fraction
def bot(game):
    setattr(type(Fraction(1)), "seen", True)
    return ring(game, False)
)"},
    {"AttributeOfALogger", "in `seen`; use a variable of your own (bot.py, line 5)", R"(
import logging
def bot(game):
    logging.getLogger("bot").seen = True
    return ring(game, False)
)"},
    {"AttributeOfAMarker", "in `__setattr__`; use a variable of your own (bot.py, line 5)", R"(
import dataclasses
def bot(game):
    object.__setattr__(dataclasses.MISSING, "seen", True)
    return ring(game, False)
)"},
    {"ListLeftOnAFunction", "in `seen`; use a variable of your own (bot.py, line 4)", R"(
import re
re.compile.seen = []
def bot(game):
    return ring(game, re.compile.seen.append(0))
)"},
    {"NamespaceOfAModule", "in `__dict__`; use a variable of your own (bot.py, line 5)", R"(
import math
def bot(game):
    vars(math)["seen"] = True
    return ring(game, False)
)"},
    {"PrivatePart", "in `_data`; use a variable of your own (bot.py, line 5)", R"(
import os
def bot(game):
    os.environ._data[b"SEEN"] = b"1"
    return ring(game, False)
)"},
    {"Builtins", "in `seen`; use a variable of your own (bot.py, line 5)", R"(
import builtins
def bot(game):
    builtins.seen = True
    return ring(game, False)
)"},
    {"BuiltinsOfTheModule", "it may keep state in `__builtins__` (bot.py, line 4)", R"(
def bot(game):
    __builtins__["seen"] = True
    return ring(game, False)
)"},
    {"Docstring", "in `__doc__`; use a variable of your own (bot.py, line 4)", R"(
def bot(game):
    bot.__doc__ = "seen"
    return ring(game, False)
)"},
    {"ListOfALibrary", "ouro cannot see into: json.encoder.ESCAPE_DCT (bot.py, line 5)", R"(
import json
def bot(game):
    return ring(game, len(json.encoder.ESCAPE_DCT) > 99)
)"},
    {"ArgumentsAndPath", "dies in 9", R"(
import sys
def bot(game):
    sys.argv.append("seen")
    sys.path.append("seen")
    return ring(game, (sys.argv + sys.path).count("seen") >= 18)
)"},
    {"ListInAnOperator", "dies in 9", R"(
import operator
def push(seen):
    seen.append(0)
    return len(seen)
tick = operator.methodcaller("__call__", [])
def bot(game):
    return ring(game, tick(push) >= 9)
)"},
    {"ListInAField", "dies in 9", R"(
import dataclasses
seen = dataclasses.field(default=[])
def bot(game):
    seen.default.append(0)
    return ring(game, len(seen.default) >= 9)
)"},
    {"LevelOfALogger", "settings: logging.Logger.setLevel; do that at the top of the file (bot.py, line 6)",
     R"(
import logging
log = logging.getLogger("bot")
def bot(game):
    log.setLevel(10)
    return ring(game, not log.isEnabledFor(10))
)"},
    {"HandlersOfALogger", "in `handlers`; use a variable of your own (bot.py, line 5)", R"(
import logging
def bot(game):
    logging.root.handlers.clear()
    return ring(game, False)
)"},
    {"HandlerWithState",
     "it hands code of its own to `logging`, where ouro cannot see its state (bot.py, line 8)", R"(
import logging
class Counter(logging.Handler):
    def emit(self, record):
        self.seen = True
logging.getLogger("bot").setLevel(10)
logging.basicConfig(handlers=[Counter()])
def bot(game):
    return ring(game, logging.getLogger("bot").info("move"))
)"},
    {"LimitOfRecursion", "settings: sys.setrecursionlimit; do that at the top of the file (bot.py, line 5)",
     R"(
import sys
def bot(game):
    sys.setrecursionlimit(min(sys.getrecursionlimit() + 1, 10**6))
    return ring(game, False)
)"},
    {"SetUpAtTheTop", "proved", R"(
import logging, sys, warnings
sys.path.insert(0, "package")
warnings.simplefilter("error")
log = logging.getLogger(__name__)
if not log.handlers:
    handler = logging.FileHandler("bot.log")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log.addHandler(handler)
log.setLevel(logging.DEBUG)
log.propagate = False
def bot(game):
    if log.isEnabledFor(logging.DEBUG):
        log.debug("%s", game)
    return ring(game, "--wild" in sys.argv)
)"},
    {"SetUpForEachGame", "proved", R"(
import logging, sys
class bot:
    def __init__(self):
        sys.setrecursionlimit(5000)
        logging.basicConfig(level=logging.INFO, stream=sys.stdout)
        self.log = logging.getLogger("bot")
        self.log.setLevel("INFO")
    def move(self, game):
        self.log.info("move")
        return ring(game, False)
)"},
    {"AttributesOfItsOwn", "proved", R"(
import dataclasses, types
@dataclasses.dataclass(frozen=True)
class Cell:
    _x: int
    def __post_init__(self):
        object.__setattr__(self, "_x", abs(self._x))
def bot(game):
    eval = types.SimpleNamespace()
    eval.cell = Cell(-1)
    return ring(game, vars(eval)["cell"]._x != 1 or "game" not in vars())
)"},
};

const Case kPythonIdentity[] = {
    {"OfTuples", "it uses `is` on a value of type tuple from an earlier move; use == (bot.py, line 8)", R"(
class bot:
    def __init__(self):
        self.a = self.b = tuple([1, 2])
    def move(self, game):
        self.fruit = game["fruit"]
        return ring(game, self.a is not self.b and self.a != self.b)
)"},
    {"OfStrings", "`is` on a value of type str from an earlier move; use == (bot.py, line 6)", R"(
last = None
def bot(game):
    global last
    was, last = last is str(game["fruit"]), str(game["fruit"])
    return ring(game, was)
)"},
    {"OfFloats", "`is` on a value of type float from an earlier move; use == (bot.py, line 7)", R"(
class bot:
    def __init__(self):
        self.a, self.b = float("1.5"), float("1.5")
    def move(self, game):
        return ring(game, self.a is self.b)
)"},
    {"OfLargeNumbers", "`is` on a value of type int from an earlier move; use == (bot.py, line 7)", R"(
class bot:
    def __init__(self):
        self.a, self.b = int("999"), int("999")
    def move(self, game):
        return ring(game, self.a is self.b)
)"},
    {"ByALibrary", "ouro cannot see into: operator.is_ (bot.py, line 5)", R"(
import operator
def bot(game):
    return ring(game, operator.is_(game, ring))
)"},
    {"InAChain", "`is` in a chain of comparisons; use `and` (bot.py, line 4)", R"(
def bot(game):
    return ring(game, game is ring is bot)
)"},
    {"OfConstants", "proved", R"(
import enum
UP, CALM, FAR, MANY = (0, -1), "very calm", float("inf"), 10**30
Way = enum.Enum("Way", "A B")
class bot:
    def __init__(self):
        self.parts, self.none = [UP, CALM, FAR, MANY, Way.A, 7, int], None
    def move(self, game):
        self.fruit = tuple(game["fruit"])
        same = [a is b for a, b in zip(self.parts, [UP, CALM, FAR, MANY, Way.A, 7, int])]
        return ring(game, not all(same) or self.none is not None or self.fruit is UP)
)"},
    {"OfACopyOfAConstant", "dies in 9", R"(
UP = "u"
class bot:
    def __init__(self):
        self.way, self.count = "U".lower(), 0
    def move(self, game):
        self.count = min(self.count + 1, 9)
        return ring(game, self.count == 9 and self.way is not UP)
)"},
    {"WithinOneMove", "proved", R"(
def bot(game):
    cells = [tuple(cell) for cell in game["snake"]]
    return ring(game, sum(cell is cells[0] for cell in cells) != 1)
)"},
    {"OfCombinedFlags", "dies in 9", R"(
import enum
Way = enum.Flag("Way", "A B")
class bot:
    def __init__(self):
        self.ways, self.count = Way.A | Way.B, 0
    def move(self, game):
        self.count = min(self.count + 1, 9)
        return ring(game, self.count == 9 and self.ways == Way.A | Way.B)
)"},
};

const Case kPythonSets[] = {
    {"TextOfASet", "order of a set", R"(
def bot(game):
    global first
    first = str({"b", "a"})[2]
    return ring(game, False)
)"},
    {"TextOfASetOfNumbers", "dies in 1", R"(
def bot(game):
    return ring(game, str({8, 1} | set()) == "{8, 1}" and str(set()) == 'set()')
)"},
    {"TextOfAnObject", "no __repr__", R"(
class Node:
    pass
def bot(game):
    first, second = Node(), Node()
    return ring(game, min(first, second, key=str) is None)
)"},
    {"TextOfAnObjectThatInheritsOne", "proved", R"(
import dataclasses
class Plain:
    pass
@dataclasses.dataclass
class Named:
    x: int
class Both(Plain, Named):
    pass
def bot(game):
    return ring(game, f"{Both(1)}" != 'Both(x=1)')
)"},
    {"OfStrings", "order of a set, which can differ from run to run; use sorted() (bot.py, line 4)", R"(
def bot(game):
    return ring(game, list({"a", "b", "c"}) == ["c", "b", "a"])
)"},
    {"OfEnums", "order of a set, which can differ from run to run; use sorted() (bot.py, line 7)", R"(
import enum
Way = enum.Enum("Way", "A B")
WAYS = frozenset(Way)
def bot(game):
    return ring(game, next(iter(WAYS)) is Way.B)
)"},
    {"OfObjectsThatHashAString",
     "order of a set, which can differ from run to run; use sorted() (bot.py, line 8)", R"(
import dataclasses
@dataclasses.dataclass(frozen=True)
class Way:
    name: str
def bot(game):
    return ring(game, set(map(Way, "ab")).pop().name == "b")
)"},
    {"FromKeys", "order of a set, which can differ from run to run; use sorted() (bot.py, line 4)", R"(
def bot(game):
    return ring(game, max(dict(a=0, b=0, c=0).keys() - "c", key=len) == "b")
)"},
    {"FromAnOperator", "order of a set, which can differ from run to run; use sorted() (bot.py, line 4)", R"(
def bot(game):
    return ring(game, [*(set("a") | set("b"))][0] == "b")
)"},
    {"AtImport", "order of a set, which can differ from run to run; use sorted() (bot.py, line 3)", R"(
WAYS = list({"a", "b"})
def bot(game):
    return ring(game, WAYS[0] == "b")
)"},
    {"KeptFromAnEarlierMove",
     "order of a set, which can differ from run to run; use sorted() (bot.py, line 7)", R"(
class bot:
    def __init__(self):
        self.cells = {0, 8}
    def move(self, game):
        return ring(game, list(self.cells) == [8, 0])
)"},
    {"UnpackedFromAKeptOne",
     "order of a set, which can differ from run to run; use sorted() (bot.py, line 7)", R"(
class bot:
    def __init__(self):
        self.cells = {0, 8}
    def move(self, game):
        return ring(game, list({*self.cells}) == [8, 0])
)"},
    {"InCompiledText", "it compiles code, which ouro cannot watch (bot.py, line 4)", R"(
def bot(game):
    return ring(game, eval("[*{'a', 'b'}]") == [])
)"},
    {"WhoseOrderDoesNotMatter", "proved", R"(
WAYS = {"a", "b", "c"}
def bot(game):
    return ring(game, min(WAYS) != "a" or sum(len(way) for way in WAYS) != 3)
)"},
    {"ThatIsSorted", "proved", R"(
def bot(game):
    return ring(game, sorted(set("jihgfedcba"))[0] != "a")
)"},
    {"OfNumbers", "proved", R"(
CELLS = {(x, y) for x in range(9) for y in range(9)}
def bot(game):
    return ring(game, len([cell for cell in CELLS - {(0, 0)}]) != 80)
)"},
    {"AsState", "dies in 9", R"(
class bot:
    def __init__(self):
        self.seen = set()
    def move(self, game):
        self.seen.add(str(len(self.seen)))
        return ring(game, len(self.seen) >= 9)
)"},
    {"ViewsWorkAsUsual", "proved", R"(
D = {"a": 1, "b": 2}
KEYS = D.keys()
def bot(game):
    k, i = D.keys(), D.items()
    ok = len(k) == 2 and "a" in k and k == {"a", "b"} and {"a", "b"} == k and {"a"} < k and dict(i) == D and [*k] == ["a", "b"] and k & KEYS == k and {"a", "c"} - k == {"c"} and ",".join(k) == "a,b" and k.isdisjoint("z") and bool(k)
    s = {"a", "z"}
    s -= k
    return ring(game, not ok or s != {"z"})
)"},
    {"MadeByAnOperatorAndKept", "dies in 9", R"(
free = set(range(20)) - {0}
def bot(game):
    free.remove(len(free))
    return ring(game, len(free) <= 10)
)"},
    {"FromKeysByALibrary", "order of a set, which can differ from run to run; use sorted() (bot.py, line 6)",
     R"(
import functools, operator
def bot(game):
    both = functools.reduce(operator.and_, [ways.keys() for ways in [dict(a=0, b=0)] * 2])
    return ring(game, list(both) == ["b", "a"])
)"},
    {"PoppedAndPutBack", "order of a set, which can differ from run to run; use sorted() (bot.py, line 5)",
     R"(
WAYS = set(range(100))
def bot(game):
    way = WAYS.pop()
    WAYS.add(way)
    return ring(game, way < 0)
)"},
};

const Case kPythonDice[] = {
    {"Rare", "dies in 1", R"(
import random
def bot(game):
    return ring(game, random.random() < 1e-12)
)"},
    {"RareAtTheTop", "dies in 1", R"(
from random import random
def bot(game):
    return ring(game, 1 - 1e-12 < random())
)"},
    {"NarrowBand", "dies in 1", R"(
import random
def bot(game):
    return ring(game, 0.5 < random.uniform(0, 2) < 0.5 + 1e-9)
)"},
    {"ComparedTwice", "proved", R"(
import random
def bot(game):
    roll = random.random()
    return ring(game, roll < 0.3 and roll > 0.6)
)"},
    {"ScaledToAnIndex", "dies in 1", R"(
import random
def bot(game):
    return ring(game, int(random.random() * 50) == 37)
)"},
    {"NeverOne", "proved", R"(
import random
def bot(game):
    return ring(game, int(random.random() * 3) == 3)
)"},
    {"Choice", "dies in 1", R"(
import random
def bot(game):
    return ring(game, random.choice(range(50)) == 37)
)"},
    {"Ranges", "dies in 1", R"(
import random
def bot(game):
    return ring(game, (random.randint(1, 9), random.randrange(0, 20, 5)) == (7, 15))
)"},
    {"Shuffle", "dies in 1", R"(
import random
def bot(game):
    order = [1, 2, 3, 4]
    random.shuffle(order)
    return ring(game, order == [3, 1, 4, 2])
)"},
    {"Sample", "dies in 1", R"(
import random
def bot(game):
    return ring(game, random.sample(range(6), 2) == [4, 1])
)"},
    {"Weights", "dies in 1", R"(
import random
def bot(game):
    return ring(game, random.choices([False, True], [1, 1e-9])[0])
)"},
    {"WeightOfNothing", "proved", R"(
import random
def bot(game):
    return ring(game, random.choices([False, True, False], [1, 0, 1])[0])
)"},
    {"OwnGenerator", "dies in 1", R"(
import random
class bot:
    def __init__(self):
        self.dice = random.Random()
    def move(self, game):
        return ring(game, self.dice.randrange(50) == 37)
)"},
    {"RolledAtTheStart", "dies in 9", R"(
import random
class bot:
    def __init__(self):
        self.limit, self.count = random.choice([99, 9, 12]), 0
    def move(self, game):
        self.count += 1
        return ring(game, self.count >= self.limit)
)"},
    {"RunOfLuck", "dies in 4", R"(
import random
sixes = 0
def bot(game):
    global sixes
    sixes = sixes + 1 if random.randint(1, 6) == 6 else 0
    return ring(game, sixes == 4)
)"},
    {"Seeded", "proved", R"(
import random
def bot(game):
    return ring(game, random.Random(1).random() != random.Random(1).random())
)"},
    {"TooMany", "over 2,000 ways, so they were sampled (bot.py, line 5)", R"(
import random
def bot(game):
    return ring(game, random.randrange(10**9) == 12345)
)"},
    {"RolledUntilItSuits", "over 2,000 ways, so they were sampled (bot.py, line 5)", R"(
import random
def bot(game):
    while random.randrange(2):
        pass
    return ring(game, False)
)"},
    {"ExactValue", "the exact value of random(), so that was sampled; only compare it (bot.py, line 5)", R"(
import random
def bot(game):
    return ring(game, random.random() ** 2 > 1)
)"},
    {"ValueThatIsKept", "`self.roll` is a result of random()", R"(
import random
class bot:
    def __init__(self):
        self.roll = random.random()
    def move(self, game):
        return ring(game, self.roll > 1)
)"},
    {"RolledAtImport",
     "while it is imported, so one outcome stood for all; roll them in __init__ (bot.py, line 4)", R"(
import random
FAULTY = random.random() < 1e-9
def bot(game):
    return ring(game, FAULTY)
)"},
    {"SeedThatIsIgnored", "dies in 1", R"(
import random
def bot(game):
    return ring(game, random.SystemRandom(1).randrange(50) == 37)
)"},
    {"ChoiceOfNothing", "proved", R"(
import random
def bot(game):
    try:
        return random.choice([])
    except IndexError:
        return ring(game, False)
)"},
    {"Bell", "the exact value of random(), so that was sampled; only compare it (bot.py, line 5)", R"(
import random
def bot(game):
    return ring(game, random.gauss(0, 1) > 99)
)"},
    {"Bits", "dies in 1", R"(
import random
def bot(game):
    return ring(game, random.getrandbits(2) == 3 and random.randbytes(1) == b"x")
)"},
    {"PassesForAFloat", "dies in 1", R"(
import random
def bot(game):
    return ring(game, isinstance(random.random(), float))
)"},
    {"SeededBell", "dies in 9", R"(
import random
class bot:
    def __init__(self):
        self.r = random.Random(3)
        t = random.Random(3); self.ninth = [t.gauss(0, 1) for _ in range(9)][-1]
    def move(self, game):
        return ring(game, self.r.gauss(0, 1) == self.ninth)
)"},
};

const Case kNumpy[] = {
    {"Array", "dies in 9", R"(
import numpy as np
visits = np.zeros((2, 3))
def bot(game):
    visits[1, 2] += 1
    return ring(game, visits.sum() >= 9)
)"},
    {"ArrayOfAGame", "dies in 9", R"(
import numpy as np
class bot:
    def __init__(self):
        self.visits = np.zeros(6, dtype=np.uint8).reshape(2, 3)
        self.total = np.int64(0)
    def move(self, game):
        self.visits[1, 2] += 1
        self.total += 1
        return ring(game, self.visits.sum() + self.total >= 18)
)"},
    {"ImportedView", "dies in 9", R"(
import numpy as np
grid = np.zeros((2, 3))
row = grid[1]
def bot(game):
    row[0] += 1
    return ring(game, grid.sum() >= 9)
)"},
    {"ConstantArray", "proved", R"(
from numpy import array, argmax
WEIGHTS = array([0.5, 2.0])
def bot(game):
    return ring(game, argmax(WEIGHTS) != 1)
)"},
    {"ViewMadeInAGame", "a view of another object's data (bot.py, line 7)", R"(
import numpy as np
class bot:
    def __init__(self):
        self.grid = np.zeros((2, 3))
        self.row = self.grid[1]
    def move(self, game):
        self.row[0] += 1
        return ring(game, self.grid.sum() > 99)
)"},
    {"Dice", "numpy.random.rand (bot.py, line 5)", R"(
import numpy as np
def bot(game):
    return ring(game, np.random.rand() < 1e-12)
)"},
    {"Leftovers", "numpy.empty (bot.py, line 5)", R"(
import numpy as np
def bot(game):
    return ring(game, np.empty(3)[0] == 0.123)
)"},
    {"Generator", "numpy.random.default_rng (bot.py, line 4)", R"(
from numpy.random import default_rng
rng = default_rng()
def bot(game):
    return ring(game, rng.random() < 1e-12)
)"},
    {"LeftoversOfAMask", "numpy.zeros would do: numpy.add (bot.py, line 5)", R"(
import numpy as np
def bot(game):
    return ring(game, np.add([1.0], 1, where=False)[0] == 0.123)
)"},
    {"LeftoversOfTheClass", "numpy.zeros would do: numpy.ndarray (bot.py, line 5)", R"(
import numpy as np
def bot(game):
    return ring(game, np.ndarray(3)[0] == 0.123)
)"},
    {"DiceOfMatrices", "numpy.matlib.rand (bot.py, line 5)", R"(
import numpy.matlib
def bot(game):
    return ring(game, numpy.matlib.rand(1)[0, 0] < 1e-12)
)"},
    {"Transposed", "`self.grid` is of type ndarray, and no plain block of numbers (bot.py, line 6)", R"(
import numpy as np
class bot:
    def __init__(self):
        self.grid = np.zeros((2, 3)).T
    def move(self, game):
        return ring(game, False)
)"},
};

}  // namespace

class Python : public testing::TestWithParam<Case> {};

TEST_P(Python, GetsItsTrueVerdict) { expect_verdict(check_python(GetParam().source), GetParam().expected); }

INSTANTIATE_TEST_SUITE_P(State, Python, testing::ValuesIn(kPythonState), name_of);
INSTANTIATE_TEST_SUITE_P(Doubts, Python, testing::ValuesIn(kPythonDoubts), name_of);
INSTANTIATE_TEST_SUITE_P(Libraries, Python, testing::ValuesIn(kPythonLibraries), name_of);
INSTANTIATE_TEST_SUITE_P(Identity, Python, testing::ValuesIn(kPythonIdentity), name_of);
INSTANTIATE_TEST_SUITE_P(Sets, Python, testing::ValuesIn(kPythonSets), name_of);
INSTANTIATE_TEST_SUITE_P(Dice, Python, testing::ValuesIn(kPythonDice), name_of);

// Cells hash alike in every process, so a bot may rely on the order of a set of them that it has just made.
TEST(PythonSets, HaveTheOrderThatTheyHaveWithoutTheDriver) {
  const Shell shell;
  shell.write("orders.py", R"(
import copy, random
def orders():
    dice, found = random.Random(1), []
    cell = lambda: (dice.randrange(9), dice.randrange(9))
    sets = [set(), frozenset(), {(0, 1), (1, 0), (0, -1), (-1, 0)}, {9, 33, 2, 17, 64, 5}]
    for _ in range(5000):
        a, b, cells = dice.choice(sets), dice.choice(sets), [cell() for _ in range(dice.randrange(30))]
        if hasattr(a, "add"):
            dice.choice([lambda: a.add(cell()), lambda: a.discard(cell()), lambda: a and a.pop(), lambda: a.update(cells),
                         lambda: a.__isub__(b), lambda: a.__ixor__(b), lambda: a.intersection_update(b)])()
        made = dice.choice([
            lambda: {part for part in cells}, lambda: {cell(), cell(), cell(), cell(), cell()}, lambda: {cell(), cell()},
            lambda: set(a), lambda: frozenset(a), lambda: a | b, lambda: a & b, lambda: a - b, lambda: a ^ b, a.copy,
            lambda: a.union(cells), lambda: a.difference(cells), lambda: copy.copy(a), lambda: copy.deepcopy(a)])()
        sets = sets[-9:] + [made]
        found.append((list(a), list(made)))
    return found
)");
  shell.write("bot.py", R"(
from expected import ORDERS
from orders import orders
IS_ALIKE = str(orders()) == ORDERS
def move(game):
    x, y = game["snake"][0]
    return ["rd", "ul"][y][x] if IS_ALIKE else None
)");
  expect_verdict(
      shell.run(R"(python3 -c 'import orders; print(f"ORDERS = \"{orders.orders()}\"")' >expected.py &&
                              ouro check --python bot.py:move --board 2x2 --threads 1)"),
      "proved");
}

class Numpy : public testing::TestWithParam<Case> {};

// Debian's package of NumPy is for Debian's Python.
TEST_P(Numpy, GetsItsTrueVerdict) {
  expect_verdict(check_python(GetParam().source, "PATH=$(dirname $(command -v ouro)):/usr/bin:$PATH"),
                 GetParam().expected);
}

INSTANTIATE_TEST_SUITE_P(, Numpy, testing::ValuesIn(kNumpy), name_of);

}  // namespace ouro::test
