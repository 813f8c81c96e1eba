"""Runs the real program in a pseudo-terminal, and turns its screen into a picture.

Needs `pip install pillow pyte`, and DejaVu Sans Mono among the system's fonts.
"""

import fcntl
import functools
import os
import pty
import select
import struct
import termios
from pathlib import Path
from typing import Self

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("GRIMLING", str(ROOT / "target/debug/grimling"))
WIDTH, HEIGHT, MARGIN = 12, 24, 20
THEMES = {"dark": ("#14151c", "#e4e2dd"), "light": ("#fdfcf8", "#22232a")}
BASIC = {
    "red": "cd3131",
    "green": "0d9c59",
    "brown": "b59500",
    "brightblue": "3b8eea",
    "magenta": "bc3fbc",
    "cyan": "11a8cd",
}
# A terminal draws blocks to fill their cells: left, top, right, bottom, and how solid.
BLOCKS: dict[str, tuple[float, ...]] = {
    "▀": (0, 0, 1, 0.5, 1),
    "▌": (0, 0, 0.5, 1, 1),
    "▐": (0.5, 0, 1, 1, 1),
    "░": (0, 0, 1, 1, 0.25),
    "▒": (0, 0, 1, 1, 0.5),
}
BLOCKS |= {block: (0, 1 - eighths / 8, 1, 1, 1) for eighths, block in enumerate("▁▂▃▄▅▆▇█", 1)}


class Game:
    """The program on a terminal of its own, to be used in a `with` block."""

    def __init__(self, args: list[str], columns: int = 80, rows: int = 24, **variables: str):
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.ByteStream(self.screen)
        self.pid, self.terminal = pty.fork()
        if self.pid == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
            known = {"TERM": "xterm-256color", "LANG": "C.UTF-8"}
            os.execve(PROGRAM, [PROGRAM, *args], known | variables)
        self.read(10)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        os.close(self.terminal)
        os.waitpid(self.pid, 0)

    def read(self, patience: float) -> None:
        """Waits for output, and takes it until it pauses."""
        while select.select([self.terminal], [], [], patience)[0]:
            self.stream.feed(os.read(self.terminal, 65536))
            patience = 60 if self.shows("is thinking") else 0.12

    def press(self, keys: str) -> None:
        os.write(self.terminal, keys.encode())
        self.read(10)

    def shows(self, text: str) -> bool:
        return any(text in row for row in self.screen.display)


@functools.cache
def font(is_bold: bool, is_italic: bool) -> ImageFont.FreeTypeFont:
    face = "Bold" * is_bold + "Oblique" * is_italic
    return ImageFont.truetype(f"DejaVuSansMono{'-' * bool(face)}{face}.ttf", 20)


def picture(screen: pyte.Screen, theme: str = "dark") -> Image.Image:
    paper, ink = THEMES[theme]
    size = (screen.columns * WIDTH + 2 * MARGIN, screen.lines * HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, paper)
    draw = ImageDraw.Draw(image, "RGBA")
    for row in range(screen.lines):
        for column, cell in sorted(screen.buffer[row].items()):
            x, y = MARGIN + column * WIDTH, MARGIN + row * HEIGHT
            colour = ink if cell.fg == "default" else "#" + BASIC.get(cell.fg, cell.fg)
            if cell.reverse:
                draw.rectangle((x, y, x + WIDTH - 1, y + HEIGHT - 1), colour)
                colour = paper
            if cell.data in BLOCKS:
                left, top, right, bottom, solid = BLOCKS[cell.data]
                box = (x + left * WIDTH, y + top * HEIGHT, x + right * WIDTH - 1, y + bottom * HEIGHT - 1)
                draw.rectangle(box, f"{colour}{round(solid * 255):02x}")
            else:
                draw.text((x, y), cell.data, colour, font(cell.bold, cell.italics))
    return image
