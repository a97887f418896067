//! What a game tells the rest of nimlab. Shared code knows a game through this file alone.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::any::Any;
use core::fmt::{self, Formatter};
use core::panic::RefUnwindSafe;

use crate::lengths::{Measurer, Wanted};
use crate::notation::{Parsed, Span};
use crate::picture::Depict;
use crate::proof::Prover;
use crate::reasons::{Advice, Reasons};
use crate::sequence::heaps::HeapGame;
use crate::solving::exhaustive;
use crate::solving::misere::Pieces;
use crate::{Goal, Nimber, Part, Play, Rule, Task};

/// The most moves that are ever held in one list. Every move of the largest Chomp bar is among them.
pub(crate) const MOST_PLAYS: usize = 100_000;

/// A game's line in the [registry](crate::games::GAMES).
pub(crate) struct Entry {
    /// The words that begin its notation, in lower case. The first is the game's name.
    pub(crate) keywords: &'static [&'static str],
    /// Other beginnings, such as `*`, which need no space after them and which no message lists.
    pub(crate) shorthands: &'static [&'static str],
    /// Reads all the text after the keyword or shorthand that is given.
    pub(crate) read: fn(&str, Span) -> Parsed<Part>,
    /// Whether its text holds names of the author's choice, among which `misere` may be one.
    pub(crate) has_names: bool,
    /// The kind and the text of the error, for a game that has no misère form.
    pub(crate) misere_refusal: Option<[&'static str; 2]>,
    /// The positions that the playground offers, unless it has named ones. It opens on the first.
    pub(crate) examples: &'static [&'static str],
    /// What exercises are dealt from.
    pub(crate) decks: &'static [Deck],
}

/// A name for an exercise's attribute `game`, and a pattern of positions for each of three levels.
///
/// In a pattern `[2-5]` is any of those numbers and `[a|b|]` any of those texts, which may nest.
/// After a closing ` ~7`, random moves are made until at most 7 are left. Articles name exercises
/// by their seeds, so a deck that has been released never changes, nor does the order of moves.
pub type Deck = (&'static str, [&'static str; 3]);

impl Entry {
    pub(crate) const fn new(
        keywords: &'static [&'static str],
        read: fn(&str, Span) -> Parsed<Part>,
    ) -> Self {
        Self {
            keywords,
            shorthands: &[],
            read,
            has_names: false,
            misere_refusal: None,
            examples: &[],
            decks: &[],
        }
    }
}

/// Moves in ascending order, made as they are asked for.
///
/// A boxed iterator would put each game's own `nth` and `size_hint` into the wasm.
pub(crate) struct Plays<'a>(Box<dyn FnMut() -> Option<Play> + 'a>);

impl<'a> Plays<'a> {
    pub(crate) fn new(mut plays: impl Iterator<Item = Play> + 'a) -> Self {
        Self(Box::new(move || plays.next()))
    }
}

impl Iterator for Plays<'_> {
    type Item = Play;

    fn next(&mut self) -> Option<Play> {
        self.0()
    }
}

/// A task that finds a move to a given value, or proves that there is none.
pub(crate) type MoveFinder = Box<dyn Task<Output = Option<Play>> + Send>;

/// A position of one game.
///
/// The first six methods are the game. Each of the others has a default that is right for every
/// game, and is overridden only for speed, for size or for a better message.
pub(crate) trait Rules: Depict + Any + Send + Sync + RefUnwindSafe {
    fn entry(&self) -> &'static Entry;

    /// Writes the canonical text, keyword included. It must read back as an equal position.
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result;

    /// A bound, in UTF-16 units, on that text now and after any moves. The keyword need not count.
    fn longest_text(&self) -> usize;

    fn plays(&self) -> Plays<'_>;

    /// What is left after `play`. It may be any move of any game: `None` unless it is legal here.
    fn play(&self, play: Play) -> Option<Part>;

    /// The name of a legal move, with no space, comma or colon. It never panics on another move.
    fn play_name(&self, play: Play) -> Option<String>;

    /// Reads the name of a legal move. The default compares it with each name in turn.
    fn read_play(&self, text: &mut Span) -> Parsed<Play> {
        let written = text.take(text.len());
        let is_named = |name: String| name.chars().eq(written.chars());
        match self.plays().find(|&play| self.play_name(play).is_some_and(is_named)) {
            Some(play) => Ok(play),
            None => written.fail_with(
                "no-such-move",
                "There is no move \"{name}\" here",
                &[("name", &written.excerpt())],
            ),
        }
    }

    fn allows(&self, play: Play) -> bool {
        self.play(play).is_some()
    }

    /// The independent games that it is a sum of. Those that are over may be left out.
    ///
    /// `None` if it does not split. A component must not split again.
    fn components(&self) -> Option<Vec<Part>> {
        None
    }

    /// A text that it shares with its mirror images and the like, and with no other game tree.
    ///
    /// It must differ from every other game's keys. `None` stands for the canonical text.
    fn key(&self) -> Option<String> {
        None
    }

    // For a game whose moves can be too many to count through.

    fn play_count(&self) -> u64 {
        self.plays().count() as u64
    }

    fn nth_play(&self, index: u64) -> Option<Play> {
        self.plays().nth(usize::try_from(index).ok()?)
    }

    /// The moves that a player without a proof considers, where all would be too many.
    fn likely_plays(&self) -> Vec<Play> {
        self.plays().take(MOST_PLAYS).collect()
    }

    // Theorems and tuned searches. `book` says whether stored results may be used.

    /// A task that settles `goal` for this game alone. `None` leaves it to the exhaustive search.
    ///
    /// Making the task must be cheap: the work belongs in its slices.
    fn prover(&self, _: Rule, _: Goal, _book: bool) -> Option<Prover> {
        None
    }

    /// The same for the option after `play`, where options can share their parent's work.
    fn option_prover(&self, _: Play, _: Rule, _: Goal) -> Option<Prover> {
        None
    }

    /// A move to the value `wanted` in normal play, where a theorem names one at once.
    fn strategy(&self, _wanted: Nimber) -> Option<Play> {
        None
    }

    /// A task that looks for such a move sooner than asking about each move in turn would.
    fn move_finder(&self, _wanted: Nimber, _book: bool) -> Option<MoveFinder> {
        None
    }

    /// Its heaps, if it is Nim itself: heap for heap, with [`Play::Take`] as its moves.
    fn nim_heaps(&self) -> Option<&[u32]> {
        None
    }

    /// Its heaps, if their values are worked out from 0 upwards. Patterns then have a fast path.
    fn heap_game(&self, _: Rule) -> Option<HeapGame> {
        None
    }

    /// Adds itself to the packed search of a misère sum, and says whether it has such a form.
    fn add_pieces(&self, _: &mut Pieces) -> bool {
        false
    }

    /// A task that finds how long it can last. `None` leaves it to the exhaustive search.
    fn measurer(&self, _: Wanted) -> Option<Measurer> {
        None
    }

    /// A quick bound on the longest game less the shortest, where that can be huge.
    fn length_spread(&self) -> u64 {
        0
    }

    // For the Why panel. Without them it shows the mex, and an answer to every reply.

    /// The theorem or the strategy behind its value.
    fn reasons(&self, _: Rule) -> Reasons {
        Reasons::default()
    }

    /// What each named strategy that decides it in normal play says.
    fn advice(&self) -> Vec<Advice> {
        Vec::new()
    }

    // Guesses, which order the work and never change an answer.

    /// Roughly the logarithm of the work that its value takes.
    fn hardness(&self) -> usize {
        1 + self.play_count().checked_ilog2().unwrap_or(0) as usize
    }

    /// About how many moves the legal `play` does away with. A lost game is dragged out by it.
    fn damage(&self, _: Play) -> usize {
        0
    }

    /// Whether its prover uses the transposition table, through which threads help each other.
    fn gains_from_threads(&self) -> bool {
        false
    }
}

/// The defaults that need the part itself.
impl Part {
    pub(crate) fn components(&self) -> Vec<Self> {
        self.rules().components().unwrap_or_else(|| vec![self.clone()])
    }

    pub(crate) fn key(&self) -> String {
        self.rules().key().unwrap_or_else(|| format!("({self})"))
    }

    pub(crate) fn prover(&self, rule: Rule, goal: Goal, book: bool) -> Prover {
        let own = self.rules().prover(rule, goal, book);
        own.unwrap_or_else(|| exhaustive::prove(core::slice::from_ref(self), rule))
    }

    /// Settles `goal` for `left`, which `play` leaves of this part.
    pub(crate) fn option_prover(
        &self,
        (play, left): (Play, &Self),
        rule: Rule,
        goal: Goal,
        book: bool,
    ) -> Prover {
        let shared = self.rules().option_prover(play, rule, goal);
        shared.unwrap_or_else(|| left.prover(rule, goal, book))
    }

    pub(crate) fn measurer(&self, wanted: Wanted) -> Measurer {
        self.rules().measurer(wanted).unwrap_or_else(|| exhaustive::measure(self, wanted))
    }
}
