//! The program of the first release: its flags, its output and the files that it wrote.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

const PINNED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/release");

/// The exit status and the standard output.
fn run(arguments: &[&str], input: &str) -> (i64, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimlab"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap().into(), String::from_utf8(output.stdout).unwrap())
}

fn copy_of(sample: &str) -> String {
    let copy = format!("{}/release-{sample}", env!("CARGO_TARGET_TMPDIR"));
    fs::copy(format!("{PINNED}/samples/{sample}"), &copy).unwrap();
    copy
}

#[test]
fn every_recorded_command_prints_what_it_did() {
    let recorded = fs::read_to_string(format!("{PINNED}/program.jsonl")).unwrap();
    assert!(recorded.lines().count() >= 19);
    for line in recorded.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let words = case["arguments"].as_array().unwrap().iter();
        let arguments: Vec<&str> = words.map(|word| word.as_str().unwrap()).collect();
        let (status, output) = run(&arguments, case["input"].as_str().unwrap());
        assert_eq!(output, case["output"].as_str().unwrap(), "{arguments:?}");
        assert_eq!(Some(status), case["status"].as_i64(), "{arguments:?}");
    }
}

#[test]
fn a_checkpoint_of_version_1_is_resumed_again_and_again() {
    let file = copy_of("checkpoint-1.bin");
    // With no time at all, only the checkpoint can settle the position.
    let resume = ["solve", "--no-book", "--time-limit", "0", "--checkpoint", &file, "cram 3x11"];
    let solved = (0, "cram 3x11: P, the player to move loses; value 0 (search)\n".to_string());
    assert_eq!(run(&resume, ""), solved);
    assert_eq!(run(&["solve", "--no-book", "--checkpoint", &file, "cram 5x6"], "").0, 0);
    assert_eq!(run(&resume, ""), solved);
}

#[test]
fn a_book_of_version_1_is_added_to() {
    let file = copy_of("book-rectangles-1.bin");
    let before = fs::read(&file).unwrap();
    let flags = ["--time-limit", "600", "--memory", "16", "--threads", "1"];
    assert_eq!(run(&[&["book"], &flags[..], &["rectangles", &file, "3x3"]].concat(), "").0, 0);
    assert_eq!(fs::read(&file).unwrap(), [&[1, 3, 3, 0], &before[1..]].concat());
}

#[test]
fn the_other_commands_of_the_book_keep_their_flags() {
    let check = ["book", "check", "--sample", "1", "--seed", "2", "--max-cells", "36"];
    let (status, output) = run(&check, "");
    assert!(status == 0 && output.starts_with("1 of 1 confirmed"), "{output}");
    assert_eq!(run(&["book", "--checkpoint", "unused", "standard", "--help"], "").0, 0);
    assert!(run(&["--version"], "").1.starts_with("nimlab "));
}
