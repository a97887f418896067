//! `nimlab-check FILE` prints the claim and exits with 0 only if the file proves it.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::process::ExitCode;

const USAGE: &str = "Usage: nimlab-check FILE
Prints the claim of a proof and exits with 0, or names the first step that fails and exits with 1.";

fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let verdict = match &arguments[..] {
        [path] if !path.as_encoded_bytes().starts_with(b"-") => File::open(path)
            .map_err(|error| error.to_string())
            .and_then(|file| nimlab_check::check(BufReader::new(file)))
            .map_err(|cause| format!("nimlab-check: {}: {cause}", path.display())),
        _ => Err(USAGE.into()),
    };
    // Unlike `println!`, these do not panic on a closed stream. The status is the verdict.
    let _ = match &verdict {
        Ok(claim) => writeln!(io::stdout(), "{claim}"),
        Err(failure) => writeln!(io::stderr(), "{failure}"),
    };
    if verdict.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
