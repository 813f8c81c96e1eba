//! Large letters, two pixels to a character.

use crate::terminal::cells::text::span;
use crate::terminal::cells::{Area, Canvas, Hue};

pub const ROWS: i32 = 3;

const LETTERS: &str = "ACDEFGHILNOSTUVW0123456789RPMB";
const PIXELS: [&str; 5] = [
    ".#. .## ##. ### ### .### #.# ### #.. #..# .##. .## ### #.# #.# #...# ### .#. ##. ##. #.# ### .## ### ### ### ##. ##. #...# ##.",
    "#.# #.. #.# #.. #.. #... #.# .#. #.. ##.# #..# #.. .#. #.# #.# #...# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #.# #.# ##.## #.#",
    "### #.. #.# ##. ##. #.## ### .#. #.. #.## #..# .#. .#. #.# #.# #.#.# #.# .#. .#. .#. ### ##. ### .#. ### ### ##. ##. #.#.# ##.",
    "#.# #.. #.# #.. #.. #..# #.# .#. #.. #..# #..# ..# .#. #.# #.# #.#.# #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# #.# #.. #...# #.#",
    "#.# .## ##. ### #.. .##. #.# ### ### #..# .##. ##. .#. ### .#. .#.#. ### ### ### ##. ..# ##. ### .#. ### ##. #.# #.. #...# ##.",
];

/// Rows of pixels, as half as many rows of block characters.
pub fn blocks(pixels: &[impl AsRef<str>]) -> Vec<String> {
    let pairs = pixels.chunks(2).map(|pair| {
        let is_lit = |row: usize, at: usize| {
            pair.get(row).is_some_and(|row| row.as_ref().as_bytes().get(at) == Some(&b'#'))
        };
        let block = |at: usize| {
            [' ', '▀', '▄', '█'][usize::from(is_lit(0, at)) + 2 * usize::from(is_lit(1, at))]
        };
        (0..pair[0].as_ref().len()).map(block).collect()
    });
    pairs.collect()
}

/// Centres a word in an area, as large as there is room for.
pub fn draw(canvas: &mut Canvas, area: Area, word: &str, hue: Hue) {
    let word = word.to_uppercase();
    let has_glyphs = word.chars().all(|letter| letter == ' ' || LETTERS.contains(letter));
    let pixels = PIXELS.map(|row| {
        let glyph = |letter: char| LETTERS.find(letter).and_then(|at| row.split(' ').nth(at));
        word.chars().map(|letter| glyph(letter).unwrap_or("..")).collect::<Vec<&str>>().join(".")
    });
    let columns = pixels[0].len() as i32;
    let rows: Vec<String> = if has_glyphs && area.height >= 5 && area.width >= 2 * columns {
        pixels.iter().map(|row| row.replace('#', "██").replace('.', "  ")).collect()
    } else if has_glyphs && area.height >= ROWS && area.width >= columns && !canvas.is_ascii {
        blocks(&pixels)
    } else {
        return canvas.centre(area.centred(area.width, 1), span(format!(" {word} "), hue.badge()));
    };
    let place = area.centred(area.width, rows.len() as i32);
    for (index, row) in rows.iter().enumerate() {
        canvas.centre(place.row(index as i32), span(row, hue.shade(index, rows.len())));
    }
}
