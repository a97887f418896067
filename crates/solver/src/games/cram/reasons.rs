//! The regions of a board with the similar ones in pairs, and the strategy of half-turn replies.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::similar::{Forest, Form};
use super::view::View;
use crate::reasons::{Advice, Reasons, Term};
use crate::rules::Rules;
use crate::{Board, Cell, Domino, Message, Part, Play, Region, Rule};

/// What regions are compared by. Congruent ones are similar however large they are.
struct Traits<'a> {
    region: &'a Region,
    view: View<'a>,
    shape: String,
    form: Option<Form>,
}

pub(super) fn reasons(board: &Board, rule: Rule) -> Reasons {
    let mut reasons = Reasons::default();
    if rule == Rule::Misere {
        reasons.sentences.push(Message::new("why.entangled"));
        return reasons;
    }
    let mut regions = board.regions();
    regions.retain(|region| region.board.free_count() > 1);
    let mut forest = Forest::default();
    // For each kind, its first region and the one that still waits for a partner.
    let (mut all, mut kinds) = (Vec::<Traits>::new(), Vec::<(usize, Option<usize>)>::new());
    for (index, region) in regions.iter().enumerate() {
        let (view, shape) = View::canonical(&region.board, None);
        let form = if regions.len() > 1 { forest.form(&region.board) } else { None };
        let own = Traits { region, view, shape, form };
        let kind = kinds.iter().position(|&(first, _)| all[first].is_similar(&own));
        let kind = kind.unwrap_or_else(|| {
            kinds.push((index, None));
            kinds.len() - 1
        });
        match kinds[kind].1.take() {
            Some(partner) => {
                own.add_answers(&all[partner], board, &mut reasons.answers);
                all[partner].add_answers(&own, board, &mut reasons.answers);
            }
            None => kinds[kind].1 = Some(index),
        }
        let Cell { row, column } = region.offset;
        let spot =
            |at: Cell| board.plan().spot(Cell { row: row + at.row, column: column + at.column });
        reasons.terms.push(Term {
            name: Message::new("cram.region").with("count", region.board.free_count()),
            position: Part::Cram(region.board.clone()).to_string(),
            spots: region.board.free_cells().map(spot).collect(),
            kind,
            value: None,
        });
        all.push(own);
    }
    reasons.sentences.push(Message::new(if all.len() > 1 {
        "cram.regions"
    } else {
        "cram.oneRegion"
    }));
    Reasons { are_regions: true, advice: half_turn(board), ..reasons }
}

impl Traits<'_> {
    fn is_similar(&self, other: &Self) -> bool {
        self.shape == other.shape
            || matches!((&self.form, &other.form), (Some(own), Some(other)) if own.tree == other.tree)
    }

    fn add_answers(&self, partner: &Self, board: &Board, answers: &mut Vec<[String; 2]>) {
        let name = |of: &Self, domino: Domino| {
            board.play_name(Play::Place(domino.shifted(of.region.offset)))
        };
        answers.extend(self.region.board.dominoes().filter_map(|domino| {
            Some([name(self, domino)?, name(partner, self.answer(domino, partner)?)?])
        }));
    }

    /// In congruent regions it is the same domino, which is the easiest answer to see.
    fn answer(&self, domino: Domino, partner: &Self) -> Option<Domino> {
        if self.shape == partner.shape {
            let [one, other] = domino.cells().map(|cell| partner.view.cell(self.view.index(cell)));
            return Domino::joining(one, other);
        }
        let (_, left) = self.form.as_ref()?.options.iter().find(|option| option.0 == domino)?;
        Some(partner.form.as_ref()?.options.iter().find(|option| option.1 == *left)?.0)
    }
}

/// Keeps the board equal to its own image under a half turn.
pub(super) fn half_turn(board: &Board) -> Option<Advice> {
    let image = |cell: Cell| Cell {
        row: board.rows() - 1 - cell.row,
        column: board.columns() - 1 - cell.column,
    };
    // A domino that meets its own image cannot be answered.
    let meets_its_image = |domino: &Domino| {
        let cells = domino.cells();
        cells.iter().any(|&cell| cells.contains(&image(cell)))
    };
    let mut advice = Advice { strategy: "half-turn", r#move: None, opening: false };
    let mut unmatched = board.free_cells().filter(|&cell| !board.is_free(image(cell)));
    let domino = match unmatched.next() {
        Some(first) => Domino::joining(first, unmatched.next()?)?,
        None => {
            let Some(centre) = board.dominoes().find(meets_its_image) else { return Some(advice) };
            advice.opening = true;
            centre
        }
    };
    let after = board.place(domino)?;
    let balanced = after.free_cells().all(|cell| after.is_free(image(cell)))
        && !after.dominoes().any(|domino| meets_its_image(&domino));
    balanced.then(|| Advice { r#move: board.play_name(Play::Place(domino)), ..advice })
}
