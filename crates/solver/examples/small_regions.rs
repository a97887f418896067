//! Builds the tables of Cram's small regions, or checks the shipped ones against every such region.
//!
//! ```text
//! cargo run --release -p nimlab --features tools --example small_regions -- build
//! cargo run --release -p nimlab --features tools --example small_regions -- check [LARGEST SIZE]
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
            let largest =
                env::args().nth(2).map_or(Ok(small_regions::LARGEST), |size| size.parse());
            let counts = small_regions::check(largest.map_err(io::Error::other)?);
            for (table, [right, wrong, open]) in ["For pages", "For programs"].iter().zip(counts) {
                println!(
                    "{table}: {right} classes right, {wrong} wrong, {open} left to the search"
                );
            }
            let is_right = counts.iter().all(|[_, wrong, _]| *wrong == 0);
            if is_right { Ok(()) } else { Err(io::Error::other("a table is wrong")) }
        }
        _ => Err(io::Error::other("expected `build` or `check`")),
    }
}
