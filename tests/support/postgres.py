"""A real, throw-away PostgreSQL cluster, on a free loopback port."""

import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import psycopg

_USUAL_PLACES = [
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
]


def programs():
    """The folder that holds `initdb` and `postgres`. Most systems keep it off the PATH."""
    usual = (str(found) for place in _USUAL_PLACES for found in Path("/").glob(place))
    places = [os.environ.get("POSTGRES_BIN"), os.environ["PATH"], *sorted(usual, reverse=True)]
    initdb = shutil.which("initdb", path=os.pathsep.join(filter(None, places)))
    if initdb is None:
        raise RuntimeError("PostgreSQL is not installed. Run scripts/test, or set POSTGRES_BIN.")
    return Path(initdb).resolve().parent


def free_port():
    """Left in TIME_WAIT: a server may bind it by number, but it is not handed to anyone else."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = listener.getsockname()
        with socket.create_connection(address):
            listener.accept()[0].close()
    return address[1]


class Cluster:
    """`with Cluster() as cluster: url = cluster.new_database()`. Settings go to the server."""

    def __init__(self, log_megabytes=16, **settings):
        self._log_megabytes = log_megabytes
        self.settings = {"listen_addresses": "127.0.0.1", "unix_socket_directories": ""}
        # Shared memory of the usual kind would outlast a crash, and so the cluster.
        self.settings |= {"dynamic_shared_memory_type": "mmap"} | settings
        self.port, self.password, self.process = free_port(), secrets.token_hex(8), None
        self._numbers, self.as_owner = count(1), {}
        if os.geteuid() == 0:
            # PostgreSQL will not run as root.
            nobody = pwd.getpwnam("nobody")
            self.as_owner = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="kingdoms-postgres-"))
        try:
            self._make()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        self.crash()
        shutil.rmtree(self.folder)

    def _make(self):
        (self.folder / "password").write_text(self.password)
        if self.as_owner:
            for path in (self.folder, self.folder / "password"):
                os.chown(path, self.as_owner["user"], self.as_owner["group"])
        flags = ["--username=kingdoms", "--pwfile=password", "--auth=password", "--no-sync"]
        flags += [f"--wal-segsize={self._log_megabytes}", "--encoding=UTF8", "--locale=C"]
        made = self._run("initdb", *flags, "cluster")
        assert made.wait() == 0, self.log

    def _run(self, program, *arguments):
        with (self.folder / "log").open("a") as log:
            command = [programs() / program, *arguments]
            return subprocess.Popen(
                command, cwd=self.folder, stdout=log, stderr=log, **self.as_owner
            )

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def start(self):
        settings = [f"--{name}={value}" for name, value in self.settings.items()]
        self.process = self._run("postgres", "-D", "cluster", "-p", str(self.port), *settings)
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(psycopg.OperationalError):
                return self.run("SELECT 1")
            time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL did not start:\n{self.log}")

    def stop(self, how=signal.SIGINT):
        if self.process:
            self.process.send_signal(how)
            self.process.wait()

    def crash(self):
        """With no checkpoint, so that starting again has to replay the log."""
        self.stop(signal.SIGQUIT)

    def processes(self):
        others = self.run("SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()")
        return [self.process.pid, *(pid for (pid,) in others)]

    def url(self, database="postgres"):
        return f"postgresql://kingdoms:{self.password}@127.0.0.1:{self.port}/{database}"

    def run(self, statement, url=None):
        with psycopg.connect(url or self.url(), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def new_database(self, options=""):
        name = f"kingdoms_{next(self._numbers)}"
        self.run(f"CREATE DATABASE {name} {options}")
        return self.url(name)
