//! `nimlab sequence`.

use serde_json::json;

use crate::{Run, finish, objects, start};

fn sequence(arguments: &[&str]) -> Run {
    finish(start(&[&["sequence"], arguments].concat()))
}

#[test]
fn it_lists_the_values_and_says_how_sure_the_period_is() {
    let run = sequence(&["subtraction {1} {n-1}", "5"]);
    assert_eq!(
        run.out,
        "n\tgrundy\n0\t?\n1\t0\n2\t1\n3\t0\n4\t1\n# Period 2 from n = 1: proved.\n"
    );
    assert_eq!(
        sequence(&["kayles {n}", "160", "--period-only"]).out,
        "Period 12 from n = 71: so far.\n"
    );
    let run = sequence(&["nim {n}", "3", "--json"]);
    assert_eq!(objects(&run), [json!({ "values": [0, 1, 2], "period": null })]);
}

#[test]
fn it_stops_once_the_period_is_proved() {
    let run = sequence(&["octal 0.45 {n}", "4000000000", "--json", "--period-only"]);
    assert_eq!(
        objects(&run),
        [json!({ "period": { "start": 498, "length": 20, "proved": true } })]
    );
}

#[test]
fn bad_text_and_a_lack_of_time_have_their_statuses() {
    let run = sequence(&["kayles 5", "3"]);
    assert_eq!((run.status, run.errors.contains("needs a hole")), (2, true));
    let run = sequence(&["cram 9x{2n+9}", "2", "--json", "--no-book", "--time-limit", "0"]);
    assert_eq!((run.status, &objects(&run)[0]["values"]), (3, &json!([null, null])));
}
