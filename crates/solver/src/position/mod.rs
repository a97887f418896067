//! Positions and their moves: the rules of play, without any search.

mod key;
mod other;
mod part;

use alloc::vec;
use alloc::vec::Vec;

pub use key::Merge;
pub(crate) use key::insert_sorted;
pub use other::OtherGame;
pub use part::{Part, Play};
use restriction::Restriction;

/// The one rule that a game adds to a whole position. The public API has it as methods of
/// [`Position`], so it cannot lie behind [`Rules`](crate::rules::Rules).
pub(crate) use crate::games::cram::no_mirror as restriction;
use crate::limits;

/// What the last move does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rule {
    /// Whoever moves last wins.
    #[default]
    Normal,
    /// Whoever moves last loses.
    Misere,
}

/// A move in a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The index of the part in which it is made.
    pub part: usize,
    /// What is done there.
    pub play: Play,
}

/// One game, or a sum of several, under a rule. It is read from text and prints canonically.
///
/// ```
/// use nimlab::Position;
///
/// let position: Position = "Cram 2 by 3".parse()?;
/// assert_eq!(position.to_string(), "cram 2x3");
/// assert_eq!(position.move_count(), 7);
///
/// let after = position.play(position.parse_move("a1-a2")?).unwrap();
/// assert_eq!(after.to_string(), "cram #../#..");
/// # Ok::<(), nimlab::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    rule: Rule,
    /// Never empty. In misère play, each has a misère form.
    parts: Vec<Part>,
    restriction: Restriction,
}

impl Position {
    /// One game under `rule`. `None` for misère Chomp: the poison already makes it misère.
    pub fn new(rule: Rule, part: Part) -> Option<Self> {
        Self::allows(rule, &part).then(|| Self::unchecked(rule, vec![part]))
    }

    /// Games side by side. `None` if there is none, if [`new`](Self::new) refuses one, or past
    /// [`limits::PARTS`] or [`limits::TEXT`].
    ///
    /// ```
    /// use nimlab::{Bar, Heaps, Part, Position, Rule};
    ///
    /// let parts = [Part::Nim(Heaps::new(vec![3]).unwrap()), Part::Chomp(Bar::new(vec![2, 1]).unwrap())];
    /// assert_eq!(Position::sum(Rule::Normal, parts).unwrap().to_string(), "nim 3 + chomp 2,1");
    /// ```
    pub fn sum(rule: Rule, parts: impl IntoIterator<Item = Part>) -> Option<Self> {
        let sum = Self::unchecked(rule, parts.into_iter().take(limits::PARTS + 1).collect());
        let is_valid = (1..=limits::PARTS).contains(&sum.parts.len())
            && sum.parts.iter().all(|part| Self::allows(rule, part))
            && sum.longest_text() <= limits::TEXT;
        is_valid.then_some(sum)
    }

    fn allows(rule: Rule, part: &Part) -> bool {
        rule == Rule::Normal || part.rules().entry().misere_refusal.is_none()
    }

    pub(crate) fn unchecked(rule: Rule, parts: Vec<Part>) -> Self {
        Self { rule, parts, restriction: Restriction::default() }
    }

    pub(crate) fn restricted(self, restriction: Restriction) -> Self {
        Self { restriction, ..self }
    }

    pub(crate) fn restriction(&self) -> Restriction {
        self.restriction
    }

    /// Normal or misère play, for the position as a whole.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The games of the sum, finished ones included. There is at least one.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The part at `index` as a position of its own, under the same rules.
    ///
    /// # Panics
    /// If there is no such part.
    pub fn part(&self, index: usize) -> Self {
        Self { parts: vec![self.parts[index].clone()], ..*self }
    }

    /// Whether several threads, each with a solver, can help each other to solve it.
    pub fn gains_from_threads(&self) -> bool {
        self.parts.iter().any(|part| part.rules().gains_from_threads())
    }

    /// Every legal move, in ascending order. They are made as they are asked for.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let parts = self.parts.iter().enumerate();
        parts
            .flat_map(|(part, game)| game.rules().plays().map(move |play| Move { part, play }))
            .filter(|step| !self.bans(step.play))
    }

    /// Every legal move, with the position that it leads to.
    pub fn options(&self) -> impl Iterator<Item = (Move, Self)> {
        self.moves().filter_map(|step| Some((step, self.play(step)?)))
    }

    /// The number of legal moves, which in Nim can be far too many to list.
    pub fn move_count(&self) -> u64 {
        self.parts.iter().map(Part::play_count).sum::<u64>()
            - u64::from(self.restriction.banned().is_some())
    }

    /// The move at `index` of [`moves`](Self::moves), found without counting through a heap.
    pub fn nth_move(&self, mut index: u64) -> Option<Move> {
        if self.restriction.banned().is_some() {
            return self.moves().nth(usize::try_from(index).ok()?);
        }
        for (part, game) in self.parts.iter().enumerate() {
            match index.checked_sub(game.play_count()) {
                Some(rest) => index = rest,
                None => return Some(Move { part, play: game.rules().nth_play(index)? }),
            }
        }
        None
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.moves().next().is_none()
    }

    /// Whether `step` is one of [`moves`](Self::moves).
    pub fn is_legal(&self, step: Move) -> bool {
        !self.bans(step.play)
            && self.parts.get(step.part).is_some_and(|game| game.rules().allows(step.play))
    }

    fn bans(&self, play: Play) -> bool {
        self.restriction.banned() == Some(play)
    }

    /// The position after `step`, if it is legal.
    pub fn play(&self, step: Move) -> Option<Self> {
        if self.bans(step.play) {
            return None;
        }
        let left = self.parts.get(step.part)?.play(step.play)?;
        let restriction = self.restriction.after(step.play, &left);
        let mut parts = self.parts.clone();
        parts[step.part] = left;
        Some(Self { parts, restriction, ..*self })
    }
}

impl From<Part> for Position {
    /// One game in normal play.
    fn from(part: Part) -> Self {
        Self::unchecked(Rule::Normal, vec![part])
    }
}

/// A position is its canonical text.
#[cfg(feature = "serde")]
impl serde::Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Position {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        alloc::string::String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
