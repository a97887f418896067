//! Keeps two runs from writing one file. The system lifts a lock when its run ends, however it ends.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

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

/// Whether `file` lost its name before it was claimed, so that it has to be opened again.
#[cfg(unix)]
pub fn is_replaced(file: &File) -> io::Result<bool> {
    Ok(std::os::unix::fs::MetadataExt::nlink(&file.metadata()?) == 0)
}

#[cfg(not(unix))]
pub fn is_replaced(_: &File) -> io::Result<bool> {
    Ok(false)
}

/// `book.bin.nimlab-draft`, say: a name that no other file shares, and that no user would choose.
pub fn beside(path: &Path, purpose: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".nimlab-{purpose}"));
    name.into()
}
