//! A board with bars between its cells, as in a Markdown table.

use alloc::vec::Vec;

use crate::notation::{Parsed, Span};

/// The stretches between the bars of each line. The bars at its two ends are optional.
fn cells_by_line(mut text: Span<'_>) -> Vec<Vec<Span<'_>>> {
    let mut lines: Vec<Vec<Span>> = Vec::new();
    while !text.is_empty() {
        let mut line = text.take_while(|char| char != '\n' && char != '/').trim();
        text.take(1);
        line.eat("|");
        let mut cells = Vec::new();
        while !line.is_empty() {
            cells.push(line.take_while(|char| char != '|').trim());
            line.take(1);
        }
        if !cells.is_empty() && cells.iter().all(|&cell| is_dashes(cell)) {
            // A table must have a heading above its dashes, so one that needs none has it blank.
            lines.pop_if(|heading| heading.iter().all(|cell| cell.is_empty()));
        } else if !cells.is_empty() {
            lines.push(cells);
        }
    }
    lines
}

fn is_dashes(cell: Span) -> bool {
    !cell.is_empty() && cell.chars().all(|char| char == '-' || char == ':')
}

/// The rows of `text`, each as its cells, if its bars stand between cells and not between rows.
pub(super) fn rows(text: Span<'_>) -> Option<Parsed<Vec<Vec<Span<'_>>>>> {
    let lines = cells_by_line(text);
    let has_single_cells = lines.iter().flatten().all(|cell| cell.len() <= 1);
    // `.|.|#` is written as `..|#.` is, where bars end rows.
    let is_tight = lines.len() == 1 && text.peek() != Some('|') && !text.chars().any(|c| c == ' ');
    if !has_single_cells || is_tight || !text.chars().any(|char| char == '|') || lines.is_empty() {
        return None;
    }
    Some(match lines.iter().flatten().find(|cell| cell.is_empty()) {
        Some(blank) => blank.fail(
            "blank-cell",
            "A blank between two bars is ambiguous: write . or # for a cell, or / to end the row",
        ),
        None => Ok(lines),
    })
}
