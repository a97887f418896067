//! Reads the playground's links, keeping whatever can be read of a damaged one.
//!
//! Version 1 is `v=1&SETTING=…&p=POSITION&m=MOVES&end`, escaped as a web form is. The closing `end`
//! tells a whole link from one that was cut short: half of `nim 1,3,5,7` is a position too.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use nimlab::{Position, split_moves};
use serde::Serialize;
use tsify::Tsify;

/// How many times an unreadable position is shortened in search of a readable one.
const SALVAGE_TRIES: usize = 4;

/// What could be read of a link.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Link {
    /// The starting position in canonical notation.
    pub position: Option<String>,
    /// Moves that are legal in turn from there.
    pub moves: Vec<String>,
    /// The name and value of each other field, for the page to judge.
    pub settings: Vec<[String; 2]>,
    /// The link does not say that it is of version 1.
    pub other_version: bool,
    /// The link lacks its end.
    pub cut_short: bool,
    /// The position as written, if it could not be read. `position` may still hold its beginning.
    pub unread_position: Option<String>,
    /// How many of the moves written were left out.
    pub dropped_moves: usize,
}

impl Link {
    /// Reads the part of an address after the `#`. Any text gives a link.
    pub fn read(fragment: &str) -> Self {
        let mut link = Self { other_version: true, cut_short: true, ..Self::default() };
        let (mut position, mut moves) = (None, String::new());
        let mut last_name = "";
        for field in fragment.split(['&']).filter(|field| !field.is_empty()) {
            let (name, value) = field.split_once(['=']).unwrap_or((field, ""));
            let value = unescape(value);
            last_name = name;
            match name {
                "v" => link.other_version = value != "1",
                "p" => position = Some(value),
                "m" => moves = value,
                // Prose leaves its punctuation on the end of a link.
                _ if name.starts_with("end") => link.cut_short = false,
                "e" | "en" => {}
                _ => link.settings.push([unescape(name), value]),
            }
        }

        let written = split_moves(&moves);
        // The move at the cut may be the beginning of another, as h1-1 is of h1-12.
        let is_cut = link.cut_short && last_name == "m" && !fragment.ends_with(['&', ',']);
        let whole = &written[..written.len().saturating_sub(is_cut.into())];
        if let Some(start) = position.and_then(|text| link.salvage(&text)) {
            link.position = Some(start.to_string());
            if link.unread_position.is_none() {
                link.moves = legal_prefix(start, whole);
            }
        }
        link.dropped_moves = written.len() - link.moves.len();
        link
    }

    /// The position, or else what comes before its last few heaps, rows, relations or parts.
    fn salvage(&mut self, mut text: &str) -> Option<Position> {
        for _ in 0..=SALVAGE_TRIES {
            match text.parse::<Position>() {
                Ok(position) => return Some(position),
                Err(_) => self.unread_position.get_or_insert_with(|| text.into()),
            };
            text = &text[..text.rfind([',', '/', '+', ' '])?];
        }
        None
    }
}

fn legal_prefix(mut position: Position, names: &[&str]) -> Vec<String> {
    let play = |name: &&str| {
        let played = position.parse_move(name).ok()?;
        let name = position.move_name(played);
        position = position.play(played)?;
        Some(name)
    };
    names.iter().map_while(play).collect()
}

/// Undoes `+` and `%XX`. A broken escape stays as it is, for the notation to refuse.
fn unescape(text: &str) -> String {
    let mut bytes = Vec::new();
    let mut rest = text.as_bytes();
    while let [first, tail @ ..] = rest {
        let digit = |at: usize| char::from(*tail.get(at)?).to_digit(16);
        rest = tail;
        match (first, digit(0), digit(1)) {
            (b'%', Some(high), Some(low)) => {
                bytes.push((16 * high + low) as u8);
                rest = &tail[2..];
            }
            (b'+', ..) => bytes.push(b' '),
            _ => bytes.push(*first),
        }
    }
    String::from_utf8_lossy(&bytes).into()
}
