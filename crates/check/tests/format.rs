//! The format as the manual gives it, which is version 1, and the message for each kind of fault.

use nimlab_check::check;

const BLOCK: &str = "nimlab-proof 1\ncram 2x3 = 1\ndb 1 = 3 1 = 0 0 =\nend\n";

fn failure(from: &str, to: &str) -> String {
    assert!(BLOCK.contains(from));
    check(BLOCK.replacen(from, to, 1).as_bytes()).unwrap_err()
}

#[test]
fn the_proofs_in_the_manual_hold() {
    let manual = include_str!("../../../docs/proofs.md");
    let proofs = manual.split("```proof").skip(1).map(|rest| rest.split("```").next().unwrap());
    let claims: Vec<String> = proofs.map(|proof| check(proof.as_bytes()).unwrap()).collect();
    assert_eq!(claims, ["cram 2x3 = 1", "chomp 2x2 is N"]);
}

#[test]
fn a_proof_of_each_game_in_version_1_holds() {
    for (proof, claim) in [
        (include_str!("samples/cram-1.proof"), "cram 3x5 = 1"),
        (include_str!("samples/misere-1.proof"), "misere cram 3x4 = 0"),
        (include_str!("samples/no-mirror-1.proof"), "cram 3x3 no-mirror is P"),
        (include_str!("samples/chomp-1.proof"), "chomp 3x4 is N"),
        (include_str!("samples/poset-1.proof"), "misere poset a<c, b<c, b<d = 1"),
    ] {
        assert_eq!(check(proof.as_bytes()).unwrap(), claim);
    }
}

#[test]
fn a_proof_saved_on_windows_holds() {
    let saved = format!("\u{feff}{}\r\n", BLOCK.replace('\n', " \r\n"));
    assert_eq!(check(saved.as_bytes()).unwrap(), "cram 2x3 = 1");
}

#[test]
fn each_fault_is_named_with_its_line() {
    for (from, to, expected) in [
        ("proof 1", "proof 2", "line 1: a proof that this program can check"),
        ("= 1\n", "= 2\n", "line 4: the steps prove the value 1"),
        ("= 1\n", "is P\n", "line 4: the steps prove the value 1"),
        ("= 1\n", "is N\n", "line 4: the claim of an N-position needs one reason"),
        ("cram 2x3", "misere cram 2x3", "line 3: after the move 0"),
        ("cram 2x3", "cram 2x5", "line 4: no step gives the value"),
        ("cram 2x3", "cram 4000000000x4000000000", "line 2: a proof takes a board"),
        ("cram 2x3", "chomp 1,2", "line 2: the rows must be listed longest first"),
        ("cram 2x3", "poset a below b", "line 2: in a proof, an element is named"),
        ("cram 2x3", "poset a<b, b<a", "line 2: the relations hold a cycle"),
        ("db 1", "df 1", "line 3: the step does not begin with a position"),
        ("db 1 =", "db 1 0", "line 3: after the move 0, the reply 0 is not legal"),
        ("1 = 3", "1 = =", "line 3: after the move 1, no earlier step gives the value"),
        ("0 =\n", "0\n", "line 3: the move 12 has no reason"),
        ("0 =\n", "0 = =\n", "line 3: the step has more reasons than moves"),
        ("end\n", "", "line 4: the file stops before"),
        ("end\n", "end\nend\n", "line 5: there is text after the end"),
    ] {
        let failure = failure(from, to);
        assert!(failure.starts_with(expected), "{to}: {failure}");
    }
    assert!(failure("db", &"0".repeat(1 << 21)).starts_with("line 3: it has 1048576 bytes"));
}
