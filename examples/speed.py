#!/usr/bin/env python3
"""Times the protocol with and without --lean, and weighs its snapshots. For Unix.

Use: python3 examples/speed.py [PROGRAM [CLIMBS]]
"""

import random
import resource
import statistics
import sys

from client import Game

ROUNDS = 5
# More than are kept.
SNAPSHOTS = 3000


def usage() -> resource.struct_rusage:
    return resource.getrusage(resource.RUSAGE_CHILDREN)


def answers_a_second(program: str, flags: list[str], climbs: int) -> float:
    """Of the program's processor time, in whole climbs with random answers."""
    before, dice, answers = usage(), random.Random(1), 0
    with Game(program, ["climb", *flags]) as game:
        for seed in range(climbs):
            game.send(f"reset {seed}")
            while not game.told("run_end"):
                game.send(dice.choice(game.prompt["options"])["id"])
                answers += 1
    return answers / (usage().ru_utime + usage().ru_stime - before.ru_utime - before.ru_stime)


def peak_with_snapshots(program: str, name: str) -> float:
    """In MiB on Linux, with a snapshot before each random answer. It counts every earlier child too."""
    dice = random.Random(1)
    with Game(program, [name, "--lean", "--seed", "1"]) as game:
        for _ in range(SNAPSHOTS):
            if game.prompt["input"] == "name":
                game.send("")
                continue
            game.snapshot()
            game.send("yes" if game.prompt["id"] == "again" else dice.choice(game.prompt["options"])["id"])
    return usage().ru_maxrss / 1024


def main(program: str = "grimling", climbs: str = "100") -> None:
    print(f"Peak memory with snapshots: {max(peak_with_snapshots(program, it) for it in ('ranch', 'climb')):.0f} MiB")
    rounds = [[answers_a_second(program, flags, int(climbs)) for flags in ([], ["--lean"])] for _ in range(ROUNDS)]
    full, lean = (statistics.median(rates) for rates in zip(*rounds, strict=True))
    print(f"Answers a second: {full:.0f} in full, and {lean:.0f} with --lean, which is {lean / full:.1f} times as many")


if __name__ == "__main__":
    main(*sys.argv[1:])
