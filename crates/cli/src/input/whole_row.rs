//! A row read as one position: a spreadsheet that opens `nim 1,2` makes two cells of it.

use nimlab::Position;

use super::entry::{Entry, Fault, check_encoding, check_length, notice};
use super::lines::Line;
use super::rows::is_filler;

pub fn read(Line { number, text }: Line) -> Entry {
    Entry { number, position: parse(number, &text), text }
}

fn parse(number: usize, row: &str) -> Result<Position, Fault> {
    check_length(row)?;
    check_encoding(row)?;
    // Empty cells and quotation marks become spaces, so that an error's place stays right.
    let content = row.trim_start_matches(is_filler);
    let indent = row[..row.len() - content.len()].chars().count();
    let content = content.trim_end_matches(is_filler);
    if has_second_column(content) {
        let message = "This line has a second column. Name the column of positions with --column";
        return Err(Fault::new("columns", message));
    }
    let position: Position = (" ".repeat(indent) + &content.replace('"', " ")).parse()?;
    if first_cell(content)
        .is_some_and(|cell| cell.parse::<Position>().is_ok_and(|it| it != position))
    {
        let advice = "If only the first is the position, add --column 1";
        notice(number, format_args!("its cells are read together, as {position}. {advice}"));
    }
    Ok(position)
}

/// Whether a cell follows one that holds a whole list: `nim 1,2<tab>3` is not three heaps.
fn has_second_column(content: &str) -> bool {
    let Some((first, rest)) = content.split_once(['\t', '"']) else { return false };
    first.contains(',')
        && !first.ends_with(',')
        && !rest.trim_start().starts_with('+')
        && first.parse::<Position>().is_ok()
}

/// What comes before the first sign of a cell's end. Commas alone are no such sign, since they
/// are how a list is written, unless the list began with spaces: `nim 1 2,3`.
fn first_cell(content: &str) -> Option<&str> {
    let is_spaced_list = |text: &str| {
        let numbers = text.split_whitespace().rev().take_while(|word| word.parse::<u32>().is_ok());
        numbers.count() > 1
    };
    let before_comma = || content.split_once(',').filter(|(first, _)| is_spaced_list(first));
    // The game's name may have a cell, or a tab, to itself.
    let mut ends = content.match_indices(['\t', ';', '"']).map(|(at, _)| &content[..at]);
    let marked = ends.find(|first| first.trim_end_matches(is_filler).contains([' ', '\t']));
    marked.or_else(|| before_comma().map(|(first, _)| first))
}
