#!/usr/bin/env python3
"""Plays a duel career to level 10, following the coach. Use: python3 examples/bot.py [PROGRAM]"""

import sys

from client import Game


def play(program: str) -> None:
    with Game(program, ["duel", "--level", "1"]) as game:
        while game.prompt["state"]["level"] < 10:
            if game.prompt["id"] == "again":
                game.send("yes")
                continue
            game.send("hint")
            game.send(game.events[0]["best"])
            for event in game.events:
                if event["type"] in ("result", "level_up"):
                    print(event["text"])


if __name__ == "__main__":
    play(sys.argv[1] if len(sys.argv) > 1 else "grimling")
