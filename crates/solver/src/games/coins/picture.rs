//! Numbered coins, in lines where they are many. A spot's column is a coin's number less 1.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::{Coins, Kind};
use crate::picture::{
    Badges, Depict, Drawing, Meaning, Path, Piece, Point, Rect, Spot, Story, Style, Target,
};
use crate::{Message, Play};

/// A longer row is broken into lines.
const MOST_IN_ONE_LINE: usize = 12;

fn number(spot: Spot) -> u32 {
    (spot.column as u32).saturating_add(1)
}

impl Depict for Coins {
    fn draw(&self, story: &Story, style: &Style) -> Drawing {
        let ([_, previous], count) = (story.earlier(self), self.heads.len());
        let across = if count <= MOST_IN_ONE_LINE { count } else { 10.max(count.div_ceil(32)) };
        let (pitch, radius, line) = if style.thumbnail { (30, 13, 30) } else { (54, 22, 76) };
        let rule = ["coins.turtles", "coins.mock-turtles", "coins.ruler"][self.kind as usize];
        let mut drawing = Drawing {
            width: pitch * across as i32,
            height: line * count.div_ceil(across) as i32,
            radius: pitch / 2,
            caption: (!style.thumbnail).then(|| Message::new(rule)),
            ..Drawing::default()
        };
        let [mut heads, mut tails, mut rims, mut turned] = <[Path; 4]>::default();
        for (index, &is_head) in self.heads.iter().enumerate() {
            let corner =
                Point::new(pitch * (index % across) as i32, line * (index / across) as i32);
            let (at, spot) = (corner.moved(pitch / 2, pitch / 2), Spot::new(0, index));
            if is_head { &mut heads } else { &mut tails }.disc(at, radius);
            if is_head != previous.is_head(number(spot)) {
                turned.disc(at, radius + 4);
            }
            if is_head {
                rims.disc(at, radius - 4);
            }
            let face = if is_head { "label on-light" } else { "label regular quiet" };
            drawing.write(face, at, String::from(if is_head { "H" } else { "T" }));
            if !style.thumbnail {
                drawing.write("coordinate", at.moved(0, 37), number(spot));
            }
            if style.pieces {
                let piece =
                    Piece::new(spot, format!("c{}", number(spot)), Rect::around(at, pitch, pitch));
                drawing.pieces.push(Piece { busy: true, anchor: at.moved(16, -18), ..piece });
            }
        }
        drawing.behind(story.last_taken(), turned);
        drawing.behind("cell bare", tails);
        drawing.behind("metal", heads);
        drawing.behind("metal thin", rims);
        drawing
    }

    fn footprint(&self, play: Play) -> Vec<Spot> {
        let coins = self.turned(play).unwrap_or_default();
        coins.into_iter().map(|coin| Spot::new(0, coin as usize - 1)).collect()
    }

    /// The first pick is the rightmost coin.
    fn targets(&self, spot: Spot, earlier: &[Spot]) -> Vec<Target> {
        let (coin, right) = (number(spot), number(*earlier.first().unwrap_or(&spot)));
        let play = Play::Other(match earlier {
            [] => [coin, 0, 0],
            [_] => [right, coin, 0],
            [.., other] => [right, coin.max(number(*other)), coin.min(number(*other))],
        });
        let most = if self.kind == Kind::MockTurtles { 3 } else { 2 };
        let meaning = if self.turned(play).is_none() {
            let key = if earlier.is_empty() { "coins.beginWithHeads" } else { "coins.onlyLeft" };
            Meaning::Refusal(Message::new(key).with("coin", right))
        } else if earlier.len() + 1 < most.min(right as usize) {
            let key = if self.kind == Kind::Ruler { "coins.pickEnd" } else { "coins.pickAnother" };
            Meaning::Pick { prompt: Message::new(key), play: Some(play) }
        } else {
            Meaning::Play(play)
        };
        vec![meaning.into()]
    }

    fn piece_named(&self, text: &str) -> Option<String> {
        let coin: u32 = text.trim_start_matches(['c', 'C']).parse().ok()?;
        (1..=self.heads.len()).contains(&(coin as usize)).then(|| format!("c{coin}"))
    }

    fn describe_piece(&self, spot: Spot) -> Message {
        let key = if self.is_head(number(spot)) { "coins.showsHeads" } else { "coins.showsTails" };
        Message::new(key).with("coin", number(spot))
    }

    fn describe_play(&self, play: Play, _look: &str) -> Message {
        match play {
            Play::Other([coin, 0, _]) => Message::new("coins.turnOne").with("coin", coin),
            Play::Other([last, first, _]) if self.kind == Kind::Ruler => {
                Message::new("coins.turnRun").with("first", first).with("last", last)
            }
            _ => {
                let mut coins = self.turned(play).unwrap_or_default();
                coins.reverse();
                Message::new("coins.turnSeveral").with("coins", coins)
            }
        }
    }

    fn badges(&self) -> Badges {
        Badges::None
    }
}
