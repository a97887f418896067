//! Proved P-positions of the standard 7x7 board. A position one move before one of them is N.
//!
//! After the version, the file lists a line of play that ends in each P-position. A line is a byte
//! of 128 + k, to keep the first k dominoes of the line before, and then its further dominoes: the
//! cell `7 * row + column` at the left or lower end, plus 64 for an upright one.

use alloc::vec::Vec;
use core::array;

use super::{BookError, VERSION, contents};
use crate::games::cram::grid::{Bounds, Grid};
use crate::games::cram::kernel::Kernel;
use crate::{Board, Cell, Domino, Fact, Nimber};

pub(super) const SIDE: usize = 7;
const NEW_LINE: u8 = 128;
const UPRIGHT: u8 = 64;

/// P-positions in order of preference, found under any symmetry of the board.
pub struct Standard {
    /// The file, without its version.
    lines: Vec<u8>,
    /// The least image of the covered cells of each line, and the line's number; ascending.
    index: Vec<(u64, u32)>,
    grid: Grid<u64>,
}

impl Default for Standard {
    fn default() -> Self {
        Self { lines: Vec::new(), index: Vec::new(), grid: Grid::new(8) }
    }
}

impl Standard {
    /// The empty board.
    pub fn board() -> Board {
        Board::rectangle(SIDE, SIDE).expect("a small board")
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        let mut book = Self::default();
        read_lines(contents(bytes)?, &mut |line| book.add_to_index(line))?;
        book.lines = bytes[1..].to_vec();
        Ok(book)
    }

    /// The book of the P-positions in which `lines` end.
    pub fn from_lines(lines: &[Vec<Domino>]) -> Result<Self, BookError> {
        let mut bytes = Vec::from([VERSION]);
        let mut previous: &[Domino] = &[];
        for line in lines {
            let kept = line.iter().zip(previous).take_while(|(one, other)| one == other).count();
            bytes.push(NEW_LINE + kept as u8);
            bytes.extend(line[kept..].iter().map(|domino| {
                let [first, second] = domino.cells();
                (first.row * SIDE + first.column) as u8
                    + UPRIGHT * u8::from(first.row != second.row)
            }));
            previous = line;
        }
        Self::from_bytes(&bytes)
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        [&[VERSION], &self.lines[..]].concat()
    }

    /// A line of play to each P-position.
    pub fn lines(&self) -> Vec<Vec<Domino>> {
        let mut lines = Vec::new();
        read_lines(&self.lines, &mut |line| lines.push(line.to_vec())).expect("read once before");
        lines
    }

    /// A number that two lines of play share exactly if they cover the same cells, up to symmetry.
    pub fn class_of(&self, line: &[Domino]) -> u64 {
        least_image(line.iter().fold(0, |covered, &domino| covered | bits(domino)), &self.grid)
    }

    /// The stored fact about `board`.
    pub fn about(&self, board: &Board) -> Option<Fact> {
        match self.number_of(covered(board)?) {
            Some(_) => Some(Fact::Value(Nimber::ZERO)),
            None => self.winning_move(board).map(|_| Fact::IsNot(Nimber::ZERO)),
        }
    }

    /// The move to the earliest stored P-position. Those whose replies are stored too come first.
    pub fn winning_move(&self, board: &Board) -> Option<Domino> {
        let covered = covered(board)?;
        let wins = board
            .dominoes()
            .filter_map(|domino| Some((self.number_of(covered | bits(domino))?, domino)));
        wins.min_by_key(|&(number, _)| number).map(|(_, domino)| domino)
    }

    fn number_of(&self, covered: u64) -> Option<u32> {
        let image = least_image(covered, &self.grid);
        let first = self.index.partition_point(|&(other, _)| other < image);
        self.index.get(first).filter(|&&(other, _)| other == image).map(|&(_, number)| number)
    }

    fn add_to_index(&mut self, line: &[Domino]) {
        let entry = (self.class_of(line), self.index.len() as u32);
        self.index.insert(self.index.partition_point(|&other| other < entry), entry);
    }
}

/// The least image of some cells of the board, on a grid with a stride of 8.
pub(super) fn least_image(cells: u64, grid: &Grid<u64>) -> u64 {
    let bounds = Bounds { corner: 0, height: SIDE as u32, width: SIDE as u32 };
    let kernel = Kernel { cells, marked: 0 };
    let least_flip = |kernel: Kernel| {
        kernel.flips(grid, bounds).iter().fold(kernel.cells, |least, flip| least.min(flip.cells))
    };
    least_flip(kernel).min(least_flip(kernel.transposed()))
}

pub(super) fn bit(cell: Cell) -> u64 {
    1 << (8 * cell.row + cell.column)
}

pub(super) fn bits(domino: Domino) -> u64 {
    let [first, second] = domino.cells();
    bit(first) | bit(second)
}

/// The covered cells of a 7x7 board.
pub(super) fn covered(board: &Board) -> Option<u64> {
    let all = u64::from_le_bytes(array::from_fn(|row| if row < SIDE { 0x7f } else { 0 }));
    ((board.rows(), board.columns()) == (SIDE, SIDE))
        .then(|| board.free_cells().fold(all, |covered, cell| covered ^ bit(cell)))
}

/// Hands over each line of a file without its version.
fn read_lines(bytes: &[u8], each: &mut dyn FnMut(&[Domino])) -> Result<(), BookError> {
    let mut line: Vec<Domino> = Vec::new();
    for (at, &byte) in bytes.iter().enumerate() {
        let damaged = Err(BookError { offset: at + 1 });
        if let Some(kept) = byte.checked_sub(NEW_LINE).map(usize::from) {
            if kept > line.len() {
                return damaged;
            }
            line.truncate(kept);
        } else {
            let place = usize::from(byte % UPRIGHT);
            let first = Cell { row: place / SIDE, column: place % SIDE };
            let domino =
                if byte < UPRIGHT { Domino::across(first) } else { Domino::upright(first) };
            let last = domino.cells()[1];
            if at == 0
                || last.row.max(last.column) >= SIDE
                || line.iter().any(|&laid| bits(laid) & bits(domino) != 0)
            {
                return damaged;
            }
            line.push(domino);
        }
        if bytes.get(at + 1).is_none_or(|&next| next >= NEW_LINE) {
            each(&line);
        }
    }
    Ok(())
}
