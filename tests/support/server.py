"""A real `kingdoms serve` in a process of its own, on a free loopback port."""

import subprocess
import sys
from urllib.parse import urlsplit


class Server:
    def __init__(self, folder, *flags):
        self.database = folder / "kingdoms.db"
        self.flags, self.port, self.process = flags, 0, None

    def start(self):
        """Starting again keeps the port and the database."""
        command = [sys.executable, "-m", "kingdoms", "serve", "--no-browser", "--no-rate-limits"]
        command += ["--port", str(self.port), "--database", f"sqlite:///{self.database}"]
        self.process = subprocess.Popen([*command, *self.flags], stdout=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().split()[-1]
        self.port = urlsplit(self.url).port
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
