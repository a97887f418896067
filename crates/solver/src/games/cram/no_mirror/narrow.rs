//! No-mirror Cram on boards of up to 8x8.
//!
//! Once no domino can ban another, the rule is spent and regions add up again.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::sets::{GRID, cells_of, dominoes, first_cells, least_image, regions, shape_of};
use crate::games::cram::grid::Bounds;
use crate::proof::Prover;
use crate::solving::packed::{self, Packed};
use crate::{Board, Cell, Domino, Goal, Nimber, Rule, Sum};

const NO_BAN: u8 = u8::MAX;
/// In place of a ban: these cells play as in ordinary Cram.
const SPENT: u8 = u8::MAX - 1;
/// Moves from here on are made in a scrap: twice its kind, plus 1 if a move is left there.
const SCRAP_MOVES: u32 = 128;

/// A scrap is a region of at most this many cells that bans nothing and is never banned.
const SCRAP_CELLS: u32 = 5;
/// Wherever a scrap lies, all that matters is how many moves a move in it can leave.
const SCRAP_KINDS: [&[u32]; 3] = [&[0], &[1], &[0, 1]];

fn scrap_kind(region: u64) -> usize {
    let leaves_a_move = |play| first_cells(region ^ cells_of(play)) != [0, 0];
    dominoes(region).fold(0, |kinds, play| kinds | 1 << u8::from(leaves_a_move(play))) - 1
}

pub(super) fn prove(board: &Board, ban: Option<Domino>, rule: Rule, goal: Goal) -> Prover {
    let add = |set: u64, cell: Cell| set | 1 << (8 * cell.row + cell.column);
    let frame = Bounds { corner: 0, height: board.rows() as u32, width: board.columns() as u32 };
    let game = NoMirror { frame, rule };
    let ban = ban.map_or(0, |domino| domino.cells().into_iter().fold(0, add));
    let mut position = Sum::default();
    game.pack(board.free_cells().fold(0, add), ban, [0; 3], &mut position);
    packed::search(Box::new(game), position, goal)
}

/// A part, as its key spells it out.
#[derive(Clone, Copy)]
struct State {
    free: u64,
    ban: u8,
    /// How many scraps there are of each kind. They are not among the free cells.
    scraps: [u8; 3],
}

impl State {
    fn from_key(key: u128) -> Self {
        let [ban, scraps @ ..] = ((key >> 64) as u32).to_le_bytes();
        Self { free: key as u64, ban, scraps }
    }

    fn key(self) -> u128 {
        let [one, two, either] = self.scraps;
        u128::from(self.free) | u128::from(u32::from_le_bytes([self.ban, one, two, either])) << 64
    }
}

struct NoMirror {
    /// The whole board, about whose centre dominoes are turned.
    frame: Bounds,
    rule: Rule,
}

impl NoMirror {
    /// The cells of the dominoes whose images fit too.
    fn mirrored(&self, free: u64) -> u64 {
        let both = free & GRID.half_turn(free, self.frame);
        both & GRID.around(both)
    }

    fn pack(&self, free: u64, ban: u64, mut scraps: [u8; 3], sum: &mut Sum<u128>) {
        let mut free = free & GRID.around(free);
        let ban = if free & ban == ban { ban } else { 0 };
        let mirrored = self.mirrored(free);
        // Three cells hold no two dominoes apart.
        if ban == 0 && mirrored.count_ones() < 4 {
            return self.pack_spent(free, scraps, sum);
        }
        for region in regions(free, free) {
            if region.count_ones() <= SCRAP_CELLS && region & (mirrored | ban) == 0 {
                free ^= region;
                scraps[scrap_kind(region)] += 1;
            }
        }
        let least = least_image(self.frame, free, ban, self.frame.height == self.frame.width);
        let ban = dominoes(least.1).next().map_or(NO_BAN, |play| play as u8);
        sum.add_part(State { free: least.0, ban, scraps }.key());
    }

    fn pack_spent(&self, free: u64, mut scraps: [u8; 3], sum: &mut Sum<u128>) {
        let key = |free, scraps| State { free, ban: SPENT, scraps }.key();
        let mut whole = 0;
        for region in regions(free, free & GRID.around(free)) {
            if region.count_ones() <= SCRAP_CELLS {
                scraps[scrap_kind(region)] += 1;
            } else if self.rule == Rule::Normal {
                sum.add_part(key(shape_of(region), [0; 3]));
            } else {
                whole |= region;
            }
        }
        // Scraps are now heaps of 1, 0 and 2. Under either rule, a 1 flips the last bit of a value.
        let [ones, _, twos] = scraps;
        sum.add_value(Nimber(u32::from(ones % 2)));
        if whole != 0 {
            sum.add_part(key(shape_of(whole), [0, 0, twos]));
        } else {
            let is_over = self.rule == Rule::Misere && twos == 0;
            sum.add_value(Nimber(u32::from(twos % 2 * 2 + u8::from(is_over))));
        }
    }
}

impl Packed for NoMirror {
    fn name(&self) -> Vec<u8> {
        [b"no-mirror", &[self.rule as u8, self.frame.height as u8, self.frame.width as u8][..]]
            .concat()
    }

    fn rule(&self) -> Rule {
        self.rule
    }

    fn moves(&self, part: u128, moves: &mut Vec<u32>) {
        let state = State::from_key(part);
        moves.extend(dominoes(state.free).filter(|&play| play != state.ban.into()));
        for kind in (0..3).filter(|&kind| state.scraps[kind] > 0) {
            moves.extend(SCRAP_KINDS[kind].iter().map(|left| SCRAP_MOVES + 2 * kind as u32 + left));
        }
    }

    fn play(&self, part: u128, play: u32, option: &mut Sum<u128>) {
        let State { mut free, ban, mut scraps } = State::from_key(part);
        let mut next_ban = 0;
        if let Some(in_scrap) = play.checked_sub(SCRAP_MOVES) {
            scraps[in_scrap as usize / 2] -= 1;
            scraps[0] += in_scrap as u8 % 2;
        } else {
            free ^= cells_of(play);
            next_ban = GRID.half_turn(cells_of(play), self.frame);
        }
        if ban == SPENT {
            self.pack_spent(free, scraps, option);
        } else {
            self.pack(free, next_ban, scraps, option);
        }
    }

    /// Positions without a ban are met more often, so the table is likelier to help with them.
    fn size(&self, part: u128) -> u8 {
        let State { free, ban, .. } = State::from_key(part);
        let [across, upright] = first_cells(free);
        (free.count_ones() + across.count_ones() + upright.count_ones()) as u8
            + 2 * u8::from(ban < SPENT)
    }
}
