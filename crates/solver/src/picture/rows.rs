//! Heaps as rows of tokens. A [`Spot`] is a heap and a token in it, and a heap is named `h2`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use super::drawing::number_width;
use super::{
    Badges, Contents, Drawing, Lines, Meaning, Path, Piece, Point, Rect, Shape, Spot, Story, Style,
    Target,
};
use crate::Message;

/// A heap of more tokens than this is drawn as a bundle with its number, and takes a typed amount.
pub const MOST_TOKENS: u32 = 24;

/// How one token looks.
#[derive(Debug)]
pub struct Token {
    /// Roles and outlines, from the back to the front. An outline is in relative commands, from the
    /// middle of the token's top. It is 52 high and at most 30 wide.
    pub layers: &'static [(&'static str, &'static str)],
    /// The same for a thumbnail: 28 high and at most 18 wide.
    pub small: &'static [(&'static str, &'static str)],
}

const MATCH_HEAD: &str = "c3.8 0 4.6 4.5 4.6 7.5s-1.4 5.5-4.6 5.5-4.6-2.5-4.6-5.5 .8-7.5 4.6-7.5z";

/// A match.
pub const MATCH: Token = Token {
    layers: &[
        ("stick", "m-3 9h6v42l-1 1h-4l-1-1z"),
        ("grain", "m1 12h2v40h-2z"),
        ("match-head", MATCH_HEAD),
    ],
    small: &[("stick", "m-3 9h6v19h-6z"), ("match-head", MATCH_HEAD)],
};

/// Draws the heaps `now`. Tokens that they had at the `start`, or in the `previous` position, leave
/// an outline. A game whose heaps split, and so change their numbers, passes `now` for both.
pub fn draw(
    [start, previous, now]: [&[u32]; 3],
    token: &Token,
    story: &Story,
    style: &Style,
) -> Drawing {
    let count = if style.viewport.is_some() { 6 } else { 12 };
    let rows = Lines::new(now.len(), style.viewport.unwrap_or_default().0, count);
    let named = style.coordinates || rows.is_cut() && !style.thumbnail;
    let (layers, pitch, tall, gap) =
        if style.thumbnail { (token.small, 20, 28, 4) } else { (token.layers, 34, 52, 28) };
    let (role, digit) = if style.thumbnail { ("coordinate large", 12) } else { ("coordinate", 7) };
    let counts_width = if style.counts { 30 } else { 0 };
    let names_width = if named { 12 + digit + number_width(now.len(), digit) } else { 2 };
    let left = names_width + counts_width;
    let room = if style.room { (most(now).saturating_add(1)).max(8) } else { 0 };

    let mut drawing = Drawing { radius: 8, rows, width: left + pitch, ..Drawing::default() };
    let mut paths = vec![Path::default(); layers.len()];
    let mut put = |top: Point| {
        for (path, (_, outline)) in paths.iter_mut().zip(layers) {
            path.stamp(top, outline);
        }
    };
    let (mut gone, mut last, mut bands) = (Path::default(), Path::default(), Path::default());
    for row in rows.range() {
        let size = now[row];
        let size_in = |sizes: &[u32]| sizes.get(row).copied().unwrap_or(0);
        let top = Point::new(left, (row - rows.first) as i32 * (tall + gap) + 4);
        let middle = top.moved(0, tall / 2);
        if named {
            drawing.write(role, Point::new(names_width / 2, middle.y), name(row));
        }
        let place = |drawing: &mut Drawing, spot: Spot, x: i32, width: i32| {
            let margin = (gap / 2).min(5);
            let area = Rect { x, y: top.y - margin, width, height: tall + 2 * margin };
            drawing.width = drawing.width.max(x + width);
            if style.pieces {
                drawing.pieces.push(Piece {
                    anchor: Point::new(x + width / 2, top.y + tall + 10),
                    gone: spot.column >= size as usize,
                    busy: true,
                    ..Piece::new(spot, name(row), area)
                });
            }
        };
        if size > MOST_TOKENS {
            for index in 0..5 {
                put(top.moved(12 + index * 8, index % 2 * 2));
            }
            bands.rect(Rect::around(middle.moved(28, tall / 7), 42, 7), 2);
            drawing.front.push(Shape::text_from("count", middle.moved(60, 0), size.into()));
            let width = 70 + number_width(size as usize, 11);
            place(&mut drawing, Spot::run(row, 0, size as usize), left, width.max(150));
            continue;
        }
        if style.counts {
            drawing.write("count", middle.moved(-counts_width / 2 - 2, 0), size);
        }
        let slots = size_in(start).max(size).max(room).min(MOST_TOKENS);
        if slots == 0 {
            gone.stamp(middle.moved(pitch / 2 - 6, 0), "h12");
        }
        for column in 0..slots.max(1) {
            let x = left + column as i32 * pitch;
            let at = Point::new(x + pitch / 2, top.y);
            if column < size {
                put(at);
            } else if column < slots {
                let path = if column < size_in(previous) { &mut last } else { &mut gone };
                path.rect(Rect { x: at.x - 3, y: at.y + 2, width: 6, height: tall - 2 }, 3);
            }
            place(&mut drawing, Spot::new(row, column as usize), x, pitch);
        }
    }
    drawing.add("gone", gone);
    drawing.add(story.last_taken(), last);
    for (path, (role, _)) in paths.into_iter().zip(layers) {
        drawing.add(role, path);
    }
    drawing.add("band", bands);
    drawing.width += 2;
    drawing.height = rows.count.max(1) as i32 * (tall + gap) + 2;
    drawing.caption =
        rows.is_cut().then(|| Message::new("board.someHeaps").with("count", now.len()));
    drawing
}

/// The targets of a game in which a move is a heap and an amount: the token pointed at and all to
/// its right, or a number typed under `prompt` for a bundle. `take` says what that comes to.
pub fn targets(
    sizes: &[u32],
    spot: Spot,
    earlier: &[Spot],
    prompt: &'static str,
    take: &dyn Fn(usize, u32) -> Meaning,
) -> Vec<Target> {
    let (heap, column) = (spot.row, u32::try_from(spot.column).unwrap_or(u32::MAX));
    let size = sizes.get(heap).copied().unwrap_or(0);
    let count = if size > MOST_TOKENS { column } else { size.saturating_sub(column) };
    let meaning = if size > MOST_TOKENS && earlier.is_empty() {
        Meaning::Amount { prompt: Message::new(prompt).with("heap", heap + 1), most: size }
    } else if (1..=size).contains(&count) {
        take(heap, count)
    } else {
        return Vec::new();
    };
    vec![meaning.into()]
}

/// The last `count` tokens of a heap.
pub fn end_of(sizes: &[u32], heap: usize, count: u32) -> Vec<Spot> {
    vec![Spot::run(heap, (sizes[heap] - count) as usize, count as usize)]
}

/// The name of the heap that `text` means, if there is one.
pub fn heap_named(sizes: &[u32], text: &str) -> Option<String> {
    let number = text.strip_prefix(['h', 'H'])?.parse::<u32>().ok()? as usize;
    (1..=sizes.len()).contains(&number).then(|| name(number - 1))
}

/// A badge under each token, unless some are in a bundle.
pub fn badges(sizes: &[u32]) -> Badges {
    if most(sizes) > MOST_TOKENS { Badges::None } else { Badges::First }
}

/// The heaps as data. `rule` is the notation that comes before the sizes, such as `nim`.
pub fn contents(sizes: &[u32], rule: &str) -> Contents {
    Contents {
        rows: sizes.len(),
        columns: most(sizes) as usize,
        sizes: sizes.into(),
        terms: sizes.iter().map(|size| format!("{rule} {size}")).collect(),
        ..Contents::default()
    }
}

fn most(sizes: &[u32]) -> u32 {
    sizes.iter().copied().max().unwrap_or(0)
}

/// What an author calls the heap at this index.
pub fn name(heap: usize) -> String {
    String::from("h") + &(heap + 1).to_string()
}
