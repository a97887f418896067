//! Why heaps have their values: the mex of one heap, the period, and the XOR of all.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::heaps::HeapGame;
use crate::Message;
use crate::picture::Spot;
use crate::reasons::{Mex, Reasons, Series, Term};

/// A heap with more options than this has no table of them.
pub(crate) const MOST_OPTIONS: usize = 24;

/// `game` is `None` in misère play. `options` lists the heaps that a move can leave of one.
pub(crate) fn of_heaps(game: Option<HeapGame>, options: &dyn Fn(u32) -> Vec<Vec<u32>>) -> Reasons {
    let say = |key| Reasons { sentences: vec![Message::new(key)], ..Reasons::default() };
    let Some(game) = game else { return say("why.misereHeaps") };
    let HeapGame { name, sizes, .. } = &game;
    let mut reasons = say("why.heaps");
    let mut largest = 0;
    let mut shown = 0;
    for (heap, &size) in sizes.iter().enumerate().filter(|&(_, &size)| size > 0) {
        largest = largest.max(size);
        reasons.terms.push(Term {
            name: Message::new("why.heapOf").with("heap", heap + 1).with("size", size),
            position: format!("{name} {size}"),
            spots: vec![Spot::run(heap, 0, size as usize)],
            kind: reasons.terms.len(),
            value: None,
        });
        let options = if size > shown { options(size) } else { Vec::new() };
        if (1..=MOST_OPTIONS).contains(&options.len()) {
            shown = size;
            let option = |left: &Vec<u32>| -> [String; 2] {
                match left[..] {
                    [one, other] => [format!("{one} + {other}"), format!("{name} {one},{other}")],
                    _ => [format!("{}", left[0]), format!("{name} {}", left[0])],
                }
            };
            let sentence = Message::new("why.heapOptions").with("size", size);
            reasons.mex = Some(Mex { sentence, options: options.iter().map(option).collect() });
        }
    }
    let pattern = format!("{name} {{n}}");
    reasons.series = game.has_theorem().then_some(Series { pattern, at: largest });
    reasons
}
