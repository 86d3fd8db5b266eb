"""Opens each kind of page that --html writes, drives it, and reads what it shows."""
import json
import os
import pathlib
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree

from browsers import DESKTOP, PHONE, BrowserTest, browser
from running_lab import OURO


class Pages(BrowserTest):
    def shell(self, command):
        """Returns what it prints."""
        path = f"{pathlib.Path(OURO).parent}:{os.environ['PATH']}"
        return subprocess.run(["bash", "-c", command], cwd=self.folder, env={**os.environ, "PATH": path}, capture_output=True, text=True).stdout

    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def open(self, command, size=DESKTOP):
        (self.folder / "page.html").unlink(missing_ok=True)
        printed = self.shell(f"{command} --html page.html")
        self.visit((self.folder / "page.html").as_uri(), size)
        return printed

    def open_trace(self, size, rules, snake, fruit, moves, outcome, options="", wrap=False):
        board = {"width": size[0], "height": size[1], "wrap": wrap, "walls": []}
        trace = {"format": "ouro-trace/2", "board": board, "rules": {"tail": "open", "growth": 1, **rules}, "snake": snake, "pending": 0,
                 "fruit": fruit, "moves": moves, "outcome": outcome}
        (self.folder / "game.json").write_text(json.dumps(trace))
        self.assertIn("legal", self.open(f"ouro replay game.json {options}")[:5])

    def scrub(self, step):
        self.js(f"set($('input[type=range]'), {step})")

    def test_a_death_can_be_stepped_played_and_scrubbed(self):
        self.open("ouro check --player shortcut --board 6x6 --tail solid")
        opening = "It dies: move 8, left, hits the tail at (3,1), which is solid."
        self.assertEqual(self.text(".status"), opening)
        self.assertRegex(self.js("path('fatal')"), r"^M3 1m")
        self.assertIn("to_tail != 1", self.text(".clauses .false"))
        self.assertEqual(self.js("$('.axes').textContent"), "012345012345")
        self.look("death")
        self.press("Home", "Right", "Right", "Left")
        self.assertEqual(self.text(".status"), "Move 2 of 8: up")
        self.scrub(2)
        self.assertIn("length 3 pending 0 empty 32 to_tail 6 to_fruit 1", self.text(".values"))
        self.assertEqual(self.js("[marks('skipped'), marks('body'), marks('fatal')]"), [28, 2, 0])
        self.click("7the tour's numbers")
        self.assertEqual(self.js("[$('.numbers').children.length, getComputedStyle($('.numbers')).display]"), [36, "none"])
        self.click("Play")
        self.wait(f"text('.status') === {json.dumps(opening)} && text('.play') === 'Play'")

    def test_the_last_way_out_is_told_and_drawn(self):
        printed = self.open("ouro check --player astar --board 4x4 --claim never-dies")
        self.assertIn(self.text(".finding")[1:-1], printed)
        self.assertEqual(self.js("marks('way')"), 0)
        self.click("Last way out")
        self.assertEqual(self.text(".status").split()[1], self.text(".finding").split()[1])
        self.assertGreater(self.js("Math.min(marks('way'), marks('way-loop'))"), 0)
        self.look("way-out")

    def test_a_death_on_a_large_board_is_cropped_and_one_across_the_wrap_is_marked_there(self):
        self.open("ouro hunt --player shortcut --board 100x100 --tail solid", PHONE)
        self.assertGreater(self.js("$('.board .fatal').getBoundingClientRect().width"), 6)
        self.look("cropped")
        self.click("only the squares near")
        self.assertLess(self.js("$('.board .fatal').getBoundingClientRect().width"), 6)
        self.open_trace((4, 3), {}, [[3, 1], [2, 1], [1, 1], [0, 1], [0, 0]], [[2, 2]], "R", "died", wrap=True)
        self.assertRegex(self.js("path('fatal')"), r"^M0 1m")

    def test_games_under_other_rules(self):
        snake = [[1, 0], [0, 0]]
        self.open_trace((3, 2), {"reverse": "ignored"}, snake, [[0, 1]], "LL", "died")
        self.assertIn("is ignored, so the snake goes straight on and hits the edge", self.text(".status"))
        self.assertRegex(self.js("path('fatal')"), r"^M2.5 0m")
        self.press("Home")
        self.assertEqual(self.text(".status"), "Move 1 of 2: right, since turning back left is ignored")
        self.open_trace((3, 2), {"hunger": "2"}, snake, [[0, 1]], "RD", "starved")
        self.assertEqual(self.text(".status"), "It starves: move 2 reaches the hunger limit.")
        self.assertIn("hunger 2 of 2", self.text(".values"))
        self.assertIn("Move 1 was the last", self.text(".finding"))
        self.open_trace((3, 2), {}, snake, [[0, 1]], "R", "resigned")
        self.assertEqual(self.text(".status"), "It loses: after 1 move the player has no move.")
        self.open_trace((3, 2), {"win_meals": 1}, snake, [[2, 0]], "R", "won")
        self.press("End")
        self.assertIn("It wins: the snake has the 1 meal", self.text(".status"))

    def test_the_first_breach_is_marked_whatever_is_false_later(self):
        self.shell("ouro play --player zigzag --board 6x6 --games 1 --trace game.json")
        self.open("ouro replay game.json --invariant 'length < 20 && length < 10'")
        breach = self.text(".status")
        self.assertIn("length < 10 is false", breach)
        self.look("breach")
        self.press("End", "Left")
        self.assertEqual(self.js("$$('.clauses .false').map((one) => Boolean(one.querySelector('.first-breach')))"), [False, True])
        self.click("First breach")
        self.assertEqual(self.text(".status"), breach)

    def test_a_breach_early_in_a_long_game_is_on_the_page(self):
        self.shell("ouro play --player zigzag --board 300x300 --games 1 --max-moves 3000 --start-length 5 --trace game.json")
        self.open("ouro replay game.json --invariant 'length < 4'")
        self.assertEqual(self.text(".breach-mark:not(span)"), "First breach: after move 3")
        self.assertRegex(self.text(".stepper"), r"holds only moves 1 to .* Unfinished: after 3,000 moves")

    def test_the_pocket_is_shown(self):
        self.open("ouro check --player astar --board 4x4 --invariant 'length > 0 && (tail_reachable || !can_move)'")
        self.assertEqual(self.text(".clauses .false code"), "tail_reachable || !can_move")
        self.assertEqual(self.js("[marks('pocket') > 0, marks('route')]"), [True, 0])

    def test_a_loop_goes_round_and_its_buttons_stay_put_on_a_phone(self):
        self.open("ouro check --budget 'to_tail - 1' --board 4x4", PHONE)
        self.assertIn("circle for ever", self.text(".status"))
        self.assertEqual(self.js("marks('loop')"), 10)
        self.assertIn("It could get out on every lap, as at move 2", self.text(".finding"))
        self.look("loop")
        tops = self.js("""Array.from({length: Number($('input[type=range]').max) + 1}, (_, step) =>
            (set($('input[type=range]'), step), $('.play').getBoundingClientRect().top))""")
        self.assertEqual(len(set(tops)), 1, tops)
        self.js("set($('select'), 4)")
        self.click("Play")
        self.wait("text('.status').includes('(in the loop)') && text('.play') === 'Pause'")

    def test_a_long_game_scrubs_to_any_move(self):
        self.open("ouro play --player shortcut --board 24x24 --games 1", PHONE)
        states = []
        for step in (9000, 30000, 9000):
            self.scrub(step)
            states.append(self.js("path('skipped').split('M').sort().join() + path('body')"))
        self.assertEqual(states[0], states[2])
        self.click("End")
        self.assertRegex(self.text(".status"), "It wins: the snake fills the board in 4")
        self.assertEqual(self.js("marks('body')"), 24 * 24 - 1)
        self.assertLess(self.js("$$('*').length"), 1200)  # the page's size follows the board, not the game

    def test_several_players_share_their_axes(self):
        command = "ouro play --player zigzag,shortcut,whole-gap,sturdy,astar,greedy --budget 'to_tail - 1' --board 20x20 --games 4 --max-moves 50000"
        self.open(command)
        labels = self.js("$$('.row .chart').map((chart) => [...chart.querySelectorAll('text')].map((one) => one.textContent).join('|'))")
        self.assertEqual((len(labels), len(set(labels))), (7, 1))
        self.assertRegex(labels[0], r"\|40,000\|.*% of games\|moves in the game")
        self.assertIn("4 of 4 games stalled at 50,000 moves", self.text(".row"))
        self.assertEqual(self.js("new Set($$('.legend .series').map((one) => getComputedStyle(one).stroke)).size"), 7)
        self.assertEqual(self.js("""$$('.chart text').filter((one) => {
            const box = one.getBBox();
            return box.x < -2 || box.x + box.width > one.closest('svg').viewBox.baseVal.width + 2; }).map((one) => one.textContent)"""), [])
        self.look("play")
        self.visit(self.js("location.href"), PHONE)
        status = self.text(".status")
        self.press("Tab", "Right", "Right")
        self.wait("$('.results .scroll').scrollLeft > 0")
        self.assertEqual(self.text(".status"), status)
        self.look("play-phone")

    def test_games_that_end_without_a_death_say_how(self):
        self.open("ouro play --budget 'to_tail - 1' --board 4x4 --games 5")
        self.assertIn("stalled", self.text(".game h2"))
        self.assertRegex(self.text(".status"), r"Unfinished: after 10,000 moves .* has not eaten for [\d,]+ moves")
        self.open_trace((3, 2), {}, [[0, 0], [1, 0], [1, 1], [0, 1]], [[2, 0]], "", "unfinished")
        self.assertNotIn("trapped", self.text(".status"))
        self.open_trace((3, 2), {"tail": "solid"}, [[0, 0], [1, 0], [1, 1], [0, 1]], [[2, 0]], "", "unfinished")
        self.assertIn("is trapped", self.text(".status"))
        self.open("ouro solve --board 3x3 --tail solid")
        self.assertIn("no moves reach its last cell", self.text(".game h2"))

    def test_a_margin_names_the_budget_and_labels_its_game(self):
        self.open("ouro prove --budget 'min(to_fruit, to_tail - K)'")
        self.assertRegex(self.text("h1"), r"proved.*min\(to_fruit, to_tail - K\).* with K = 0")
        self.assertIn("below the margin, with K = -1", self.text(".game h2"))
        self.assertLess(self.js("$('.facts').offsetTop"), self.js("$('.game').offsetTop"))
        self.look("margin")

    def test_a_gap_has_two_boards_the_tour_and_the_variables(self):
        self.open("ouro prove --player zigzag --invariant 'to_tail > 1 || can_move' --alone")
        self.assertEqual(self.js("$$('.gap .board .numbers').length"), 2)
        self.assertGreater(self.js("marks('tour')"), 3)
        self.assertRegex(self.text(".gap table"), r"can_move ✓ true ✗ false.* to_tail \d+ \d+")
        self.assertIn("kept by every move", self.text(".obligations .false"))
        self.look("gap")

    @unittest.skipUnless(os.environ["TEST_BROWSER"] == "chromium", "only Chromium can be told which scheme to prefer")
    def test_the_dark_scheme(self):
        browser().darken(True)
        self.addCleanup(browser().darken, False)
        self.open("ouro check --player greedy --board 4x4", PHONE)
        self.assertEqual(self.js("getComputedStyle(document.body).backgroundColor"), "rgb(20, 24, 22)")
        self.look("dark")

    def test_a_knights_tour_grows_tile_by_tile_and_a_tile_can_be_chosen(self):
        self.open("ouro tour build --piece knight --board 24x24 --method coin")
        self.assertIn("unique squares 576 legal moves 576 tiles locked 9 of 9", self.text(".counters"))
        self.assertEqual(self.js("['locked', 'connectors', 'closing', 'start', 'knight'].map(marks)"), [9, 8, 1, 1, 1])
        self.assertIn("--tiles fold --attempts 2000 --population 100 --learning-rate 0.05", self.text(".facts"))
        self.click_cell(".stepper .board", 10, 3)
        self.assertEqual(self.js("$('select[aria-label=Tile]').value"), "Tile 1 at (1,0)")
        self.assertRegex(self.text(".contract"), r"enter at \((8|9),\d\) leave from .* connector \(1[45],\d\) to \(1[67],\d\)")
        self.assertEqual(self.js("['links', 'connectors', 'fruit'].map((layer) => $('.enlarged .' + layer).getAttribute('d').split('M').length - 1)"), [63, 1, 1])
        self.assertRegex(self.text(".race"), r"COIN: solved in \d+ attempt.*Warnsdorff: solved in \d+ attempt.* did better")
        self.assertEqual(self.js("$$('.race .chart').length"), 1)
        self.look("knight")
        self.js("$('.race').scrollIntoView()")
        self.look("knight-race")
        self.scrub(140)
        self.assertIn("unique squares 141 legal moves 140 tiles locked 2 of 9", self.text(".counters"))

    def test_separate_cycles_have_separate_colours(self):
        self.open("ouro tour build --piece knight --board 8x8 --format digits --out tile.txt;"
                  "paste -d '' tile.txt tile.txt >row.txt; cat row.txt row.txt | ouro tour verify -")
        self.assertIn("separate cycles 4", self.text(".counters"))
        self.assertEqual(self.js("[0, 1, 2, 3, 4].map((i) => marks('c' + i))"), [64, 64, 64, 64, 0])
        self.look("cycles")

    def test_a_users_text_stays_text(self):
        words = "</script><!--<img src=x> & $DATA $SCRIPT"
        command = f"ouro check --board 2x2 --bot 'while read l; do echo up; done # {words}'"
        self.open(command)
        self.assertIn(words, self.text("h1"))
        self.assertEqual(self.js("$$('img').length"), 0)
        self.assertIn(words, xml.etree.ElementTree.fromstring(self.shell(f"{command} --svg -"))[0].text)
