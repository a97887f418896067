//! The regions of a Cram board, with the similar ones in pairs.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use nimlab::{Board, Cell, Domino, Move, Part, Play, Position, Region};
use serde::Serialize;
use tsify::Tsify;

use super::similar::{Forest, Form};
use crate::scene::Spot;
use nimlab::View;

/// The regions in which a domino still fits.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Regions {
    /// The regions.
    pub pieces: Vec<Piece>,
    /// For each move in a paired region, the answer in its partner.
    pub answers: Vec<Answer>,
}

/// One region.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Piece {
    /// The region as a position of its own.
    pub position: String,
    /// Its cells on the whole board.
    pub spots: Vec<Spot>,
    /// The index of the similar region that it is paired with.
    pub partner: Option<usize>,
    /// The index of the first region that it is known to be similar to, which may be itself.
    pub kind: usize,
}

/// Two moves, in similar regions, that leave them similar.
#[derive(Debug, Serialize, Tsify)]
pub struct Answer {
    /// The first.
    pub r#move: String,
    /// The second.
    pub answer: String,
}

/// What regions are compared by. Congruent ones are similar however large they are.
struct Traits<'a> {
    region: &'a Region,
    view: View<'a>,
    shape: String,
    form: Option<Form>,
}

pub(super) fn regions(position: &Position, board: &Board) -> Regions {
    let mut found = board.regions();
    found.retain(|region| region.board.free_count() > 1);
    let (mut regions, mut traits, mut forest) = (Regions::default(), Vec::new(), Forest::default());
    for region in &found {
        let (view, shape) = View::canonical(&region.board, None);
        let form = if found.len() > 1 { forest.form(&region.board) } else { None };
        let own = Traits { region, view, shape, form };
        let is_similar = |other| own.is_congruent(other) || own.has_same_tree(other);
        let kind = traits.iter().position(is_similar).unwrap_or(traits.len());
        traits.push(own);
        let cells = region.board.free_cells().map(|cell| on_board(region, cell));
        regions.pieces.push(Piece {
            position: format!("{}", Part::Cram(region.board.clone())),
            spots: cells.map(|cell| board.plan().spot(cell)).collect(),
            partner: None,
            kind,
        });
    }
    // Congruent regions go first, since their answers are the easiest to see.
    for alike in [Traits::is_congruent, Traits::has_same_tree] {
        for (one, own) in traits.iter().enumerate() {
            for (other, partner) in traits.iter().enumerate().skip(one + 1) {
                let single = |index: usize| regions.pieces[index].partner.is_none();
                if single(one) && single(other) && alike(own, partner) {
                    regions.pieces[one].partner = Some(other);
                    regions.pieces[other].partner = Some(one);
                }
            }
        }
    }
    for (own, piece) in traits.iter().zip(&regions.pieces) {
        let Some(partner) = piece.partner.map(|index| &traits[index]) else { continue };
        regions.answers.extend(own.region.board.dominoes().filter_map(|domino| {
            let answer = partner.name(position, own.answer(domino, partner)?);
            Some(Answer { r#move: own.name(position, domino), answer })
        }));
    }
    regions
}

impl Traits<'_> {
    fn is_congruent(&self, other: &Self) -> bool {
        self.shape == other.shape
    }

    fn has_same_tree(&self, other: &Self) -> bool {
        matches!((&self.form, &other.form), (Some(own), Some(other)) if own.tree == other.tree)
    }

    fn answer(&self, domino: Domino, partner: &Self) -> Option<Domino> {
        if self.is_congruent(partner) {
            let [one, other] = domino.cells().map(|cell| partner.view.cell(self.view.index(cell)));
            return Domino::joining(one, other);
        }
        let (_, left) = self.form.as_ref()?.options.iter().find(|option| option.0 == domino)?;
        Some(partner.form.as_ref()?.options.iter().find(|option| option.1 == *left)?.0)
    }

    fn name(&self, position: &Position, domino: Domino) -> String {
        position.move_name(Move { part: 0, play: Play::Place(domino.shifted(self.region.offset)) })
    }
}

fn on_board(region: &Region, cell: Cell) -> Cell {
    Cell { row: region.offset.row + cell.row, column: region.offset.column + cell.column }
}
