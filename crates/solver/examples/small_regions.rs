//! Builds the table of Cram's small regions, or checks the shipped one against every such region.
//!
//! ```text
//! cargo run --release -p nimlab --features tools --example small_regions -- build
//! cargo run --release -p nimlab --features tools --example small_regions -- check
//! ```

use std::{env, fs, io};

use nimlab::tools::small_regions;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/cram/small");

fn main() -> io::Result<()> {
    match env::args().nth(1).as_deref() {
        Some("build") => small_regions::build()
            .into_iter()
            .try_for_each(|(name, bytes)| fs::write(format!("{FOLDER}/{name}"), bytes)),
        Some("check") => {
            let [right, wrong, open] = small_regions::check();
            println!("{right} regions right, {wrong} wrong, {open} left to the search");
            if wrong == 0 { Ok(()) } else { Err(io::Error::other("the table is wrong")) }
        }
        _ => Err(io::Error::other("expected `build` or `check`")),
    }
}
