//! The stored results. `nimlab book check` proves them again.

use nimlab::book::{Rectangles, Shipped, Standard, ThirdMoves};
use nimlab::{Analyze, Basis, BestMove, Board, Fuel, Goal, Nimber, Outcome, Prove, Solver, Task};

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
    for (size, value) in [("4x10", 1), ("8x5", 3), ("6x7", 0), ("3x16", 0)] {
        let board = position(&format!("misere cram {size}"));
        let analysis = analyze(&board, NO_BOOK.book(true), solver);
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
        let agrees = fact.value().is_none_or(|value| value.to_string() == row[1]);
        assert!(agrees || !is_published, "{row:?}");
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

#[test]
fn after_any_two_moves_on_7x7_every_move_has_its_outcome_at_once() {
    let mut book = Shipped::default();
    let after =
        |board: Board| board.dominoes().map(|it| board.place(it).unwrap()).collect::<Vec<_>>();
    for second in after(Standard::board()).into_iter().flat_map(after) {
        let mut can_win = false;
        for third in after(second.clone()) {
            can_win |= book.third_moves.about(&third).unwrap().outcome() == Some(Outcome::P);
        }
        assert!(can_win, "every first move wins, so {second:?} is N");
    }
    let opening = position("cram ..##.../......./......./......./......./##...../.......");
    let options = NO_BOOK.book(true).moves(true).outcome_only(true);
    let mut task = Analyze::new(&opening, options).unwrap();
    assert!(task.advance(&mut Solver::default(), &mut Fuel::new(2000)).is_ready());
    let losing =
        task.so_far().moves.unwrap().into_iter().filter(|it| it.outcome != Some(Outcome::P));
    let names: Vec<_> = losing.map(|it| it.name).collect();
    assert_eq!(names, ["b1-c1", "e1-f1", "e1-e2", "b3-c3", "c3-c4", "e3-e4", "b5-c5", "d6-e6"]);
}

#[test]
fn the_two_files_on_7x7_agree() {
    let mut book = Shipped::default();
    let mut shared = 0;
    for board in ThirdMoves::boards() {
        if let Some(fact) = book.standard.about(&board) {
            assert_eq!(book.third_moves.about(&board), Some(fact), "{board:?}");
            shared += 1;
        }
    }
    assert!(shared > 100, "{shared}");
}

#[test]
fn third_moves_say_nothing_of_other_boards_or_past_the_end_of_their_file() {
    let mut book = ThirdMoves::from_bytes(&[1, 0b10]).unwrap();
    let outcomes: Vec<_> =
        ThirdMoves::boards().iter().map_while(|board| book.about(board)?.outcome()).collect();
    assert_eq!((&outcomes[..3], outcomes.len()), (&[Outcome::P, Outcome::N, Outcome::P][..], 8));
    assert!(ThirdMoves::from_bytes(&[2, 0]).is_err());

    let board =
        |top: &str| format!("cram {top}{}", format!("/{}", ".".repeat(top.len())).repeat(6));
    let is_stored = |text: String| {
        let mut task = Prove::new(&position(&text), Goal::OUTCOME, true);
        let step = task.advance(&mut Solver::default(), &mut Fuel::new(100));
        matches!(step, std::task::Poll::Ready(Ok(proof)) if proof.basis == Basis::Book)
    };
    assert!(is_stored(board("######.")));
    assert!(!is_stored(format!("misere {}", board("######."))));
    assert!(!is_stored(board("###.###")));
    assert!(!is_stored(board("######..")));
}
