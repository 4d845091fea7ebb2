"""`kingdoms`, with a fault that tries every way of getting a move into the log."""

import asyncio
import logging
import threading
import warnings

from kingdoms.cli import main
from kingdoms.engine.repertoire import Repertoire

read = Repertoire.read


def fail(move):
    try:
        raise KeyError(move["text"])
    except KeyError as error:
        raise ExceptionGroup(str(move), [ValueError(move)]) from error


def read_or_fail(self, move):
    if "explodes" in move.get("text", ""):
        warnings.warn(str(move), stacklevel=1)
        logging.getLogger("some.library").error(f"Could not handle {move}")
        logging.getLogger("kingdoms.some_part").error("It failed: %s", ValueError(move))
        asyncio.BaseEventLoop().call_exception_handler({"message": str(move), "handle": move})
        thread = threading.Thread(target=fail, args=[move])
        thread.start()
        thread.join()
        fail(move)
    return read(self, move)


if __name__ == "__main__":
    Repertoire.read = read_or_fail
    main()
