//! What is drawn agrees with the rules.

use nimlab::Position;
use nimlab::picture::{Drawing, Piece, Rect, Spot, Style, depict, footprint};
use nimlab_tutor::scene::{Scene, offers, replay};

fn names(moves: &[&str]) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}

fn draw(text: &str, moves: &[&str]) -> Drawing {
    let (history, _) = replay(text.parse().unwrap(), &names(moves)).unwrap();
    history.draw(0, &Style { pieces: true, ..Style::default() }).unwrap()
}

fn overlap(one: Rect, other: Rect) -> bool {
    let both = one.union(other);
    both.width < one.width + other.width && both.height < one.height + other.height
}

#[test]
fn each_move_is_offered_at_its_footprint_and_removes_just_that() {
    for text in ["nim 3,0,5", "chomp 5,3,2", "cram #../.../..#", "poset divisors 60"] {
        let position: Position = text.parse().unwrap();
        let present = |drawing: Drawing| drawing.pieces.iter().filter(|piece| !piece.gone).count();
        for played in position.moves() {
            let (name, spots) = (position.move_name(played), footprint(&position, played));
            let offered = offers(&position, &spots[..1]);
            assert!(offered.iter().any(|offer| offer.r#move.as_ref() == Some(&name)), "{name}");
            let removed: usize = spots.iter().map(|spot| spot.length).sum();
            assert_eq!(present(draw(text, &[])) - present(draw(text, &[&name])), removed);
        }
    }
}

#[test]
fn every_piece_lies_in_the_picture_has_a_name_and_answers() {
    for text in
        ["nim 3,0,4000000000", "chomp 5,3,2", "chomp 2x900", "cram #.#/.##", "poset subsets 3"]
    {
        let position: Position = text.parse().unwrap();
        let Drawing { width, height, pieces, .. } = draw(text, &[]);
        let whole = Rect { x: 0, y: 0, width, height }.inset(-1);
        for Piece { spot, name, area, .. } in pieces {
            assert_eq!(whole.union(area), whole, "{text} {name}");
            assert_eq!(depict(&position.parts()[0]).piece_named(&name), Some(name));
            let offered = offers(&position, &[spot]);
            assert!(!offered.is_empty());
            assert!(offered.iter().all(|offer| offer.r#move.is_some() || offer.message.is_some()));
        }
    }
}

#[test]
fn a_spot_off_the_board_is_refused() {
    for text in ["nim 3", "chomp 2x2", "cram 2x2", "poset a<b"] {
        for spot in [Spot::new(9, 0), Spot::new(0, 9), Spot::new(usize::MAX, usize::MAX)] {
            assert_eq!(offers(&text.parse().unwrap(), &[spot])[0].kind, "refusal", "{text}");
        }
    }
}

#[test]
fn the_winner_follows_the_rule() {
    let winner =
        |text: &str, played| Scene::new(&text.parse().unwrap(), &names(&[played])).unwrap().winner;
    assert_eq!(winner("nim 2", "h1-1"), None);
    assert_eq!(winner("nim 2", "h1-2"), Some(1));
    assert_eq!(winner("misere nim 2", "h1-2"), Some(2));
    assert_eq!(winner("chomp 2", "b1"), Some(1));
}

/// The areas of the lower and the upper end of each line of a diagram.
fn lines(text: &str) -> Vec<(Rect, Rect)> {
    let position: Position = text.parse().unwrap();
    let (links, pieces) = (depict(&position.parts()[0]).contents().links, draw(text, &[]).pieces);
    links.into_iter().map(|(lower, upper)| (pieces[lower].area, pieces[upper].area)).collect()
}

#[test]
fn a_hasse_diagram_rises_along_covers_and_never_overlaps() {
    for text in [
        "poset subsets 7",
        "poset grid 2x2x3",
        "poset a<b<d, a<c, e, f<d",
        "poset a<c<e, a<d, b<d<f, b<c, g<h",
        "poset a<b, a<extraordinarily, a<c, d, incomprehensible",
    ] {
        assert!(lines(text).iter().all(|(lower, upper)| lower.y > upper.y));
        let pieces = draw(text, &[]).pieces;
        for (index, one) in pieces.iter().enumerate() {
            assert!(pieces[..index].iter().all(|other| !overlap(one.area, other.area)), "{text}");
        }
    }
}

#[test]
fn one_long_name_widens_only_its_own_frame() {
    let [plain, long] = ["g", "extraordinarily"]
        .map(|name| draw(&format!("poset a<b, a<c, a<d, a<e, a<f, a<{name}"), &[]));
    assert_eq!(long.pieces[0].area.width, plain.pieces[0].area.width);
    assert!(long.width < plain.width + 100);
}

#[test]
fn play_moves_no_element() {
    let places = |moves| -> Vec<_> {
        let pieces = draw("poset divisors 60", moves).pieces;
        pieces.into_iter().map(|piece| (piece.name, piece.area)).collect()
    };
    assert_eq!(places(&[]), places(&["6", "5"]));
}

#[test]
fn the_lines_of_a_grid_have_two_slopes() {
    for sides in ["3x4", "4x3", "2x9", "5x5", "3x40", "11x10", "12x3"] {
        let lines = lines(&format!("poset grid {sides}"));
        let run = |(lower, upper): &(Rect, Rect)| (lower.centre().x - upper.centre().x).abs();
        assert!(lines.iter().all(|line| run(line) == run(&lines[0]) && run(line) > 0), "{sides}");
    }
}
