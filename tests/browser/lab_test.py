"""Uses each room of the lab as a student would."""
import json
import subprocess

from browsers import DESKTOP, PHONE, BrowserTest, browser, until
from running_lab import OURO, RunningLab

LONG_JOB = "#claims?run=hunt&player=sturdy&board=30x30"


class Lab(BrowserTest):
    @classmethod
    def setUpClass(cls):
        cls.lab = RunningLab("--job-time", "100")
        cls.addClassCleanup(cls.lab.close)

    def enter(self, room, size=DESKTOP):
        self.visit(self.lab.url + room, size)

    def fill(self, **values):
        for name, value in values.items():
            self.js(f"set($('[name={name.replace('_', '-')}]'), {json.dumps(value)})")

    def settle(self):
        self.wait("!$('[aria-busy]') && $('.provenance')")

    def test_a_claim_shows_its_command_and_has_a_link_that_restores_it(self):
        self.enter("")
        self.look("lab-opening")
        self.click("Rules")
        self.fill(tail="solid")
        self.click("Run")
        self.settle()
        self.assertIn("shortcut dies in 8 moves", self.text("h1"))
        self.assertEqual(self.text(".provenance pre"), "ouro check --player shortcut --board 6x6 --tail solid")
        self.look("lab-claim")
        self.click("Start")
        self.press("Right")
        self.assertEqual(self.text(".status"), "Move 2 of 8: up")
        self.visit(self.js("labelled('Link to').href"), PHONE)
        self.settle()
        self.assertIn("shortcut dies in 8 moves", self.text("h1"))
        self.assertEqual(self.js("$('[name=tail]').value"), "solid")
        self.assertLess(self.js("$('h1').getBoundingClientRect().top"), 100)
        self.look("lab-claim-phone")

    def test_a_saved_page_is_the_commands_own_and_works_without_the_lab(self):
        self.enter("#claims?run=check&player=shortcut&board=6x6&tail=solid")
        self.settle()
        self.click("Save the page")
        saved = browser().downloads / "ouro.html"
        until(lambda: saved.exists() and saved.read_bytes().endswith(b"</html>\n"), "the page is saved")
        command = self.text(".provenance pre").split()[1:]
        self.assertEqual(saved.read_bytes(), subprocess.run([OURO, *command, "--html", "-"], capture_output=True).stdout)
        self.visit(saved.as_uri())
        self.assertIn("shortcut dies in 8 moves", self.text("h1"))
        self.press("Home", "Right")
        self.assertEqual(self.text(".status"), "Move 2 of 8: up")

    def test_every_rule_has_a_control_that_reaches_the_command(self):
        self.enter("#claims?run=check&player=greedy&board=4x3&late-growth=on&reverse=ignored&hunger=length+-+1&move-limit=99&win-meals=5&snake=centre+2&wrap=on")
        self.settle()
        self.assertEqual(self.text(".provenance pre"), "ouro check --player greedy --board 4x3 --wrap --late-growth --reverse ignored "
                                                       "--hunger 'length - 1' --move-limit 99 --win-meals 5 --snake 'centre 2'")
        self.assertIn("starves", self.text("h1"))

    def test_a_move_rule_can_play_be_obeyed_and_be_fed(self):
        self.enter("#claims?run=prove&subject=allow")
        self.settle()
        self.assertRegex(self.text("h1"), "^proved.*jump == 1 .* cannot lose")
        self.fill(run="check", board="4x4", allow="dx == 1")
        self.click("Run")
        self.wait("text('.status')?.includes('the player has no move')")
        self.fill(subject="player", player="whole-gap", claimed="obeys", obeys="jump == 1")
        self.click("Run")
        self.wait("text('.status')?.includes('The last move broke')")
        self.assertEqual(self.text(".provenance pre"), "ouro check --player whole-gap --board 4x4 --obeys 'jump == 1'")
        self.look("lab-obeys")
        self.fill(obeys="jump == )")
        self.click("Run")
        self.wait("text('mark') === ')'")
        self.enter("#fruit?subject=allow&invariant=fruit_x+<+9+%26%26+x+<+9&placed=")
        self.settle()
        self.assertRegex(self.text(".hint"), "^No: ")
        self.assertEqual(self.js("$$('.clauses li').map((one) => one.className)"), ["soft", "true"])

    def test_a_mistake_is_marked_where_it_stands(self):
        self.enter("#claims?subject=budget")
        self.js("$('[name=budget]').select(), $('[name=budget]').focus()")
        self.press("min(to_fruit, to_tial) <b>", "Enter")
        self.wait("$('mark')")
        self.assertEqual(self.js("[text('mark'), document.activeElement.name, document.activeElement.selectionStart]"), ["to_tial", "budget", 14])
        self.assertEqual(self.js("$$('.mistake b, pre b').length"), 0)
        self.look("lab-mistake")

    def test_walls_and_a_snake_can_be_drawn_by_pointer_and_keyboard(self):
        self.enter("#claims?player=greedy&board=4x3")
        self.click("Draw walls")
        self.click_cell(".sketch .board", 3, 2)
        self.click("Snake")
        self.js("$('.sketch .board').focus()")
        self.press("Enter", "Right", "Enter", "Down", "Enter")
        self.click("Run")
        self.settle()
        command = self.text(".provenance pre")
        self.assertEqual(command, r"printf '%s\n' '> v . .' '. @ . .' '. . . #' | ouro check --player greedy --from -")
        printed = subprocess.run(["bash", "-c", command.replace("| ouro", f"| '{OURO}'")], capture_output=True, text=True).stdout
        self.assertIn(self.text("h1").removeprefix("refuted"), printed)
        self.look("lab-drawn")
        self.visit(self.js("labelled('Link to').href"))
        self.settle()
        self.assertEqual(self.text(".provenance pre"), command)

    def test_a_job_shows_progress_and_can_be_stopped(self):
        self.enter(LONG_JOB)
        self.wait(r"/\d s: /.test(text('.progress'))")
        self.click("Stop")
        self.settle()
        self.assertRegex(self.text(".output"), r"^unknown.*interrupted")

    def test_leaving_the_page_ends_its_job(self):
        self.enter(LONG_JOB)
        until(self.lab.jobs, "the job starts")
        self.enter("")
        until(lambda: not self.lab.jobs(), "the job ends")

    def test_the_hints_lead_to_a_kill_and_a_fruit_can_be_undone(self):
        self.enter("#fruit")
        self.settle()
        opening = self.text(".hint")
        self.assertRegex(opening, r"^Yes: it can be killed in \d+ more moves")
        placed = 0
        while self.text(".hint"):
            self.click("Show me where")
            self.look("lab-fruit")
            self.click_cell(".game .board", *json.loads(self.js("labelled('At (').textContent")[3:].replace("(", "[").replace(")", "]")))
            placed += 1
            self.wait(f"!$('[aria-busy]') && text('.provenance pre').split(',').length === {placed + 1} && text('.play') === 'Play'")
        self.assertIn(f"It dies: move {opening.split()[6]},", self.text(".status"))
        self.assertIn("false", self.js("$$('.clauses li').map((one) => one.className)"))
        self.click("Undo")
        self.wait("$('.hint')")
        self.visit(self.js("labelled('Link to').href"), PHONE)
        self.settle()
        self.assertEqual(self.text(".provenance pre").count(","), placed - 1)
        self.look("lab-fruit-phone")

    def test_fruit_can_be_placed_by_keyboard_and_the_hint_can_be_no(self):
        self.enter("#fruit?player=zigzag&snake=0,0&invariant=length+<+3&placed=")
        self.settle()
        self.assertRegex(self.text(".hint"), "^No: ")
        self.js("$('.game .board').focus()")
        for count, keys in enumerate((("Down", "Down"), ("Right", "Right")), 1):
            self.press(*keys, "Enter")
            self.wait(f"text('.values').includes('length {count + 1}') && text('.play') === 'Play'")
        self.assertIn("--fruit '0,2 2,2'", self.text(".provenance pre"))
        self.assertEqual(self.text(".clauses .false code"), "length < 3")

    def test_a_lessons_commands_run_in_place(self):
        self.enter("#course?lesson=2", PHONE)
        self.assertIn("2. An invariant", self.text("h1"))
        self.look("lab-lesson-phone")
        self.click("Run")
        self.settle()
        self.assertIn("keeps the invariant in all 267,489 positions", self.text(".job h1"))

    def test_each_exercise_tells_a_right_answer_from_a_wrong_one(self):
        answers = {1: (["31"], ["2000"]), 2: (["0"], ["-1"]), 3: (["contiguous"], ["length > 0"]), 4: (["to_fruit"], ["cells"]),
                   5: (["5"], ["4"]), 6: (["refuted"], ["proved"]), 7: (["check", "prove"], ["play", "prove"]),
                   8: (["jump <= to_fruit && next(to_tail) > 1"], ["jump == 1"])}
        self.enter("#course")
        self.assertEqual(self.js("$('select[aria-label=Lesson]').length"), len(answers))
        for lesson, (right, wrong) in answers.items():
            self.js(f"location.hash = 'course?lesson={lesson}'")
            self.wait(f"text('h1').startsWith('{lesson}.')")
            for given, judgement in ((wrong, "Not yet."), (right, "Right.")):
                with self.subTest(lesson=lesson, given=given):
                    self.fill(**{f"answer_{i}": answer for i, answer in enumerate(given)})
                    self.click("Judge my answer")
                    self.wait("$('.judgement.true, .judgement.false')")
                    self.assertTrue(self.text(".judgement").startswith(judgement), self.text(".judgement"))
            self.look(f"lab-exercise-{lesson}")

    def test_knights_tours_can_be_stepped_and_compared(self):
        self.enter("#knights")
        self.settle()
        self.click("Start")
        self.click("Next")
        self.assertIn("legal moves 1 tiles locked 0 of 9", self.text(".counters"))
        self.fill(method="warnsdorff", tiles="search", seed="7")
        self.click("Run")
        self.wait("$$('.runs tr').length === 3")
        self.assertEqual(self.text(".provenance pre"), "ouro tour build --piece knight --board 24x24 --method warnsdorff --tiles search --seed 7")
        self.look("lab-knights")
        self.click("24x24 coin")
        self.wait("text('.provenance pre').endsWith('--method coin')")
        self.visit(self.js("location.href"), PHONE)
        self.settle()
        self.look("lab-knights-phone")
