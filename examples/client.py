"""A running game, for the bots beside this file. docs/bots.md has the protocol."""

import json
import subprocess
from collections.abc import Sequence
from typing import Any, Self

Message = dict[str, Any]


class Game:
    """`prompt` is the open question, and `events` are what came before it."""

    def __init__(self, program: str, arguments: Sequence[str]) -> None:
        command = [program, *arguments, "--json", "--no-save"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.events: list[Message] = []
        self.prompt: Message = {}
        self._read()

    def send(self, line: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(line.encode() + b"\n")
        self.process.stdin.flush()
        self._read()

    def _read(self) -> None:
        assert self.process.stdout
        self.events = []
        for line in self.process.stdout:
            message = json.loads(line)
            if message["type"] == "prompt":
                self.prompt = message
                if error := self.told("error"):
                    raise ValueError(error["message"])
                return
            self.events.append(message)
        raise EOFError(f"the game has ended, with status {self.process.wait()}")

    def told(self, kind: str) -> Message | None:
        return next((event for event in self.events if event["type"] == kind), None)

    def snapshot(self) -> int:
        self.send("snapshot")
        return int(self.events[0]["id"])

    def close(self) -> None:
        if self.process.returncode is None:
            self.process.communicate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
