//! Values that others have published or computed, proved again with the book off.

use nimlab::{Nimber, Outcome, Part, Position, Solver, Status};

use crate::{NO_BOOK, analyze, data, position};

fn sides(position: &Position) -> (usize, usize) {
    match &position.parts()[0] {
        Part::Chomp(bar) => (bar.rows().len(), bar.columns()),
        Part::Cram(board) => (board.rows(), board.columns()),
        _ => (0, 0),
    }
}

/// Checks the rows whose sides pass `is_wanted`, and returns how many those were.
fn check_values(file: &str, is_wanted: fn(usize, usize) -> bool) -> usize {
    let mut solver = Solver::default();
    let mut checked = 0;
    for row in data::rows(file) {
        let position = position(&row[0]);
        let (rows, columns) = sides(&position);
        if is_wanted(rows, columns) {
            let value = Nimber(row[1].parse().unwrap());
            let analysis = analyze(&position, NO_BOOK, &mut solver);
            let found = (analysis.status, analysis.outcome, analysis.grundy);
            assert_eq!(found, (Status::Done, Some(value.outcome()), Some(value)), "{position}");
            checked += 1;
        }
    }
    checked
}

#[test]
fn small_boards() {
    assert_eq!(check_values("small_boards.tsv", |_, _| true), 108);
}

#[test]
fn irregular_boards() {
    assert_eq!(check_values("irregular_boards.tsv", |_, _| true), 200);
}

#[test]
fn posets_and_sums() {
    assert_eq!(check_values("posets_and_sums.tsv", |_, _| true), 110);
}

#[test]
fn cram_strips() {
    assert_eq!(check_values("cram_strips.tsv", |_, _| true), 132);
}

#[test]
fn cram_rectangles() {
    let is_wanted = |rows: usize, columns: usize| {
        let is_even_by_even = rows.is_multiple_of(2) && columns.is_multiple_of(2);
        is_even_by_even || matches!((rows, columns), (2, _) | (3, ..=15) | (4, ..=9) | (5, ..=8))
    };
    assert_eq!(check_values("cram_rectangles.tsv", is_wanted), 42);
}

#[test]
fn misere_cram() {
    assert_eq!(check_values("cram_misere.tsv", |rows, columns| rows * columns <= 25), 43);
}

#[test]
fn chomp_bars() {
    assert_eq!(check_values("chomp_bars.tsv", |rows, _| rows < 13), 84);
}

#[test]
fn chomp_openings() {
    let mut solver = Solver::default();
    let mut checked = 0;
    for row in data::rows("chomp_openings.tsv") {
        let bar = position(&row[0]);
        let (rows, columns) = sides(&bar);
        if rows + columns <= 22 {
            let options = NO_BOOK.outcome_only(true).moves(true);
            let moves = analyze(&bar, options, &mut solver).moves.unwrap();
            let winning = moves.iter().filter(|option| option.outcome.unwrap() == Outcome::P);
            let mut found: Vec<_> = winning.map(|option| position(&option.position)).collect();
            let mut expected: Vec<_> =
                row[1].split(' ').map(|rows| position(&format!("chomp {rows}"))).collect();
            found.sort();
            expected.sort();
            assert_eq!(found, expected, "{bar}");
            checked += 1;
        }
    }
    assert_eq!(checked, 68);
}
