"""How long `--help` and `odds` take, from starting the process to its end. The goal is 0.5 s."""

import resource
import subprocess
import sys
import time
from statistics import median

RUNS = 7
COMMANDS = (
    "--help",
    "odds kingdom",
    "odds court",
    "odds court --modifier 5 --difficulty 15 --json",
    "odds court --option hand_size=13 --option cards_per_test=5",
    "odds duel-dice --reckless",
    "odds masters",
    "odds masters --health 9999 --attack 1 --foe strong --level 500",
)


def _cpu() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def _run(arguments: str) -> tuple[float, float]:
    command = [sys.executable, "-m", "kingdoms", *arguments.split()]
    wall, cpu = time.perf_counter(), _cpu()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - wall, _cpu() - cpu


if __name__ == "__main__":
    print(f"Median of {RUNS} runs, in seconds\n wall   CPU")
    for arguments in COMMANDS:
        walls, cpus = zip(*(_run(arguments) for _ in range(RUNS)), strict=True)
        print(f"{median(walls):5.2f} {median(cpus):5.2f}  kingdoms {arguments}")
