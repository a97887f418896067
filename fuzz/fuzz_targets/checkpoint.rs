//! Any bytes are read into a solver's table, as pieces that cover the file without gap or overlap.

#![no_main]

use nimlab::Solver;
use nimlab::search::{CHECKPOINT_HEADER, CheckpointReader, Piece, check_header};

fn read(records: &[u8]) {
    let (mut solver, mut reader) = (Solver::new(1 << 14), CheckpointReader::default());
    let mut covered = CHECKPOINT_HEADER.len() as u64;
    let each = &mut |piece| {
        if let Piece::Record(_, report) = &piece {
            solver.learn(report);
        }
        let (Piece::Record(place, _) | Piece::Damage(place)) = piece;
        assert_eq!(place.start, covered);
        covered = place.end;
    };
    records.chunks(61).for_each(|chunk| reader.feed(chunk, each));
    let end = reader.finish(each);
    assert_eq!(end, covered..(CHECKPOINT_HEADER.len() + records.len()) as u64);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = check_header(bytes);
    read(bytes);
    // No fuzzer guesses a checksum, so the bytes are also framed as the body of a sound record.
    let add = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let checksum = bytes.iter().fold(0xcbf2_9ce4_8422_2325, add).to_le_bytes();
    read(&[&(bytes.len() as u32).to_le_bytes(), bytes, &checksum].concat());
});
