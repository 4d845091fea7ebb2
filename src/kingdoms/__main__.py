"""`python -m kingdoms`."""

from kingdoms.cli import main

main()
