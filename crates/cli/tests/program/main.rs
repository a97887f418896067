//! The `nimlab` program, run as a user runs it.

mod checkpoints;
#[cfg(unix)]
mod compaction;
mod files;
mod long_runs;
mod proofs;
mod sequence;
mod solve;

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use serde_json::Value;

struct Run {
    status: i32,
    out: String,
    errors: String,
}

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimlab"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

fn solve(arguments: &[&str]) -> Run {
    finish(start(&[&["solve"], arguments].concat()))
}

/// Solves a position file, with `--json` and `flags`.
fn solve_file(flags: &[&str], file: &[u8]) -> Run {
    let mut child = start(&[&["solve", "--json", "-"], flags].concat());
    let mut input = child.stdin.take().unwrap();
    thread::scope(|scope| {
        scope.spawn(move || input.write_all(file).unwrap());
        finish(child)
    })
}

fn objects(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The name of a file that does not exist yet.
fn scratch(name: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    let _ = fs::remove_file(&path);
    path
}
