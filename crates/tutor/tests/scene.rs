//! What is drawn agrees with the rules.

use nimlab::Position;
use nimlab_tutor::scene::{Scene, ScenePart, footprint, move_at};

fn scene(text: &str, moves: &[&str]) -> Scene {
    let moves: Vec<String> = moves.iter().map(ToString::to_string).collect();
    Scene::new(&text.parse().unwrap(), &moves).unwrap()
}

fn pieces(position: &Position) -> usize {
    let count = |part: &ScenePart| match part {
        ScenePart::Nim { heaps: sizes, .. } | ScenePart::Chomp { rows: sizes, .. } => {
            sizes.iter().sum::<u32>() as usize
        }
        ScenePart::Cram { cells, .. } => cells.matches('.').count(),
        ScenePart::Poset { elements, .. } => elements.len(),
    };
    Scene::new(position, &[]).unwrap().parts.iter().map(count).sum()
}

#[test]
fn each_move_is_found_at_its_footprint_and_removes_just_that() {
    let position: Position =
        "nim 3,0,5 + chomp 5,3,2 + cram #../.../..# + poset divisors 60".parse().unwrap();
    for (played, after) in position.options() {
        let spots = footprint(&position, played);
        assert_eq!(move_at(&position, spots[0], spots[spots.len() - 1]), Some(played));
        let removed: usize = spots.iter().map(|spot| spot.length).sum();
        assert_eq!(pieces(&position) - pieces(&after), removed);
    }
}

#[test]
fn the_winner_follows_the_rule() {
    assert_eq!(scene("nim 2", &["h1-1"]).winner, None);
    assert_eq!(scene("nim 2", &["h1-2"]).winner, Some(1));
    assert_eq!(scene("misere nim 2", &["h1-2"]).winner, Some(2));
    assert_eq!(scene("chomp 2", &["b1"]).winner, Some(1));
}

#[test]
fn a_hasse_diagram_rises_along_covers_and_never_overlaps() {
    for text in [
        "poset subsets 7",
        "poset grid 2x2x3",
        "poset a<b<d, a<c, e, f<d",
        "poset a<c<e, a<d, b<d<f, b<c, g<h",
    ] {
        let ScenePart::Poset { elements, covers, .. } = &scene(text, &[]).parts[0] else {
            panic!()
        };
        assert!(covers.iter().all(|&[lower, upper]| elements[lower].level < elements[upper].level));
        for (index, a) in elements.iter().enumerate() {
            let mut others = elements[..index].iter();
            assert!(others.all(|b| a.level != b.level || a.across.abs_diff(b.across) >= 2));
        }
    }
}

#[test]
fn play_moves_no_element() {
    let places = |moves| {
        let Scene { parts, .. } = scene("poset divisors 60", moves);
        let ScenePart::Poset { elements, .. } = &parts[0] else { panic!() };
        let mut places: Vec<_> =
            elements.iter().map(|e| (e.name.clone(), e.level, e.across)).collect();
        places.sort();
        places
    };
    assert_eq!(places(&[]), places(&["6", "5"]));
}

#[test]
fn the_lines_of_a_grid_have_two_slopes() {
    for sides in ["3x4", "4x3", "2x9", "5x5", "3x40", "11x10", "12x3"] {
        let ScenePart::Poset { elements, covers, .. } =
            &scene(&format!("poset grid {sides}"), &[]).parts[0]
        else {
            panic!()
        };
        for &[lower, upper] in covers {
            assert_eq!(elements[lower].across.abs_diff(elements[upper].across), 1, "{sides}");
        }
    }
}
