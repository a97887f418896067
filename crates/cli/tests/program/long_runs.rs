//! Threads, and the book's commands.

use std::fs;
use std::io::{BufRead, BufReader};

use crate::{finish, scratch, solve, start};

#[test]
fn threads_change_no_answer() {
    let positions = [
        "cram 3x12",
        "misere cram 4x6",
        "misere poset subsets 4",
        "chomp 5x6 + cram 5x6",
        "cram 4x5 no-mirror",
    ];
    let run = |threads| {
        solve(
            &[&["--no-book", "--json", "--memory", "8", "--threads", threads], &positions[..]]
                .concat(),
        )
    };
    let alone = run("1");
    assert_eq!(alone.status, 0);
    assert_eq!(run("2").out, alone.out);
    assert_eq!(run("5").out, alone.out);
}

#[test]
fn the_book_of_rectangles_is_built_by_search() {
    let file = scratch("rectangles");
    assert_eq!(finish(start(&["book", "rectangles", &file, "6x3", "3x3"])).status, 0);
    assert_eq!(fs::read(&file).unwrap(), [1, 3, 3, 0, 3, 6, 4]);
}

#[test]
fn the_third_moves_of_7x7_go_on_from_where_their_file_ends() {
    let shipped = include_bytes!("../../../solver/src/games/cram/book/third_moves.bin");
    let file = scratch("third-moves.bin");
    let resume = |bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        let run = finish(start(&["book", "--time-limit", "0", "third-moves", &file]));
        assert_eq!(fs::read(&file).unwrap(), bytes);
        run
    };
    assert_eq!(resume(shipped).status, 0);
    let (cut, ninth) = (resume(&shipped[..2]), &nimlab::book::ThirdMoves::boards()[8]);
    let place = format!("out of time on {}", nimlab::Part::Cram(ninth.clone()));
    assert!(cut.status == 1 && cut.errors.contains(&place), "{}", cut.errors);
}

#[test]
fn a_sample_of_the_book_is_proved_again() {
    let run = finish(start(&["book", "check", "--sample", "6", "--max-cells", "39"]));
    assert!(run.status == 0 && run.out.starts_with("6 of 6 confirmed"), "{}", run.out);
}

#[test]
fn a_second_run_on_one_book_is_refused_until_the_first_is_gone() {
    let file = scratch("shared.bin");
    let mut first = start(&["book", "--memory", "8", "rectangles", &file, "3x3", "9x9"]);
    BufReader::new(first.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    let add = |file: &str| finish(start(&["book", "rectangles", file, "3x6"]));
    let runs = [add(&file), finish(start(&["book", "--time-limit", "0", "standard", &file]))];
    let namesake = add(&scratch("shared.old"));
    first.kill().unwrap();
    first.wait().unwrap();
    for run in runs {
        assert!(run.status == 1 && run.errors.contains("another run"), "{}", run.errors);
    }
    assert_eq!((namesake.status, add(&file).status), (0, 0));
    assert_eq!(fs::read(&file).unwrap(), [1, 3, 3, 0, 3, 6, 4]);
}

#[test]
fn a_damaged_book_is_refused_before_any_search() {
    let file = scratch("damaged.bin");
    fs::write(&file, [1, 3, 3]).unwrap();
    let run = finish(start(&["book", "--time-limit", "0", "rectangles", &file, "9x9"]));
    assert!(run.status == 1 && run.errors.contains("damaged"), "{}", run.errors);
    assert_eq!(fs::read(&file).unwrap(), [1, 3, 3]);
}
