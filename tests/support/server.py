"""A real `kingdoms serve` in a process of its own, on a free loopback port."""

import subprocess
import sys
from urllib.parse import urlsplit


class Server:
    module = "kingdoms"

    def __init__(self, folder, *flags):
        self.database = folder / "kingdoms.db"
        self.flags, self.port, self.process = flags, 0, None

    @property
    def arguments(self):
        where = ["--port", str(self.port), "--database", f"sqlite:///{self.database}"]
        return ["serve", "--no-browser", "--no-rate-limits", *where, *self.flags]

    def start(self):
        """Starting again keeps the port and the database."""
        command = [sys.executable, "-m", self.module, *self.arguments]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        return self.found_at(self.process.stdout.readline().split()[-1])

    def found_at(self, url):
        self.url, self.port = url, urlsplit(url).port
        return self

    def kill(self):
        """As a crash would: no chance to tidy up."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
