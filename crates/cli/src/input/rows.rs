//! The rows that are neither blank nor comments. A quoted cell may carry one over several lines.

use std::io::{self, Read};

use super::cells::{SEPARATORS, Splitter, tighten};
use super::entry::notice;
use super::lines::{LONGEST_LINE, Line, Lines};

pub struct Rows<R> {
    lines: Lines<R>,
    declared_separator: Option<u8>,
}

impl<R: Read> Rows<R> {
    pub fn new(source: R) -> Self {
        Self { lines: Lines::new(source), declared_separator: None }
    }

    /// What a line such as `sep=;` has named.
    pub fn declared_separator(&self) -> Option<u8> {
        self.declared_separator
    }

    /// The next row, under the number of its first line.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        while let Some(line) = self.lines.read()? {
            let content = line.text.trim_start_matches(is_filler);
            if let Some(rest) = content.strip_prefix("sep=") {
                self.declared_separator = rest.bytes().next().filter(u8::is_ascii);
            } else if is_row_of_board(content) {
                notice(line.number, SPLIT_BOARD);
            } else if !is_plain_comment(&line.text) {
                let row = self.complete(line)?;
                let content = row.text.trim_start_matches(is_filler);
                if !content.is_empty() && !content.starts_with('#') {
                    return Ok(Some(row));
                }
            }
        }
        Ok(None)
    }

    /// Adds the lines over which a quoted cell of `first` runs.
    fn complete(&mut self, mut first: Line) -> io::Result<Line> {
        let Some(mut splitter) = self.open_row(&first.text) else { return Ok(first) };
        let (mut more, mut length) = (Vec::new(), first.text.len());
        while length < LONGEST_LINE
            && let Some(line) = self.lines.read()?
        {
            let (is_sound, ends) = (may_continue_cell(&line.text), splitter.push(&line.text));
            length += line.text.len() + 1;
            more.push(line);
            if !is_sound {
                break;
            }
            if ends {
                first.text.extend(more.iter().flat_map(|line| ["\n", &line.text]));
                return Ok(first);
            }
        }
        // One stray mark must not swallow the positions after it.
        self.lines.put_back(more);
        if !first.text.trim_matches(is_filler).is_empty() {
            notice(
                first.number,
                "a quotation mark is never closed, so this line is read by itself",
            );
        }
        Ok(first)
    }

    /// A splitter that has taken `line`, if that ends within a quoted cell.
    fn open_row(&self, line: &str) -> Option<Splitter> {
        if line.matches('"').count().is_multiple_of(2) {
            return None;
        }
        self.declared_separator.into_iter().chain(SEPARATORS).find_map(|separator| {
            let mut splitter = Splitter::new(separator);
            (!splitter.push(&tighten(line, separator.into()))).then_some(splitter)
        })
    }
}

const SPLIT_BOARD: &str = "this is skipped as a comment. If it is a row of a board, join the rows \
                           with / or put the whole position in quotation marks";

/// What empty cells, joined files and old editors leave in a line that looks blank.
pub fn is_filler(char: char) -> bool {
    char.is_whitespace() || matches!(char, ',' | ';' | '"' | '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// A quotation mark within a plain comment opens nothing.
fn is_plain_comment(line: &str) -> bool {
    line.trim_start_matches(|char| char != '"' && is_filler(char)).starts_with('#')
}

fn is_row_of_board(content: &str) -> bool {
    let content = content.trim_end_matches(is_filler);
    content.starts_with('#')
        && content.contains('.')
        && content.chars().all(|char| matches!(char, '#' | '.' | ' '))
}

/// A mark that text follows does not close a cell: it opens the next line's.
fn may_continue_cell(line: &str) -> bool {
    let line = line.replace("\"\"", "");
    line.split_once('"').is_none_or(|(_, after)| {
        after.trim_start_matches(' ').chars().next().is_none_or(|next| "\t;,|".contains(next))
    })
}
