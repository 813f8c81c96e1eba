#!/usr/bin/env python3
"""Tries the Windows program under Wine, beside the Linux one. Use: scripts/wine.py GRIMLING.EXE GRIMLING

It needs Debian's wine, wine64, tmux and gcc-mingw-w64-x86-64-win32.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

FIXTURES = Path(__file__).resolve().parent.parent / "tests/fixtures"
# Rust's library asks Windows 10 for random bytes from a file that Wine 8 lacks.
STAND_IN = """
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
"""
WINDOWS = ["wine", "grimling.exe"]


def run(program: list[str], arguments: str, answers: str = "") -> tuple[int, str]:
    done = subprocess.run([*program, *arguments.split()], input=answers.encode(), capture_output=True, check=False)
    return done.returncode, (done.stdout + done.stderr).decode()


def plays_alike(linux: list[str], arguments: str, answers: str) -> bool:
    """The answers end as Windows ends its lines."""
    theirs = run(WINDOWS, arguments, answers.replace("\n", "\r\n"))
    return theirs[0] == 0 and theirs == run(linux, arguments, answers)


def saves() -> bool:
    run(WINDOWS, "ranch --profile Zoë --seed 1 --name 霊", "1\n\n1\n")
    status, said = run(WINDOWS, "ranch --profile Zoë", "continue\n")
    return status == 0 and "Welcome back" in said and Path("home/profiles/Zoë.json.bak").exists()


def locks() -> bool:
    with subprocess.Popen([*WINDOWS, "duel", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        assert first.stdout
        first.stdout.readline()
        status, said = run(WINDOWS, "duel")
    return status == 1 and "in use by another Grimling" in said and run(WINDOWS, "duel")[0] == 0


def records(linux: list[str]) -> bool:
    sittings = [run(WINDOWS, "climb --no-save --seed 1 --record made.jsonl", "1\n" * 9)[0] for _ in range(2)]
    return sittings == [0, 0] and run(linux, "replay made.jsonl")[0] == 0


def full_screen() -> bool:
    """Wine 8 takes escape codes for text, so the picture is a jumble, and only the keys can be judged."""

    def tmux(*arguments: str) -> str:
        return subprocess.run(["tmux", "-S", "socket", *arguments], capture_output=True, text=True, check=False).stdout

    def shows(words: str) -> bool:
        for _ in range(100):
            if words in tmux("capture-pane", "-p"):
                return True
            time.sleep(0.2)
        print(f"It does not show {words!r}:", tmux("capture-pane", "-p"))
        return False

    game = "duel --no-save --no-animation --seed 1 --level 1 --first player --record keys.jsonl"
    tmux("new-session", "-d", "-x", "80", "-y", "24", f"{' '.join(WINDOWS)} {game}; echo status $?; sleep 60")
    try:
        if not shows("Normal"):
            return False
        for key in ["Down", "Enter", "?", "Escape", *"norm", "Enter", "C-d"]:
            tmux("send-keys", key)
            time.sleep(1)
        steps = Path("keys.jsonl").read_text().splitlines()[1:]
        return shows("status 0") and [json.loads(step)["answer"] for step in steps] == ["special", "normal"]
    finally:
        tmux("kill-server")


def main(windows: Path, linux_program: Path) -> bool:
    linux = [str(linux_program)]
    shutil.copy(windows, "grimling.exe")
    shutil.copytree(FIXTURES, "fixtures")
    compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-o", "bcryptprimitives.dll", "-x", "c", "-", "-ladvapi32"]
    subprocess.run(compiler, input=STAND_IN, text=True, check=True)
    os.environ.update(WINEPREFIX=str(Path.cwd() / "prefix"), WINEDEBUG="-all", GRIMLING_HOME="home", LANG="C.UTF-8")
    run(WINDOWS, "--version")

    def alike(arguments: str, answers: str = "") -> tuple[str, Callable[[], bool]]:
        return arguments, lambda: plays_alike(linux, arguments, answers)

    games = ("duel", "gauntlet", "haunt", "ranch", "climb", "puzzle")
    recordings = [path for path in sorted(Path("fixtures").rglob("*.jsonl")) if path.name != "codes-v1.jsonl"]
    checks = [
        *(
            alike(f"{game} --no-save --seed 1 {mode}", "1\n2\n1\n" * 12 + "hint\n")
            for game in games
            for mode in ("", "--json")
        ),
        alike("climb --no-save --seed 1 --json --lean", "snapshot\n1\n1\nrewind 1 5\n1\nreset 2\n"),
        alike("lab odds duel --level 5"),
        *(alike(f"replay {path}") for path in recordings),
        ("a save and its backup", saves),
        ("the lock", locks),
        ("a recording of two sittings", lambda: records(linux)),
        ("the full screen", full_screen),
    ]
    results = []
    for name, check in checks:
        results.append(check())
        print("ok  " if results[-1] else "FAIL", name, flush=True)
    subprocess.run(["wineserver", "--wait"], check=False)
    return all(results)


if __name__ == "__main__":
    programs = [Path(argument).resolve() for argument in sys.argv[1:]]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.chdir(folder)
        sys.exit(not main(*programs))
