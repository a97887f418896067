//! Seeded positions of every game and rule, small enough for the naive solver.

use std::collections::BTreeSet;

use nimlab::{Board, Position};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::position;

/// `cases` cases, the same in every run unless `NIMLAB_SEED` says otherwise.
pub fn seeded(cases: u32) -> ProptestConfig {
    let seed = std::env::var("NIMLAB_SEED").map_or(1901, |seed| seed.parse().unwrap());
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn joined(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
}

// In each of these, `size` is about the number of cells or elements.

pub fn nim(size: usize) -> impl Strategy<Value = String> {
    vec(0..=size / 3, 1..=size / 4).prop_map(|heaps| format!("nim {}", joined(&heaps)))
}

pub fn chomp(size: usize) -> impl Strategy<Value = String> {
    vec(1..=size / 2, 1..=size / 3).prop_map(|mut rows| {
        rows.sort_unstable();
        format!("chomp {}", joined(&rows))
    })
}

/// At most `size` free cells, packed near a random spot of a board that may be long or wide.
pub fn cram(size: usize) -> impl Strategy<Value = String> {
    let sides = prop_oneof![4 => (1..=5usize, 1..=6usize), 1 => (1..=12usize, 1..=12usize), 1 => (2..=3usize, 9..=30usize)];
    (sides, any::<Index>(), 0..4u8, vec(0..10u8, 144)).prop_map(
        move |((rows, columns), spot, holes, dice)| {
            let spot = spot.index(rows * columns);
            let mut free: Vec<usize> =
                (0..rows * columns).filter(|&cell| dice[cell] >= holes).collect();
            free.sort_by_key(|cell| {
                (cell / columns).abs_diff(spot / columns)
                    + (cell % columns).abs_diff(spot % columns)
            });
            free.truncate(size);
            let board = Board::from_fn(rows, columns, |cell| {
                free.contains(&(cell.row * columns + cell.column))
            });
            nimlab::Part::Cram(board.unwrap()).to_string()
        },
    )
}

pub fn poset(size: usize) -> impl Strategy<Value = String> {
    let names = [
        "a", "B", "x9", "x10", "{1,2}", "{}", "(2,(1))", "é", "東", "chain", "7", "no", "mirror",
        "br",
    ];
    let names = Just(names.to_vec()).prop_shuffle();
    (names, 1..=size * 2 / 3, vec(any::<[Index; 2]>(), 0..size)).prop_map(
        |(names, count, pairs)| {
            let relations = pairs.iter().map(|pair| {
                let [one, other] = pair.map(|index| index.index(count));
                format!("{}<={}", names[one.min(other)], names[one.max(other)])
            });
            let items: Vec<String> =
                relations.chain(names[..count].iter().map(|&name| name.into())).collect();
            format!("poset {}", items.join(", "))
        },
    )
}

pub fn wythoff(size: usize) -> impl Strategy<Value = String> {
    vec(0..=size / 2, 2).prop_map(|heaps| format!("wythoff {}", joined(&heaps)))
}

pub fn coins(size: usize) -> impl Strategy<Value = String> {
    let coin = any::<bool>().prop_map(|is_head| if is_head { 'H' } else { 'T' });
    (0..3usize, vec(coin, 1..=1 + size / 3)).prop_map(|(kind, row)| {
        format!("coins {} {}", ["turtles", "mock-turtles", "ruler"][kind], String::from_iter(row))
    })
}

pub fn subtraction(size: usize) -> impl Strategy<Value = String> {
    let listed = vec(1..8usize, 1..4).prop_map(|amounts| format!("{{{}}}", joined(&amounts)));
    let set = prop_oneof![4 => listed, 1 => Just("squares".into()), 1 => Just("primes".into())];
    (set, vec(0..=size * 2 / 3, 1..=1 + size / 8))
        .prop_map(|(set, heaps): (String, _)| format!("subtraction {set} {}", joined(&heaps)))
}

pub fn splitting(size: usize) -> impl Strategy<Value = String> {
    let octal = "octal [004]\\.[0-7]{1,4}";
    let game = prop_oneof![4 => octal, 1 => Just("kayles".into()), 1 => Just("grundy".into())];
    // The naive solver meets every order of the pieces, so the heaps are small.
    (game, prop_oneof![vec(0..=size / 2, 1), vec(0..=size / 4, 1..=1 + size / 12)])
        .prop_map(|(game, heaps): (String, _)| format!("{game} {}", joined(&heaps)))
}

const VERTICES: [&str; 12] =
    ["0", "a", "at", "{1,2}", "é", "tokens", "7", "and", "(2,(1))", "no", "mirror", "misere"];

/// Each edge starts where an earlier one ends, and often closes a cycle, a loop or a double edge.
pub fn hackenbush(size: usize) -> impl Strategy<Value = String> {
    vec((any::<[Index; 2]>(), 0..5u8), 1..=size / 2).prop_map(|dice| {
        let mut count = 1;
        let edges = dice.iter().map(|([one, other], kind)| {
            let from = one.index(count);
            let to = if *kind < 2 || count == VERTICES.len() { other.index(count) } else { count };
            count = count.max(to + 1);
            format!("{}-{}", VERTICES[to], VERTICES[from])
        });
        format!("hackenbush {}", edges.collect::<Vec<_>>().join(", "))
    })
}

pub fn digraph(size: usize) -> impl Strategy<Value = String> {
    let names = Just(VERTICES[..size / 2].to_vec()).prop_shuffle();
    (names, vec(any::<[Index; 2]>(), 0..size), vec(0..2usize, 1..=1 + size / 8)).prop_map(
        |(names, pairs, tokens)| {
            let arrows = pairs.iter().filter_map(|pair| {
                let [one, other] = pair.map(|index| index.index(names.len()));
                (one < other).then(|| format!("{}->{}", names[one], names[other]))
            });
            let items: Vec<_> = names.iter().map(|&name| name.to_owned()).chain(arrows).collect();
            let tokens: Vec<_> = tokens.iter().map(|&vertex| names[vertex]).collect();
            format!("digraph {} at {}", items.join(", "), tokens.join(","))
        },
    )
}

fn graph(size: usize) -> impl Strategy<Value = String> {
    prop_oneof![hackenbush(size), digraph(size)]
}

/// About `size` free cells in clumps all over a board, most of them with their half-turn images.
pub fn clumps(rows: usize, columns: usize, size: usize) -> impl Strategy<Value = String> {
    vec((any::<Index>(), 0..9u8, 0..3u8), 4 * size).prop_map(move |dice| {
        let (mut free, mut at) = (BTreeSet::new(), dice[0].0.index(rows * columns));
        for (spot, direction, image) in dice {
            if free.len() < size {
                free.insert(at);
                free.extend((image > 0).then_some(rows * columns - 1 - at));
            }
            let stride = [1, columns, rows * columns - 1, rows * columns - columns];
            let jump = spot.index(rows * columns);
            at = (at + stride.get(usize::from(direction / 2)).unwrap_or(&jump)) % (rows * columns);
        }
        let board = Board::from_fn(rows, columns, |cell| {
            free.contains(&(cell.row * columns + cell.column))
        });
        nimlab::Part::Cram(board.unwrap()).to_string()
    })
}

/// A no-mirror board on which the rule matters, up to two moves in, so that it often has a ban.
pub fn no_mirror() -> impl Strategy<Value = Position> {
    let sides = [(8, 8), (4, 4), (3, 5), (5, 5), (2, 7), (7, 4), (1, 8), (3, 9), (11, 10), (1, 14)];
    let board = (select(sides.to_vec()), 4..17usize)
        .prop_flat_map(|((rows, columns), size)| clumps(rows, columns, size));
    (select(vec!["", "misere "]), board, vec(any::<Index>(), 0..3)).prop_map(
        |(rule, board, line)| {
            let start = position(&format!("{rule}{board} no-mirror"));
            line.iter().fold(start, |position, pick| step(&position, pick).unwrap_or(position))
        },
    )
}

fn without_chomp(size: usize) -> BoxedStrategy<String> {
    prop_oneof![1 => nim(size), 3 => cram(size), 2 => poset(size), 1 => wythoff(size), 1 => coins(size), 2 => subtraction(size), 2 => splitting(size), 3 => graph(size)].boxed()
}

pub fn game(size: usize) -> BoxedStrategy<String> {
    prop_oneof![1 => chomp(size), 4 => without_chomp(size)].boxed()
}

fn sum(game: fn(usize) -> BoxedStrategy<String>) -> impl Strategy<Value = String> {
    let repeated = (game(6), game(5)).prop_map(|(part, other)| vec![part.clone(), other, part]);
    prop_oneof![3 => vec(game(8), 2), 1 => vec(game(6), 3), 1 => repeated]
        .prop_map(|parts| parts.join(" + "))
}

/// Any game or sum under any rule, often a move or two in, so that bans occur.
pub fn any_position() -> impl Strategy<Value = Position> {
    let normal = prop_oneof![3 => game(17), 1 => sum(game)];
    let misere = prop_oneof![3 => without_chomp(16), 1 => sum(without_chomp)];
    let text = prop_oneof![
        4 => normal,
        3 => misere.prop_map(|text| format!("misere {text}")),
        1 => (prop_oneof![Just(""), Just("misere ")], cram(16)).prop_map(|(rule, board)| format!("{rule}{board} no-mirror")),
    ];
    let line = prop_oneof![Just(Vec::new()), vec(any::<Index>(), 1..3)];
    (text, line).prop_map(|(text, line)| {
        line.iter()
            .fold(position(&text), |position, pick| step(&position, pick).unwrap_or(position))
    })
}

/// The position after the move that `pick` chooses, if there is any.
pub fn step(position: &Position, pick: &Index) -> Option<Position> {
    position.play(position.nth_move(pick.index(position.move_count().max(1) as usize) as u64)?)
}
