//! Rows of matches, as in Nim, with the amounts that may be taken written underneath.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Subtraction;
use super::amounts::Family;
use crate::picture::{
    Badges, Contents, Depict, Drawing, Meaning, Spot, Story, Style, Target, rows,
};
use crate::{Message, Play};

/// A longer set is given by its size and its ends.
const MOST_LISTED: usize = 12;

impl Subtraction {
    fn rule(&self) -> Message {
        match (self.amounts.family, self.amounts.up_to(u32::MAX)) {
            (Family::Squares, _) => Message::new("subtraction.squares"),
            (Family::Primes, _) => Message::new("subtraction.primes"),
            (Family::Listed, all @ &[least, .., most]) if all.len() > MOST_LISTED => {
                let ends = Message::new("subtraction.many").with("least", least).with("most", most);
                ends.with("count", all.len())
            }
            (Family::Listed, all) => {
                Message::new("subtraction.amounts").with("amounts", all.to_vec())
            }
        }
    }
}

impl Depict for Subtraction {
    fn draw(&self, story: &Story, style: &Style) -> Drawing {
        let [start, previous] = story.earlier(self);
        let heaps = [start, previous, self].map(|game| &game.heaps[..]);
        let mut drawing = rows::draw(heaps, &rows::MATCH, story, style);
        if !style.thumbnail {
            drawing.caption.get_or_insert_with(|| self.rule());
        }
        drawing
    }

    fn footprint(&self, play: Play) -> Vec<Spot> {
        let Play::Take { heap, count } = play else { return Vec::new() };
        rows::end_of(&self.heaps, heap, count)
    }

    fn targets(&self, spot: Spot, earlier: &[Spot]) -> Vec<Target> {
        let take = |heap, count| {
            if self.amounts.contains(count) {
                Meaning::Play(Play::Take { heap, count })
            } else {
                Meaning::Refusal(Message::new("subtraction.barred").with("count", count))
            }
        };
        rows::targets(&self.heaps, spot, earlier, "nim.amount", &take)
    }

    fn piece_named(&self, text: &str) -> Option<String> {
        rows::heap_named(&self.heaps, text)
    }

    fn describe_piece(&self, Spot { row, .. }: Spot) -> Message {
        let size = self.heaps.get(row).copied().unwrap_or(0);
        Message::new("nim.heap").with("heap", row.saturating_add(1)).with("count", size)
    }

    fn describe_play(&self, play: Play, _look: &str) -> Message {
        let Play::Take { heap, count } = play else { return Message::new("board.play") };
        Message::new("nim.take").with("heap", heap.saturating_add(1)).with("count", count)
    }

    fn badges(&self) -> Badges {
        rows::badges(&self.heaps)
    }

    fn contents(&self) -> Contents {
        rows::contents(&self.heaps, &format!("subtraction {}", self.amounts))
    }
}
