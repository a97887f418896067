//! One set of laws for every game and rule.

use nimlab::{
    Board, Cell, Fact, Goal, Nimber, Outcome, Part, Position, Prove, Rule, Solver, Status, Task,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::positions::{any_position, cram, game, seeded, step};
use crate::{NO_BOOK, analyze, naive, position};

fn value(position: &Position, solver: &mut Solver) -> Nimber {
    analyze(position, NO_BOOK, solver).grundy.unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_position_and_its_moves_have_their_naive_values(start in any_position(), book: bool) {
        let analysis = analyze(&start, NO_BOOK.moves(true).book(book), &mut Solver::default());
        prop_assert_eq!((analysis.status, analysis.grundy), (Status::Done, Some(naive::value(&start))));
        for option in analysis.moves.unwrap() {
            let value = naive::value(&position(&option.position));
            prop_assert_eq!((option.outcome, option.grundy), (Some(value.outcome()), Some(value)));
        }
    }

    #[test]
    fn asking_for_one_value_agrees_with_the_naive_value(start in any_position(), wanted in 0..6u32) {
        let (wanted, value) = (Nimber(wanted), naive::value(&start));
        let fact = Prove::new(&start, Goal::Is(wanted), false).finish(&mut Solver::default()).unwrap().fact;
        prop_assert!(fact == Fact::Value(value) || (fact == Fact::IsNot(wanted) && wanted != value));
    }

    #[test]
    fn a_tiny_table_changes_no_answer(board in cram(16), misere: bool) {
        let start = position(&format!("{}{board}", if misere { "misere " } else { "" }));
        prop_assert_eq!(value(&start, &mut Solver::new(4096)), naive::value(&start));
    }

    #[test]
    fn a_sum_has_the_xor_of_its_parts(parts in vec(game(14), 2..5)) {
        let xor = parts.iter().fold(Nimber::ZERO, |xor, part| xor ^ naive::value(&position(part)));
        let sum = position(&parts.join(" + "));
        let outcome = analyze(&sum, NO_BOOK.outcome_only(true), &mut Solver::default()).outcome;
        prop_assert_eq!(outcome == Some(Outcome::P), xor == Nimber::ZERO);
        prop_assert_eq!(value(&sum, &mut Solver::default()), xor);
    }

    #[test]
    fn a_board_has_the_xor_of_its_regions(board in cram(16)) {
        let whole = position(&board);
        let Part::Cram(board) = &whole.parts()[0] else { unreachable!() };
        let (mut xor, mut cells) = (Nimber::ZERO, Vec::new());
        for region in board.regions() {
            let Cell { row, column } = region.offset;
            cells.extend(region.board.free_cells().map(|cell| Cell { row: cell.row + row, column: cell.column + column }));
            xor ^= naive::value(&Position::new(Rule::Normal, Part::Cram(region.board)).unwrap());
        }
        cells.sort_unstable();
        prop_assert_eq!(cells, board.free_cells().collect::<Vec<_>>());
        prop_assert_eq!(xor, naive::value(&whole));
    }

    #[test]
    fn a_turned_board_keeps_its_value(board in cram(24)) {
        let start = position(&board);
        let Part::Cram(board) = &start.parts()[0] else { unreachable!() };
        let is_free = |cell: Cell| board.is_free(Cell { row: board.rows() - 1 - cell.column, column: cell.row });
        let turned = Part::Cram(Board::from_fn(board.columns(), board.rows(), is_free).unwrap());
        let turned = Position::new(Rule::Normal, turned).unwrap();
        prop_assert_eq!(value(&start, &mut Solver::default()), value(&turned, &mut Solver::default()));
    }

    #[test]
    fn text_and_move_names_round_trip_to_the_end(start in any_position(), picks in vec(any::<Index>(), 60)) {
        let mut picks = picks.iter();
        for now in std::iter::successors(Some(start), |now| step(now, picks.next()?)) {
            prop_assert_eq!(&position(&now.to_string()), &now);
            prop_assert_eq!(now.moves().count() as u64, now.move_count());
            prop_assert_eq!(now.is_over(), now.move_count() == 0);
            for (index, step) in now.moves().enumerate() {
                let name = now.move_name(step);
                prop_assert!(!name.contains([' ', ',']));
                prop_assert_eq!(nimlab::split_moves(&name), [&name]);
                prop_assert_eq!(now.parse_move(&name), Ok(step));
                prop_assert_eq!(now.nth_move(index as u64), Some(step));
            }
        }
    }
}

/// A key that stood for two different positions would give one of them the other's value.
#[test]
fn one_table_serves_all_games_and_rules() {
    let solver = std::cell::RefCell::new(Solver::default());
    proptest!(seeded(500), |(start in any_position())| {
        prop_assert_eq!(value(&start, &mut solver.borrow_mut()), naive::value(&start));
    });
}
