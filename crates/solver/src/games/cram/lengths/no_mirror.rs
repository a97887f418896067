//! Lengths of games under the no-mirror rule.
//!
//! Three or more dominoes can always be laid in an order that the rule allows, so every ordinary
//! ending of that size is still reached. A game can also stop one domino short of such an ending,
//! with only the banned move left. Games of up to three moves are simply tried.

use alloc::vec::Vec;

use super::coverings::{Coverings, Endings};
use super::summary;
use crate::lengths::{LengthSet, Summary};
use crate::{Board, Cell, Domino, Fuel, Solver, Step};

const TRIED_LENGTH: u32 = 3;

/// Corrects the ordinary endings of a board for the rule.
pub(super) struct NoMirrorLengths {
    board: Board,
    ban: Option<Domino>,
    endings: Endings,
    /// The dominoes that may yet prove to be the banned one at the end of a shorter game.
    candidates: Vec<Domino>,
    /// The last move of that game, and the search for the moves before it.
    attempt: Option<(Domino, Coverings)>,
}

impl NoMirrorLengths {
    pub(super) fn new(board: &Board, ban: Option<Domino>, endings: Endings) -> Self {
        Self {
            board: board.clone(),
            ban,
            endings,
            candidates: board.dominoes().collect(),
            attempt: None,
        }
    }

    pub(super) fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Summary> {
        let Endings { fewest, most, .. } = self.endings;
        if fewest <= TRIED_LENGTH + 1 {
            return Step::Ready(Ok(self.of_small_board()));
        }
        loop {
            if let Some((last, coverings)) = &mut self.attempt {
                let before = core::task::ready!(coverings.advance(solver, fuel))?;
                if let Some(before) = before.filter(|before| before.fewest + 2 == fewest) {
                    let last = *last;
                    let mut game = self.ordered(&before.layout);
                    game.push(last);
                    return Step::Ready(Ok(summary(LengthSet::range(fewest - 1, most), &game)));
                }
            }
            let Some(banned) = self.candidates.pop() else {
                let game = self.ordered(&self.endings.layout);
                return Step::Ready(Ok(summary(LengthSet::range(fewest, most), &game)));
            };
            self.attempt = self.ending_with(banned);
            fuel.spend(1 + (self.board.rows() * self.board.columns()) as u64 / 16);
            if fuel.is_empty() {
                return Step::Pending;
            }
        }
    }

    /// For `banned` to be the only move left, its image comes last and its neighbours are covered.
    fn ending_with(&self, banned: Domino) -> Option<(Domino, Coverings)> {
        let last = self.board.half_turn(banned);
        let rest = self.board.place(banned)?.place(last)?;
        let touches =
            |&cell: &Cell| banned.cells().iter().any(|&half| Domino::joining(cell, half).is_some());
        Some((last, Coverings::new(&rest, rest.free_cells().filter(touches).collect(), true)))
    }

    /// Three or more dominoes in a legal order: one of each mirrored pair, the rest, the others.
    fn ordered(&self, layout: &[Domino]) -> Vec<Domino> {
        let (mut game, mut unpaired, mut images) = (Vec::new(), Vec::new(), Vec::new());
        for &domino in layout {
            let image = self.board.half_turn(domino);
            if image == domino || !layout.contains(&image) {
                unpaired.push(domino);
            } else if domino < image {
                game.push(domino);
                images.push(image);
            }
        }
        game.append(&mut unpaired);
        game.append(&mut images);
        if game.first() == self.ban.as_ref() {
            game.reverse();
        }
        game
    }

    /// Four dominoes block at most 28, so there are few short games to try.
    fn of_small_board(&self) -> Summary {
        let (mut lengths, mut shortest) = (LengthSet::default(), None);
        for length in 0..=TRIED_LENGTH {
            if let Some(mut game) = self.reversed_game(&self.candidates, self.ban, length) {
                game.reverse();
                lengths.insert(length);
                shortest.get_or_insert(game);
            }
        }
        (TRIED_LENGTH + 1..=self.endings.most).for_each(|length| lengths.insert(length));
        summary(lengths, &shortest.unwrap_or_else(|| self.ordered(&self.endings.layout)))
    }

    /// A whole game of `length` moves among `fitting`, last move first.
    fn reversed_game(
        &self,
        fitting: &[Domino],
        ban: Option<Domino>,
        length: u32,
    ) -> Option<Vec<Domino>> {
        let mut legal = fitting.iter().copied().filter(|&domino| Some(domino) != ban);
        if length == 0 {
            return legal.next().is_none().then(Vec::new);
        }
        legal.find_map(|domino| {
            let apart =
                |other: &Domino| other.cells().iter().all(|cell| !domino.cells().contains(cell));
            let left: Vec<Domino> = fitting.iter().copied().filter(apart).collect();
            let mut game =
                self.reversed_game(&left, Some(self.board.half_turn(domino)), length - 1)?;
            game.push(domino);
            Some(game)
        })
    }
}
