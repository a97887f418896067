//! The eight ways to turn and reflect a Cram board, and the one that stands for them all.

use alloc::format;
use alloc::string::String;

use crate::{Board, Cell, Domino};

/// A board as read in one of its eight orientations.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    board: &'a Board,
    orientation: u8,
}

const FLIP_ROWS: u8 = 1;
const FLIP_COLUMNS: u8 = 2;
const TRANSPOSE: u8 = 4;

impl<'a> View<'a> {
    /// The view whose text is least, and that text. Congruent boards have the same text, and
    /// their cells correspond by [`cell`](Self::cell).
    pub fn canonical(board: &'a Board, ban: Option<Domino>) -> (Self, String) {
        let mut best = Self { board, orientation: 0 };
        let mut least = best.text(ban);
        for orientation in 1..8 {
            let view = Self { board, orientation };
            let text = view.text(ban);
            if text < least {
                (best, least) = (view, text);
            }
        }
        (best, least)
    }

    /// The cell that is read in place `index`.
    pub fn cell(self, index: usize) -> Cell {
        let (line, place) = (index / self.width(), index % self.width());
        self.flipped(if self.has(TRANSPOSE) {
            Cell { row: place, column: line }
        } else {
            Cell { row: line, column: place }
        })
    }

    /// The place in which `cell` is read.
    pub fn index(self, cell: Cell) -> usize {
        let Cell { row, column } = self.flipped(cell);
        if self.has(TRANSPOSE) { column * self.width() + row } else { row * self.width() + column }
    }

    fn text(self, ban: Option<Domino>) -> String {
        let mut text = format!("{}", self.width());
        for index in 0..self.board.rows() * self.board.columns() {
            let cell = self.cell(index);
            let banned = ban.is_some_and(|ban| ban.cells().contains(&cell));
            text.push(match (self.board.is_free(cell), banned) {
                (false, _) => '#',
                (true, false) => '.',
                (true, true) => '!',
            });
        }
        text
    }

    fn flipped(self, Cell { row, column }: Cell) -> Cell {
        Cell {
            row: if self.has(FLIP_ROWS) { self.board.rows() - 1 - row } else { row },
            column: if self.has(FLIP_COLUMNS) { self.board.columns() - 1 - column } else { column },
        }
    }

    fn width(self) -> usize {
        if self.has(TRANSPOSE) { self.board.rows() } else { self.board.columns() }
    }

    fn has(self, change: u8) -> bool {
        self.orientation & change != 0
    }
}
