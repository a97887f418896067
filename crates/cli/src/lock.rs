//! Keeps two runs from writing one file. The system lifts a lock when its run ends, however it ends.

use std::fs::{File, TryLockError};
use std::io;

/// Claims `file` for as long as it is open, or fails at once.
pub fn claim(file: &File) -> io::Result<()> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::Error::other(
            "it is in use by another run of nimlab. Wait for that run, or name another file",
        )),
        // A file system that has no locks is no reason to refuse the only run.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}
