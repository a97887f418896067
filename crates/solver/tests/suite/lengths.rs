//! The possible lengths of a game, and a shortest one.

use hashbrown::HashMap;

use nimlab::{GameLengths, Halt, Position, ShortestGame, Solver, Task};
use proptest::prelude::*;

use crate::positions::{any_position, no_mirror, seeded};
use crate::questions::in_slices;
use crate::{data, naive, position};

fn lengths(start: &Position) -> Vec<u32> {
    in_slices(GameLengths::new(start).unwrap(), &mut Solver::default()).unwrap()
}

/// The length of the shortest game, after playing it through.
fn shortest(start: &Position) -> u32 {
    let game = in_slices(ShortestGame::new(start), &mut Solver::default()).unwrap();
    let play = |now: Position, name: &String| now.play(now.parse_move(name).unwrap()).unwrap();
    assert!(game.iter().fold(start.clone(), play).is_over(), "{start}");
    game.len() as u32
}

fn assert_agrees_with_naive(start: &Position) {
    let expected = Vec::from_iter(naive::lengths(start, &mut HashMap::new()));
    assert_eq!(lengths(start), expected, "{start}");
    assert_eq!(shortest(start), expected[0], "{start}");
}

#[test]
fn regions_have_their_reference_lengths() {
    for row in data::rows("game_lengths.tsv") {
        let found: Vec<_> = lengths(&position(&row[0])).iter().map(u32::to_string).collect();
        assert_eq!(found.join(","), row[1], "{}", row[0]);
    }
}

#[test]
fn squares_have_their_published_shortest_games() {
    for row in &data::rows("cram_shortest_game.tsv")[..10] {
        assert_eq!(shortest(&position(&row[0])).to_string(), row[1], "{}", row[0]);
    }
}

#[test]
fn the_longest_game_covers_all_cells_or_all_but_one() {
    for (rows, columns) in [(5, 5), (7, 7), (8, 8), (4, 7), (3, 21), (1, 10_000)] {
        let lengths = lengths(&position(&format!("cram {rows}x{columns}")));
        assert_eq!(lengths.last(), Some(&(rows * columns / 2)));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_game_and_rule_has_its_naive_lengths(start in prop_oneof![any_position(), no_mirror()]) {
        assert_agrees_with_naive(&start);
    }
}

#[test]
fn whole_no_mirror_boards_have_their_naive_lengths() {
    for sides in (1..=20).map(|columns| format!("1x{columns}")).chain(["4x5".into(), "2x9".into()])
    {
        assert_agrees_with_naive(&position(&format!("cram {sides} no-mirror")));
    }
}

#[test]
fn a_long_list_is_refused_but_its_shortest_game_is_not() {
    assert_eq!(lengths(&position("nim 100000")).len(), 100_000);
    assert!(GameLengths::new(&position("nim 100001")).is_err());
    assert_eq!(shortest(&position("nim 4294967295,0,7")), 2);
}

#[test]
fn a_board_out_of_reach_halts() {
    let finish = |text| ShortestGame::new(&position(text)).finish(&mut Solver::new(1 << 20));
    assert_eq!(finish("cram 32x32"), Err(Halt::TooLarge));
    assert_eq!(finish("cram 12x12"), Err(Halt::OutOfMemory));
}

#[test]
fn under_no_mirror_the_lengths_can_have_a_gap() {
    let mut task = GameLengths::new(&position("cram .../##./..# no-mirror")).unwrap();
    assert_eq!(task.finish(&mut Solver::default()), Ok(vec![1, 3]));
}
