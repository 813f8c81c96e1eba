#!/usr/bin/env python3
"""Writes docs/climb.png: the map, a few floors up, reached by taking the coach's every hint."""

from camera import ROOT, Game, picture
from screenshot import answers_until, catch_up

ARGS = ["climb", "--seed", "1", "--no-save"]


def is_picturesque(prompt: dict) -> bool:
    state = prompt["state"]
    return prompt["id"] == "way" and len(state["stretch"]["taken"]) >= 3


if __name__ == "__main__":
    way = answers_until(is_picturesque, ARGS)
    with Game([*ARGS, "--no-animation"], 96, 32) as game:
        catch_up(game, way)
        picture(game.screen).quantize(128).save(ROOT / "docs/climb.png", optimize=True)
