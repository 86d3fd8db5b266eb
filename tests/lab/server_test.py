"""The lab's guards and limits, tried over HTTP on a lab that each test starts on loopback."""
import concurrent.futures
import http.client
import json
import os
import pathlib
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import unittest

from running_lab import OURO, RunningLab

QUICK = {"command": "check", "options": {"player": "shortcut", "board": "4x4"}}
ENDLESS = {"command": "hunt", "options": {"player": "sturdy", "board": "30x30"}}


class Server(unittest.TestCase):
    def start(self, *options, **popen):
        self.lab = RunningLab(*options, **popen)
        self.addCleanup(self.lab.close)

    def send(self, path, body=None, method=None, **headers):
        """Returns the reply unread. Closing it closes the connection."""
        connection = http.client.HTTPConnection(self.lab.address, self.lab.port, timeout=120)
        headers = {"Content-Type": "application/json", **{name.replace("_", "-"): value for name, value in headers.items()}}
        connection.request(method or ("GET" if body is None else "POST"), path, json.dumps(body) if isinstance(body, dict) else body, headers)
        return self.enterContext(connection.getresponse())

    def next_event(self, reply, *keys):
        return next(event for event in map(json.loads, reply) if any(key in event for key in keys))

    def result(self, reply):
        event = self.next_event(reply, "report", "error")
        return json.loads(event["report"]) if "report" in event else event

    def assert_answers(self):
        self.assertEqual(self.result(self.send("/run", QUICK))["verdict"], "proved")

    def await_jobs(self, count):
        for _ in range(1200):
            if len(self.lab.jobs()) == count:
                return
            time.sleep(0.05)
        self.fail(f"never had {count} jobs")

    def test_it_listens_on_loopback_only_and_shares_no_port(self):
        self.start()
        listening = [line.split()[1] for table in ("tcp", "tcp6") if (path := pathlib.Path("/proc/net", table)).exists()
                     for line in path.read_text().splitlines()[1:] if line.split()[3] == "0A"]
        self.assertEqual([one for one in listening if one.endswith(f":{self.lab.port:04X}")], [f"0100007F:{self.lab.port:04X}"])
        second = subprocess.run([OURO, "lab", "--no-browser", "--port", str(self.lab.port)], capture_output=True, text=True, timeout=60)
        self.assertEqual(second.returncode, 2)
        self.assertIn("Address already in use", second.stderr)

    def test_only_the_lab_loads_the_http_library(self):
        self.assertNotRegex(subprocess.check_output(["ldd", OURO], text=True), "httplib|libssl")
        alone = shutil.copy(OURO, self.enterContext(tempfile.TemporaryDirectory()))
        ran = subprocess.run([alone, "lab", "--no-browser", "--port", "0"], capture_output=True, text=True, timeout=60)
        self.assertEqual(ran.returncode, 2)
        self.assertIn("libouro_http.so", ran.stderr)

    def test_it_opens_the_browser_at_its_address(self):
        folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "xdg-open").write_text('#!/bin/sh\necho "opened $1"\n')
        (folder / "xdg-open").chmod(0o755)
        with subprocess.Popen([OURO, "lab", "--port", "0"], env={"PATH": str(folder)}, stdout=subprocess.PIPE, text=True) as lab:
            lines = [lab.stdout.readline() for _ in range(3)]
            lab.terminate()
        self.assertEqual(lines[2], "opened " + lines[0].split()[-1] + "\n")

    def test_a_foreign_host_or_origin_is_refused(self):
        self.start()
        own = f"localhost:{self.lab.port}"
        self.assertEqual(self.send("/", Host=own, Origin=f"http://{own}").status, 200)
        for headers in ({"Host": "site.example"}, {"Host": "localhost.example"}, {"Host": "127.0.0.1.example"}, {"Host": ""},
                        {"Origin": "http://site.example"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}):
            with self.subTest(headers):
                self.assertEqual([self.send("/", **headers).status, self.send("/run", QUICK, **headers).status], [403, 403])
        self.assertEqual(self.send("/run", QUICK, Content_Type="text/plain").status, 415)
        self.assertEqual(self.send("/run", QUICK, Content_Type="text/plain; application/json").status, 415)
        self.assertEqual(self.result(self.send("/run", QUICK, Content_Type="Application/JSON; charset=utf-8"))["verdict"], "proved")
        self.assertEqual(self.send("/run", method="OPTIONS").status, 405)

    def test_no_request_names_a_file_or_starts_a_bot(self):
        folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "board.txt").write_text(". .\n. .\n")
        self.start(cwd=folder)
        refused = [{name: "board.txt"} for name in "board from tour trace html svg csv out smtlib graph rules python node".split()]
        refused += [{"bot": "touch made"}, {"player=safe --bot": "touch made"}, {"budget": ""}, {"budget": "1\0"}, {"wrap": "x"},
                    {"threads": "99"}, {"memory-limit": "1T"}, {"time-limit": "nan"}, {"player": ["safe"]}]
        for options in refused:
            with self.subTest(options):
                self.assertEqual(self.send("/run", {"command": "check", "options": {**QUICK["options"], **options}}).status, 400)
        for command in ("replay", "lab", "rules", "check --bot", ""):
            self.assertEqual(self.send("/run", {"command": command, "options": {}}).status, 400)
        for value in ("--trace=made", "safe --trace made", "$(touch made)"):
            self.assertIn("unknown player", self.result(self.send("/run", {"command": "check", "options": {"board": "2x2", "player": value}}))["error"])
        self.assertEqual([self.send(path).status for path in ("/board.txt", "/../board.txt")], [404, 404])
        self.assertEqual(os.listdir(folder), ["board.txt"])

    def test_bad_requests_are_refused_and_do_no_harm(self):
        self.start()
        for body in ("", "{", "[]", "[" * 9999, '{"command": "check", "options": 1}'):
            self.assertEqual(self.send("/run", body).status, 400, body[:20])
        self.assertEqual(self.send("/stop", "{}").status, 400)
        self.assertEqual(self.send("/run", " " * 40_000).status, 413)
        self.assertEqual(self.send("/run", QUICK, Content_Encoding="gzip").status, 411)
        self.assertEqual(self.send("/run", iter([b"{}"])).status, 411)
        self.assertEqual(self.send("/", Range="bytes=0-,0-,999999-").read(), self.send("/").read())
        with socket.create_connection((self.lab.address, self.lab.port)) as endless, self.assertRaises(ConnectionError):
            endless.sendall(b"GET / HTTP/1.1\r\n")
            for _ in range(100_000):
                endless.sendall(b"Filler: " + b"x" * 1000 + b"\r\n")
        self.assert_answers()

    def test_a_job_is_held_to_its_time_and_memory(self):
        self.start("--job-time", "1")
        reply = self.send("/run", {**ENDLESS, "options": {**ENDLESS["options"], "time-limit": "9999"}})
        self.assertIn("time limit", self.result(reply)["reason"])
        self.start("--job-memory", "64")
        self.assertIn("memory limit", self.result(self.send("/run", {"command": "play", "options": {"player": "streets", "board": "1024x1024"}}))["reason"])

    def test_a_job_can_be_stopped_only_by_its_token(self):
        self.start()
        reply = self.send("/run", ENDLESS)
        token = self.next_event(reply, "job")["job"]
        self.next_event(reply, "progress")
        self.assertRegex(self.next_event(reply, "progress")["progress"], r"^\d+ s: ")
        self.assertEqual([json.load(self.send("/stop", {"job": one}))["stopping"] for one in ("0" * 32, token)], [False, True])
        self.assertIn("interrupted", self.result(reply)["reason"])

    def test_a_job_ends_with_its_connection_or_with_the_lab(self):
        self.start("--job-time", "999")
        reply = self.send("/run", ENDLESS)
        self.await_jobs(1)
        reply.close()
        self.await_jobs(0)
        self.send("/run", ENDLESS)
        self.await_jobs(1)
        job = self.lab.jobs()[0]
        self.lab.process.terminate()
        self.assertEqual(self.lab.process.wait(60), 0)
        self.assertFalse(os.path.exists(f"/proc/{job}"))

    def test_a_job_that_crashes_takes_nothing_with_it(self):
        self.start()
        reply = self.send("/run", ENDLESS)
        self.await_jobs(1)
        os.kill(self.lab.jobs()[0], signal.SIGKILL)
        self.assertIn("signal 9", self.result(reply)["error"])
        self.assert_answers()

    def test_jobs_wait_their_turn_and_the_queue_is_bounded(self):
        self.start("--jobs", "1")
        running = self.send("/run", ENDLESS)
        waiting = [self.send("/run", QUICK) for _ in range(64)]
        self.assertEqual(self.next_event(waiting[-1], "waiting")["waiting"], 64)
        self.assertEqual([self.send("/run", QUICK).status, self.send("/").status, len(self.lab.jobs())], [503, 200, 1])
        for reply in (*waiting[:-1], running):
            reply.close()
        self.assertEqual(self.result(waiting[-1])["verdict"], "proved")

    def test_thirty_students_at_once_all_get_their_own_answers(self):
        self.start()

        def student(number):
            self.assertEqual(self.send("/lab.js").status, 200)
            return self.result(self.send("/run", {"command": "check", "options": {"budget": f"min(to_fruit, to_tail - {number})", "board": "4x4"}}))

        with concurrent.futures.ThreadPoolExecutor(30) as pool:
            for number, report in enumerate(pool.map(student, range(30))):
                self.assertEqual((report["verdict"], report["subject"]), ("proved", f"budget `min(to_fruit, to_tail - {number})`"))
