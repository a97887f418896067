//! Rows of matches, one row a heap. A move takes a match and all to its right.

use alloc::string::String;
use alloc::vec::Vec;

use crate::picture::{
    Badges, Contents, Depict, Drawing, Meaning, Spot, Story, Style, Target, rows,
};
use crate::{Heaps, Message, Play};

fn about(key: &'static str, heap: usize, count: u32) -> Message {
    Message::new(key).with("heap", heap.saturating_add(1)).with("count", count)
}

impl Depict for Heaps {
    fn draw(&self, story: &Story, style: &Style) -> Drawing {
        let [start, previous] = story.earlier(self);
        rows::draw([start, previous, self].map(Self::sizes), &rows::MATCH, story, style)
    }

    fn footprint(&self, play: Play) -> Vec<Spot> {
        let Play::Take { heap, count } = play else { return Vec::new() };
        rows::end_of(self.sizes(), heap, count)
    }

    fn targets(&self, spot: Spot, earlier: &[Spot]) -> Vec<Target> {
        let take = |heap, count| Meaning::Play(Play::Take { heap, count });
        rows::targets(self.sizes(), spot, earlier, "nim.amount", &take)
    }

    fn piece_named(&self, text: &str) -> Option<String> {
        rows::heap_named(self.sizes(), text)
    }

    fn describe_piece(&self, Spot { row, .. }: Spot) -> Message {
        about("nim.heap", row, self.sizes().get(row).copied().unwrap_or(0))
    }

    fn describe_play(&self, play: Play, _look: &str) -> Message {
        let Play::Take { heap, count } = play else { return Message::new("board.play") };
        about("nim.take", heap, count)
    }

    fn badges(&self) -> Badges {
        rows::badges(self.sizes())
    }

    fn contents(&self) -> Contents {
        rows::contents(self.sizes(), "nim")
    }
}
