//! The cells of a row, by the CSV library.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

/// What spreadsheets put between cells. The later ones are the likelier to stand within a position.
pub const SEPARATORS: [u8; 3] = *b"\t;,";

/// Splits one row, which it is given a line at a time.
pub struct Splitter {
    reader: Reader,
    cell: Vec<u8>,
    cells: Vec<String>,
}

impl Splitter {
    pub fn new(separator: u8) -> Self {
        let reader =
            ReaderBuilder::new().delimiter(separator).terminator(Terminator::Any(b'\n')).build();
        Self { reader, cell: Vec::new(), cells: Vec::new() }
    }

    /// Returns whether the row ends with `line`, which it does unless a quoted cell is still open.
    pub fn push(&mut self, line: &str) -> bool {
        let line = format!("{line}\n");
        let (mut rest, mut written) = (line.as_bytes(), [0; 256]);
        while !rest.is_empty() {
            let (result, read, count) = self.reader.read_field(rest, &mut written);
            rest = &rest[read..];
            self.cell.extend(&written[..count]);
            if let ReadFieldResult::Field { record_end } = result {
                self.cells.push(String::from_utf8_lossy(&self.cell).into_owned());
                self.cell.clear();
                if record_end {
                    return true;
                }
            }
        }
        false
    }
}

/// The cells of a whole row.
pub fn cells(row: &str, separator: u8) -> Vec<String> {
    let mut splitter = Splitter::new(separator);
    if !splitter.push(&tighten(row, separator.into())) {
        splitter.push("\"");
    }
    splitter.cells
}

/// The number of cells up to the last that is not blank.
pub fn filled(cells: &[String]) -> usize {
    cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1)
}

/// CSV knows a quotation mark only at the very start of a cell, but people type `1, "nim 1,2"`.
pub fn tighten(row: &str, separator: char) -> String {
    let pieces: Vec<&str> = row.split(separator).map(trim_before_quote).collect();
    pieces.join(&separator.to_string())
}

fn trim_before_quote(piece: &str) -> &str {
    Some(piece.trim_start_matches([' ', '\u{a0}', '\u{feff}']))
        .filter(|rest| rest.starts_with('"'))
        .unwrap_or(piece)
}
