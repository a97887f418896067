//! A queen that moves towards a corner. A spot's column is the first heap, and its row the second.
//!
//! Where the board would be too large, the queen stands alone with an arrow for each direction.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::{LINES, Wythoff};
use crate::picture::grid::CELL;
use crate::picture::{
    Badges, Contents, Depict, Drawing, Ground, Meaning, Path, Piece, Point, Rect, Spot, Story,
    Style, Target,
};
use crate::{Message, Play};

/// The largest heap that is drawn on a board.
const LARGEST_DRAWN: u32 = 30;

/// From the middle of its square.
const QUEEN: &str = "m-10 11h20v3h-20zm1-2l-3-15 6.5 8 1.5-11 4 10 4-10 1.5 11 6.5-8-3 15z";
/// For each of [`LINES`], from the middle of its square.
const ARROWS: [&str; 3] =
    ["m12 0h-24m8-8l-8 8 8 8", "m0-12v24m-8-8l8 8 8-8", "m9-9l-18 18m0-11v11h11"];
const PROMPTS: [&str; 3] = ["wythoff.amountFirst", "wythoff.amountSecond", "wythoff.amountBoth"];

fn name(Spot { row, column, .. }: Spot) -> String {
    format!("{column}-{row}")
}

fn add_queen(drawing: &mut Drawing, at: Point) {
    let mut queen = Path::default();
    queen.stamp(at, QUEEN);
    for (x, y) in [(-12, -8), (-4, -11), (4, -11), (12, -8)] {
        queen.disc(at.moved(x, y), 2);
    }
    drawing.add("dot", queen);
}

impl Wythoff {
    pub(super) fn fits_board(self) -> bool {
        self.sorted()[1] <= LARGEST_DRAWN
    }

    fn spot(self) -> Spot {
        Spot::new(self.0[1] as usize, self.0[0] as usize)
    }

    fn draw_board(self, story: &Story, style: &Style) -> Drawing {
        let [start, previous] = story.earlier(&self);
        let last = if start.fits_board() { start.spot() } else { self.spot() };
        let left = if style.thumbnail { 2 } else { 24 };
        let area = |Spot { row, column, .. }: Spot| Rect {
            x: left + CELL * column as i32,
            y: 2 + CELL * (last.row - row) as i32,
            width: CELL,
            height: CELL,
        };
        let home = area(Spot::new(0, 0));
        let (width, height) = (area(last).x + CELL + 2, home.y + CELL + left);
        let mut drawing =
            Drawing { width, height, ground: Ground::Cells, radius: 6, ..Drawing::default() };
        let [mut squares, mut dark, mut goal, mut trace] = <[Path; 4]>::default();
        for index in 0..(last.row + 1) * (last.column + 1) {
            let spot = Spot::new(index / (last.column + 1), index % (last.column + 1));
            let square = area(spot);
            squares.rect(square, 0);
            if (spot.row + spot.column).is_multiple_of(2) {
                dark.rect(square, 0);
            }
            if spot.column == 0 && !style.thumbnail {
                drawing.write("coordinate", square.centre().moved(-32, 0), spot.row);
            }
            if spot.row == 0 && !style.thumbnail {
                drawing.write("coordinate", square.centre().moved(0, 32), spot.column);
            }
            if spot == previous.spot() && *previous != self {
                trace.rect(square.inset(3), 4);
            }
            if style.pieces {
                let busy = spot == self.spot();
                drawing.pieces.push(Piece { busy, ..Piece::new(spot, name(spot), square) });
            }
        }
        goal.disc(home.centre(), 17);
        drawing.behind("cell", squares);
        drawing.behind("wash muted", dark);
        drawing.add("stroke", goal);
        drawing.add(story.last_taken(), trace);
        add_queen(&mut drawing, area(self.spot()).centre());
        drawing
    }

    fn draw_arrows(self, style: &Style) -> Drawing {
        let queen = Point::new(200, 50);
        let mut drawing = Drawing { width: 340, height: 170, radius: 6, ..Drawing::default() };
        let [mut squares, mut arrows] = <[Path; 2]>::default();
        for (line, [across, down]) in LINES.into_iter().enumerate() {
            let at = queen.moved(-56 * across as i32, 56 * down as i32);
            let area = Rect::around(at, 48, 48);
            squares.rect(area, 6);
            arrows.stamp(at, ARROWS[line]);
            if style.pieces {
                let piece = Piece::new(Spot::new(0, line), String::new(), area);
                drawing.pieces.push(Piece { busy: true, ..piece });
            }
        }
        drawing.behind("cell", squares);
        drawing.add("stroke", arrows);
        add_queen(&mut drawing, queen);
        drawing.write("count", queen.moved(-140, 0), self.0[0]);
        drawing.write("count", queen.moved(0, 100), self.0[1]);
        drawing
    }
}

impl Depict for Wythoff {
    fn draw(&self, story: &Story, style: &Style) -> Drawing {
        if self.fits_board() { self.draw_board(story, style) } else { self.draw_arrows(style) }
    }

    fn footprint(&self, play: Play) -> Vec<Spot> {
        match (self.after(play), play) {
            (Some(after), _) if self.fits_board() => vec![after.spot()],
            (Some(_), Play::Other([line, ..])) => vec![Spot::new(0, line as usize)],
            _ => Vec::new(),
        }
    }

    fn targets(&self, spot: Spot, earlier: &[Spot]) -> Vec<Target> {
        let meaning =
            match earlier {
                _ if self.fits_board() => {
                    self.move_to([spot.column as u32, spot.row as u32]).map(Meaning::Play)
                }
                [] => self.reach().get(spot.column).filter(|&&most| most > 0).map(|&most| {
                    Meaning::Amount { prompt: Message::new(PROMPTS[spot.column]), most }
                }),
                [arrow, ..] => {
                    let play = Play::Other([arrow.column as u32, spot.column as u32, 0]);
                    self.after(play).map(|_| Meaning::Play(play))
                }
            };
        meaning.into_iter().map(Target::from).collect()
    }

    fn piece_named(&self, text: &str) -> Option<String> {
        let (column, row) = text.split_once('-')?;
        let heaps: [u32; 2] = [column.parse().ok()?, row.parse().ok()?];
        let is_drawn = self.fits_board() && heaps[0] <= self.0[0] && heaps[1] <= self.0[1];
        is_drawn.then(|| name(Self(heaps).spot()))
    }

    fn describe_piece(&self, spot: Spot) -> Message {
        let is_aside = self.fits_board() && spot != self.spot();
        let (key, at) =
            if is_aside { ("wythoff.aside", spot) } else { ("wythoff.queen", self.spot()) };
        Message::new(key).with("first", at.column).with("second", at.row)
    }

    fn describe_play(&self, play: Play, _look: &str) -> Message {
        let [first, second] = self.after(play).unwrap_or(*self).0;
        Message::new("wythoff.go").with("first", first).with("second", second)
    }

    fn badges(&self) -> Badges {
        if self.fits_board() { Badges::First } else { Badges::None }
    }

    fn contents(&self) -> Contents {
        Contents { sizes: self.0.into(), ..Contents::default() }
    }
}
