//! `nimlab solve`.

use serde_json::{Value, json};

use crate::{finish, objects, solve, solve_file, start};

#[test]
fn the_examples_of_the_manual_print_what_it_shows() {
    let pages =
        [include_str!("../../../../README.md"), include_str!("../../../../docs/command-line.md")];
    let sessions = pages
        .iter()
        .flat_map(|page| page.split("```console\n").skip(1))
        .map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<&str> =
        sessions.flat_map(|session| session.split("$ nimlab ").skip(1)).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap();
        let words = shlex::split(command).unwrap();
        assert_eq!(finish(start(&words.iter().map(String::as_str).collect::<Vec<_>>())).out, shown);
    }
}

#[test]
fn json_is_one_analysis_a_line() {
    let run = solve(&["--json", "--moves", "--no-book", "nim 1", "NIM 0"]);
    let moves = json!([{"move": "h1-1", "position": "nim 0", "outcome": "P", "grundy": 0}]);
    let expected = [
        json!({"position": "nim 1", "outcome": "N", "grundy": 1, "basis": "theorem", "status": "done", "moves": moves}),
        json!({"position": "nim 0", "outcome": "P", "grundy": 0, "basis": "theorem", "status": "done", "moves": []}),
    ];
    assert_eq!((run.status, objects(&run), run.errors.as_str()), (0, expected.to_vec(), ""));
}

#[test]
fn a_position_without_quotes_is_put_together_again() {
    assert_eq!(
        solve(&["nim", "1", "2", "+", "cram", "2x2"]).out,
        solve(&["nim 1,2 + cram 2x2"]).out
    );
}

#[test]
fn an_unsolved_position_gives_status_3_and_the_reason() {
    for (arguments, status) in [
        (["--time-limit", "0", "cram 9x9"], "out-of-time"),
        (["--memory", "1", "chomp 13x13"], "out-of-memory"),
        (["--memory", "64", "cram 31x31"], "too-large"),
    ] {
        let run = solve(&[&arguments[..], &["--json", "nim 1"]].concat());
        let answers = objects(&run);
        assert_eq!((run.status, &answers[0]["status"]), (3, &json!(status)));
        assert_eq!((&answers[0]["grundy"], &answers[1]["grundy"]), (&Value::Null, &json!(1)));
    }
}

#[test]
fn bad_arguments_give_status_2_even_beside_an_unsolved_position() {
    for (arguments, cause) in [
        (&["cram 31x31", "nmi 1"][..], "position 2: Unknown game"),
        (&["--moves", "nim 4000000000"], "limit of 10000 moves"),
        (&["--time-limit", "-1", "nim 1"], "number of seconds"),
        (&["--time-limit", "NaN", "nim 1"], "number of seconds"),
        (&["--memory", "0", "nim 1"], "--memory"),
        (&["--errors", "nim 1"], "--json"),
        (&["--column", "0", "-"], "--column"),
        (&["--column", "1", "nim 1"], "standard input"),
        (&[], "POSITION"),
    ] {
        let run = solve(arguments);
        assert_eq!(run.status, 2);
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn a_very_long_name_of_a_move_is_printed_and_widens_no_other_line() {
    let name = "a".repeat(70_000);
    let run = solve(&["--moves", &format!("poset {name}<b")]);
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
    assert!(run.out.contains(&format!("\n  {name}  wins   0  poset empty\n  b  loses  1  ")));
}

#[test]
fn with_errors_every_position_has_its_line() {
    let run =
        solve_file(&["--errors", "--moves"], b"nim 1\n\ncram ..?\nnim 99999\n\xff\n\"nim 1,2\",3");
    let lines = objects(&run);
    assert_eq!((run.status, &lines[0]["grundy"]), (2, &json!(1)));
    let message = "cram ..?".parse::<nimlab::Position>().unwrap_err().to_string();
    let error = json!({"kind": "expected-cell", "message": message, "offset": 7});
    assert_eq!(lines[1], json!({"line": 3, "input": "cram ..?", "error": error}));
    let others: Vec<Value> =
        lines[2..].iter().map(|it| json!([it["line"], it["error"]["kind"]])).collect();
    assert_eq!(json!(others), json!([[4, "list-too-long"], [5, "encoding"], [6, "columns"]]));
    assert_eq!(objects(&solve(&["--json", "--errors", "nim 1", "nim x"]))[1]["line"], 2);
}

#[test]
fn stats_count_the_work_of_each_result() {
    let lines = objects(&solve(&["--json", "--stats", "--no-book", "cram 5x6", "cram 5x6"]));
    let nodes = |index: usize| lines[index]["nodes"].as_u64().unwrap();
    assert!(nodes(0) > 1000 && nodes(1) < nodes(0) / 10, "{lines:?}");
    assert_eq!(lines[0]["version"], env!("CARGO_PKG_VERSION"));
    assert!(lines[0]["seconds"].is_f64() && lines[0]["grundy"] == 2);
    assert!(solve(&["--stats", "nim 1"]).out.contains(" nodes, "));
}
