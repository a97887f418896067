//! A board with dominoes, dots, crosses or bare cells. Spots count from the top left.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use crate::picture::grid::{Grid, Plan};
use crate::picture::{
    Badges, Contents, Depict, Drawing, Meaning, Path, Piece, Point, Rect, Shape, Spot, Story,
    Style, Target,
};
use crate::{Board, Cell, Domino, Message, Play};

const DOT: &str = "m-4.5 0a4.5 4.5 0 0 0 9 0a4.5 4.5 0 0 0-9 0z";
const PIP: &str = "m-3.5 0a3.5 3.5 0 0 0 7 0a3.5 3.5 0 0 0-7 0z";
const CROSS: &str = "m-9-9l18 18m0-18l-18 18";

/// Clockwise from the right.
const SIDES: [Point; 4] =
    [Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0), Point::new(0, -1)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Dominoes,
    Dots,
    Crosses,
    Cells,
}

impl Look {
    fn named(name: &str) -> Self {
        match name {
            "dots" => Self::Dots,
            "crosses" => Self::Crosses,
            "cells" => Self::Cells,
            _ => Self::Dominoes,
        }
    }
}

impl Board {
    /// How its cells and its spots correspond.
    #[doc(hidden)]
    pub fn plan(&self) -> Plan {
        Plan { rows: self.rows(), columns: self.columns(), named_backward: true, ..Plan::default() }
    }

    /// The halves of a domino that are in view.
    fn halves(&self, grid: &Grid, play: Play) -> Option<[Rect; 2]> {
        let mut areas = self.footprint(play).into_iter().filter_map(|spot| grid.find(spot));
        let first = areas.next()?;
        Some([first, areas.next().unwrap_or(first)])
    }

    fn draw_cells(&self, start: &Self, grid: &Grid, drawing: &mut Drawing, style: &Style) {
        let look = Look::named(style.look);
        let [mut open, mut shut, mut detail] = <[Path; 3]>::default();
        for (spot, area) in grid.cells() {
            let cell = self.plan().cell(spot);
            let is_free = self.is_free(cell);
            let is_open = is_free || look != Look::Cells && start.is_free(cell);
            match (look, is_open) {
                (Look::Dots, true) => open.stamp(area.centre(), DOT),
                (Look::Dots, false) => &mut shut,
                (_, true) => open.rect(area, 0),
                (Look::Cells, false) => detail.disc(area.centre(), 2),
                (Look::Crosses, false) => {
                    open.rect(area, 0);
                    detail.stamp(area.centre(), CROSS)
                }
                (Look::Dominoes, false) => {
                    shut.rect(area, 0);
                    detail.stamp(area.corner(), "m0 20l20-20m20 0l-40 40m20 0l20-20")
                }
            };
            if style.pieces {
                let busy = if look == Look::Dots { is_open } else { !is_free };
                drawing.pieces.push(Piece { gone: !is_free, busy, ..grid.piece(spot) });
            }
        }
        if look == Look::Dots {
            return drawing.add("dot", open);
        }
        let is_bold = style.thumbnail || look == Look::Cells;
        drawing.behind(if style.thumbnail { "blocked-small" } else { "blocked" }, shut);
        let role = match look {
            Look::Crosses => "cross muted",
            Look::Cells => "gone",
            _ => "hatch",
        };
        drawing.add(role, detail);
        if style.pieces {
            // Paint would hide where one cell ends and the next begins.
            drawing.add(if is_bold { "bare" } else { "lattice" }, open.clone());
        }
        let role = if is_bold { "cell bare" } else { "cell" };
        drawing.behind(if style.thumbnail { "cell-small" } else { role }, open);
    }
}

/// A move that was played. Red has one pip and blue two, so colour is not all that tells them apart.
fn domino([first, second]: [Rect; 2], number: usize, style: &Style) -> Shape {
    let is_red = number % 2 == 1;
    let whole = first.union(second);
    let (from, to, middle) = (first.centre(), second.centre(), whole.centre());
    let is_numbered = !style.thumbnail && !style.unnumbered;
    let [mut stroke, mut tile, mut seam, mut pips] = <[Path; 4]>::default();
    let mut drawing = Drawing::default();
    let look = Look::named(style.look);
    if look == Look::Dominoes {
        tile.rect(whole.inset(3), 7);
        if !style.thumbnail && from != to {
            seam.stamp(middle, if from.y == to.y { "m0-11v22" } else { "m-11 0h22" });
            for &half in &[to, from][..if is_numbered { 1 } else { 2 }] {
                for &shift in if is_red { &[0][..] } else { &[-6, 6] } {
                    pips.stamp(half.moved(shift, -shift), PIP);
                }
            }
        }
    } else {
        if look == Look::Dots {
            stroke.line(from, to);
        } else {
            stroke.stamp(from, CROSS).stamp(to, CROSS);
        }
        tile.disc(
            middle,
            if is_numbered {
                9
            } else if style.thumbnail {
                4
            } else {
                6
            },
        );
        if !is_red && !is_numbered && !style.thumbnail {
            pips.stamp(middle, PIP);
        }
    }
    drawing.add(if look == Look::Dots { "join" } else { "cross" }, stroke);
    drawing.add("tile", tile);
    drawing.add("seam", seam);
    drawing.add("pip", pips);
    if is_numbered {
        let (role, at) =
            if look == Look::Dominoes { ("numeral", from) } else { ("numeral small", middle) };
        drawing.write(role, at, number.to_string());
    }
    Shape::Group { role: if is_red { "domino red" } else { "domino blue" }, shapes: drawing.front }
}

impl Depict for Board {
    fn draw(&self, story: &Story, style: &Style) -> Drawing {
        let (grid, mut drawing) = Grid::new(self.plan(), style);
        drawing.keys = Some("cram.keys");
        self.draw_cells(story.earlier(self)[0], &grid, &mut drawing, style);
        if Look::named(style.look) != Look::Cells {
            for (number, play) in story.plays() {
                let laid = self.halves(&grid, play).map(|halves| domino(halves, number, style));
                drawing.front.extend(laid);
            }
        }
        if let Some([first, second]) = story.barred().and_then(|play| self.halves(&grid, play)) {
            let whole = first.union(second);
            let [mut outline, mut sign] = <[Path; 2]>::default();
            outline.rect(whole.inset(5), 6);
            sign.stamp(whole.centre(), "m-5 5a7 7 0 0 1 10-10a7 7 0 0 1-10 10l10-10");
            drawing.add("ban dashed", outline);
            drawing.add("ban", sign);
        }
        drawing
    }

    fn footprint(&self, play: Play) -> Vec<Spot> {
        let Play::Place(domino) = play else { return Vec::new() };
        domino.cells().map(|cell| self.plan().spot(cell)).into()
    }

    fn targets(&self, spot: Spot, _earlier: &[Spot]) -> Vec<Target> {
        let cell = self.plan().cell(spot);
        let towards = |side: Point| {
            let other = Cell {
                row: cell.row.wrapping_add_signed(-side.y as isize),
                column: cell.column.wrapping_add_signed(side.x as isize),
            };
            let fits = self.is_free(cell) && self.is_free(other);
            let domino = fits.then(|| Domino::joining(cell, other))??;
            Some(Target { side, meaning: Meaning::Play(Play::Place(domino)) })
        };
        let targets: Vec<Target> = SIDES.into_iter().filter_map(towards).collect();
        if targets.is_empty() && self.is_free(cell) {
            let alone = Message::new("cram.alone").with("cell", cell.to_string());
            return vec![Meaning::Refusal(alone).into()];
        }
        targets
    }

    fn piece_named(&self, text: &str) -> Option<String> {
        Some(self.plan().cell_named(text)?.to_string())
    }

    fn describe_piece(&self, spot: Spot) -> Message {
        let cell = self.plan().cell(spot);
        let key = if self.is_free(cell) { "cram.free" } else { "cram.covered" };
        Message::new(key).with("cell", cell.to_string())
    }

    fn describe_play(&self, _play: Play, look: &str) -> Message {
        Message::new(match Look::named(look) {
            Look::Dots => "cram.join",
            Look::Crosses => "cram.cross",
            Look::Dominoes | Look::Cells => "cram.lay",
        })
    }

    fn badges(&self) -> Badges {
        Badges::Middle
    }

    fn has_looks(&self) -> bool {
        true
    }

    fn contents(&self) -> Contents {
        let (rows, columns) = (self.rows(), self.columns());
        let mut cells = String::new();
        for row in (0..rows).rev() {
            for column in 0..columns {
                cells.push(if self.is_free(Cell { row, column }) { '.' } else { '#' });
            }
        }
        Contents { rows, columns, cells, ..Contents::default() }
    }
}
