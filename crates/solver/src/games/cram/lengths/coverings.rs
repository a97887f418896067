//! The fewest and the most dominoes that leave no room for another.
//!
//! The cells are decided one by one, row after row. All that the rest of a region needs to know is
//! the frontier: for the next cell of each column, whether a domino already covers it, and whether
//! one has to, because a neighbour was left empty. Layouts with equal frontiers are merged.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use crate::allowance::{Allowance, reserve};
use crate::{Board, Cell, Domino, Fuel, Halt, Region, Solver, Step};

/// Each place where a domino can cross between two rows at least doubles the frontiers.
const MOST_CROSSINGS: usize = 22;

/// The ways in which play on a board can end.
#[derive(Default)]
pub(super) struct Endings {
    pub(super) fewest: u32,
    pub(super) most: u32,
    /// An ending with the fewest dominoes, if one was asked for.
    pub(super) layout: Vec<Domino>,
}

/// Sweeps the regions of a board in turn.
pub(super) struct Coverings {
    regions: Vec<Region>,
    must_cover: Vec<Cell>,
    wants_layout: bool,
    sweep: Option<Sweep>,
    endings: Endings,
}

impl Coverings {
    pub(super) fn new(board: &Board, must_cover: Vec<Cell>, wants_layout: bool) -> Self {
        Self {
            regions: board.regions(),
            must_cover,
            wants_layout,
            sweep: None,
            endings: Endings::default(),
        }
    }

    /// Ends with `None` if no ending covers all of `must_cover`.
    pub(super) fn advance(
        &mut self,
        solver: &mut Solver,
        fuel: &mut Fuel,
    ) -> Step<Option<Endings>> {
        loop {
            let mut sweep = match self.sweep.take() {
                Some(sweep) => sweep,
                None => match self.regions.pop() {
                    Some(region) => Sweep::new(&region, &self.must_cover, self.wants_layout)?,
                    None => return Step::Ready(Ok(Some(mem::take(&mut self.endings)))),
                },
            };
            if sweep.layouts.is_empty() {
                return Step::Ready(Ok(None));
            }
            if sweep.done == sweep.places.len() {
                sweep.add_to(&mut self.endings);
                continue;
            }
            sweep.step(solver, fuel)?;
            self.sweep = Some(sweep);
            if fuel.is_empty() {
                return Step::Pending;
            }
        }
    }
}

/// A free cell, as the sweep meets it.
#[derive(Clone, Copy)]
struct Place {
    /// The bit of its column.
    bit: u64,
    may_stay_empty: bool,
    /// The dominoes to the next column and to the next row, where they fit.
    dominoes: [Option<Domino>; 2],
}

/// All layouts of the cells so far that have one frontier.
#[derive(Clone, Copy, Default)]
struct Layouts {
    covered: u64,
    owed: u64,
    fewest: u16,
    most: u16,
    /// For one with the fewest dominoes: four times its index a cell earlier, plus the choice made.
    origin: u32,
}

const NO_DOMINO: u32 = 2;

#[derive(Default)]
struct Sweep {
    places: Vec<Place>,
    done: usize,
    layouts: Vec<Layouts>,
    /// How many of `layouts` have been carried over the next cell into `next`.
    carried: usize,
    next: Vec<Layouts>,
    /// An open-addressed index of `next` by frontier. It counts from 1.
    slots: Vec<u32>,
    /// The origins after each cell, if a layout is wanted.
    trail: Option<Vec<Vec<u32>>>,
    trail_bytes: usize,
    allowance: Allowance,
}

/// The cells of `region` in sweeping order, and the most crossings between two of its rows.
fn places(region: &Region, must_cover: &[Cell], transposed: bool) -> (usize, Vec<Place>) {
    let board = &region.board;
    let turn = |row, column| {
        if transposed { Cell { row: column, column: row } } else { Cell { row, column } }
    };
    let size = turn(board.rows(), board.columns());
    if size.column > 64 {
        return (usize::MAX, Vec::new());
    }
    let (mut places, mut most_crossings) = (Vec::new(), 0);
    for row in 0..size.row {
        let mut crossings = 0;
        for column in (0..size.column).filter(|&column| board.is_free(turn(row, column))) {
            let cell = turn(row, column);
            let dominoes = [turn(row, column + 1), turn(row + 1, column)].map(|other| {
                Some(Domino::joining(cell, other)?.shifted(region.offset))
                    .filter(|_| board.is_free(other))
            });
            crossings += usize::from(dominoes[1].is_some());
            let on_board = Cell {
                row: cell.row + region.offset.row,
                column: cell.column + region.offset.column,
            };
            places.push(Place {
                bit: 1 << column,
                may_stay_empty: !must_cover.contains(&on_board),
                dominoes,
            });
        }
        most_crossings = most_crossings.max(crossings);
    }
    (most_crossings, places)
}

impl Sweep {
    fn new(region: &Region, must_cover: &[Cell], wants_layout: bool) -> Result<Self, Halt> {
        let [upward, sideways] =
            [false, true].map(|transposed| places(region, must_cover, transposed));
        let (crossings, places) = if upward.0 <= sideways.0 { upward } else { sideways };
        if crossings > MOST_CROSSINGS {
            return Err(Halt::TooLarge);
        }
        Ok(Self {
            places,
            layouts: vec![Layouts::default()],
            trail: wants_layout.then(Vec::new),
            ..Self::default()
        })
    }

    /// Carries some layouts over the next cell.
    fn step(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Result<(), Halt> {
        if self.carried == 0 {
            self.make_room(solver)?;
        }
        let end = self.layouts.len().min(self.carried + 256);
        (self.carried..end).for_each(|index| self.carry(index));
        fuel.spend(1 + (end - self.carried) as u64 / 32);
        self.carried = end;
        if end == self.layouts.len() {
            mem::swap(&mut self.layouts, &mut self.next);
            (self.carried, self.done) = (0, self.done + 1);
            if let Some(trail) = &mut self.trail {
                let mut origins = Vec::new();
                reserve(&mut origins, self.layouts.len())?;
                origins.extend(self.layouts.iter().map(|layouts| layouts.origin));
                self.trail_bytes += 4 * origins.len();
                trail.push(origins);
            }
        }
        Ok(())
    }

    fn make_room(&mut self, solver: &mut Solver) -> Result<(), Halt> {
        let most = 3 * self.layouts.len();
        if most > u32::MAX as usize / 64 {
            return Err(Halt::OutOfMemory);
        }
        let slots = (most + 1).next_power_of_two();
        let layouts = self.layouts.capacity() + self.next.capacity().max(most);
        let bytes = layouts
            .saturating_mul(size_of::<Layouts>())
            .saturating_add(4 * slots + self.trail_bytes);
        self.allowance.cover(bytes, solver)?;
        self.next.clear();
        self.slots.clear();
        reserve(&mut self.next, most)?;
        reserve(&mut self.slots, slots)?;
        self.slots.resize(slots, 0);
        Ok(())
    }

    fn carry(&mut self, index: usize) {
        let (before, place) = (self.layouts[index], self.places[self.done]);
        let mut choose = |choice: u32, covered: u64, owed: u64| {
            let laid = u16::from(choice != NO_DOMINO);
            let covered = before.covered & !place.bit | covered;
            let owed = (before.owed & !place.bit | owed) & !covered;
            let origin = 4 * index as u32 + choice;
            self.merge(Layouts {
                covered,
                owed,
                fewest: before.fewest + laid,
                most: before.most + laid,
                origin,
            });
        };
        if before.covered & place.bit != 0 {
            return choose(NO_DOMINO, 0, 0);
        }
        let beside = place.dominoes[0].map_or(0, |_| place.bit << 1 & !before.covered);
        let ahead = place.dominoes[1].map_or(0, |_| place.bit);
        for (choice, other_half) in [(0, beside), (1, ahead)] {
            if other_half != 0 {
                choose(choice, other_half, 0);
            }
        }
        if place.may_stay_empty && before.owed & place.bit == 0 {
            choose(NO_DOMINO, 0, beside | ahead);
        }
    }

    fn merge(&mut self, new: Layouts) {
        let hash = (new.covered ^ new.owed.rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut slot = (hash >> (64 - self.slots.len().ilog2())) as usize;
        while let Some(index) = self.slots[slot].checked_sub(1) {
            let old = &mut self.next[index as usize];
            if (old.covered, old.owed) == (new.covered, new.owed) {
                let most = old.most.max(new.most);
                *old = Layouts { most, ..if new.fewest < old.fewest { new } else { *old } };
                return;
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        self.next.push(new);
        self.slots[slot] = self.next.len() as u32;
    }

    /// After the last cell only the empty frontier is left.
    fn add_to(&self, endings: &mut Endings) {
        endings.fewest += u32::from(self.layouts[0].fewest);
        endings.most += u32::from(self.layouts[0].most);
        let mut index = 0;
        for (origins, place) in
            self.trail.iter().flat_map(|trail| trail.iter().zip(&self.places).rev())
        {
            let origin = origins[index] as usize;
            endings.layout.extend(place.dominoes.get(origin % 4).copied().flatten());
            index = origin / 4;
        }
    }
}
