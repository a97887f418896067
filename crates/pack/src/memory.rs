//! The value that came last after a key. It serves contexts too rare to be worth a row of scores.

/// A likely value. The model learns how good the guesses are that have the same `reason`.
#[derive(Clone, Copy)]
pub struct Guess {
    pub value: u32,
    pub reason: u32,
}

const SLOT_BITS: u32 = 18;

/// From the top, a slot holds 22 bits of the value, 6 that tell whose it is, and 4 of its record.
pub struct Memory([u32; 1 << SLOT_BITS]);

const VALUE_SHIFT: u32 = 10;
const OWNER: u32 = 63 << 4;
/// A one, then a bit for each of the last three times: whether the value was right. 0 for no value.
const RECORD: u32 = 15;

fn place(key: u32) -> usize {
    (key >> (32 - SLOT_BITS)) as usize
}

impl Memory {
    /// Its reason is its record.
    #[inline(always)]
    pub fn recall(&self, key: u32) -> Guess {
        let slot = self.0[place(key)];
        let reason = if (slot ^ key) & OWNER == 0 { slot & RECORD } else { 0 };
        Guess { value: (slot.cast_signed() >> VALUE_SHIFT).cast_unsigned(), reason }
    }

    #[inline(always)]
    pub fn remember(&mut self, key: u32, value: u32) {
        let Guess { value: recalled, reason: record } = self.recall(key);
        let was_right = (recalled ^ value) << VALUE_SHIFT == 0;
        let record = record << 1 | u32::from((record == 0) | was_right);
        let record = record & RECORD | record >> 1 & 8;
        self.0[place(key)] = value << VALUE_SHIFT | key & OWNER | record;
    }
}
