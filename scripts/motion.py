#!/usr/bin/env python3
"""Writes docs/motion.gif: some turns of each game, filmed from the real program as it animates."""

import os
import select
import time
from itertools import pairwise

from camera import ROOT, Game, picture
from PIL import Image

# Each game's arguments, the keys that lead to the scene unfilmed, and the keys that are filmed.
SCENES: list[tuple[str, list[str], list[str]]] = [
    ("gauntlet --card 11 --seed 3", ["2\r"], ["1", "\r", "3", "\r", "\t", "2", "\r"]),
    ("haunt --difficulty medium --name Wren --seed 2", [], ["2", "\r"]),
    ("ranch --name Wren --seed 4", ["1\r", "1\r"], ["1", "\r", "2", "\r"]),
]
FRAME_SECONDS, PAUSE_SECONDS = 0.08, 0.4
# How long the last frame after a key stays, in milliseconds.
AFTER_ENTER, AFTER_OTHERS = 1900, 700

Frame = tuple[Image.Image, int]


def read_on(game: Game) -> None:
    while game.shows("Enter go on") or game.shows("skip"):
        game.press(" ")


def film(game: Game, key: str) -> list[Frame]:
    """All that a key brings, until the screen has come to rest."""
    os.write(game.terminal, key.encode())
    chunks: list[tuple[float, bytes]] = []
    while select.select([game.terminal], [], [], PAUSE_SECONDS * (4 if key == "\r" else 1))[0]:
        chunks.append((time.monotonic(), os.read(game.terminal, 65536)))
    # Pictures are slow to draw, so they wait until the program has finished.
    frames: list[Frame] = []
    shot_at = chunks[0][0] if chunks else 0.0
    for (_, chunk), (next_at, _) in pairwise(chunks):
        game.stream.feed(chunk)
        if next_at - shot_at >= FRAME_SECONDS:
            frames.append((picture(game.screen), round((next_at - shot_at) * 1000)))
            shot_at = next_at
    game.stream.feed(b"".join(chunk for _, chunk in chunks[-1:]))
    return [*frames, (picture(game.screen), AFTER_ENTER if key in "\r\t" else AFTER_OTHERS)]


def scene(args: str, unfilmed: list[str], filmed: list[str]) -> list[Frame]:
    with Game([*args.split(), "--no-save"]) as game:
        for keys in unfilmed:
            read_on(game)
            game.press(keys)
        read_on(game)
        frames = [(picture(game.screen), AFTER_ENTER)]
        for key in filmed:
            frames += film(game, key)
            if game.shows("Enter go on"):
                frames += film(game, " ")
        return frames


if __name__ == "__main__":
    images, durations = zip(*(frame for parts in SCENES for frame in scene(*parts)))
    # One palette, so that a frame need hold only what has changed.
    sheet = Image.new("RGB", (images[0].width, images[0].height * len(images[::8])))
    for place, image in enumerate(images[::8]):
        sheet.paste(image, (0, place * image.height))
    palette = sheet.quantize(128, Image.Quantize.MAXCOVERAGE)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    first.save(ROOT / "docs/motion.gif", save_all=True, append_images=rest, duration=durations, loop=0)
