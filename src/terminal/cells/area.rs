//! Rectangles in signed numbers, so that too little room is an empty area and never an overflow.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn contains(self, (x, y): (i32, i32)) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// The part of this area that a rectangle, placed from its corner, covers.
    pub fn part(self, x: i32, y: i32, width: i32, height: i32) -> Self {
        let (left, top) = (x.max(0), y.max(0));
        let (right, bottom) = ((x + width).min(self.width), (y + height).min(self.height));
        Self::new(self.x + left, self.y + top, right - left, bottom - top)
    }

    pub fn row(self, row: i32) -> Self {
        self.part(0, row, self.width, 1)
    }

    pub fn last_row(self) -> Self {
        self.row(self.height - 1)
    }

    pub fn inset(self, columns: i32, rows: i32) -> Self {
        self.part(columns, rows, self.width - 2 * columns, self.height - 2 * rows)
    }

    pub fn centred(self, width: i32, height: i32) -> Self {
        self.part((self.width - width) / 2, (self.height - height) / 2, width, height)
    }

    /// The first so many rows, and the rest.
    pub fn split_top(self, rows: i32) -> (Self, Self) {
        (self.part(0, 0, self.width, rows), self.part(0, rows, self.width, self.height - rows))
    }

    /// The first so many columns, and the rest.
    pub fn split_left(self, columns: i32) -> (Self, Self) {
        let rest = self.part(columns, 0, self.width - columns, self.height);
        (self.part(0, 0, columns, self.height), rest)
    }

    /// One of so many equal columns.
    pub fn column(self, index: i32, of: i32) -> Self {
        let edge = |index: i32| self.width * index / of.max(1);
        self.part(edge(index), 0, edge(index + 1) - edge(index), self.height)
    }
}
