#!/usr/bin/env python3
"""Climbs by trying each move of a fight before it makes one, and then by the biggest number.

It exits with status 1 unless searching does better. Use: python3 examples/rewind_bot.py [PROGRAM [CLIMBS]]
"""

import random
import sys
from collections.abc import Callable

from client import Game


def biggest_number(game: Game) -> str:
    """Outside a fight, that is the way to a wild one, or else the first option."""
    return str(
        max(game.prompt["options"], key=lambda option: option.get("damage", option.get("stop") == "fight"))["id"]
    )


def play_out(game: Game) -> float:
    """Ends the fight with the biggest numbers, and gives the health and MP that the team keeps."""
    while not game.told("result"):
        game.send(biggest_number(game))
    standing = [monster for monster in game.prompt["state"]["team"] if monster["health"] > 0]
    return float(sum(one["health"] / one["max_health"] + 0.3 * one["mp"] / one["max_mp"] for one in standing))


def search(game: Game) -> str:
    if game.prompt["state"]["scene"] != "fight":
        return biggest_number(game)
    options = [option["id"] for option in game.prompt["options"] if option["id"] != "back"]
    now, luck = game.snapshot(), random.getrandbits(64)

    def worth(option: str) -> float:
        # With fresh luck, so that it learns nothing of the dice to come.
        game.send(f"rewind {now} {luck}")
        game.send(option)
        return play_out(game)

    usual = biggest_number(game)
    best = max(options, key=lambda option: (worth(option), option == usual))
    game.send(f"rewind {now}")
    return str(best)


def score(game: Game, choose: Callable[[Game], str], seed: int) -> int:
    game.send(f"reset {seed}")
    while not (end := game.told("run_end")):
        game.send(choose(game))
    return int(end["score"])


def main(program: str = "grimling", climbs: str = "10") -> None:
    random.seed(1)
    with Game(program, ["climb", "--lean"]) as game:
        plain, searched = (
            sum(score(game, choose, seed) for seed in range(int(climbs))) / int(climbs)
            for choose in (biggest_number, search)
        )
    print(f"Mean score of {climbs} climbs: {searched:.0f} by searching, and {plain:.0f} by the biggest number")
    sys.exit(searched <= plain)


if __name__ == "__main__":
    main(*sys.argv[1:])
