//! A game's targets, with their moves named and checked against the rules of the whole position.

use alloc::string::String;
use alloc::vec::Vec;

use nimlab::picture::{Meaning, Point, Spot, Target, footprint, targets};
use nimlab::{Message, Move, Position};
use serde::Serialize;

/// One thing that pointing at a piece can mean.
#[derive(Debug, Serialize)]
pub struct Offer {
    /// `move`, `pick`, `amount` or `refusal`.
    pub kind: &'static str,
    /// The side of the piece on which it lies.
    pub side: Point,
    /// The legal move that it plays, or that the picks make so far.
    pub r#move: Option<String>,
    /// What that move takes or covers, or what a barred one would.
    pub spots: Vec<Spot>,
    /// The prompt, or the reason for a refusal.
    pub message: Option<Message>,
    /// The largest amount.
    pub most: u32,
}

/// What the last of `picks` can mean, after the others.
pub fn offers(position: &Position, picks: &[Spot]) -> Vec<Offer> {
    let part = picks.last().map_or(0, |spot| spot.part);
    let offer = |Target { side, meaning }| {
        let (kind, play, message, most) = match meaning {
            Meaning::Play(play) => ("move", Some(play), None, 0),
            Meaning::Pick { prompt, play } => ("pick", play, Some(prompt), 0),
            Meaning::Amount { prompt, most } => ("amount", None, Some(prompt), most),
            Meaning::Refusal(reason) => ("refusal", None, Some(reason), 0),
        };
        let mut offer = Offer { kind, side, r#move: None, spots: Vec::new(), message, most };
        if let Some(step) = play.map(|play| Move { part, play }) {
            let name = position.move_name(step);
            offer.spots = footprint(position, step);
            if position.is_legal(step) {
                offer.r#move = Some(name);
            } else {
                offer.kind = "refusal";
                offer.message = Some(Message::new("board.barred").with("move", name));
            }
        }
        offer
    };
    targets(position, picks).into_iter().map(offer).collect()
}
