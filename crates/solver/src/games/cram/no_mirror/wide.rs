//! No-mirror Cram on boards with a side past 8, once few enough cells are in play.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::games::cram;
use crate::proof::Prover;
use crate::solving::misere;
use crate::solving::packed::{self, Packed};
use crate::solving::tokens::{Tokens, first_bits, move_of, tokens_of};
use crate::{Board, Cell, Domino, Goal, Part, Rule, Sum, members};

/// A part is a set of cells, with the banned move in the 14 bits above them. No move is 0.
const MOST_CELLS: usize = 114;

pub(super) fn prove(board: &Board, ban: Option<Domino>, rule: Rule, goal: Goal) -> Prover {
    let can_ban =
        |domino| board.place(domino).is_some_and(|after| after.allows(board.half_turn(domino)));
    if ban.is_none() && !board.dominoes().any(can_ban) {
        // The rule will never bite again.
        return match rule {
            Rule::Normal => cram::prove::prove(board, rule, goal, false),
            Rule::Misere => misere::prove(&[Part::Cram(board.clone())], goal),
        };
    }
    let mut cells: Vec<Cell> = Vec::new();
    for cell in board.dominoes().flat_map(Domino::cells) {
        if !cells.contains(&cell) {
            cells.push(cell);
        }
        if cells.len() > MOST_CELLS {
            return packed::too_large();
        }
    }
    let token = |cell: Cell| {
        cells.iter().position(|&other| other == cell).map_or(NO_CELL, |index| index as u8)
    };
    let image = |cell: &Cell| Cell {
        row: board.rows() - 1 - cell.row,
        column: board.columns() - 1 - cell.column,
    };
    let mut game = NoMirror {
        tokens: Tokens::default(),
        images: cells.iter().map(image).map(token).collect(),
        rule,
    };
    game.tokens.add_cells(&cells);
    let mut position = Sum::default();
    let ban = ban.map_or([NO_CELL; 2], |domino| domino.cells().map(token));
    position.add_part(game.pack(game.tokens.all(), ban));
    packed::search(Box::new(game), position, goal)
}

/// A token that is in no set.
const NO_CELL: u8 = 127;

struct NoMirror {
    tokens: Tokens,
    /// For each cell, its image under the half turn.
    images: Vec<u8>,
    rule: Rule,
}

impl NoMirror {
    /// Leaves out lone cells, and a ban on a domino that does not fit anyway.
    fn pack(&self, set: u128, ban: [u8; 2]) -> u128 {
        let live = members(set).fold(0, |near, cell| near | self.tokens.links(cell)) & set;
        let [one, other] = ban.map(usize::from);
        let fits = live >> one & live >> other & 1 != 0;
        live | u128::from(if fits { move_of(one.min(other), one.max(other)) } else { 0 })
            << MOST_CELLS
    }
}

impl Packed for NoMirror {
    fn name(&self) -> Vec<u8> {
        let mut name = self.tokens.name("wide no-mirror");
        name.push(self.rule as u8);
        name.extend_from_slice(&self.images);
        name
    }

    fn rule(&self) -> Rule {
        self.rule
    }

    fn moves(&self, part: u128, moves: &mut Vec<u32>) {
        self.tokens.moves(part & first_bits(MOST_CELLS), moves);
        moves.retain(|&play| play != (part >> MOST_CELLS) as u32);
    }

    fn play(&self, part: u128, play: u32, option: &mut Sum<u128>) {
        let set = self.tokens.after(part & first_bits(MOST_CELLS), play);
        option.add_part(self.pack(set, tokens_of(play).map(|cell| self.images[cell])));
    }

    fn size(&self, part: u128) -> u8 {
        (part & first_bits(MOST_CELLS)).count_ones() as u8
    }
}
