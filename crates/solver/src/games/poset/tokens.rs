//! A poset's elements as the tokens of a packed search.

use crate::solving::misere::Pieces;
use crate::solving::tokens::{Token, Tokens};
use crate::{Order, members};

impl Tokens {
    /// Adds the elements of `order`, if there is room.
    pub(super) fn add_order(&mut self, order: &Order) -> Option<()> {
        let first = self.room_for(order.len())?;
        let (ups, downs) = (order.up_sets(), order.down_sets());
        let relations =
            |element: usize| (ups[element] ^ 1 << element, downs[element] ^ 1 << element);
        for element in 0..order.len() {
            let equals =
                (element + 1..order.len()).filter(|&other| relations(other) == relations(element));
            self.push(Token {
                links: (ups[element] ^ downs[element]) << first,
                above: ups[element] << first,
                partners: 1 << (first + element),
                later_equals: equals.fold(0, |set, equal| set | 1 << (first + equal)),
            });
        }
        Some(())
    }
}

/// Adds each component of `order` to a misère sum. A chain is a heap at any size.
pub(super) fn add_pieces(order: &Order, pieces: &mut Pieces) {
    let mut alone = Tokens::default();
    alone.add_order(order);
    for component in alone.components(alone.all()) {
        let count = component.count_ones();
        if members(component).all(|element| alone.links(element).count_ones() == count - 1) {
            pieces.add_heap(count);
        } else {
            let piece = order.restrict(component);
            pieces.add_tokens(piece.len(), &|tokens| tokens.add_order(&piece));
        }
    }
}
