"""`kingdoms`, but with each chat on a thread and in a transaction of its own, as a move is."""

from kingdoms.cli import main
from kingdoms.web.api.talk import Talk


async def _not_at_once(talk, said):
    return None


if __name__ == "__main__":
    Talk.say = _not_at_once
    main()
