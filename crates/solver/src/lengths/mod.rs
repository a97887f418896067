//! How long a game can last, whoever wins it. Misère play changes nothing here.
//!
//! Each part is measured alone, and a length of a sum is a sum of its parts' lengths.

mod set;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;
use core::task::ready;

pub(crate) use set::LengthSet;

use crate::rules::Rules;
use crate::{Fuel, LimitError, Play, Position, Solver, Step, Task, limits};

/// Finds every possible number of moves from a position to the end of the game, in ascending order.
///
/// ```
/// use nimlab::{GameLengths, Solver, Task};
///
/// let lengths = GameLengths::new(&"cram 3x3".parse()?)?.finish(&mut Solver::default())?;
/// assert_eq!(lengths, [3, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct GameLengths(Measuring);

impl GameLengths {
    /// The task for `position`, unless its heaps and bars allow more than [`limits::LENGTHS`] lengths.
    pub fn new(position: &Position) -> Result<Self, LimitError> {
        let spread: u64 = position.parts().iter().map(|part| part.rules().length_spread()).sum();
        if spread >= limits::LENGTHS as u64 {
            return Err(LimitError::new("lengths", limits::LENGTHS));
        }
        Ok(Self(Measuring::new(position, Wanted::Lengths)))
    }
}

impl Task for GameLengths {
    type Output = Vec<u32>;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Vec<u32>> {
        self.0.advance(solver, fuel).map_ok(|summary| summary.lengths.lengths())
    }
}

/// Finds one shortest game from a position, as the names of its moves.
pub struct ShortestGame(Measuring);

impl ShortestGame {
    /// The task for `position`.
    pub fn new(position: &Position) -> Self {
        Self(Measuring::new(position, Wanted::ShortestGame))
    }
}

impl Task for ShortestGame {
    type Output = Vec<String>;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Vec<String>> {
        self.0.advance(solver, fuel).map_ok(|summary| summary.shortest)
    }
}

/// Which field of a [`Summary`] has to be complete.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Lengths,
    ShortestGame,
}

#[derive(Default)]
pub(crate) struct Summary {
    pub(crate) lengths: LengthSet,
    /// The names of the moves, each as it is called when its turn comes.
    pub(crate) shortest: Vec<String>,
}

/// A task that measures one part.
pub(crate) type Measurer = Box<dyn Task<Output = Summary> + Send>;

/// A summary that needs no work is a task that is ready at once.
impl Task for Summary {
    type Output = Self;

    fn advance(&mut self, _: &mut Solver, _: &mut Fuel) -> Step<Self> {
        Step::Ready(Ok(mem::take(self)))
    }
}

/// Measures a game that can last any number of moves from `quickest` up to one for each legal move.
///
/// No move of `quickest` may change the name of a later one.
pub(crate) fn down_to_single_pieces(
    game: &dyn Rules,
    quickest: Vec<Play>,
    wanted: Wanted,
) -> Measurer {
    let mut summary = Summary::default();
    match wanted {
        Wanted::Lengths => {
            summary.lengths = LengthSet::range(quickest.len() as u32, game.play_count() as u32);
        }
        Wanted::ShortestGame => {
            summary.shortest.extend(quickest.into_iter().filter_map(|play| game.play_name(play)));
        }
    }
    Box::new(summary)
}

/// Goes through the parts of a position.
struct Measuring {
    position: Position,
    wanted: Wanted,
    done: usize,
    total: Summary,
    measurer: Option<Measurer>,
}

impl Measuring {
    fn new(position: &Position, wanted: Wanted) -> Self {
        Self {
            position: position.clone(),
            wanted,
            done: 0,
            total: Summary { lengths: LengthSet::range(0, 0), shortest: Vec::new() },
            measurer: position.variant().map(|variant| variant.measurer(wanted)),
        }
    }

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Summary> {
        while let Some(part) = self.position.parts().get(self.done) {
            let measurer = self.measurer.get_or_insert_with(|| part.measurer(self.wanted));
            let Summary { lengths, shortest } = ready!(measurer.advance(solver, fuel))?;
            self.total.lengths = self.total.lengths.plus(&lengths);
            let names = shortest.into_iter().map(|name| self.position.in_part(self.done, name));
            self.total.shortest.extend(names);
            (self.done, self.measurer) = (self.done + 1, None);
        }
        Step::Ready(Ok(mem::take(&mut self.total)))
    }
}
