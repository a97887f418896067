//! A file of stored results, which one run at a time may change.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use nimlab::book::BookError;

use crate::lock::{self, beside};

pub struct BookFile {
    path: PathBuf,
    /// Each write replaces the book, so the lock is on a file beside it.
    _lock: File,
}

impl BookFile {
    /// Fails if another run has the file.
    pub fn claim(path: &Path) -> io::Result<Self> {
        // A link and its target are one book.
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let lock = lock_beside(&real).map_err(|error| naming(path, &error))?;
        Ok(Self { path: real, _lock: lock })
    }

    /// What the file holds, or an empty book if there is none yet.
    pub fn read<T: Default>(&self, decode: fn(&[u8]) -> Result<T, BookError>) -> io::Result<T> {
        match fs::read(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(T::default()),
            read => read
                .and_then(|bytes| decode(&bytes).map_err(io::Error::other))
                .map_err(|error| naming(&self.path, &error)),
        }
    }

    /// Replaces the file in one step, so that a kill or a power cut never leaves half of it.
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let draft = beside(&self.path, "draft");
        File::create(&draft)
            .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()))
            .and_then(|()| fs::rename(&draft, &self.path))
            .map_err(|error| naming(&self.path, &error))
    }
}

// Only Unix lets `lock_beside` see that the file it opened was removed meanwhile.
#[cfg(unix)]
impl Drop for BookFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(beside(&self.path, "lock"));
    }
}

fn lock_beside(path: &Path) -> io::Result<File> {
    let file = File::create(beside(path, "lock"))?;
    lock::claim(&file)?;
    if lock::is_replaced(&file)? {
        return lock_beside(path);
    }
    Ok(file)
}

fn naming(path: &Path, error: &io::Error) -> io::Error {
    io::Error::other(format!("{}: {error}", path.display()))
}
