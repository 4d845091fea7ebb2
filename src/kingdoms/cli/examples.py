"""The examples that end every `--help`."""


def examples(*commands: str) -> str:
    """`\\b` keeps the lines from being run together."""
    lines = "".join(f"\n  kingdoms {command}".rstrip() for command in commands)
    return f"\b\nExample{'s' if len(commands) > 1 else ''}:{lines}"
