//! Green Hackenbush, as shared code sees it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Formatter};

use super::{Bush, notation, reasons};
use crate::notation::{Parsed, Span, text_length};
use crate::proof::Prover;
use crate::reasons::Reasons;
use crate::rules::{Deck, Entry, Plays, Rules};
use crate::solving::bouton;
use crate::solving::packed::theorem;
use crate::{Fact, Goal, Nimber, Part, Play, Rule};

const DECK: Deck = (
    "hackenbush",
    [
        "hackenbush 0-a-b, [0|a|b]-c, [0|b|c]-d[|, [a|c|d]-e]",
        "hackenbush 0-a-b, 0-c, [a|b]-d, [a|c|d]-e, [b|c|e]-f, [c|d|f]-g[|, [e|g]-h]",
        "hackenbush 0-a-b-c, [0|a]-c, [b|c]-d, 0-e-f, [d|e|f]-g, [c|f|g]-h, [d-d|f-f|e-f|[b|h]-i]",
    ],
);

pub(crate) static ENTRY: Entry = Entry {
    shorthands: &["green hackenbush"],
    has_names: true,
    examples: &[
        "hackenbush 0-a, a-b, a-c, c-d, c-e, 0-f, f-g, g-g, 0-h, 0-i, h-i, h-j, i-j",
        "hackenbush 0-a, 0-b, b-c, 0-d, d-e, e-f, f-g",
        "hackenbush 0-a, a-b, a-c, b-d, b-e, c-f, f-g, f-h",
        "hackenbush 0-a, 0-b, a-c, b-c, c-d, d-e, d-f, d-g, f-f",
    ],
    decks: &[DECK],
    ..Entry::new(&["hackenbush"], notation::read)
};

pub(super) fn cutting(edge: usize) -> Play {
    Play::Other([edge as u32, 0, 0])
}

impl Bush {
    /// The index of the edge that `play` cuts, if it is legal.
    pub(super) fn edge_of(&self, play: Play) -> Option<usize> {
        let Play::Other([edge, 0, 0]) = play else { return None };
        Some(edge as usize).filter(|&edge| edge < self.edges.len())
    }
}

impl Rules for Bush {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(if self.edges.is_empty() { "hackenbush empty" } else { "hackenbush" })?;
        for edge in 0..self.edges.len() {
            let [one, other] = self.ends_named(edge);
            write!(f, "{}{one}-{other}", if edge == 0 { " " } else { ", " })?;
        }
        Ok(())
    }

    fn longest_text(&self) -> usize {
        text_length(self)
    }

    fn plays(&self) -> Plays<'_> {
        Plays::new((0..self.edges.len()).map(cutting))
    }

    fn play(&self, play: Play) -> Option<Part> {
        Some(Part::other(self.cut(self.edge_of(play)?)))
    }

    fn play_name(&self, play: Play) -> Option<String> {
        Some(self.edge_name(self.edge_of(play)?))
    }

    fn read_play(&self, text: &mut Span) -> Parsed<Play> {
        self.read_edge(text).map(cutting)
    }

    fn allows(&self, play: Play) -> bool {
        self.edge_of(play).is_some()
    }

    fn components(&self) -> Option<Vec<Part>> {
        Some(self.plants().iter().map(|plant| Part::other(self.only(plant))).collect())
    }

    fn key(&self) -> Option<String> {
        Some(format!("hackenbush {}", self.shape()))
    }

    /// Fusion fails in misère play, where only stalks have a theorem.
    fn prover(&self, rule: Rule, _: Goal, _: bool) -> Option<Prover> {
        let value = match rule {
            Rule::Normal => Nimber(self.value()),
            Rule::Misere => bouton::value(&self.stalks()?, rule),
        };
        Some(theorem(Fact::Value(value)))
    }

    fn strategy(&self, wanted: Nimber) -> Option<Play> {
        (0..self.edges.len()).find(|&edge| self.cut(edge).value() == wanted.0).map(cutting)
    }

    fn damage(&self, play: Play) -> usize {
        self.edge_of(play).map_or(0, |edge| self.edges.len() - self.cut(edge).edges.len())
    }

    fn reasons(&self, rule: Rule) -> Reasons {
        reasons::reasons(self, rule)
    }
}
