#!/usr/bin/env python3
"""Writes docs/screenshot.png: a warden's fight, reached by taking the coach's every hint."""

import json
import subprocess
from collections.abc import Callable
from typing import Any

from camera import PROGRAM, ROOT, Game, picture

ARGS = ["ranch", "--seed", "1", "--name", "Wren", "--no-save"]
MOST_ANSWERS = 5000
Message = dict[str, Any]


def answers_until(is_there: Callable[[Message], bool]) -> list[str]:
    """Plays in JSON mode until a prompt fits, and gives the answers that led to it."""
    command = [PROGRAM, *ARGS, "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as game:

        def up_to_prompt() -> list[Message]:
            assert game.stdout
            told = [json.loads(game.stdout.readline())]
            while told[-1]["type"] != "prompt":
                told.append(json.loads(game.stdout.readline()))
            return told

        answers: list[str] = []
        while not is_there(prompt := up_to_prompt()[-1]):
            if len(answers) == MOST_ANSWERS:
                raise SystemExit("the campaign never came to such a prompt")
            answer = ""
            if prompt.get("options"):
                print("hint", file=game.stdin)
                answer = up_to_prompt()[0].get("best", prompt["options"][0]["id"])
            print(answer, file=game.stdin)
            answers.append(answer)
        return answers


def catch_up(game: Game, answers: list[str]) -> None:
    """Types the answers. The spaces read on, so that an empty answer is not taken for that."""
    lines = [f"{' ' * 6}{answer}\r" for answer in answers]
    for start in range(0, len(lines), 100):
        game.press("".join(lines[start : start + 100]))
    while game.shows("Enter go on"):
        game.press(" ")


def is_picturesque(prompt: Message) -> bool:
    """Elders of different elements, both hurt, with a condition and moves to spare."""
    if prompt["id"] != "fight":
        return False
    state, fight = prompt["state"], prompt["state"]["fight"]
    pair = [state["team"][fight["active"]], fight["foes"][fight["active_foe"]]]
    return (
        fight["warden"] is not None
        and all(one["species"]["stage"] == 4 and one["health"] < one["max_health"] for one in pair)
        and pair[0]["species"]["element"] != pair[1]["species"]["element"]
        and any(one["conditions"] for one in pair)
        and len(prompt["options"]) >= 7
    )


if __name__ == "__main__":
    way = answers_until(is_picturesque)
    with Game([*ARGS, "--no-animation"], 96, 38) as game:
        catch_up(game, way)
        picture(game.screen).quantize(128).save(ROOT / "docs/screenshot.png", optimize=True)
