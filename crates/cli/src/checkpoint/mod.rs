//! The file from which a long search resumes.

// Only Unix tells whether a file has other links, or was replaced after it was opened.
#[cfg(unix)]
mod compaction;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use nimlab::Solver;
use nimlab::search::{CHECKPOINT_HEADER, CheckpointReader, Piece, Report, Tally, check_header};

use crate::exit::complain;
use crate::lock;

/// The damaged places that are named one by one.
const NAMED_DAMAGE: usize = 10;

/// An open checkpoint. Facts are only ever appended, so being killed loses at most the last few.
pub struct Checkpoint {
    path: PathBuf,
    /// `None` once a write has failed.
    file: Option<File>,
}

impl Checkpoint {
    /// Opens or creates the file, locks it, compacts it if that pays, and teaches `solver` what it
    /// holds. The solver is still empty, so its memory is free for the compacting.
    pub fn resume(path: &Path, solver: &mut Solver) -> io::Result<Self> {
        let file = open(path, solver).map_err(|error| {
            io::Error::new(
                io::ErrorKind::InvalidInput,
                format!("cannot use the checkpoint {}: {error}", path.display()),
            )
        })?;
        Ok(Self { path: path.to_owned(), file: Some(file) })
    }

    /// Saves what is worth keeping. If that fails, it says so once and the search goes on without.
    pub fn append<'a>(&mut self, reports: impl Iterator<Item = &'a Report>) {
        let bytes: Vec<u8> = reports.flat_map(Report::to_bytes).collect();
        if let Some(Err(error)) = self.file.as_mut().map(|file| file.write_all(&bytes)) {
            complain(format_args!(
                "the checkpoint {} is no longer written: {error}",
                self.path.display()
            ));
            self.file = None;
        }
    }
}

fn open(path: &Path, solver: &mut Solver) -> io::Result<File> {
    let mut file =
        File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    if !file.metadata()?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    lock::claim(&file)?;
    // The run that held the lock until now may have compacted it. A file that has no name at all,
    // such as one under /dev/fd, is no such case.
    if lock::is_replaced(&file)? && !lock::is_replaced(&File::open(path)?)? {
        return open(path, solver);
    }
    settle_header(&mut file, path)?;
    let mut tally = Tally::new(solver.memory_cap());
    let Range { start, end } = inspect(&file, path, &mut tally)?;
    if start < end {
        let (path, lost) = (path.display(), end - start);
        complain(format_args!(
            "{path} is cut short or damaged at byte {start}; its last {lost} bytes are dropped"
        ));
        file.set_len(start)?;
    }
    #[cfg(unix)]
    if let Err(error) = compaction::compact(&mut file, path, tally) {
        complain(format_args!("{} is used as it is, and not compacted: {error}", path.display()));
    }
    scan(&file, &mut |piece| {
        if let Piece::Record(_, report) = piece {
            solver.learn(&report);
        }
    })?;
    file.seek(SeekFrom::End(0))?;
    Ok(file)
}

/// Refuses a file that is not ours, and writes a missing or damaged header.
fn settle_header(file: &mut File, path: &Path) -> io::Result<()> {
    let mut start = Vec::new();
    Read::by_ref(file).take(32).read_to_end(&mut start)?;
    check_header(&start).map_err(io::Error::other)?;
    if let Some(at) = start.iter().zip(CHECKPOINT_HEADER).position(|(found, due)| found != due) {
        complain(format_args!("{} is damaged at byte {at}, which is mended", path.display()));
    }
    if !start.starts_with(CHECKPOINT_HEADER) {
        file.rewind()?;
        file.write_all(CHECKPOINT_HEADER)?;
    }
    Ok(())
}

/// Names the damage, and tallies the sound records. Returns the bytes after the last.
fn inspect(file: &File, path: &Path, tally: &mut Tally) -> io::Result<Range<u64>> {
    let (path, mut damaged) = (path.display(), 0);
    let each = &mut |piece| match piece {
        Piece::Record(_, report) => tally.add(&report),
        Piece::Damage(Range { start, end }) => {
            damaged += 1;
            if damaged <= NAMED_DAMAGE {
                let lost = end - start;
                complain(format_args!(
                    "{path} is damaged at byte {start}; {lost} bytes are skipped, and the rest is kept"
                ));
            }
        }
    };
    let end = scan(file, each)?;
    if damaged > NAMED_DAMAGE {
        complain(format_args!("{path} is damaged in {damaged} places in all"));
    }
    Ok(end)
}

/// Hands over all that follows the header. Returns the bytes after the last sound record.
fn scan(mut file: &File, each: &mut dyn FnMut(Piece)) -> io::Result<Range<u64>> {
    file.seek(SeekFrom::Start(CHECKPOINT_HEADER.len() as u64))?;
    let mut reader = CheckpointReader::default();
    let mut source = BufReader::with_capacity(1 << 16, file);
    while let bytes @ [_, ..] = source.fill_buf()? {
        reader.feed(bytes, each);
        let count = bytes.len();
        source.consume(count);
    }
    Ok(reader.finish(each))
}
