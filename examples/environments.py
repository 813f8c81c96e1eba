#!/usr/bin/env python3
"""Gymnasium environments for one fight and for a whole climb. They need `pip install gymnasium`.

Run as a script, it has Gymnasium check both. Use: python3 examples/environments.py [PROGRAM]
"""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import gymnasium as gym
import numpy as np
from client import Game, Message
from gymnasium.utils.env_checker import check_env
from numpy.typing import NDArray

Observation = dict[str, NDArray[np.float32]]

# More than any built-in menu has.
ACTIONS = 24
TEAM = 3
PROMPTS = ("fight", "switch", "replace", "item", "target", "way", "reward", "pedlar", "rest", "event", "pairing")
KINDS = ("fight", "hard", "rest", "pedlar", "event", "move", "improvement", "trait", "recruit", "relic", "item")
TOLL = Path(__file__).parent / "positions/toll.toml"


def monsters(team: Sequence[Message], front: int | None) -> NDArray[np.float32]:
    rows = np.zeros((TEAM, 6), np.float32)
    for slot, one in enumerate(team):
        good = sum(condition["is_good"] for condition in one["conditions"])
        vitals = one["health"] / one["max_health"], one["mp"] / max(one["max_mp"], 1), one["level"] / 100
        rows[slot] = *vitals, slot == front, good / 4, (len(one["conditions"]) - good) / 4
    return rows


def round_after(option: Message, state: Message) -> list[float]:
    """How an option would leave the two in front, if it plays a round."""
    if not (forecast := option.get("forecast")):
        return [0.0] * 6
    ours, theirs = state["team"][forecast["player"]["slot"]], state["fight"]["foes"][forecast["foe"]["slot"]]
    healths = forecast["player"]["health"] / ours["max_health"], forecast["foe"]["health"] / theirs["max_health"]
    return [1, *healths, forecast["player"]["mp"] / max(ours["max_mp"], 1), forecast["fells"], forecast["fall_chance"]]


def observe(prompt: Message) -> Observation:
    state, options = prompt["state"], np.zeros((ACTIONS, 7 + len(KINDS)), np.float32)
    fight, stretch = state["fight"] or {}, state.get("stretch", {"number": 0, "of": 1, "taken": [], "map": [[]]})
    for option in prompt["options"]:
        kind = option.get("stop", option.get("kind"))
        options[option["number"] - 1] = 1, *round_after(option, state), *(kind == known for known in KINDS)
    run = stretch["number"] / stretch["of"], len(stretch["taken"]) / len(stretch["map"]), state.get("coins", 0) / 300
    parts = {
        "prompt": np.array([prompt["id"] == known for known in PROMPTS], np.float32),
        "run": np.array(run, np.float32),
        "team": monsters(state["team"], fight.get("active")),
        "foes": monsters(fight.get("foes", []), fight.get("active_foe")),
        "options": options,
    }
    return {name: part.clip(0, 1) for name, part in parts.items()}


class GrimlingEnv(gym.Env[dict[str, Any], np.int64]):
    """Action N is the option numbered N + 1. One that is masked changes nothing.

    The reward is 1 for a win and -1 for a loss. `info` has the `action_mask`, and `game.prompt` all the rest.
    """

    def __init__(self, program: str, arguments: Sequence[str], last_event: str) -> None:
        self.game, self.last_event = Game(program, [*arguments, "--lean"]), last_event
        shapes = {name: part.shape for name, part in observe(self.game.prompt).items()}
        spaces: dict[str, gym.Space[Any]] = {name: gym.spaces.Box(0, 1, shape) for name, shape in shapes.items()}
        self.observation_space = gym.spaces.Dict(spaces)
        self.action_space = gym.spaces.Discrete(ACTIONS)

    def action_masks(self) -> NDArray[np.int8]:
        numbers = [option["number"] for option in self.game.prompt["options"]]
        return np.isin(np.arange(1, ACTIONS + 1), numbers).astype(np.int8)

    def _info(self) -> Message:
        return {"action_mask": self.action_masks()}

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, Message]:
        super().reset(seed=seed)
        self.game.send(f"reset {self.np_random.integers(2**63)}")
        return observe(self.game.prompt), self._info()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, Message]:
        if self.action_masks()[action]:
            self.game.send(str(action + 1))
        end = self.game.told(self.last_event)
        reward = {"won": 1.0, "lost": -1.0}.get(end["outcome"], 0.0) if end else 0.0
        return observe(self.game.prompt), reward, end is not None, False, self._info()

    def close(self) -> None:
        self.game.close()


class FightEnv(GrimlingEnv):
    """`position` is a code or a file."""

    def __init__(self, program: str = "grimling", position: str | Path = TOLL, flags: Sequence[str] = ()) -> None:
        super().__init__(program, ["battle", str(position), *flags], "result")


class ClimbEnv(GrimlingEnv):
    def __init__(self, program: str = "grimling", flags: Sequence[str] = ()) -> None:
        super().__init__(program, ["climb", *flags], "run_end")


# A menu can be opened and left for ever, so each has a limit.
gym.register("Grimling/Fight-v0", f"{__name__}:FightEnv", max_episode_steps=300)
gym.register("Grimling/Climb-v0", f"{__name__}:ClimbEnv", max_episode_steps=2000)


def main(program: str = "grimling") -> None:
    for name in ("Grimling/Fight-v0", "Grimling/Climb-v0"):
        with gym.make(name, program=program) as env:
            check_env(env.unwrapped)
            env.action_space.seed(1)
            for seed in range(20):
                (_, info), is_over, steps = env.reset(seed=seed), False, 0
                while not is_over:
                    seen, reward, is_over, is_cut_off, info = env.step(env.action_space.sample(info["action_mask"]))
                    assert seen in env.observation_space and not is_cut_off
                    steps += 1
            print(f"{name} passes. Its last random episode took {steps} steps, for {reward}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
