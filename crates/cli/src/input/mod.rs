//! Position files, as editors and spreadsheets save them.
//!
//! Bytes become `lines`, and lines become `rows`. A row is one position (`whole_row`), or holds one
//! in the `column` that the user named. Each is answered before the next is read.

mod cells;
mod column;
mod entry;
mod lines;
mod rows;
mod whole_row;

use std::io::{self, Read};

use column::Column;
pub use entry::{Entry, Fault};
use rows::Rows;

pub struct PositionFile<R> {
    rows: Rows<R>,
    column: Option<Column>,
}

impl<R: Read> PositionFile<R> {
    /// `column` counts from 0.
    pub fn new(source: R, column: Option<usize>) -> Self {
        Self { rows: Rows::new(source), column: column.map(Column::new) }
    }

    fn read(&mut self) -> io::Result<Option<Entry>> {
        while let Some(row) = self.rows.read()? {
            let Some(column) = &mut self.column else { return Ok(Some(whole_row::read(row))) };
            if let Some(entry) = column.read(row, self.rows.declared_separator()) {
                return Ok(Some(entry));
            }
        }
        Ok(self.column.take().and_then(Column::finish))
    }
}

impl<R: Read> Iterator for PositionFile<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
