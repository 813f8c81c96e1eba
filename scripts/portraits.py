#!/usr/bin/env python3
"""Draws every portrait in the rules on one sheet: scripts/portraits.py sheet.png"""

import subprocess
import sys
import tomllib
from collections.abc import Iterator
from typing import Any

import pyte
from camera import PROGRAM, picture

ACROSS, COLUMNS, ROWS = 8, 28, 9
COLOURS = {"fire": 202, "air": 37, "earth": 70, "water": 33, "light": 172, "dark": 135}


def portraits(table: dict[str, Any], name: str = "") -> Iterator[tuple[str, str, int]]:
    """Each name, portrait and colour in a table of rules."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from portraits(value, key)
        elif key == "portrait" or name == "portraits":
            yield table.get("name", key), value, COLOURS.get(table.get("element", ""), 169)


def main(out: str) -> None:
    rules = subprocess.run([PROGRAM, "rules", "show"], check=True, capture_output=True, text=True)
    found = list(portraits(tomllib.loads(rules.stdout)))
    screen = pyte.Screen(ACROSS * COLUMNS, -(-len(found) // ACROSS) * ROWS)
    stream = pyte.Stream(screen)
    for index, (name, portrait, colour) in enumerate(found):
        top, left = index // ACROSS * ROWS + 1, index % ACROSS * COLUMNS + 1
        stream.feed(f"\x1b[{top};{left}H\x1b[m{name}\x1b[1;38;5;{colour}m")
        for row, line in enumerate(portrait.splitlines(), top + 1):
            stream.feed(f"\x1b[{row};{left}H{line}")
    picture(screen).save(out)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
