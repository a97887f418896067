//! Bouton's rule, and how its end changes in misère play.

use alloc::{format, vec};

use crate::picture::Spot;
use crate::reasons::{Reasons, Term};
use crate::rules::Rules;
use crate::solving::bouton;
use crate::{Heaps, Message, Nimber, Play, Rule};

pub(super) fn reasons(heaps: &Heaps, rule: Rule) -> Reasons {
    let sizes = heaps.sizes();
    let term = |(heap, &size): (usize, &u32)| Term {
        name: Message::new("why.heap").with("heap", heap + 1),
        position: format!("nim {size}"),
        spots: vec![Spot::run(heap, 0, size as usize)],
        kind: heap,
        value: Some(size),
    };
    let (key, by_columns) = match (rule, sizes.iter().filter(|&&size| size > 1).count()) {
        (Rule::Normal, _) => ("nim.columns", true),
        (_, 0) => ("nim.singles", false),
        (_, 1) => ("nim.switch", false),
        _ => ("nim.asUsual", true),
    };
    let mut reasons = Reasons { sentences: vec![Message::new(key)], ..Reasons::default() };
    if by_columns {
        reasons.terms = sizes.iter().enumerate().map(term).collect();
    } else if let Some((heap, count)) = bouton::move_to(sizes, rule, Nimber::ZERO)
        && let Some(name) = heaps.play_name(Play::Take { heap, count })
    {
        reasons.sentences.push(Message::new("nim.leaveOdd").with("move", name));
    }
    reasons
}
