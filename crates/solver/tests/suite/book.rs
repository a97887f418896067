//! The stored results. `nimlab book check` proves them again.

use nimlab::book::{Rectangles, Shipped, Standard};
use nimlab::{Basis, BestMove, Board, Fuel, Goal, Nimber, Outcome, Prove, Solver, Task};

use crate::{NO_BOOK, analyze, data, position};

const STANDARD: &[u8] = include_bytes!("../../src/games/cram/book/standard.bin");
const RECTANGLES: &[u8] = include_bytes!("../../src/games/cram/book/rectangles.bin");

#[test]
fn the_shipped_files_are_read_whole_and_written_back_the_same() {
    let standard = Standard::from_bytes(STANDARD).unwrap();
    assert_eq!(Standard::from_lines(&standard.lines()).unwrap().to_bytes(), STANDARD);
    assert_eq!(Rectangles::from_bytes(RECTANGLES).unwrap().to_bytes(), RECTANGLES);
}

#[test]
fn misere_boards_are_stored_apart_from_normal_ones() {
    let solver = &mut Solver::default();
    for (text, value) in [("misere cram 4x10", 1), ("misere cram 8x5", 3), ("misere cram 6x7", 0)] {
        let analysis = analyze(&position(text), NO_BOOK.book(true), solver);
        assert_eq!((analysis.grundy, analysis.basis), (Some(Nimber(value)), Some(Basis::Book)));
    }
    assert_eq!(analyze(&position("cram 6x7"), NO_BOOK.book(true), solver).grundy, Some(Nimber(5)));
}

#[test]
fn a_damaged_file_is_refused_with_the_place() {
    let files: [(&[u8], usize); 5] =
        [(&[], 0), (&[2], 0), (&[1, 129], 1), (&[1, 128, 6], 2), (&[1, 128, 0, 1], 3)];
    for (bytes, place) in files {
        let message = Standard::from_bytes(bytes).err().unwrap().to_string();
        assert!(message.ends_with(&format!("at byte {place}")), "{message}");
    }
    assert!(Rectangles::from_bytes(&[1, 3, 11, 0, 5]).is_err());
}

#[test]
fn stored_rectangles_agree_with_the_published_values() {
    let published = data::rows("cram_rectangles.tsv");
    let book = Shipped::default().rectangles;
    assert!(book.entries().count() >= 10);
    for (short, long, fact) in book.entries() {
        let row = published.iter().find(|row| row[0] == format!("cram {short}x{long}")).unwrap();
        assert_eq!(format!("{:?}", fact.outcome().unwrap()), row[2], "{row:?}");
        let is_published = row[1] != "-";
        assert!(!is_published || fact.value().unwrap().to_string() == row[1], "{row:?}");
    }
}

#[test]
fn the_book_answers_either_way_round_and_only_when_it_is_on() {
    for text in ["cram 3x11", "cram 11x3"] {
        for (book, basis) in [(true, Basis::Book), (false, Basis::Search)] {
            let analysis = analyze(&position(text), NO_BOOK.book(book), &mut Solver::default());
            assert_eq!((analysis.grundy, analysis.basis), (Some(Nimber::ZERO), Some(basis)));
        }
    }
}

#[test]
fn no_stored_p_position_is_one_move_from_another() {
    let book = Shipped::default().standard;
    for line in book.lines() {
        let board = line
            .iter()
            .fold(Standard::board(), |board: Board, &domino| board.place(domino).unwrap());
        assert_eq!(book.winning_move(&board), None, "{line:?}");
    }
}

#[test]
fn the_first_player_wins_7x7_with_every_move_proved_in_few_nodes() {
    for seed in 0..12u64 {
        let (mut game, mut solver) = (position("cram 7x7"), Solver::default());
        for turn in 1.. {
            let step = BestMove::new(&game, true).advance(&mut solver, &mut Fuel::new(250_000));
            let std::task::Poll::Ready(Ok(Some(choice))) = step else {
                panic!("no move in {game}")
            };
            assert!(choice.proved, "{game}");
            game = position(&choice.position);
            if game.is_over() {
                break;
            }
            game = game
                .play(game.nth_move((seed * 37 + turn * turn * 11) % game.move_count()).unwrap())
                .unwrap();
        }
    }
}

#[test]
fn every_7x7_position_after_one_and_two_moves_has_its_outcome_at_once() {
    let mut solver = Solver::default();
    let mut outcome = |position: &nimlab::Position| {
        let step =
            Prove::new(position, Goal::OUTCOME, true).advance(&mut solver, &mut Fuel::new(100));
        let std::task::Poll::Ready(Ok(proof)) = step else { panic!("{position} is not stored") };
        proof.fact.outcome().unwrap()
    };
    for (_, first) in position("cram 7x7").options() {
        let can_win =
            first.options().filter(|(_, second)| outcome(second) == Outcome::P).count() > 0;
        assert_eq!(outcome(&first) == Outcome::N, can_win, "{first}");
    }
}
