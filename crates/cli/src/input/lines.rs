//! Numbered lines of text, read as they arrive.

use std::collections::VecDeque;
use std::io::{self, BufReader, Bytes, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use nimlab::limits;

/// A line this long is past the limit on text however it is encoded, so the rest is not kept.
pub const LONGEST_LINE: usize = 4 * limits::TEXT;

pub struct Line {
    pub number: usize,
    pub text: String,
}

pub struct Lines<R> {
    bytes: Bytes<BufReader<DecodeReaderBytes<R, Vec<u8>>>>,
    count: usize,
    follows_return: bool,
    unread: VecDeque<Line>,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(source);
        let bytes = BufReader::new(decoded).bytes();
        Self { bytes, count: 0, follows_return: false, unread: VecDeque::new() }
    }

    /// The next line, which LF, CRLF or a lone CR ends.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        if let Some(line) = self.unread.pop_front() {
            return Ok(Some(line));
        }
        let mut line = Vec::new();
        loop {
            let byte = self.bytes.next().transpose()?;
            let followed_return = std::mem::replace(&mut self.follows_return, byte == Some(b'\r'));
            match byte {
                None if line.is_empty() => return Ok(None),
                Some(b'\n') if followed_return => {}
                None | Some(b'\n' | b'\r') => break,
                Some(byte) if line.len() < LONGEST_LINE => line.push(byte),
                Some(_) => {}
            }
        }
        self.count += 1;
        Ok(Some(Line { number: self.count, text: String::from_utf8_lossy(&line).into_owned() }))
    }

    /// Has `lines` read again.
    pub fn put_back(&mut self, lines: Vec<Line>) {
        lines.into_iter().rev().for_each(|line| self.unread.push_front(line));
    }
}
