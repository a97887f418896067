//! What follows `cram`, and its moves.

use alloc::vec::Vec;
use core::fmt::{self, Formatter, Write};

use super::table;
use crate::notation::numbers::{self, is_digit};
use crate::notation::{Parsed, Span, cell, is_space, letters};
use crate::{Board, Cell, Domino, limits};

pub(super) fn write(board: &Board, f: &mut Formatter<'_>) -> fmt::Result {
    if board.is_rectangle() {
        return write!(f, "cram {}x{}", board.rows(), board.columns());
    }
    let mut before = "cram ";
    for row in (0..board.rows()).rev() {
        f.write_str(before)?;
        for column in 0..board.columns() {
            f.write_char(if board.is_free(Cell { row, column }) { '.' } else { '#' })?;
        }
        before = "/";
    }
    Ok(())
}

pub(super) fn board(text: Span) -> Parsed<Board> {
    let inner = text.unbracketed();
    let board = if inner.starts_with(|char| is_digit(char) || char == '-') {
        let [rows, columns] = numbers::rectangle(text)?;
        if rows.value == 0 || columns.value == 0 {
            return text.fail("empty-board", "A board needs at least one row and one column");
        }
        Board::rectangle(rows.size(), columns.size())
    } else {
        let rows = match table::rows(inner) {
            Some(lines) => tabled(&lines?)?,
            None => picture(inner)?,
        };
        Board::from_fn(rows.len(), rows[0].len(), |cell| {
            rows[rows.len() - 1 - cell.row][cell.column]
        })
    };
    let cause = "This board is past the limit of {limit} cells";
    board.map_or_else(|| text.past_limit("board-too-large", cause, limits::BOARD_CELLS), Ok)
}

fn ends_row(char: char) -> bool {
    matches!(char, '/' | '\n' | '|' | ',' | ';')
}

/// Reads spaces, line breaks and the bars that are drawn at both ends of a row.
fn skip_border(text: &mut Span) {
    text.take_while(|char| is_space(char) || char == '|');
}

/// Reads one or more equally long rows, top row first, as whether each cell is free.
fn picture(text: Span) -> Parsed<Vec<Vec<bool>>> {
    let mut text = text.trim_end(|char| ends_row(char) || is_space(char));
    skip_border(&mut text);
    if text.is_empty() {
        return text.expected("expected-board", "a size such as 3x5, or rows such as #../...");
    }
    // Where line breaks were folded into spaces, the spaces are all that is left between rows.
    let is_folded = !text.chars().any(ends_row) && !is_spaced_out(text);
    let mut rows: Vec<Vec<bool>> = Vec::new();
    while !text.is_empty() {
        let line = text.take_while(if is_folded { |c| c != ' ' } else { |c| !ends_row(c) }).trim();
        add_row(&mut rows, row(line)?, line)?;
        skip_border(&mut text);
        if text.starts_with(ends_row) {
            text.take(1);
            text.skip_spaces();
        }
    }
    Ok(rows)
}

fn tabled(lines: &[Vec<Span>]) -> Parsed<Vec<Vec<bool>>> {
    let mut rows = Vec::new();
    for line in lines {
        let mut cells = Vec::new();
        for &cell in line {
            cells.append(&mut row(cell)?);
        }
        add_row(&mut rows, cells, line[0])?;
    }
    Ok(rows)
}

/// Adds the row that was written at `line`, if it is as long as the others.
fn add_row(rows: &mut Vec<Vec<bool>>, cells: Vec<bool>, line: Span) -> Parsed<()> {
    if let Some(first) = rows.first().filter(|first| first.len() != cells.len()) {
        let cause = if cells.len() == 1 {
            "Rows must be equally long: row {row} has {count} cell, but row 1 has {first}"
        } else {
            "Rows must be equally long: row {row} has {count} cells, but row 1 has {first}"
        };
        return line.fail_with(
            "unequal-rows",
            cause,
            &[("row", &(rows.len() + 1)), ("count", &cells.len()), ("first", &first.len())],
        );
    }
    if cells.is_empty() {
        return line.expected("expected-row", "a row of cells");
    }
    rows.push(cells);
    Ok(())
}

/// Whether every cell stands alone, as in `# . .`.
fn is_spaced_out(line: Span) -> bool {
    line.chars().zip(line.chars().skip(1)).all(|(one, next)| one == ' ' || next == ' ')
}

fn row(line: Span) -> Parsed<Vec<bool>> {
    let mut cells = Vec::new();
    let mut gap = None;
    let mut text = line;
    while let Some(char) = text.peek() {
        match char {
            '.' | 'o' | 'O' => cells.push(true),
            '#' | 'x' | 'X' | '×' => cells.push(false),
            ' ' => gap = gap.or(Some(text)),
            _ => {
                return text
                    .take(1)
                    .expected("expected-cell", "a cell (. or o is free, # or x is covered)");
            }
        }
        text.take(1);
    }
    match gap {
        Some(gap) if !is_spaced_out(line) => gap.fail(
            "space-in-row",
            "A space inside a row is ambiguous: write # for a hole, or / to end the row",
        ),
        _ => Ok(cells),
    }
}

/// Reads a domino that fits on `board`.
pub(super) fn placement(text: &mut Span, board: &Board) -> Parsed<Domino> {
    let place = *text;
    let domino = domino(text, board)?;
    match domino.cells().into_iter().find(|&cell| !board.is_free(cell)) {
        Some(cell) => place.fail_with(
            "covered-cell",
            "The cell {cell} is already covered",
            &[("cell", &cell)],
        ),
        None => Ok(domino),
    }
}

/// Reads `c4-d4`, `c4d4`, `cd-4` or `a-56` as a domino that lies on `board`, free or not.
pub(super) fn domino(text: &mut Span, board: &Board) -> Parsed<Domino> {
    let place = *text;
    let (columns, rows) = (letters(text), text.take_while(is_digit));
    text.take_while(|char| char == ' ' || char == '-');
    let (more_columns, more_rows) = (letters(text), text.take_while(is_digit));
    let domino = if rows.is_empty() && more_columns.is_empty() {
        short_domino(columns, more_rows)
    } else {
        let ends = cell(columns, rows).zip(cell(more_columns, more_rows));
        ends.and_then(|(one, other)| Domino::joining(one, other))
    };
    let Some(domino) = domino else {
        return place.fail("not-a-domino", "A domino is two cells that share an edge, as in c4-d4");
    };
    match domino.cells().into_iter().find(|&cell| !board.contains(cell)) {
        Some(cell) => {
            place.fail_with("no-such-cell", "The board has no cell {cell}", &[("cell", &cell)])
        }
        None => Ok(domino),
    }
}

/// The domino of two columns and a row, or of a column and two rows, written without a break.
fn short_domino(columns: Span, rows: Span) -> Option<Domino> {
    (1..=5).find_map(|length| {
        let (mut second_column, mut second_row) = (columns, rows);
        let (first_column, first_row) = (second_column.take(length), second_row.take(length));
        let across = || Domino::joining(cell(first_column, rows)?, cell(second_column, rows)?);
        across().or_else(|| Domino::joining(cell(columns, first_row)?, cell(columns, second_row)?))
    })
}
