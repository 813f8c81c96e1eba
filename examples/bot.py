#!/usr/bin/env python3
"""Plays a duel career to level 10 through JSON mode, following the coach.

Use: python3 examples/bot.py [PATH_TO_GRIMLING]
"""

import json
import subprocess
import sys


def play(program: str) -> None:
    command: list[str] = [program, "duel", "--json", "--no-save", "--level", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:
        assert game.stdout
        advice: str | None = None
        for line in game.stdout:
            message = json.loads(line)
            if message["type"] == "hint":
                advice = message["best"]
            elif message["type"] in ("result", "level_up"):
                print(message["text"])
            elif message["type"] == "prompt":
                if message["id"] == "again":
                    answer = "yes" if message["state"]["level"] < 10 else "no"
                else:
                    answer, advice = advice or "hint", None
                print(answer, file=game.stdin, flush=True)


if __name__ == "__main__":
    play(sys.argv[1] if len(sys.argv) > 1 else "grimling")
