// JavaScript bots whose authors say that all their state is in their fields.
#include "cases.hpp"

namespace ouro::test {
namespace {

// The source follows the definition of `ring`, so its first line is line 3.
Ran check_node(const std::string& source, const std::string& options) {
  const Shell shell;
  shell.write("bot.js",
              R"(const ring = ({ snake: [[x, y]] }, faulty) => (faulty ? "ud"[y] : ["rrd", "ull"][y][x]);)"
              "\n" +
                  source + "module.exports = { bot };");
  return shell.run("ouro check --node bot.js:bot --board 3x2 --threads 1 " + options);
}

const Case kNodeCases[] = {
    {"Nothing", "proved", R"(
const bot = (game) => ring(game, false);
)"},
    {"Field", "dies in 9", R"(
class bot {
  count = 0;
  move(game) {
    return ring(game, ++this.count >= 9);
  }
}
)"},
    {"FieldThatIsCapped", "proved", R"(
class bot {
  count = 0;
  move(game) {
    this.count = Math.min(this.count + 1, 3);
    return ring(game, this.count > 3);
  }
}
)"},
    {"Containers", "dies in 9", R"(
class bot {
  seen = new Set();
  counts = new Map([["n", 0n]]);
  grid = new Float32Array(2);
  move(game) {
    this.seen.add([this.seen.size]);
    this.counts.set("n", this.counts.get("n") + 1n);
    this.grid[1] += 0.5;
    return ring(game, this.seen.size + Number(this.counts.get("n")) + this.grid[1] * 2 >= 27);
  }
}
)"},
    {"SharedArray", "dies in 9", R"(
class bot {
  a = [];
  b = this.a;
  move(game) {
    this.a.push(0);
    return ring(game, this.b.length >= 9);
  }
}
)"},
    {"OwnClasses", "dies in 9", R"(
class Base { count = 0; tick() { return ++this.count; } }
class Part extends Base {}
class bot {
  part = new Part();
  move(game) {
    return ring(game, this.part.tick() >= 9);
  }
}
)"},
    {"OldStyleClass", "dies in 9", R"(
function bot() { this.count = 0; }
bot.prototype.move = function (game) { return ring(game, ++this.count >= 9); };
)"},
    {"IdentityOfAConstant", "proved", R"(
const STEPS = { up: [0, -1] }, CALM = Symbol(), size = () => 0;
class bot {
  step = STEPS.up;
  mode = CALM;
  measure = size;
  move(game) {
    this.fruit = game.fruit;
    return ring(game, this.step !== STEPS.up || this.mode !== CALM || this.measure !== size);
  }
}
)"},
    {"OddValues", "proved", R"(
class bot {
  z = [NaN, -0, undefined, , Infinity];
  a = null;
  move(game) {
    this.a = game.fruit;
    return ring(game, 3 in this.z || !(2 in this.z) || 1 / this.z[1] > 0 || String(this.z) + Object.keys(this) !== "NaN,0,,,Infinityz,a");
  }
}
)"},
    {"NewGameIsTrueOnce", "dies in 2", R"(
const bot = (game) => ring(game, !game.new_game);
)"},
    {"Banners", "proved", R"(
console.log("up");
const bot = (game) => ring(game, console.log("left"));
)"},
    {"PrivateField", "`this` has private fields", R"(
class bot {
  #count = 0;
  move(game) {
    return ring(game, ++this.#count > 99);
  }
}
)"},
    {"ClosureInAField", "`this.tick` is a function made during the game", R"(
class bot {
  tick = ((count) => () => ++count)(0);
  move(game) {
    return ring(game, this.tick() > 99);
  }
}
)"},
    {"Generator", "`this.ticks` is of type Generator (bot.js, line 4)", R"(
class bot {
  ticks = (function* () { for (;;) yield 0; })();
  move(game) {
    return ring(game, this.ticks.next().value);
  }
}
)"},
    {"WeakMap", "`this.seen` is of type WeakMap (bot.js, line 6)", R"(
class bot {
  count = 0;
  constructor() {
    this.seen = new WeakMap();
  }
  move(game) {
    return ring(game, false);
  }
}
)"},
    {"ImportedObjectInAField", "`this.seen` is shared by all games, and has changed", R"(
const SEEN = { counts: [0] };
class bot {
  seen = SEEN;
  move(game) {
    this.seen.counts[0]++;
    return ring(game, false);
  }
}
)"},
    {"ViewOfAnArray", "`this.row` is a view of another object's data", R"(
class bot {
  grid = new Uint8Array(6);
  row = this.grid.subarray(3);
  move(game) {
    return ring(game, false);
  }
}
)"},
    {"Clock", "it reads the clock: now (bot.js, line 3)", R"(
const bot = (game) => ring(game, Date.now() < 0);
)"},
    {"Calendar", "it reads the clock: Date (bot.js, line 3)", R"(
const bot = (game) => ring(game, new Date() < 0);
)"},
    {"Stopwatch", "it reads the clock: now (bot.js, line 3)", R"(
const bot = (game) => ring(game, performance.now() < 0);
)"},
    {"OtherChance", "randomInt (bot.js, line 3)", R"(
const bot = (game) => ring(game, require("crypto").randomInt(9) > 9);
)"},
    {"WebChance", "getRandomValues (bot.js, line 3)", R"(
const bot = (game) => ring(game, require("crypto").webcrypto.getRandomValues(new Uint8Array(1))[0] < 0);
)"},
    {"File", "it uses files: existsSync (bot.js, line 3)", R"(
const bot = (game) => ring(game, require("fs").existsSync("flag"));
)"},
    {"RareDice", "dies in 1", R"(
const bot = (game) => ring(game, Math.random() < 1e-12);
)"},
    {"RareDiceAtTheTop", "dies in 1", R"(
const EDGE = 1 - 1e-12;
const bot = (game) => ring(game, EDGE < Math.random());
)"},
    {"Index", "dies in 1", R"(
const ways = Array(50);
const bot = (game) => ring(game, Math.floor(Math.random() * ways.length) === 37);
)"},
    {"IndexInARange", "proved", R"(
const [min, max] = [2, 4];
const bot = (game) => ring(game, Math.floor(Math.random() * (max - min + 1)) + min > max);
)"},
    {"ShuffleBySort", "dies in 1", R"(
const bot = (game) => ring(game, String([1, 2, 3, 4].sort(() => Math.random() - 0.5)) === "3,1,4,2");
)"},
    {"DiceInAVariable", "Math.random() was sampled", R"(
function bot(game) {
  const roll = Math.random();
  return ring(game, roll > 0.5 && roll < 0.5 + 1e-12);
}
)"},
    {"DiceInsideAFormula", "Math.random() was sampled", R"(
const bot = (game) => ring(game, Math.abs(Math.random() - 0.5) < 1e-12);
)"},
    {"DiceBehindAName", "Math.random() was sampled", R"(
const { random } = Math;
const bot = (game) => ring(game, random() < 0);
)"},
    {"TooManyDice", "over 2,000 ways, so they were sampled (bot.js, line 3)", R"(
const bot = (game) => ring(game, Math.floor(Math.random() * 1e9) === 12345);
)"},
    {"DiceAtImport", "while it is imported", R"(
const FAULTY = Math.random() < 1e-9;
const bot = (game) => ring(game, FAULTY);
)"},
    {"MemberOfTheExports", "it changes the object that it is exported in", R"(
function bot(game) {
  this.count = (this.count ?? 0) + 1;
  return ring(game, this.count > 1e9);
}
)"},
    {"ArrayOnThePrototype", "`this` shares an object with all games through its prototype", R"(
function bot() {}
bot.prototype.seen = [0];
bot.prototype.move = function (game) { return ring(game, ++this.seen[0] > 1e9); };
)"},
    {"TableOnThePrototype", "proved", R"(
function bot() {}
bot.prototype.table = [0];
bot.prototype.move = function (game) { return ring(game, this.table[0]); };
)"},
    {"MoveMadeByTheConstructor", "`this.move` is a function made during the game", R"(
function bot() {
  this.move = (game) => ring(game, false);
}
)"},
    {"NewGameBehindABinding", "it reads `new_game` in code that ouro did not find", R"(
const bot = ((game) => ring(game, game.new_game === false && game.snake.length > 99)).bind(null);
)"},
    {"ProxyInAField", "`this.counts` is a proxy", R"(
class bot {
  counts = new Proxy({}, { get: (counts, key) => counts[key] ?? 0 });
  move(game) {
    return ring(game, false);
  }
}
)"},
    {"WorkForLater", "which ouro does not run: a promise (bot.js, line 4)", R"(
class bot {
  async plan() { await 0; this.isWild = true; }
  move(game) {
    this.plan();
    return ring(game, this.isWild);
  }
}
)"},
    {"WorkForTheNextTick", "which ouro does not run: nextTick (bot.js, line 5)", R"(
class bot {
  move(game) {
    process.nextTick(() => (this.isWild = true));
    return ring(game, this.isWild);
  }
}
)"},
    {"ChanceByAShortName", "getRandomValues (bot.js, line 3)", R"(
const bot = (game) => ring(game, require("crypto").getRandomValues(new Uint8Array(1))[0] < 0);
)"},
    {"NumberOfTheProcess", "pid (bot.js, line 3)", R"(
const bot = (game) => ring(game, process.pid < 0);
)"},
    {"ClockOfAFormat", "it reads the clock: DateTimeFormat (bot.js, line 3)", R"(
const bot = (game) => ring(game, new Intl.DateTimeFormat().format() === "");
)"},
    {"LoadOfTheMachine", "it reads the state of the machine: freemem (bot.js, line 3)", R"(
const bot = (game) => ring(game, require("os").freemem() < 0);
)"},
    {"DiceOfAnotherContext", "where ouro cannot watch it: createContext (bot.js, line 4)", R"(
const vm = require("vm");
const roll = vm.runInContext("() => Math.random() < 1e-12", vm.createContext());
const bot = (game) => ring(game, roll());
)"},
    {"DiceRolledOnce", "it keeps a roll outside its fields", R"(
let limit;
const bot = (game) => ring(game, (limit ??= Math.floor(Math.random() * 1000)) === 777);
)"},
    {"IndexByAGetter", "dies in 1", R"(
const ways = { get size() { return 50 + Math.floor(0); } };
const bot = (game) => ring(game, Math.floor(Math.random() * ways.size) === 37);
)"},
    {"DiceAfterAComment", "Math.random() was sampled", R"(
function bot(game) {
  const roll = // 0 ->
    Math.random();
  return ring(game, roll > 0.5 && roll < 0.5 + 1e-12);
}
)"},
    {"DiceThatGiveZero", "dies in 1", R"(
const bot = (game) => ring(game, Math.random() <= 0);
)"},
    {"ClockInCompiledText", "it reads the clock: now (game.js, line 1)", R"(
const isLate = require("vm").runInThisContext("() => Date.now() < 0", { filename: "game.js" });
const bot = (game) => ring(game, isLate());
)"},
};

}  // namespace

class Node : public testing::TestWithParam<Case> {};

TEST_P(Node, GetsItsTrueVerdict) {
  expect_verdict(check_node(GetParam().source, "--stateless"), GetParam().expected);
}

INSTANTIATE_TEST_SUITE_P(, Node, testing::ValuesIn(kNodeCases), name_of);

TEST(NodeWithoutTheWord, IsNeverProved) {
  expect_verdict(check_node("const bot = (game) => ring(game, false);", ""), "say so with --stateless");
}

TEST(NodeWithoutTheWord, IsStillRefuted) {
  for (const char* source : {"class bot { count = 0; move(game) { return ring(game, ++this.count >= 9); } }",
                             "const bot = (game) => ring(game, Math.random() < 0.1);"}) {
    EXPECT_EQ(check_node(source, "").exit_code, 1) << source;
  }
}

}  // namespace ouro::test
