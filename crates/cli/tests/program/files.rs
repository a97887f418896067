//! Position files.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::{Run, finish, objects, solve_file, start};

/// The positions that were read, set apart by bars.
fn read(run: &Run) -> String {
    let answers = objects(run);
    let positions: Vec<&str> = answers.iter().map(|it| it["position"].as_str().unwrap()).collect();
    positions.join(" | ")
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let plain = "misère nim 1,2\ncram #../...\nposet é<b, c\n";
    let expected = solve_file(&[], plain.as_bytes()).out;
    assert_eq!(expected.lines().count(), 3);
    let marked = format!("\u{feff}{}", plain.replace('\n', "\r\n"));
    for file in [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
        plain.replace('\n', "\r").into_bytes(),
        plain.trim_end().replace('\n', "\n\n \t\n# a comment\n").into_bytes(),
        "sep=;\n\"misère nim 1,2\";;\n;;\n;cram #../...;\n\"\"\n\"poset é<b, c\"\t\n".into(),
    ] {
        let run = solve_file(&[], &file);
        assert_eq!((run.status, &run.out, run.errors.as_str()), (0, &expected, ""));
    }
}

#[test]
fn bad_lines_are_named_and_the_others_answered() {
    let long_line = "nim 1".to_owned() + &" ".repeat(2_000_000) + "2\n";
    let file = [
        b"nim 1\r\n\r\nchomp 3,5,2\r\nmis\xe8re nim 1\nnim 1,2\t3\n",
        long_line.as_bytes(),
        b"nim 2",
    ];
    let run = solve_file(&[], &file.concat());
    let positions: Vec<Value> =
        objects(&run).iter().map(|answer| answer["position"].clone()).collect();
    assert_eq!((run.status, positions), (2, vec![json!("nim 1"), json!("nim 2")]));
    for cause in [
        "line 3: Rows",
        "line 4: This is neither UTF-8",
        "line 5: This line has a second",
        "line 6: The text is past",
    ] {
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn each_line_is_answered_at_once_and_a_closed_pipe_ends_it_quietly() {
    let mut child = start(&["solve", "--json", "-"]);
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"nim 5\n").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert!(answer.contains("\"grundy\":5"));
    input.write_all(b"nim 6\n").unwrap();
    drop(input);
    let run = finish(child);
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
}

#[test]
fn a_quoted_cell_may_hold_several_lines() {
    for end in ["\n", "\r\n", "\r"] {
        for cell in
            ["\"cram ...\n#..\n#..\"", ";\"cram\n...\n#..\n#..\n\";", "\"\ncram ...\n#..\n#..\""]
        {
            let file = format!("# a 5\" board\n{cell}\nnim 1\n").replace('\n', end);
            let run = solve_file(&[], file.as_bytes());
            assert_eq!(
                (read(&run).as_str(), run.errors.as_str()),
                ("cram .../#../#.. | nim 1", "")
            );
        }
    }
    let run = solve_file(&[], b"\"cram ..\n#.\"\nnim x");
    assert!(run.errors.contains("line 3: "), "{}", run.errors);
}

#[test]
fn a_doubtful_reading_comes_with_a_notice() {
    for (file, positions, notice) in [
        ("nim 1,2;3", "nim 1,2,3", "--column 1"),
        ("chomp 4,3;1", "chomp 4,3,1", "--column 1"),
        ("\"nim 5\",5", "nim 5,5", "--column 1"),
        ("\"nim 1\",\"2\"", "nim 1,2", "--column 1"),
        ("nim 1 2\t3", "nim 1,2,3", "--column 1"),
        ("nim 1 2,3", "nim 1,2,3", "--column 1"),
        ("\"nim 1\nnim 2", "nim 1 | nim 2", "never closed"),
        ("\"nim 1\nnim 2\n\"nim 3\"", "nim 1 | nim 2 | nim 3", "never closed"),
        ("cram ...\n#..", "cram 1x3", "a row of a board"),
    ] {
        let run = solve_file(&[], file.as_bytes());
        let canonical = |text: &str| text.parse::<nimlab::Position>().unwrap().to_string();
        let expected: Vec<String> = positions.split(" | ").map(canonical).collect();
        assert_eq!((run.status, read(&run)), (0, expected.join(" | ")));
        assert!(run.errors.contains(notice), "{file}: {}", run.errors);
    }
}

#[test]
fn one_column_is_taken_from_a_table() {
    for (column, file) in [
        ("1", "\"nim 1,2\",3\n\"cram ..\n#.\",1\n"),
        ("1", "nim 1,2;3\ncram ../#.;1\n"),
        ("1", "position\n\"nim 1,2\"\ncram ../#.\n"),
        ("1", "Nim homework 3\n\nposition\tvalue\nnim 1,2\t3\ncram ../#.\t1\n"),
        ("1", "position,note\nnim 1;2,easy\ncram ../#.,\"a \"\"bent\"\"\none\"\n"),
        ("2", "Week 3, part 1;;\n;;\nid;position;mark\n1;nim 1,2;0,5\n2;cram ../#.;\n"),
        ("2", "id, position\n1, \"nim 1,2\"\nid, position\n2, cram ../#.\n"),
        ("2", "sep=|\n1|nim 1,2\n2|cram ../#.\n"),
    ] {
        let run = solve_file(&["--column", column], file.as_bytes());
        assert_eq!((run.status, read(&run).as_str()), (0, "nim 1,2 | cram ../#."), "{file}");
    }
}

#[test]
fn a_table_that_cannot_be_read_for_sure_is_refused_with_the_cause() {
    for (column, file, cause) in [
        ("1", "position,value\nnim 1,2,3\n", "line 2: This row has 3 cells, but the header has 2"),
        ("1", "position\nnim 1,2\n", "line 2: Is this one position, or several cells?"),
        ("1", "position;value\nchomp 3,5,2;1\n", "line 2: Rows must"),
        ("2", "id,position\n1,nmi 1\n", "line 2: Unknown game"),
        ("3", "id,position\n1,nim 1\n", "No row has a position in column 3"),
        ("2", "1,nim x1\n2,\n", "line 2: Column 2 is empty"),
    ] {
        let run = solve_file(&["--column", column], file.as_bytes());
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{file}");
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}
