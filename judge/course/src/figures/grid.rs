//! The grid that the grid searches share, and drawing on it.

use itertools::{Itertools, iproduct};
use judge_core::drawing::{Colour, Drawing, GREY, Point, RED};

const GRID: [&str; 13] = [
    "...#...................",
    "...#...................",
    "..##...................",
    "###....................",
    "...........###.........",
    ".............#.........",
    ".............#.........",
    ".............#.........",
    "....#........#.........",
    "....#..............####",
    "....####...........#...",
    "####...#..........##...",
    ".......#..........#....",
];
pub const START: Cell = (6, 9);
pub const GOAL: Cell = (6, 16);

/// A row and a column.
pub type Cell = (i32, i32);

pub fn list_cells() -> impl Iterator<Item = Cell> {
    iproduct!(0..GRID.len() as i32, 0..GRID[0].len() as i32)
}

pub fn is_open((row, column): Cell) -> bool {
    GRID.get(row as usize).and_then(|row| row.as_bytes().get(column as usize)) == Some(&b'.')
}

/// The open cells below, above, to the right and to the left.
pub fn list_neighbours((row, column): Cell) -> impl DoubleEndedIterator<Item = Cell> {
    let adjacent = [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)];
    adjacent.into_iter().filter(|&cell| is_open(cell))
}

pub struct Canvas {
    /// The side of a cell, in pixels.
    side: i32,
    pub drawing: Drawing,
}

impl Canvas {
    pub const LARGE: i32 = 30;
    pub const SMALL: i32 = 12;

    pub fn new(side: i32) -> Self {
        let drawing = Drawing::new(side * GRID[0].len() as i32, side * GRID.len() as i32);
        let mut canvas = Self { side, drawing };
        for cell in list_cells() {
            canvas.draw_box(cell, GREY, if is_open(cell) { 0.08 } else { 0.9 }, 0.0);
        }
        canvas
    }

    fn get_centre(&self, (row, column): Cell) -> Point {
        (column * self.side + self.side / 2, row * self.side + self.side / 2)
    }

    pub fn draw_box(&mut self, cell: Cell, colour: Colour, fill: f32, stroke: f32) {
        let side = self.side - if stroke > 0.0 { 4 } else { 2 };
        self.drawing.draw_box(self.get_centre(cell), (side, side), colour, fill, stroke);
    }

    /// Does nothing on a small canvas.
    pub fn draw_number(&mut self, cell: Cell, number: i32, colour: Colour) {
        if self.side == Self::LARGE {
            self.drawing.draw_text(self.get_centre(cell), number, 12, colour);
        }
    }

    /// Draws a source or a goal.
    pub fn draw_endpoint(&mut self, cell: Cell, label: impl ToString, colour: Colour) {
        self.draw_box(cell, colour, 1.0, 0.0);
        self.drawing.draw_text(self.get_centre(cell), label, self.side / 3 + 5, "#fff");
    }

    pub fn draw_line(&mut self, cells: &[Cell], colour: Colour, width: f32) {
        let points = cells.iter().map(|&cell| self.get_centre(cell)).collect_vec();
        self.drawing.draw_line(&points, colour, width, 1.0);
    }

    /// Dashes over the middle fifth of each step, which do not overlap the numbers.
    pub fn draw_path(&mut self, path: &[Cell]) {
        if self.side == Self::SMALL {
            return self.draw_line(path, RED, 2.5);
        }
        for (&from, &to) in path.iter().tuple_windows() {
            let ((x, y), (to_x, to_y)) = (self.get_centre(from), self.get_centre(to));
            let dash = [2, 3].map(|n| (x + (to_x - x) * n / 5, y + (to_y - y) * n / 5));
            self.drawing.draw_line(&dash, RED, 4.0, 1.0);
        }
    }
}
