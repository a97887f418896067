//! What follows `coins`, and its moves.

use alloc::vec::Vec;

use super::{Coins, Kind, MOST_COINS};
use crate::notation::numbers::{number, without_final_stop};
use crate::notation::{Parsed, Span, is_space};
use crate::{Part, Play};

fn skip_separators(text: &mut Span) {
    text.take_while(|char| is_space(char) || matches!(char, ',' | ';' | ':' | '-' | '_'));
}

pub(super) fn read(_: &str, mut text: Span) -> Parsed<Part> {
    let mut eat = |words: &[&str]| {
        skip_separators(&mut text);
        text.eat_any(words)
    };
    eat(&["turning"]);
    let kind = match (eat(&["mock"]), eat(&["turtles", "turtle"])) {
        (true, true) => Kind::MockTurtles,
        (false, true) => Kind::Turtles,
        (false, false) if eat(&["ruler"]) => Kind::Ruler,
        _ => {
            return text
                .expected("expected-coin-game", "\"turtles\", \"mock-turtles\" or \"ruler\"");
        }
    };
    skip_separators(&mut text);
    let mut text = without_final_stop(text).unbracketed();
    let mut heads = Vec::new();
    while heads.is_empty() || !text.is_empty() {
        if heads.len() == MOST_COINS {
            let cause = "This row is past the limit of {limit} coins";
            return text.past_limit("too-many-coins", cause, MOST_COINS);
        }
        let is_head = text.eat_any(&["heads", "head", "h"]);
        if !is_head && !text.eat_any(&["tails", "tail", "t"]) {
            return text.expected("expected-coin", "a coin (H for heads, T for tails)");
        }
        heads.push(is_head);
        skip_separators(&mut text);
    }
    Ok(Part::other(Coins { kind, heads }))
}

/// Reads `c5`, `c2-c5` or `c1-c2-c5`, in any order.
pub(super) fn turn(text: &mut Span, game: &Coins) -> Parsed<Play> {
    let (whole, mut coins) = (*text, [0; 3]);
    let most = if game.kind == Kind::MockTurtles { 3 } else { 2 };
    for count in 0.. {
        text.eat("c");
        let coin = number(text, "coin")?;
        if !(1..=game.heads.len()).contains(&coin.size()) {
            let cause = "The coins are numbered from 1 to {most}";
            return coin.place.fail_with("no-such-coin", cause, &[("most", &game.heads.len())]);
        }
        if count == most || coins.contains(&coin.clamped()) {
            let cause = "A move of this game names at most {most} coins, each once";
            return coin.place.fail_with("coin-too-many", cause, &[("most", &most)]);
        }
        let place = coins.iter().take_while(|&&other| other > coin.clamped()).count();
        coins.copy_within(place..2, place + 1);
        coins[place] = coin.clamped();
        if !text.eat("-") && text.peek() != Some('c') {
            break;
        }
    }
    if game.is_head(coins[0]) {
        return Ok(Play::Other(coins));
    }
    whole.fail("rightmost-is-tails", "The rightmost coin that a move turns must show heads")
}
