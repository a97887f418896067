//! Links of version 1 must open for ever, and damaged ones must give up as little as they can.

use nimlab::Position;
use nimlab_tutor::link::Link;
use nimlab_tutor::scene::Scene;

const PINNED: [(&str, &str, &[&str]); 5] = [
    ("v=1&p=nim+1,3,15,7&m=h3-12,h1-1&end", "nim 1,3,15,7", &["h3-12", "h1-1"]),
    ("v=1&opponent=easy&p=chomp+3x5&m=d2&end", "chomp 3x5", &["d2"]),
    (
        "v=1&look=dots&p=misere+cram+%23../.../...&m=a1-a2&end",
        "misere cram #../.../...",
        &["a1-a2"],
    ),
    ("v=1&p=poset+%C5%BE%3Cb&m=b,%C5%BE&end", "poset ž<b", &["b", "ž"]),
    ("v=1&p=nim+3+%2B+cram+3x3&m=2:a1-b1&end", "nim 3 + cram 3x3", &["2:a1-b1"]),
];

#[test]
fn version_1_links_open() {
    for (text, position, moves) in PINNED {
        let link = Link::read(text);
        assert_eq!(link.position.as_deref(), Some(position));
        assert_eq!(link.moves, moves);
        assert!(!link.cut_short && !link.other_version && link.dropped_moves == 0, "{text}");
    }
    assert_eq!(Link::read(PINNED[1].0).settings, [["opponent", "easy"]]);
}

#[test]
fn every_cut_is_noticed_and_invents_no_move() {
    for (text, _, moves) in PINNED {
        for end in 0..text.len() {
            let link = Link::read(&text[..end]);
            assert!(link.cut_short, "{}", &text[..end]);
            assert_eq!(link.moves, moves[..link.moves.len()], "{}", &text[..end]);
        }
    }
}

#[test]
fn damage_keeps_what_comes_before_it() {
    let link = Link::read("v=1&p=cram+3x3&m=a1-a2,a1-b1,c1-c2&end");
    assert_eq!((link.moves, link.dropped_moves), (vec!["a1-a2".to_string()], 2));

    let link = Link::read("v=1&p=nim+3+%2B+cram+3");
    assert_eq!(link.position.as_deref(), Some("nim 3"));
    assert!(link.unread_position.is_some());

    let link = Link::read("v=2&p=nim+3&end).");
    assert!(link.other_version && !link.cut_short && link.position.is_some());
}

#[test]
fn seeded_damage_always_leaves_a_game_that_replays() {
    let alphabet = b"&=%+,/#x0123456789abcdhmpv-:<{}(;\xff\xc5";
    let mut state = 0x9e37_79b9_u64;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let mut kept = 0;
    for _ in 0..20_000 {
        let mut bytes = PINNED[below(PINNED.len())].0.as_bytes().to_vec();
        for _ in 0..=below(4) {
            let (at, byte) = (below(bytes.len()), alphabet[below(alphabet.len())]);
            match below(3) {
                0 => bytes[at] = byte,
                1 => bytes.insert(at, byte),
                _ => drop(bytes.remove(at)),
            }
        }
        let link = Link::read(&String::from_utf8_lossy(&bytes));
        let Some(text) = link.position else { continue };
        let start: Position = text.parse().unwrap();
        assert_eq!(start.to_string(), text);
        assert_eq!(Scene::new(&start, &link.moves).unwrap().moves, link.moves);
        kept += 1;
    }
    assert!(kept > 5_000, "only {kept} links kept a position");
}
