//! What follows `chomp`, and its moves.

use alloc::vec::Vec;

use crate::notation::grid::{Grid, bits};
use crate::notation::numbers::{self, Number, is_digit};
use crate::notation::{Parsed, Span, cell, letters};
use crate::{Bar, Cell, limits};

pub(super) fn bar(text: Span) -> Parsed<Bar> {
    let (bar, is_empty) = if numbers::is_size(text) {
        let [rows, columns] = numbers::rectangle(text)?;
        (Bar::rectangle(rows.size(), columns.size()), rows.value == 0 || columns.value == 0)
    } else {
        let rows = longest_first(&match Grid::find(text) {
            Some(grid) => row_lengths(&grid)?,
            None => numbers::partition(text, "row", limits::BAR_SIDE)?,
        })?;
        let is_empty = rows.iter().all(|&length| length == 0);
        (Bar::new(rows), is_empty)
    };
    match bar {
        Some(bar) => Ok(bar),
        None if is_empty => text.fail("empty-bar", "A bar needs at least its poisoned square"),
        None => text.fail_with("bar-too-large",
"This bar is past the limit of {limit} squares (rows times columns), or {side} on a side",
&[("limit", &limits::BAR_SQUARES), ("side", &limits::BAR_SIDE)]),
    }
}

/// The number of ones in each row. The poison may be in any corner, since mirror images play alike.
fn row_lengths<'a>(grid: &Grid<'a>) -> Parsed<Vec<Number<'a>>> {
    if grid.is_packed {
        return grid.ambiguous();
    }
    let (mut rises, mut falls) = (false, false);
    let mut lengths = Vec::new();
    for &place in &grid.rows {
        let cells = bits(place);
        rises |= !cells.is_sorted_by(|one, next| one >= next);
        falls |= !cells.is_sorted();
        if rises && falls {
            let cause =
                "In a grid of a bar, the ones of every row begin at the same side, with no gap";
            return place.fail("gap-in-bar", cause);
        }
        lengths.push(Number { value: cells.iter().filter(|&&cell| cell).count() as u64, place });
    }
    Ok(lengths)
}

fn longest_first(rows: &[Number]) -> Parsed<Vec<u32>> {
    let (mut rises, mut falls) = (false, false);
    for pair in rows.windows(2) {
        rises |= pair[0].value < pair[1].value;
        falls |= pair[0].value > pair[1].value;
        if rises && falls {
            return pair[1].place.fail(
                "rows-out-of-order",
                "Rows must be in order of length, longest or shortest first",
            );
        }
    }
    let mut lengths: Vec<u32> = rows.iter().map(|row| row.clamped()).collect();
    if rises {
        lengths.reverse();
    }
    Ok(lengths)
}

pub(super) fn bite(text: &mut Span, bar: &Bar) -> Parsed<Cell> {
    let place = *text;
    match cell(letters(text), text.take_while(is_digit)) {
        None => place.expected("expected-square", "a square such as c2"),
        Some(Cell { row: 0, column: 0 }) => {
            place.fail("poisoned-square", "The poisoned square is never bitten")
        }
        Some(square) if bar.allows(square) => Ok(square),
        Some(square) => place.fail_with(
            "no-such-square",
            "The bar has no square {square}",
            &[("square", &square)],
        ),
    }
}
