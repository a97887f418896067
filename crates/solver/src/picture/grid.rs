//! Square cells, named as on a chessboard. A [`Spot`] is a cell's row and column.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::drawing::number_width;
use super::{Drawing, Ground, Lines, Piece, Point, Rect, Spot, Style};
use crate::{Cell, Message};

/// The side of a cell.
pub const CELL: i32 = 40;
const EDGE: i32 = 2;

/// The size of a grid, and which way its spots count.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plan {
    /// How many rows.
    pub rows: usize,
    /// How many columns.
    pub columns: usize,
    /// Row 0 is drawn at the bottom.
    pub upward: bool,
    /// Column 0 is drawn at the right.
    pub leftward: bool,
    /// Row 0 has the highest number in its name, and not 1.
    pub named_backward: bool,
}

/// The cells in view, and where they are drawn.
#[derive(Debug)]
pub struct Grid {
    plan: Plan,
    rows: Lines,
    columns: Lines,
    left: i32,
}

impl Grid {
    /// A grid, and a drawing of its size that holds its coordinates and nothing else.
    pub fn new(plan: Plan, style: &Style) -> (Self, Drawing) {
        let (row, column) = style.viewport.unwrap_or_default();
        let count = if style.viewport.is_some() { 14 } else { 16 };
        let rows = Lines::new(plan.rows, row, count);
        let columns = Lines::new(plan.columns, column, count);
        let is_cut = rows.is_cut() || columns.is_cut();
        let named = style.coordinates || is_cut && !style.thumbnail;
        let (role, digit) =
            if style.thumbnail { ("coordinate large", 12) } else { ("coordinate", 7) };
        let left = if named { 12 + number_width(plan.rows, digit) } else { EDGE };
        let grid = Self { plan, rows, columns, left };
        let foot = EDGE + rows.count as i32 * CELL;
        let mut drawing = Drawing {
            width: left + columns.count as i32 * CELL + EDGE,
            height: foot + if named { 13 + digit } else { EDGE },
            ground: Ground::Cells,
            radius: 6,
            rows,
            columns,
            caption: is_cut.then(|| {
                Message::new("board.partOf").with("rows", plan.rows).with("columns", plan.columns)
            }),
            ..Drawing::default()
        };
        if named {
            for row in rows.range() {
                let at =
                    Point::new(left / 2 - 1, grid.area(Spot::new(row, columns.first)).centre().y);
                drawing.write(role, at, (plan.cell(Spot::new(row, 0)).row + 1).to_string());
            }
            for column in columns.range() {
                let mut letters = Cell { row: 0, column }.to_string();
                letters.pop();
                let x = grid.area(Spot::new(rows.first, column)).centre().x;
                drawing.write(role, Point::new(x, foot + 4 + digit), letters);
            }
        }
        (grid, drawing)
    }

    /// Every cell in view.
    pub fn cells(&self) -> Vec<(Spot, Rect)> {
        let mut cells = Vec::new();
        for row in self.rows.range() {
            for column in self.columns.range() {
                let spot = Spot::new(row, column);
                cells.push((spot, self.area(spot)));
            }
        }
        cells
    }

    /// Where a cell is drawn, if it is in view.
    pub fn find(&self, spot: Spot) -> Option<Rect> {
        let in_view =
            self.rows.range().contains(&spot.row) && self.columns.range().contains(&spot.column);
        in_view.then(|| self.area(spot))
    }

    /// A cell in view, as a piece.
    pub fn piece(&self, spot: Spot) -> Piece {
        Piece::new(spot, self.plan.cell(spot).to_string(), self.area(spot))
    }

    /// Writes the size of each row to the right of it.
    pub fn write_counts(&self, drawing: &mut Drawing, sizes: &[u32]) {
        let width = number_width(self.plan.columns, 11);
        for row in self.rows.range() {
            let y = self.area(Spot::new(row, self.columns.first)).centre().y;
            let size = sizes.get(row).copied().unwrap_or(0);
            drawing.write("count", Point::new(drawing.width + 10 + width / 2, y), size);
        }
        drawing.width += width + 14;
    }

    fn area(&self, Spot { row, column, .. }: Spot) -> Rect {
        let offset = |index: usize, lines: Lines, reversed: bool| {
            let step = index - lines.first;
            CELL * if reversed { lines.count - 1 - step } else { step } as i32
        };
        Rect {
            x: self.left + offset(column, self.columns, self.plan.leftward),
            y: EDGE + offset(row, self.rows, self.plan.upward),
            width: CELL,
            height: CELL,
        }
    }
}

impl Plan {
    /// The cell at a spot. For a spot off the grid, it is off the grid too.
    pub fn cell(&self, Spot { row, column, .. }: Spot) -> Cell {
        Cell { row: self.turn(row), column }
    }

    /// The spot of a cell.
    pub fn spot(&self, Cell { row, column }: Cell) -> Spot {
        Spot::new(self.turn(row), column)
    }

    /// The cell that `text` names, such as `b3` or `B3`, if the grid has it.
    pub fn cell_named(&self, text: &str) -> Option<Cell> {
        let (letters, digits) = text.split_at(text.find(|char: char| !char.is_ascii_alphabetic())?);
        let mut column = 0usize;
        for letter in letters.bytes() {
            column = column.checked_mul(26)?.checked_add(usize::from(letter & 31))?;
        }
        let row = digits.parse::<u32>().ok()? as usize;
        let cell = Cell { row: row.checked_sub(1)?, column: column.checked_sub(1)? };
        (cell.row < self.rows && cell.column < self.columns).then_some(cell)
    }

    fn turn(&self, row: usize) -> usize {
        if self.named_backward && row < self.rows { self.rows - 1 - row } else { row }
    }
}
