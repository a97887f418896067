//! How a position was reached, for the traces that moves leave in a picture.

use alloc::vec::Vec;
use core::any::Any;

use super::{Depict, Drawing, Style, depict};
use crate::{Move, Play, Position, Rule};

/// A game so far.
#[derive(Debug)]
pub struct History {
    start: Position,
    /// The position before the last move, or the start.
    previous: Position,
    current: Position,
    moves: Vec<Move>,
}

impl History {
    /// A game in which nobody has moved.
    pub fn new(start: Position) -> Self {
        Self { previous: start.clone(), current: start.clone(), start, moves: Vec::new() }
    }

    /// Plays a move, if it is legal.
    pub fn play(&mut self, step: Move) {
        if let Some(next) = self.current.play(step) {
            self.moves.push(step);
            self.previous = core::mem::replace(&mut self.current, next);
        }
    }

    /// The position after the moves.
    pub fn current(&self) -> &Position {
        &self.current
    }

    /// The picture of one part, if there is such a part.
    pub fn draw(&self, part: usize, style: &Style) -> Option<Drawing> {
        Some(depict(self.current.parts().get(part)?).draw(&Story { history: self, part }, style))
    }
}

/// A [`History`] as one part of the sum saw it.
#[derive(Debug)]
pub struct Story<'a> {
    history: &'a History,
    part: usize,
}

impl Story<'_> {
    /// The state `now` as it was at the start, and before the last move of the whole game.
    pub fn earlier<'a, Game: Depict>(&'a self, now: &'a Game) -> [&'a Game; 2] {
        [&self.history.start, &self.history.previous].map(|position| {
            let game: &dyn Any = depict(&position.parts()[self.part]);
            game.downcast_ref().unwrap_or(now)
        })
    }

    /// The moves made in this part, each with its number in the whole game, from 1.
    pub fn plays(&self) -> impl Iterator<Item = (usize, Play)> {
        let own = |(number, step): (usize, &Move)| {
            (step.part == self.part).then_some((number, step.play))
        };
        (1..).zip(&self.history.moves).filter_map(own)
    }

    /// The move that would fit, but that a rule of the whole position bars for this turn.
    pub fn barred(&self) -> Option<Play> {
        self.history.current.ban().map(Play::Place)
    }

    /// The rule of the whole position.
    pub fn rule(&self) -> Rule {
        self.history.current.rule()
    }

    /// Whether this part is the only one.
    pub fn is_alone(&self) -> bool {
        self.history.current.parts().len() == 1
    }

    /// Whether the latest move was made by the first player, who is red.
    pub fn first_player_moved_last(&self) -> bool {
        self.history.moves.len() % 2 == 1
    }

    /// The role of what the last move took: a dashed outline in its player's colour.
    pub fn last_taken(&self) -> &'static str {
        if self.first_player_moved_last() { "gone last red" } else { "gone last blue" }
    }
}
