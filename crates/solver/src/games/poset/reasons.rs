//! Strategy stealing: with a greatest element, the first player wins.

use crate::reasons::{Reasons, Theft};
use crate::rules::Rules;
use crate::{Message, Order, Play, Rule};

pub(super) fn reasons(order: &Order, rule: Rule) -> Reasons {
    let is_greatest = |below: &u128| below.count_ones() as usize == order.len();
    // In misère play, a lone element is the last move.
    let greatest = order.down_sets().iter().position(is_greatest);
    let greatest = greatest.filter(|_| order.len() > 1 || rule == Rule::Normal);
    let theft = greatest
        .and_then(|element| order.play_name(Play::Remove(element)))
        .map(|top| Theft { sentence: Message::new("poset.theft").with("top", top.clone()), top });
    Reasons { theft, ..Reasons::default() }
}
