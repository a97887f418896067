//! Strategy stealing on whole bars, and the strategies for square bars and for two rows.

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Ordering;

use crate::reasons::{Advice, Reasons, Theft};
use crate::rules::Rules;
use crate::{Bar, Cell, Message, Play};

/// The row and column of the bite that brings balance, if the position lacks it.
type Remedy = Option<(usize, usize)>;

pub(super) fn reasons(bar: &Bar) -> Reasons {
    let (rows, columns) = (bar.rows().len(), bar.columns());
    let mut reasons = Reasons::default();
    if rows.min(columns) == 1 {
        let bite = name(bar, if rows == 1 { (0, 1) } else { (1, 0) });
        reasons.sentences.extend(bite.map(|bite| Message::new("chomp.strip").with("move", bite)));
        return reasons;
    }
    reasons.advice = advice(bar).pop();
    reasons.theft = name(bar, (rows - 1, columns - 1))
        .map(|top| Theft { sentence: Message::new("chomp.theft").with("top", top.clone()), top });
    reasons
}

pub(super) fn advice(bar: &Bar) -> Vec<Advice> {
    let rows = bar.rows();
    let is_thick = rows.get(1).is_some_and(|&second| second > 1);
    let advise = |strategy, opening, remedy: Option<Remedy>| {
        Some(Advice { strategy, opening, r#move: remedy?.and_then(|bite| name(bar, bite)) })
    };
    let arms = advise("equal-arms", is_thick, equal_arms(rows, is_thick));
    arms.into_iter().chain(advise("staircase", false, staircase(rows))).collect()
}

/// `None` unless the square is there to be bitten.
fn name(bar: &Bar, (row, column): (usize, usize)) -> Option<String> {
    let square = Cell { row, column };
    bar.allows(square).then(|| bar.play_name(Play::Bite(square)))?
}

fn equal_arms(rows: &[u32], is_thick: bool) -> Option<Remedy> {
    let (height, width) = (rows.len(), *rows.first()? as usize);
    if is_thick {
        return (height == width).then_some(Some((1, 1)));
    }
    Some(match width.cmp(&height) {
        Ordering::Equal => None,
        Ordering::Greater => Some((0, height)),
        Ordering::Less => Some((width, 0)),
    })
}

fn staircase(rows: &[u32]) -> Option<Remedy> {
    let (inner, outer) = match *rows {
        [bottom] => (bottom as usize, 0),
        [bottom, top] => (bottom as usize, top as usize),
        [1 | 2, ..] => (rows.len(), rows.iter().filter(|&&length| length == 2).count()),
        _ => return None,
    };
    let cut = |line, length| Some(if rows.len() <= 2 { (line, length) } else { (length, line) });
    Some(match inner - outer {
        0 => cut(1, outer - 1),
        1 => None,
        _ => cut(0, outer + 1),
    })
}
