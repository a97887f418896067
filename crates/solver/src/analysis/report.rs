//! Answers as plain data, with positions and moves as text.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::{Basis, Halt, LimitError, Nimber, Outcome, Position, limits};

/// What is proved about a position. `None` means not known; nothing here is a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Analysis {
    /// The position, in canonical text.
    pub position: String,
    /// Who wins.
    pub outcome: Option<Outcome>,
    /// Its Grundy value.
    pub grundy: Option<Nimber>,
    /// What the outcome and the value rest on.
    pub basis: Option<Basis>,
    /// Whether everything that was asked for is proved, and if not, why.
    pub status: Status,
    /// Every legal move, if they were asked for, in the order of [`Position::moves`].
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub moves: Option<Vec<MoveAnalysis>>,
}

/// What is proved about the position after a move. The move wins if that position is P.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MoveAnalysis {
    /// The name of the move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub name: String,
    /// The position after it.
    pub position: String,
    /// Who wins that position.
    pub outcome: Option<Outcome>,
    /// The Grundy value of that position.
    pub grundy: Option<Nimber>,
}

/// How far an [`Analysis`] has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Status {
    /// Everything that was asked for is proved.
    Done,
    /// The work goes on.
    Running,
    /// The caller, who owns the clock, stopped the work.
    OutOfTime,
    /// The rest needs more memory than the solver may use.
    OutOfMemory,
    /// The rest is larger than any method of the solver can take.
    TooLarge,
}

impl From<Halt> for Status {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::OutOfMemory => Self::OutOfMemory,
            Halt::TooLarge => Self::TooLarge,
        }
    }
}

/// A move to play. It is a guess unless it is `proved`, or the outcome is P and every move loses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Choice {
    /// The name of the move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub name: String,
    /// The position after it.
    pub position: String,
    /// Who wins the position before it.
    pub outcome: Option<Outcome>,
    /// Whether the move is proved to win.
    pub proved: bool,
}

/// A legal move and where it leads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct LegalMove {
    /// The name of the move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub name: String,
    /// The position after it.
    pub position: String,
}

impl Position {
    /// Every legal move as text, within [`limits::MOVES`] and [`limits::MOVE_LIST_TEXT`].
    pub fn legal_moves(&self) -> Result<Vec<LegalMove>, LimitError> {
        let count = self.move_count();
        if count > limits::MOVES as u64 {
            return Err(LimitError::new("moves", limits::MOVES));
        }
        if count * self.longest_text() as u64 > limits::MOVE_LIST_TEXT as u64 {
            return Err(LimitError::new("characters", limits::MOVE_LIST_TEXT));
        }
        let describe = |(step, after): (_, Self)| LegalMove {
            name: self.move_name(step),
            position: after.to_string(),
        };
        Ok(self.options().map(describe).collect())
    }
}
