//! Cram at the sizes where symmetries, canonical keys and wide layouts come in, and its node counts.

use std::collections::HashMap;

use nimlab::{
    Basis, Board, Cell, Fact, Fuel, Goal, Nimber, Part, Position, Prove, Rule, Solver, Task,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::position;
use crate::positions::seeded;

/// The mex over sets of cells, with nothing else. It reaches further than the naive solver.
fn plain_value(
    free: u32,
    dominoes: &[u32],
    rule: Rule,
    known: &mut HashMap<u32, Nimber>,
) -> Nimber {
    if let Some(&value) = known.get(&free) {
        return value;
    }
    let fitting = dominoes.iter().filter(|&&domino| free & domino == domino);
    let options: Vec<_> =
        fitting.map(|domino| plain_value(free ^ domino, dominoes, rule, known)).collect();
    let value =
        if options.is_empty() && rule == Rule::Misere { Nimber(1) } else { Nimber::mex(options) };
    known.insert(free, value);
    value
}

fn expected(board: &Board, rule: Rule) -> Nimber {
    let cells: Vec<Cell> = board.free_cells().collect();
    let bit = |cell| 1 << cells.iter().position(|&other| other == cell).unwrap();
    let dominoes: Vec<u32> =
        board.dominoes().map(|domino| domino.cells().map(bit).iter().sum()).collect();
    plain_value((1 << cells.len()) - 1, &dominoes, rule, &mut HashMap::new())
}

/// The track of a random walk from corner to corner, which stops at `size` cells.
fn track(size: usize) -> impl Strategy<Value = Board> {
    let sides =
        select(vec![(5usize, 5usize), (4, 7), (8, 8), (3, 12), (6, 10), (9, 9), (11, 8), (2, 40)]);
    (sides, 0..4usize, vec(0..7usize, 200)).prop_map(move |((rows, columns), sparseness, dice)| {
        let (mut at, mut cells) = (Cell { row: 0, column: 0 }, Vec::new());
        for die in dice {
            if cells.len() < size && !cells.contains(&at) {
                cells.push(at);
            }
            match (die % (4 + sparseness), die % 2) {
                (0, _) => at.row = at.row.saturating_sub(1),
                (1, _) => at.column = at.column.saturating_sub(1),
                (_, 0) => at.row = (at.row + 1).min(rows - 1),
                _ => at.column = (at.column + 1).min(columns - 1),
            }
        }
        Board::from_fn(rows, columns, |cell| cells.contains(&cell)).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn larger_regions_have_their_plain_values(boards in vec(track(22), 6), bytes in select(vec![1 << 14, 1 << 24])) {
        // One solver for all, so that a key shared by mistake would show.
        let mut solver = Solver::new(bytes);
        for (board, rule) in boards.iter().flat_map(|board| [(board, Rule::Normal), (board, Rule::Misere)]) {
            let position = Position::new(rule, Part::Cram(board.clone())).unwrap();
            let proof = Prove::new(&position, Goal::Value, false).finish(&mut solver).unwrap();
            prop_assert_eq!(proof.fact, Fact::Value(expected(board, rule)), "{}", position);
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_table_of_small_regions_has_their_plain_values(board in (10..=18usize).prop_flat_map(track)) {
        let position = Position::new(Rule::Normal, Part::Cram(board.clone())).unwrap();
        let proof = Prove::new(&position, Goal::Value, false).finish(&mut Solver::default()).unwrap();
        prop_assert_eq!(proof.fact, Fact::Value(expected(&board, Rule::Normal)), "{}", position);
    }
}

/// A move cuts off each ring. Counted as pieces less holes, what is left looks like one region.
#[test]
fn a_ring_beside_another_piece_is_not_taken_for_one_small_region() {
    for text in
        ["...##../.#...../...##..", "...###../.#....../...###..", "....##../.##...../....##.."]
    {
        let ring = position(&format!("cram {text}"));
        let Part::Cram(board) = &ring.parts()[0] else { panic!("{ring}") };
        let proof = Prove::new(&ring, Goal::Value, false).finish(&mut Solver::default()).unwrap();
        assert_eq!(proof.fact, Fact::Value(expected(board, Rule::Normal)), "{ring}");
    }
}

#[test]
fn a_part_far_along_one_row_keeps_its_value() {
    for (gap, cells) in [(32, 20), (64, 6), (100, 18)] {
        let row = position(&format!("misere cram ...{}{}", "#".repeat(gap), ".".repeat(cells)));
        let Part::Cram(board) = &row.parts()[0] else { panic!("{row}") };
        let proof = Prove::new(&row, Goal::Value, false).finish(&mut Solver::default()).unwrap();
        assert_eq!(proof.fact, Fact::Value(expected(board, Rule::Misere)), "{row}");
    }
}

#[test]
fn a_winding_path_and_a_congruent_pair_need_no_search_at_any_size() {
    let row = |cells: &str| format!("{cells:#<32}");
    let path = [".".repeat(32), row("."), ".".repeat(32)].join("/");
    let block = format!("{0}#{0}", ".".repeat(15));
    let pair = [block.as_str(); 31].join("/");
    // 65 cells in a row have the value 5; the other two are by copying.
    for (board, value) in [(path, 5), (pair, 0), ("2x999".into(), 1)] {
        let proof = Prove::new(&position(&format!("cram {board}")), Goal::Value, false)
            .finish(&mut Solver::default())
            .unwrap();
        assert_eq!((proof.fact, proof.basis), (Fact::Value(Nimber(value)), Basis::Theorem));
    }
}

/// Node counts are the same on every machine, so they can guard the speed where times cannot.
#[test]
fn node_counts_stay_within_their_bounds() {
    let bounds = [
        ("cram 3x13", 256 << 20, 125_000),
        ("cram 4x9", 256 << 20, 80_000),
        ("cram 5x7", 256 << 20, 80_000),
        ("cram 5x7", 1 << 19, 120_000),
        ("cram ......#/......#/....#../....#../...####/...####", 256 << 20, 22_000),
        ("misere cram 5x6", 256 << 20, 75_000),
    ];
    for (text, bytes, bound) in bounds {
        let mut task = Prove::new(&position(text), Goal::Value, false);
        let step = task.advance(&mut Solver::new(bytes), &mut Fuel::new(bound));
        assert!(step.is_ready(), "{text} takes more than {bound} nodes in {bytes} bytes");
    }
}
