//! Rows of tokens. What a move leaves stays where it stood, on both sides of the gap.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::{Cut, Splitting, targets};
use crate::picture::rows::{self, MOST_TOKENS};
use crate::picture::{
    Badges, Contents, Depict, Drawing, Path, Piece, Point, Rect, Spot, Story, Style, Target,
};
use crate::{Message, Play};

/// The measures of [`rows`], so that nothing shifts at the first move.
const PITCH: i32 = 34;
const TALL: i32 = 52;
const ROW: i32 = 80;
/// How far the two sides of a split move apart, where nothing is taken.
const PARTING: i32 = 24;

/// Tokens side by side, in the row of the heap that they belonged to at the start.
#[derive(Clone, Copy)]
struct Stretch {
    row: usize,
    x: i32,
    length: u32,
}

/// Where the heaps stand after the moves of `story`, and what each move took.
fn replay(start: &Splitting, story: &Story) -> (Vec<Stretch>, Vec<Stretch>) {
    let whole = |(row, &length): (usize, &u32)| Stretch { row, x: 0, length };
    let mut heaps: Vec<Stretch> = start.heaps.iter().enumerate().map(whole).collect();
    let mut taken: Vec<Stretch> = Vec::new();
    for (_, play) in story.plays() {
        let Some(Cut { heap, count, left }) = Cut::of(play) else { continue };
        let Stretch { row, x, length } = heaps[heap];
        let gap = Stretch { row, x: x + left as i32 * PITCH, length: count };
        let parting = if count == 0 { PARTING } else { 0 };
        for stretch in heaps.iter_mut().chain(&mut taken) {
            stretch.x += if stretch.row == row && stretch.x > x { parting } else { 0 };
        }
        let x = gap.x + count as i32 * PITCH + parting;
        let right = Stretch { row, x, length: length - count - left };
        heaps[heap].length = left;
        match (left, right.length) {
            (_, 0) => {}
            (0, _) => heaps[heap] = right,
            _ => heaps.insert(heap + 1, right),
        }
        taken.push(gap);
    }
    (heaps, taken)
}

impl Splitting {
    fn draw_in_place(&self, story: &Story, style: &Style) -> Drawing {
        let [start, previous] = story.earlier(self);
        let (heaps, taken) = replay(start, story);
        let layers = self.kind.token.layers;
        let mut drawing = Drawing { radius: 8, width: PITCH + 2, ..Drawing::default() };
        let top = |stretch: Stretch, column: u32| {
            Point::new(
                2 + stretch.x + column as i32 * PITCH + PITCH / 2,
                4 + stretch.row as i32 * ROW,
            )
        };
        let mut paths = vec![Path::default(); layers.len() + 2];
        for (index, &stretch) in taken.iter().enumerate() {
            let is_last = index + 1 == taken.len() && previous != self;
            for at in (0..stretch.length).map(|column| top(stretch, column)) {
                paths[usize::from(is_last)].stamp(at, self.kind.trace);
                drawing.width = drawing.width.max(at.x + PITCH / 2);
            }
            if stretch.length == 0 && is_last {
                let at = top(stretch, 0).moved((PARTING - PITCH) / 2, 0);
                paths[1].line(at, at.moved(0, TALL));
            }
        }
        for (heap, &stretch) in heaps.iter().enumerate() {
            for column in 0..stretch.length {
                let at = top(stretch, column);
                for (path, (_, outline)) in paths[2..].iter_mut().zip(layers) {
                    path.stamp(at, outline);
                }
                drawing.width = drawing.width.max(at.x + PITCH / 2);
                let area = Rect::around(at.moved(0, TALL / 2), PITCH, TALL + 10);
                let piece = Piece::new(Spot::new(heap, column as usize), rows::name(heap), area);
                if style.pieces {
                    drawing.pieces.push(Piece {
                        anchor: at.moved(0, TALL + 10),
                        busy: true,
                        ..piece
                    });
                }
            }
        }
        for (index, path) in paths.into_iter().enumerate() {
            let traces = ["fallen", story.last_taken()];
            drawing.add(if index < 2 { traces[index] } else { layers[index - 2].0 }, path);
        }
        drawing.width += 2;
        drawing.height = start.heaps.len() as i32 * ROW + 2;
        drawing
    }
}

impl Depict for Splitting {
    fn draw(&self, story: &Story, style: &Style) -> Drawing {
        let [start, _] = story.earlier(self);
        // Names and counts stand at the head of a row, so with them each heap needs its own.
        let needs_rows = style.thumbnail || style.coordinates || style.counts || style.room;
        let is_small =
            start.heaps.len() <= 64 && start.heaps.iter().all(|&size| size <= MOST_TOKENS);
        let mut drawing = if start != self && is_small && !needs_rows {
            self.draw_in_place(story, style)
        } else {
            rows::draw([&self.heaps; 3], self.kind.token, story, style)
        };
        drawing.keys = Some("split.keys");
        if !style.thumbnail && drawing.caption.is_none() {
            drawing.caption = (self.kind.caption)(self.code);
        }
        drawing
    }

    /// A split that takes nothing has what comes away.
    fn footprint(&self, play: Play) -> Vec<Spot> {
        let Some(cut) = Cut::of(play) else { return Vec::new() };
        let length = if cut.count == 0 { self.right_of(cut).unwrap_or(0) } else { cut.count };
        vec![Spot::run(cut.heap, cut.left as usize, length as usize)]
    }

    fn targets(&self, spot: Spot, earlier: &[Spot]) -> Vec<Target> {
        targets::targets(self, spot, earlier)
    }

    fn piece_named(&self, text: &str) -> Option<String> {
        rows::heap_named(&self.heaps, text)
    }

    fn describe_piece(&self, Spot { row, .. }: Spot) -> Message {
        let size = self.heaps.get(row).copied().unwrap_or(0);
        Message::new(self.kind.words[0]).with("heap", row.saturating_add(1)).with("count", size)
    }

    fn describe_play(&self, play: Play, _look: &str) -> Message {
        let Some(cut) = Cut::of(play) else { return Message::new("board.play") };
        Message::new(if cut.count == 0 { "split.part" } else { self.kind.words[1] })
            .with("heap", cut.heap.saturating_add(1))
            .with("count", cut.count)
            .with("left", cut.left)
            .with("right", self.right_of(cut).unwrap_or(0))
    }

    fn badges(&self) -> Badges {
        match self.code.all_takes() {
            _ if rows::badges(&self.heaps) == Badges::None => Badges::None,
            takes if takes.is_power_of_two() => Badges::First,
            0b110 => Badges::Middle,
            _ => Badges::None,
        }
    }

    fn contents(&self) -> Contents {
        rows::contents(&self.heaps, &self.rule_text())
    }
}
