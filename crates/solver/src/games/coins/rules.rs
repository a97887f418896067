//! Coin-turning games, as shared code sees them.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Formatter};

use super::{Coins, notation};
use crate::notation::{Parsed, Span};
use crate::proof::Prover;
use crate::reasons::Reasons;
use crate::rules::{Deck, Entry, Plays, Rules};
use crate::{Basis, Fact, Goal, Nimber, Part, Play, Proof, Rule};

const DECK: Deck = (
    "coins",
    [
        "coins turtles [H|T][H|T][H|T][HT|TH|HH]",
        "coins [turtles|ruler] [H|T][H|T][H|T][H|T][H|T][HT|TH|HH]",
        "coins [mock-turtles|ruler] [H|T][H|T][H|T][H|T][H|T][H|T][HT|TH|HH]",
    ],
);

pub(crate) static ENTRY: Entry = Entry {
    examples: &["coins turtles THHTTHTH", "coins mock-turtles HTHTTHHT", "coins ruler THTHHTTHTH"],
    decks: &[DECK],
    ..Entry::new(&["coins"], notation::read)
};

impl Rules for Coins {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "coins {} ", self.kind.name())?;
        self.heads.iter().try_for_each(|&is_head| f.write_str(if is_head { "H" } else { "T" }))
    }

    fn longest_text(&self) -> usize {
        self.kind.name().len() + 1 + self.heads.len()
    }

    fn plays(&self) -> Plays<'_> {
        let kind = self.kind;
        Plays::new(self.head_numbers().flat_map(move |coin| {
            (0..kind.move_count(coin)).map(move |index| kind.nth_move(coin, index))
        }))
    }

    fn play(&self, play: Play) -> Option<Part> {
        let (turned, mut after) = (self.turned(play)?, self.clone());
        turned.into_iter().for_each(|coin| after.heads[coin as usize - 1] ^= true);
        Some(Part::other(after))
    }

    fn play_name(&self, play: Play) -> Option<String> {
        let Play::Other([right, others @ ..]) = play else { return None };
        let before = |name, coin: u32| if coin == 0 { name } else { format!("c{coin}-{name}") };
        Some(others.into_iter().fold(format!("c{right}"), before))
    }

    fn read_play(&self, text: &mut Span) -> Parsed<Play> {
        notation::turn(text, self)
    }

    /// Tails to the right of the last head are never turned.
    fn key(&self) -> Option<String> {
        let text = format!("({}", self as &dyn Rules);
        Some(format!("{})", text.trim_end_matches('T')))
    }

    fn play_count(&self) -> u64 {
        self.head_numbers().map(|coin| u64::from(self.kind.move_count(coin))).sum()
    }

    fn nth_play(&self, mut index: u64) -> Option<Play> {
        for coin in self.head_numbers() {
            match index.checked_sub(self.kind.move_count(coin).into()) {
                Some(rest) => index = rest,
                None => return Some(self.kind.nth_move(coin, index as u32)),
            }
        }
        None
    }

    fn likely_plays(&self) -> Vec<Play> {
        self.head_numbers().map(|coin| Play::Other([coin, coin - 1, 0])).collect()
    }

    /// The heads are no independent games, so misère play is left to the exhaustive search.
    fn prover(&self, rule: Rule, _: Goal, _: bool) -> Option<Prover> {
        let proof = Proof { fact: Fact::Value(self.value()), basis: Basis::Theorem };
        (rule == Rule::Normal).then(|| Box::new(proof) as Prover)
    }

    fn strategy(&self, wanted: Nimber) -> Option<Play> {
        self.move_to(wanted)
    }

    fn reasons(&self, rule: Rule) -> Reasons {
        if rule == Rule::Normal { self.head_reasons() } else { Reasons::default() }
    }
}
