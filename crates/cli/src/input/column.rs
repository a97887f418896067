//! One column of a table, which may stand under a title and a header.

use nimlab::Position;

use super::cells::{SEPARATORS, cells, filled};
use super::entry::{Entry, Fault, check_encoding, check_length, notice};
use super::lines::Line;

pub struct Column {
    /// Counted from 0.
    index: usize,
    /// Settled by the first row of positions that has more than one cell.
    separator: Option<u8>,
    /// The last row above the positions.
    heading: Option<Line>,
    has_begun: bool,
}

impl Column {
    pub fn new(index: usize) -> Self {
        Self { index, separator: None, heading: None, has_begun: false }
    }

    /// The entry in `row`, unless that is a title or a header.
    pub fn read(&mut self, row: Line, declared_separator: Option<u8>) -> Option<Entry> {
        let number = row.number;
        self.separator = declared_separator.or(self.separator);
        let (text, position) = match self.cell(&row.text) {
            Ok(cell) if self.is_heading(&row.text, &cell) => {
                notice(number, "skipped as a title or a header");
                self.heading = Some(row);
                return None;
            }
            Ok(cell) => {
                let position = self.parse(&cell);
                (cell, position)
            }
            Err(fault) => (row.text, Err(fault)),
        };
        self.has_begun = true;
        Some(Entry { number, text, position })
    }

    /// A table that was all headings is a fault, not an empty success.
    pub fn finish(self) -> Option<Entry> {
        let Line { number, text } = self.heading.filter(|_| !self.has_begun)?;
        let message = format!("No row has a position in column {}", self.index + 1);
        Some(Entry { number, text, position: Err(Fault::new("columns", message)) })
    }

    fn parse(&self, cell: &str) -> Result<Position, Fault> {
        check_encoding(cell)?;
        if cell.trim().is_empty() {
            return Err(Fault::new("columns", format!("Column {} is empty", self.index + 1)));
        }
        Ok(cell.parse()?)
    }

    fn is_heading(&self, row: &str, cell: &str) -> bool {
        if self.has_begun {
            // Tables that were joined repeat their header.
            let header = self.heading.as_ref().map(|heading| heading.text.as_str());
            header == Some(row.trim_start_matches('\u{feff}'))
        } else {
            !row.contains('\0')
                && !is_meant_as_position(cell)
                && !self.separator.is_some_and(|it| self.is_under_header(row, it))
        }
    }

    /// Whether the heading is a full row of words, and `row` matches it and has a number.
    fn is_under_header(&self, row: &str, separator: u8) -> bool {
        let Some(heading) = &self.heading else { return false };
        let (header, row) = (cells(&heading.text, separator), cells(row, separator));
        header.len() > self.index.max(1)
            && header.len() == row.len()
            && header.iter().all(|name| name.contains(char::is_alphabetic))
            && row.iter().any(|cell| cell.trim().parse::<i64>().is_ok())
    }

    fn cell(&mut self, row: &str) -> Result<String, Fault> {
        check_length(row)?;
        if self.separator.is_none() {
            self.separator = self.find_separator(row)?;
        }
        let Some(separator) = self.separator else {
            // No separator puts a position in the column, so the row is one cell or a heading.
            let only = cells(row, b'\t').into_iter().nth(self.index);
            return Ok(only.unwrap_or_default());
        };
        let cells = cells(row, separator);
        let cell = cells.get(self.index).cloned().unwrap_or_default();
        let width = self.header_width(separator);
        if width > 1 && filled(&cells) > width && is_meant_as_position(&cell) {
            let (count, separator) = (filled(&cells), char::from(separator));
            return Err(Fault::new(
                "columns",
                format!(
                    "This row has {count} cells, but the header has {width}. Put a cell that \
                     holds {separator:?} in quotation marks"
                ),
            ));
        }
        Ok(cell)
    }

    fn header_width(&self, separator: u8) -> usize {
        self.heading.as_ref().map_or(0, |heading| cells(&heading.text, separator).len())
    }

    /// The separator that puts a position in the column, and by preference fits the header.
    fn find_separator(&self, row: &str) -> Result<Option<u8>, Fault> {
        let yields_position = |&separator: &u8| {
            let cells = cells(row, separator);
            cells.len() > 1 && cells.get(self.index).is_some_and(|it| is_meant_as_position(it))
        };
        // A bar also parts the rows of a board, so it takes a header to make it a separator.
        let in_header =
            SEPARATORS.into_iter().chain([b'|']).filter(|&it| self.header_width(it) > 1);
        let found = in_header.chain(SEPARATORS).find(yields_position);
        let follows_one_cell = self.has_begun || self.heading.is_some();
        if let Some(separator) = found
            && follows_one_cell
            && self.header_width(separator) < 2
            && !row.trim_start().starts_with('"')
            && row.parse::<Position>().is_ok()
            && filled(&cells(row, separator)) > 1
        {
            let separator = char::from(separator);
            return Err(Fault::new(
                "columns",
                format!(
                    "Is this one position, or several cells? If the file has one column, leave \
                     out --column. If not, begin it with the line sep={separator}"
                ),
            ));
        }
        Ok(found.or_else(|| SEPARATORS.into_iter().find(|&it| self.is_under_header(row, it))))
    }
}

/// Whether `cell` is a position, or a game's name and then more than words: `chomp 3,5,2` is a
/// mistake to report, and `Chomp homework 2` is a title.
fn is_meant_as_position(cell: &str) -> bool {
    let Err(error) = cell.parse::<Position>() else { return true };
    let has_game = error.offset() > cell.len() - cell.trim_start().len();
    let is_word =
        |word: &str| word.trim_end_matches([',', ':', '.']).chars().all(char::is_alphabetic);
    has_game && cell.split_whitespace().nth(1).is_some_and(|second| !is_word(second))
}
