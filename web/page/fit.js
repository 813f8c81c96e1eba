// How large the letters are, for a window of any shape.

/** The least that the wide layout needs. */
const WIDE = { columns: 80, rows: 24 };
/** What a large window is given before its letters grow. */
const ROOMY = { columns: 100, rows: 32 };
/** A few columns more than the narrow layout needs. */
const NARROW = { columns: 43, rows: 30 };
/** A cell of the page's font, in ems. */
const CELL = { width: 1233 / 2048, height: 1.2 };
/** In CSS pixels. */
const LETTERS = { readable: 13, usual: 17, largest: 22 };

/**
 * @param {number} width
 * @param {number} height
 * @param {number} density Device pixels to one of CSS.
 */
export function fontSize(width, height, density) {
  const [wide, roomy, narrow] = [WIDE, ROOMY, NARROW].map(({ columns, rows }) =>
    Math.min(width / columns / CELL.width, height / rows / CELL.height),
  );
  const size =
    wide >= LETTERS.readable || wide >= narrow
      ? Math.min(wide, LETTERS.largest, Math.max(roomy, LETTERS.usual))
      : Math.min(narrow, LETTERS.largest);
  // A cell of a whole number of device pixels leaves no seams in bars and boxes.
  return Math.max(1, Math.floor(size * CELL.width * density)) / density / CELL.width;
}
