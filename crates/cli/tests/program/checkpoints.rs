//! Checkpoints: resuming, sharing and damage.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::ops::Range;
use std::time::Duration;

use nimlab::search::{CHECKPOINT_HEADER, CheckpointError, CheckpointReader, Piece, check_header};

use crate::{objects, scratch, solve, start};

/// Written by the first release, for `cram 3x11`.
pub const SAMPLE: &[u8] = include_bytes!("../../../../tests/release/samples/checkpoint-1.bin");

/// With no time at all, only a checkpoint can settle the position.
pub fn resume(file: &str, position: &str) -> crate::Run {
    solve(&["--no-book", "--time-limit", "0", "--checkpoint", file, position])
}

/// The place of each sound record, with its facts written out again.
fn records(file: &[u8], chunk: usize) -> Vec<(Range<u64>, Vec<u8>)> {
    let (mut reader, mut found) = (CheckpointReader::default(), Vec::new());
    let each = &mut |piece| {
        if let Piece::Record(place, report) = piece {
            found.push((place, report.to_bytes()));
        }
    };
    let after_header = file.get(CHECKPOINT_HEADER.len()..).unwrap_or_default();
    after_header.chunks(chunk).for_each(|bytes| reader.feed(bytes, each));
    reader.finish(each);
    found
}

/// A checkpoint of several short records, from several games.
fn varied(name: &str) -> Vec<u8> {
    let file = scratch(name);
    let positions = ["poset divisors 360", "misere cram 3x6", "misere poset subsets 4", "cram 3x9"];
    assert_eq!(solve(&[&["--no-book", "--checkpoint", &file], &positions[..]].concat()).status, 0);
    fs::read(&file).unwrap()
}

#[test]
fn a_killed_run_leaves_facts_that_spare_the_next_one_work() {
    let (killed, position) = (scratch("killed"), "cram 3x14");
    let nodes = |file: &str| {
        let run = solve(&["--no-book", "--json", "--stats", "--checkpoint", file, position]);
        assert_eq!(objects(&run)[0]["grundy"], 3);
        objects(&run)[0]["nodes"].as_u64().unwrap()
    };
    let whole = scratch("whole");
    let (all_nodes, all_bytes) = (nodes(&whole), fs::metadata(&whole).unwrap().len());
    // Standard input stays open, so the run cannot end in good order before it is killed.
    let mut child = start(&["solve", "--no-book", "--checkpoint", &killed, position, "-"]);
    for _ in 0..30_000 {
        if fs::metadata(&killed).is_ok_and(|file| file.len() >= all_bytes / 2) {
            break;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success());
    // The kill may have come late, so only the first half counts.
    fs::File::options().write(true).open(&killed).unwrap().set_len(all_bytes / 2).unwrap();
    assert_eq!(resume(&killed, position).status, 3);
    assert!(nodes(&killed) < all_nodes * 3 / 4);
    assert!(resume(&killed, position).out.contains("value 3"));
}

#[test]
fn a_second_run_on_one_checkpoint_is_refused() {
    let file = scratch("shared");
    let mut first = start(&["solve", "--no-book", "--checkpoint", &file, "-"]);
    first.stdin.as_mut().unwrap().write_all(b"cram 3x11\n").unwrap();
    BufReader::new(first.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    let saved = fs::read(&file).unwrap();
    let second = resume(&file, "cram 5x6");
    assert!(second.status == 1 && second.errors.contains("another run"), "{}", second.errors);
    assert_eq!(fs::read(&file).unwrap(), saved);
    first.wait().unwrap();
    assert_eq!(resume(&file, "cram 3x11").status, 0);
}

#[test]
fn any_changed_byte_costs_only_its_record() {
    let file = varied("every-byte");
    let whole = records(&file, usize::MAX);
    assert!(whole.len() >= 4);
    assert_eq!(whole.iter().flat_map(|it| it.1.clone()).collect::<Vec<_>>(), file[20..]);
    let mut changed = file.clone();
    for at in 0..file.len() {
        let mut expected = whole.clone();
        expected.retain(|(place, _)| !place.contains(&(at as u64)));
        // Every value where the header and the lengths lie, and some in the facts.
        let is_framing = at < 20 || whole.iter().any(|it| (at as u64).wrapping_sub(it.0.start) < 8);
        let flips = if is_framing { (1..=255).collect() } else { vec![1 << (at % 8), 255] };
        for flip in flips {
            changed[at] = file[at] ^ flip;
            let names_later_version = at == 18 && (b'2'..=b'9').contains(&changed[at]);
            assert_eq!(
                check_header(&changed).err(),
                names_later_version.then_some(CheckpointError::Version)
            );
            assert!(records(&changed, 1000) == expected, "byte {at} ^ {flip}");
        }
        changed[at] = file[at];
    }
}

#[test]
fn a_cut_at_any_length_keeps_the_records_before_it() {
    let file = varied("every-length");
    let whole = records(&file, 1);
    for length in 0..=file.len() {
        let kept = whole.iter().take_while(|(place, _)| place.end <= length as u64).count();
        assert_eq!(check_header(&file[..length]), Ok(()));
        assert!(records(&file[..length], 777) == whole[..kept], "cut at {length}");
    }
}

#[test]
fn damage_is_named_and_the_records_after_it_are_used_and_kept() {
    let (file, before) = (scratch("damaged"), varied("undamaged"));
    for (at, notice) in [(3, "byte 3, which is mended"), (21, "damaged at byte 20;")] {
        let mut bytes = [&before, &SAMPLE[20..]].concat();
        bytes[at] ^= 4;
        fs::write(&file, &bytes).unwrap();
        let run = resume(&file, "cram 3x11");
        assert!(run.out.contains("value 0") && run.errors.contains(notice), "{}", run.errors);
        assert!(fs::read(&file).unwrap() == [CHECKPOINT_HEADER, &bytes[20..]].concat());
    }
}

#[test]
fn a_checkpoint_larger_than_the_memory_is_read() {
    let file = scratch("large");
    fs::write(&file, [CHECKPOINT_HEADER, &SAMPLE[20..].repeat(300)].concat()).unwrap();
    let run = solve(&[
        "--no-book",
        "--memory",
        "1",
        "--time-limit",
        "0",
        "--checkpoint",
        &file,
        "cram 3x11",
    ]);
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
}

#[test]
fn a_checkpoint_of_version_1_is_read_and_a_cut_off_end_is_dropped() {
    let (file, sample) = (scratch("version-1"), SAMPLE);
    fs::write(&file, [sample, b"\x40\0\0\0cut"].concat()).unwrap();
    let run = resume(&file, "cram 3x11");
    assert!(run.out.contains("value 0"), "{}", run.out);
    assert!(run.errors.contains("its last 7 bytes are dropped"), "{}", run.errors);
    assert_eq!(fs::read(&file).unwrap(), sample);
}

#[test]
fn a_file_that_is_no_checkpoint_is_left_alone() {
    for (text, cause) in [
        ("my notes", "not a nimlab checkpoint"),
        ("nimlab checkpoint 2\n", "later version"),
        ("nimlab checkpoint 10\n", "later version"),
        ("nimlab checkpoint 1\r\nrecords", "CRLF"),
    ] {
        let file = scratch("foreign");
        fs::write(&file, text).unwrap();
        let run = resume(&file, "cram 3x3");
        assert!(run.status == 1 && run.errors.contains(cause), "{}", run.errors);
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}
