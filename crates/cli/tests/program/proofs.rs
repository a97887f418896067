//! Proofs: what `nimlab prove` writes is accepted, and nothing that is accepted is false.

use std::fs;

use nimlab::{Goal, Position, Prove, Solver, Task};
use nimlab_check::check;

use crate::{Run, finish, scratch, start};

const POSITIONS: [&str; 30] = [
    "cram 4x5",
    "cram 5x5",
    "cram 5x4",
    "cram 3x9",
    "cram 1x33",
    "cram 8x8",
    "cram ##",
    "cram ..",
    "cram #.../..../.#../....",
    "cram ..#....../..#.#...#/#####..../........#",
    "cram ........./.#######./.#######./.#######./.#######./.#######./.#######./........#",
    "misere cram 4x5",
    "misere cram 1x2",
    "misere cram #.",
    "misere cram ...#../...#../.#.###/..#..#",
    "cram 4x4 no-mirror",
    "cram 3x5 no-mirror ban b1-c1",
    "cram 5x3 no-mirror ban a1-a2",
    "misere cram 3x4 no-mirror",
    "chomp 1",
    "chomp 4x7",
    "chomp 7x3",
    "chomp 6,4,3,1",
    "chomp 5,4",
    "poset empty",
    "misere poset empty",
    "poset divisors 360",
    "poset a<c, b<c, b<d, žuto, e<f<g",
    "misere poset subsets 4",
    "misere poset grid 3x4",
];

fn prove(name: &str, arguments: &[&str]) -> (Run, Option<String>) {
    let out = scratch(name);
    let run = finish(start(&[&["prove", "--out", &out], arguments].concat()));
    assert!(!fs::exists(format!("{out}.part")).unwrap());
    (run, fs::read_to_string(out).ok())
}

/// The two claims that the solver makes about a position.
fn true_claims(text: &str, solver: &mut Solver) -> [String; 2] {
    let position: Position = text.parse().unwrap();
    let proof = Prove::new(&position, Goal::Value, false).finish(solver).unwrap();
    let value = proof.fact.value().unwrap().0;
    [
        format!("{position} = {value}"),
        format!("{position} is {}", if value > 0 { "N" } else { "P" }),
    ]
}

struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % count
    }
}

#[test]
fn values_and_outcomes_of_every_kind_are_proved_and_checked() {
    let mut solver = Solver::default();
    for text in POSITIONS {
        for (claim, flags) in
            true_claims(text, &mut solver).iter().zip([&[][..], &["--outcome-only"]])
        {
            let (run, proof) = prove("kinds.proof", &[&[text], flags].concat());
            assert_eq!((run.status, run.out.lines().next()), (0, Some(&**claim)), "{}", run.errors);
            let proof = proof.unwrap();
            assert!(proof.starts_with(&format!("nimlab-proof 1\n{claim}\n")));
            assert_eq!(check(proof.as_bytes()).as_ref(), Ok(claim));
        }
    }
}

#[test]
fn a_table_that_forgets_and_a_second_thread_still_give_a_proof() {
    let (_, proof) = prove("small.proof", &["cram 5x6", "--memory", "2", "--threads", "2"]);
    assert_eq!(check(proof.unwrap().as_bytes()).unwrap(), "cram 5x6 = 2");
}

#[test]
fn a_changed_proof_is_accepted_only_if_its_claim_is_still_true() {
    let (mut dice, mut solver, mut refused_false_claims) = (Dice(17), Solver::default(), 0);
    for text in [
        "cram #.../..../...#",
        "misere cram 3x4",
        "cram 3x3 no-mirror",
        "chomp 3x4",
        "misere poset divisors 12",
    ] {
        for flags in [&[][..], &["--outcome-only"]] {
            let proof = prove("changed.proof", &[&[text], flags].concat()).1.unwrap();
            for _ in 0..1500 {
                let mut lines: Vec<Vec<u8>> = proof.lines().map(Vec::from).collect();
                for _ in 0..=dice.below(3) {
                    change(&mut lines, &mut dice);
                }
                let claim = String::from_utf8_lossy(&lines[1]).trim().to_owned();
                let position = claim.rsplit_once(" = ").or(claim.rsplit_once(" is "));
                let small =
                    |text: &&str| text.parse::<Position>().is_ok_and(|it| it.move_count() < 30);
                let verdict = check(&lines.join(&b'\n')[..]);
                if let Some(position) = position.map(|(text, _)| text).filter(small) {
                    let ending = |claim: &str| claim.rsplit(' ').next().unwrap().to_owned();
                    let claims = true_claims(position, &mut solver);
                    if claims.iter().all(|truth| ending(truth) != ending(&claim)) {
                        assert!(verdict.unwrap_err().starts_with("line "), "{claim}");
                        refused_false_claims += 1;
                    }
                }
            }
        }
    }
    assert!(refused_false_claims > 1000, "{refused_false_claims}");
}

/// Changes a sign, a line or, as a forger would, the claim's value together with the last step's.
fn change(lines: &mut Vec<Vec<u8>>, dice: &mut Dice) {
    const SIGNS: &[u8] = b"0123456789af=.#/ NP<,x";
    let line = if dice.below(2) == 0 { 1 } else { dice.below(lines.len()) };
    let at = dice.below(lines[line].len().max(1));
    match dice.below(5) {
        0 if lines.len() > 3 && line > 1 => drop(lines.remove(line)),
        1 if line > 1 => lines.swap(line, 2),
        2 => {
            let (digit, last) = (b'0' + dice.below(6) as u8, lines.len() - 2);
            lines[1].pop();
            lines[1].push(digit);
            if let Some(space) = lines[last].iter().position(|&sign| sign == b' ') {
                lines[last].get_mut(space + 1).into_iter().for_each(|sign| *sign = digit);
            }
        }
        3 => lines[line].insert(at, SIGNS[dice.below(SIGNS.len())]),
        _ => lines[line]
            .get_mut(at)
            .into_iter()
            .for_each(|sign| *sign = SIGNS[dice.below(SIGNS.len())]),
    }
}

#[test]
fn no_step_can_take_another_value() {
    let proof = prove("steps.proof", &["cram 3x5"]).1.unwrap();
    let lines: Vec<&str> = proof.lines().collect();
    for (index, step) in lines.iter().enumerate().take(lines.len() - 1).skip(2) {
        let mut words: Vec<String> = step.split(' ').map(String::from).collect();
        let value = words[1].clone();
        for other in (0..8).map(|other| other.to_string()).filter(|other| *other != value) {
            words[1] = other;
            let forged = [&lines[..index].join("\n"), &words.join(" "), "end"].join("\n");
            let failure = check(forged.as_bytes()).unwrap_err();
            assert!(failure.starts_with(&format!("line {}:", index + 1)), "{failure}");
        }
    }
}

#[test]
fn what_cannot_be_proved_is_refused_with_its_cause_and_no_file() {
    for (arguments, status, cause) in [
        (&["nim 1,2"][..], 2, "Cram, Chomp or a poset"),
        (&["cram 2x2 + cram 2x3"], 2, "not a sum"),
        (&["cram 12x12"], 2, "at most 128"),
        (&["chomp 3x200"], 2, "at most 128"),
        (&["cram .?"], 2, "at character 7"),
        (&["cram 9x9", "--time-limit", "0.05"], 3, "time ran out"),
        (&["chomp 9x9", "--memory", "1"], 3, "--memory"),
    ] {
        let (run, proof) = prove("refused.proof", arguments);
        assert_eq!((run.status, proof), (status, None), "{arguments:?}");
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}
