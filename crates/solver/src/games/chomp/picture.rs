//! A bar of chocolate. What has been eaten leaves its outline. Spots count from the poison.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use crate::picture::grid::{Grid, Plan};
use crate::picture::{
    Contents, Depict, Drawing, Ground, Meaning, Path, Piece, Spot, Story, Style, Target,
};
use crate::{Bar, Cell, Message, Play};

const SKULL: &str = "m20 9c-6 0-10 4-10 9 0 3 1.5 5 4 6.5v4.5q0 1 1 1h2v-3h1.5v3h3v-3h1.5v3h2\
    q1 0 1-1v-4.5c2.5-1.5 4-3.5 4-6.5 0-5-4-9-10-9zm-4 7a2.7 2.7 0 1 0 .01 0z\
    m8 0a2.7 2.7 0 1 0 .01 0zm-4 5.5l-1.5 3h3z";

impl Bar {
    fn has(&self, Spot { row, column, .. }: Spot) -> bool {
        self.rows().get(row).is_some_and(|&length| column < length as usize)
    }

    fn plan(&self) -> Plan {
        Plan { rows: self.rows().len(), columns: self.columns(), ..Plan::default() }
    }
}

impl Depict for Bar {
    fn draw(&self, story: &Story, style: &Style) -> Drawing {
        let [start, previous] = story.earlier(self);
        let mut plan = Plan {
            upward: !style.orientation.starts_with("top"),
            leftward: style.orientation.ends_with("right"),
            ..start.plan()
        };
        if style.room {
            (plan.rows, plan.columns) = (5.max(plan.rows + 1), 8.max(plan.columns + 1));
        }
        let (grid, mut drawing) = Grid::new(plan, style);
        drawing.ground = Ground::Dark;
        let [mut gone, mut last, mut base, mut lit, mut shade, mut face, mut poison, mut skull] =
            <[Path; 8]>::default();
        for (spot, area) in grid.cells() {
            let is_poison = spot == Spot::new(0, 0);
            if self.has(spot) {
                base.rect(area, 0);
                if style.thumbnail {
                    face.rect(area.inset(3), 0);
                } else {
                    lit.stamp(area.corner().moved(2, 2), "h36l-36 36z");
                    shade.stamp(area.corner().moved(38, 38), "h-36l36-36z");
                    face.rect(area.inset(7), 2);
                }
            } else if style.room || start.has(spot) {
                if previous.has(spot) { &mut last } else { &mut gone }.rect(area.inset(3), 4);
            } else {
                continue;
            }
            if is_poison {
                poison.rect(area.inset(2), 2);
                skull.stamp(area.corner(), SKULL);
            }
            if style.pieces {
                let piece = Piece { gone: !self.has(spot), busy: is_poison, ..grid.piece(spot) };
                drawing.pieces.push(piece);
            }
        }
        if style.pieces {
            // Paint would hide where one square ends and the next begins.
            drawing.add("groove", base.clone());
        }
        drawing.behind("chocolate-base", base);
        drawing.behind("chocolate-lit", lit);
        drawing.behind("chocolate-shade", shade);
        drawing.behind("chocolate", face);
        drawing.behind("poison", poison);
        drawing.add("skull", skull);
        drawing.add("gone", gone);
        drawing.add(story.last_taken(), last);
        if style.counts {
            grid.write_counts(&mut drawing, self.rows());
        }
        drawing
    }

    fn footprint(&self, play: Play) -> Vec<Spot> {
        let Play::Bite(Cell { row, column }) = play else { return Vec::new() };
        (row..)
            .zip(&self.rows()[row..])
            .take_while(|&(_, &end)| end as usize > column)
            .map(|(row, &end)| Spot::run(row, column, end as usize - column))
            .collect()
    }

    fn targets(&self, spot: Spot, _earlier: &[Spot]) -> Vec<Target> {
        let square = self.plan().cell(spot);
        if self.allows(square) { vec![Meaning::Play(Play::Bite(square)).into()] } else { vec![] }
    }

    fn piece_named(&self, text: &str) -> Option<String> {
        let plan = self.plan();
        plan.cell_named(text).filter(|&cell| self.has(plan.spot(cell))).map(|cell| cell.to_string())
    }

    fn describe_piece(&self, spot: Spot) -> Message {
        let key = match (spot.row, spot.column) {
            (0, 0) => "chomp.poisoned",
            _ if self.has(spot) => "chomp.whole",
            _ => "chomp.eaten",
        };
        Message::new(key).with("square", self.plan().cell(spot).to_string())
    }

    fn describe_play(&self, play: Play, _look: &str) -> Message {
        let squares: usize = self.footprint(play).iter().map(|run| run.length).sum();
        Message::new("chomp.bite").with("count", squares)
    }

    fn contents(&self) -> Contents {
        let Plan { rows, columns, .. } = self.plan();
        Contents { rows, columns, sizes: self.rows().into(), ..Contents::default() }
    }
}
