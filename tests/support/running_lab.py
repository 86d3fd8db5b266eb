"""An `ouro lab` on a free loopback port, for the length of a test."""
import os
import re
import subprocess

OURO = os.environ["OURO"]


class RunningLab:
    def __init__(self, *options, **popen):
        self.process = subprocess.Popen([OURO, "lab", "--port", "0", "--no-browser", *options],
                                        stdout=subprocess.PIPE, text=True, **popen)
        self.url, self.address, port = re.search(r"(http://(.*):(\d+)/)", self.process.stdout.readline()).group(1, 2, 3)
        self.port = int(port)

    def jobs(self):
        """The ids of its child processes."""
        found = subprocess.run(["ps", "-o", "pid=", "--ppid", str(self.process.pid)], capture_output=True, text=True)
        return [int(pid) for pid in found.stdout.split()]

    def close(self):
        self.process.terminate()
        self.process.communicate(timeout=60)
        return self.process.returncode
