//! Replaces a checkpoint that repeats itself by a shorter one with the same facts.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
use std::path::Path;

use nimlab::search::{CHECKPOINT_HEADER, Compaction, Piece, Tally};

use super::scan;
use crate::lock::{self, beside};

/// A smaller gain is not worth a new file.
const LEAST_SAVING: u64 = 64 << 10;

/// Compacts the locked `file` at `path`, if that saves a quarter of it.
///
/// The old file is whole until the new one, which is locked first, takes its name in one step.
pub fn compact(file: &mut File, path: &Path, tally: Tally) -> io::Result<()> {
    let found = file.metadata()?;
    // Other hard links would stay with the old file.
    if found.nlink() != 1 {
        return Ok(());
    }
    let path = fs::canonicalize(path)?;
    let draft = beside(&path, "draft");
    // Only the holder of the lock writes a draft, so this one was left by a run that was killed.
    let _ = fs::remove_file(&draft);
    let pays = tally.merged_bytes() + LEAST_SAVING.max(found.len() / 4) <= found.len();
    let Some(compaction) = pays.then(|| tally.into_compaction()).flatten() else { return Ok(()) };

    let new = File::options().read(true).write(true).create_new(true).mode(0o600).open(&draft)?;
    let replace = || {
        lock::claim(&new)?;
        let made = new.metadata()?;
        if (made.uid(), made.gid()) != (found.uid(), found.gid()) {
            fchown(&new, Some(found.uid()), Some(found.gid()))?;
        }
        new.set_permissions(found.permissions())?;
        write_merged(file, &new, compaction)?;
        new.sync_all()?;
        fs::rename(&draft, &path)
    };
    replace().inspect_err(|_| drop(fs::remove_file(&draft)))?;
    *file = new;
    Ok(())
}

fn write_merged(old: &File, new: &File, mut compaction: Compaction) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, new);
    out.write_all(CHECKPOINT_HEADER)?;
    loop {
        let mut is_unchanged = true;
        scan(old, &mut |piece| {
            if let Piece::Record(_, report) = piece {
                is_unchanged &= compaction.add(&report);
            }
        })?;
        if !is_unchanged {
            return Err(io::Error::other("another program is writing to it"));
        }
        if !compaction.end_pass(|records| out.write_all(records))? {
            return out.flush();
        }
    }
}
