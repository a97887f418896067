//! Checkpoints that repeat themselves are replaced by shorter ones.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

use nimlab::search::{CHECKPOINT_HEADER, CheckpointReader, Piece};

use crate::checkpoints::{SAMPLE, resume};
use crate::{scratch, solve, start};

/// The game's name, the key with its invariant, and the family.
type Key<'a> = (&'a [u8], &'a [u8], u8);

/// For each key, all that is proved under it and the greatest effort, read by the format.
fn facts(file: &[u8]) -> BTreeMap<Key<'_>, (u16, u8)> {
    let mut places = Vec::new();
    let (mut reader, each) = (CheckpointReader::default(), &mut |piece| {
        if let Piece::Record(place, _) = piece {
            places.push(place);
        }
    });
    reader.feed(&file[20..], each);
    reader.finish(each);
    let mut all = BTreeMap::new();
    for place in places {
        let (length, body) = file[place.start as usize + 4..place.end as usize - 8].split_at(4);
        let (name, findings) = body.split_at(u32::from_le_bytes(length.try_into().unwrap()) as _);
        for finding in findings.chunks(24) {
            let (known, effort) = all.entry((name, &finding[..20], finding[22])).or_insert((0, 0));
            let new = u16::from_le_bytes([finding[20], finding[21]]);
            // The top bit marks a value, which says more than any excluded ones.
            *known = if (*known | new) >> 15 == 1 { new.max(*known) } else { *known | new };
            *effort = finding[23].max(*effort);
        }
    }
    all
}

fn repetitive() -> Vec<u8> {
    [CHECKPOINT_HEADER, &SAMPLE[20..].repeat(20)].concat()
}

/// Three rounds of facts about 40,000 keys in each of two games, in short records.
fn wide() -> Vec<u8> {
    let mut file = CHECKPOINT_HEADER.to_vec();
    for round in 0..3_u16 {
        for record in 0..800_u64 {
            let mut body =
                [&4_u32.to_le_bytes()[..], [b"this", b"that"][record as usize % 2]].concat();
            for key in (0..100).map(|index| (record / 2 * 100 + index) * 7919 % 40_000) {
                let is_solved = key % 5 == u64::from(round);
                body.extend((u128::from(key / 2) << 60).to_le_bytes());
                body.extend([0; 4]);
                body.extend(if is_solved { 0x8009 } else { 1_u16 << round }.to_le_bytes());
                body.extend([key as u8 % 2, 5 + (key as u16 % 3 + round) as u8 % 3]);
            }
            let sum = body.iter().fold(0xcbf2_9ce4_8422_2325_u64, |sum, &byte| {
                (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
            });
            file.extend(
                [&(body.len() as u32).to_le_bytes()[..], &body, &sum.to_le_bytes()].concat(),
            );
        }
    }
    file
}

#[test]
fn no_fact_is_lost_though_the_keys_outgrow_the_memory() {
    let (file, before) = (scratch("compacted"), wide());
    let expected = facts(&before);
    assert_eq!(expected.len(), 80_000);
    for memory in ["1", "100"] {
        fs::write(&file, &before).unwrap();
        let run = solve(&["--memory", memory, "--checkpoint", &file, "nim 1"]);
        assert_eq!((run.status, run.errors.as_str()), (0, ""));
        let after = fs::read(&file).unwrap();
        assert!(facts(&after) == expected && after.len() < 80_000 * 25, "{memory} MB");
    }
    let compacted = fs::metadata(&file).unwrap().ino();
    assert_eq!(resume(&file, "nim 1").status, 0);
    assert_eq!(fs::metadata(&file).unwrap().ino(), compacted);
}

#[test]
fn the_new_file_is_locked_and_added_to_and_keeps_its_link_and_permissions() {
    let (file, link) = (scratch("linked"), scratch("link"));
    fs::write(&file, repetitive()).unwrap();
    fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    let mut first = start(&["solve", "--no-book", "--checkpoint", &link, "-"]);
    first.stdin.as_mut().unwrap().write_all(b"cram 5x6\n").unwrap();
    BufReader::new(first.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    assert!(resume(&file, "cram 3x11").errors.contains("another run"));
    first.wait().unwrap();
    let now = fs::metadata(&file).unwrap();
    assert!(now.len() < repetitive().len() as u64 / 2);
    assert!(now.mode() & 0o777 == 0o640 && fs::symlink_metadata(&link).unwrap().is_symlink());
    assert!(resume(&file, "cram 3x11").out.contains("value 0"));
    assert!(resume(&file, "cram 5x6").out.contains("value 2"));
}

#[test]
fn damage_is_named_before_it_goes_and_so_does_the_draft_of_a_killed_run() {
    let (file, draft) = (scratch("interrupted"), scratch("interrupted.nimlab-draft"));
    let mut bytes = repetitive();
    bytes[30] ^= 1;
    fs::write(&file, bytes).unwrap();
    fs::write(&draft, &SAMPLE[..100]).unwrap();
    assert!(resume(&file, "cram 3x11").errors.contains("damaged at byte 20;"));
    assert!(facts(&fs::read(&file).unwrap()) == facts(SAMPLE));
    assert!(!fs::exists(&draft).unwrap());
    assert_eq!(resume(&file, "cram 3x11").errors, "");
}

#[test]
fn a_file_that_cannot_be_replaced_is_used_as_it_is() {
    let (file, twin) = (scratch("kept"), scratch("kept-twin"));
    let assert_kept = |notice: &str| {
        let run = resume(&file, "cram 3x11");
        assert!(run.out.contains("value 0") && run.errors.contains(notice), "{}", run.errors);
        assert!(fs::read(&file).unwrap() == repetitive());
    };
    fs::write(&file, repetitive()).unwrap();
    fs::hard_link(&file, &twin).unwrap();
    assert_kept("");
    fs::remove_file(&twin).unwrap();
    let draft = format!("{file}.nimlab-draft");
    fs::create_dir_all(&draft).unwrap();
    assert_kept("not compacted");
    fs::remove_dir(&draft).unwrap();
}
