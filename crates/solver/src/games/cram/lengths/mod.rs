//! How long a game of Cram can last.
//!
//! The lengths form an unbroken range, because the sizes of a graph's maximal matchings do. Under
//! the no-mirror rule they need not: `cram .../##./..# no-mirror` lasts 1 or 3 moves.

mod coverings;
mod no_mirror;

use alloc::boxed::Box;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::task::ready;

use crate::lengths::{LengthSet, Measurer, Summary, Wanted};
use crate::{Board, Domino, Fuel, Solver, Step, Task};
use coverings::Coverings;
use no_mirror::NoMirrorLengths;

pub(super) fn ordinary(board: &Board, wanted: Wanted) -> Measurer {
    Box::new(Stage::Sweep(sweep(board, wanted), None))
}

pub(super) fn without_mirroring(board: &Board, ban: Option<Domino>, wanted: Wanted) -> Measurer {
    Box::new(Stage::Sweep(sweep(board, wanted), Some((board.clone(), ban))))
}

fn sweep(board: &Board, wanted: Wanted) -> Coverings {
    Coverings::new(board, Vec::new(), wanted == Wanted::ShortestGame)
}

enum Stage {
    /// Finding the ordinary endings. Under the no-mirror rule, the board and its ban come along.
    Sweep(Coverings, Option<(Board, Option<Domino>)>),
    Correct(NoMirrorLengths),
}

impl Task for Stage {
    type Output = Summary;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Summary> {
        loop {
            let (coverings, rule) = match self {
                Self::Sweep(coverings, rule) => (coverings, rule),
                Self::Correct(lengths) => return lengths.advance(solver, fuel),
            };
            let mut endings = ready!(coverings.advance(solver, fuel))?.unwrap_or_default();
            let Some((board, ban)) = rule else {
                endings.layout.reverse();
                let lengths = LengthSet::range(endings.fewest, endings.most);
                return Step::Ready(Ok(summary(lengths, &endings.layout)));
            };
            *self = Self::Correct(NoMirrorLengths::new(board, *ban, endings));
        }
    }
}

fn summary(lengths: LengthSet, game: &[Domino]) -> Summary {
    Summary { lengths, shortest: game.iter().map(Domino::to_string).collect() }
}
