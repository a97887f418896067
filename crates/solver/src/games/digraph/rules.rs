//! Tokens on a digraph, as shared code sees them.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Formatter};

use super::{Digraph, notation, reasons};
use crate::notation::{Parsed, Span};
use crate::position::insert_sorted;
use crate::proof::Prover;
use crate::reasons::Reasons;
use crate::rules::{Deck, Entry, Plays, Rules};
use crate::solving::packed::theorem;
use crate::{Fact, Goal, Nimber, Part, Play, Rule};

const DECK: Deck = (
    "digraph",
    [
        "digraph a->b, a->c, b->[c|d|e], c->[d|e], d->e[|, b->[d|e]][|, a->[d|e]][|, [c|d|e]->f] at a",
        "digraph a->c->e->f, b->d->f, a->[d|e], b->[c|e], c->[d|f][|, d->e][|, [a|b]->f][|, [d|e|f]->g] at a,[b|b|c]",
        "digraph a->c->e->g->h, b->d->f->h, a->[d|e], b->[c|f], c->[f|g], d->[e|g], [e->h|f->g|e->f] at a,b,[c|d|e]",
    ],
);

pub(crate) static ENTRY: Entry = Entry {
    has_names: true,
    examples: &[
        "digraph a->c, a->d, b->d, b->e, c->f, d->f, d->g, e->g, e->h, f->h, g->i, h->i at a,b",
        "digraph a->b, a->c, b->c at a,b",
        "digraph 6->5, 6->4, 5->4, 5->3, 4->3, 4->2, 3->2, 3->1, 2->1, 2->0, 1->0 at 6,5,4",
    ],
    decks: &[DECK],
    ..Entry::new(&["digraph"], notation::read)
};

pub(super) fn sliding(arrow: usize) -> Play {
    Play::Other([arrow as u32, 0, 0])
}

impl Digraph {
    /// The arrow of a legal move, and the first token that can take it.
    pub(super) fn slide_of(&self, play: Play) -> Option<(usize, usize)> {
        let Play::Other([arrow, 0, 0]) = play else { return None };
        let &(from, _) = self.network.arrows.get(arrow as usize)?;
        Some((arrow as usize, self.tokens.iter().position(|&vertex| vertex == from)?))
    }
}

impl Rules for Digraph {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "digraph {}", self.network.text)?;
        let mut before = " at ";
        for &vertex in &self.tokens {
            write!(f, "{before}{}", self.network.names[vertex])?;
            before = ",";
        }
        Ok(())
    }

    fn longest_text(&self) -> usize {
        let [graph, name] = self.network.lengths;
        graph + self.tokens.len() * (name + 1)
    }

    fn plays(&self) -> Plays<'_> {
        Plays::new(self.open_arrows().into_iter().map(sliding))
    }

    fn play(&self, play: Play) -> Option<Part> {
        let (arrow, token) = self.slide_of(play)?;
        let mut after = self.clone();
        after.tokens[token] = self.network.arrows[arrow].1;
        Some(Part::other(after))
    }

    fn play_name(&self, play: Play) -> Option<String> {
        Some(self.network.arrow_name(self.slide_of(play)?.0))
    }

    fn read_play(&self, text: &mut Span) -> Parsed<Play> {
        self.read_arrow(text).map(sliding)
    }

    fn components(&self) -> Option<Vec<Part>> {
        Some(self.live().iter().map(|&token| Part::other(self.with_tokens(vec![token]))).collect())
    }

    fn key(&self) -> Option<String> {
        let mut tokens = Vec::new();
        self.tokens.iter().for_each(|&vertex| insert_sorted(&mut tokens, vertex));
        Some((&self.with_tokens(tokens) as &dyn Rules).to_string())
    }

    /// Misère values do not add, so several tokens are left to the exhaustive search.
    fn prover(&self, rule: Rule, _: Goal, _: bool) -> Option<Prover> {
        Some(theorem(Fact::Value(Nimber(self.value(rule)?))))
    }

    fn strategy(&self, wanted: Nimber) -> Option<Play> {
        let (values, change) = (self.network.values(Rule::Normal), self.value(Rule::Normal)?);
        let wins = |&arrow: &usize| {
            let (from, to) = self.network.arrows[arrow];
            values[from] ^ values[to] == change ^ wanted.0
        };
        self.open_arrows().into_iter().find(wins).map(sliding)
    }

    fn reasons(&self, rule: Rule) -> Reasons {
        reasons::reasons(self, rule)
    }
}
