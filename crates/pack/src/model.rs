//! Codes one field, digit by digit, with odds that it learns as it goes.

use crate::memory::{Guess, Memory};
use crate::mixer::Mixer;
use crate::row::{CERTAIN, Row};
use crate::side::Side;
use crate::spelling::{Digits, FIRST, Spelling};

const MOST_GUESSES: usize = 8;
/// Learning from a smaller miss, of six in a hundred, is not worth its time.
const LEAST_MISS: i16 = 2000;

#[inline(always)]
pub fn mix(hash: u32, more: u32) -> u32 {
    (hash.rotate_left(13) ^ more).wrapping_add(1).wrapping_mul(0x2c1b_3c6d)
}

#[derive(Clone, Copy)]
pub enum Kind {
    Opcode,
    Local,
    Offset,
    Constant,
    Callee,
    Label,
    Byte,
    Other,
}

/// All that is known about a field before its value.
pub struct Clues<'a> {
    pub kind: Kind,
    pub spelling: Spelling,
    /// Fields with different roles, such as the operands of different opcodes, learn apart.
    pub role: u32,
    /// Hashes of circumstances, under each of which the odds of all values are learnt.
    pub contexts: &'a [u32],
    /// Hashes of rarer circumstances, under each of which the last value is kept as a guess.
    pub keys: &'a [u32],
    pub guesses: &'a [Guess],
}

pub struct Model {
    /// The guesses that agree with the digits so far, and the places of their weights.
    standing: [(Digits, u16); MOST_GUESSES],
    /// What a guess adds to the score of its digit.
    weights: [i16; 1 << 16],
    mixer: Mixer,
    pub memory: Memory,
    pub side: Side,
}

impl Model {
    /// Gives the field's value. Only the packer knows it beforehand, as `known`.
    #[inline(never)]
    pub fn code(&mut self, clues: &Clues, known: u32) -> u32 {
        let field = mix(clues.kind as u32, clues.role);
        let mut count = 0;
        for index in 0..clues.keys.len() + clues.guesses.len() {
            let guess = match clues.keys.get(index) {
                Some(&key) => self.memory.recall(mix(key, field)),
                None => clues.guesses[index - clues.keys.len()],
            };
            let weight = mix(guess.reason, field.wrapping_add(index as u32)) >> 16;
            self.standing[count % MOST_GUESSES] =
                (clues.spelling.digits(guess.value), weight as u16);
            count += usize::from(guess.reason != 0);
        }
        let value = self.spell(clues, field, count, clues.spelling.digits(known));
        #[cfg(feature = "packer")]
        assert_eq!(value, known, "a value is too large for its spelling");
        for &key in clues.keys {
            self.memory.remember(mix(key, field), value);
        }
        value
    }

    #[inline(always)]
    fn spell(&mut self, clues: &Clues, mut node: u32, mut count: usize, known: Digits) -> u32 {
        let (mut first, mut rest, mut place, mut last_place) = (0, 0, FIRST, 0);
        loop {
            let is_first = place == FIRST;
            let digit_of = |digits: Digits| (digits >> place) as usize % 16;
            let weight_of = |weight: u16| usize::from(weight ^ u16::from(is_first));

            let sort = 2 * clues.kind as u32 + u32::from(is_first);
            let mut scores = self.mixer.scores(sort, clues.contexts, node);
            for &(digits, weight) in self.standing.iter().take(count) {
                let score = &mut scores.0[digit_of(digits)];
                *score = score.wrapping_add(self.weights[weight_of(weight)] >> 2);
            }
            let odds = scores.odds();
            let digit = self.side.code(odds, digit_of(known)) % 16;

            let mut error = Row::ZERO.plus(odds, -i16::MAX);
            let miss = CERTAIN - odds.0[digit];
            error.0[digit] = miss;
            if miss > LEAST_MISS {
                self.mixer.learn(clues.contexts.len(), error, miss);
            }
            for index in 0..core::mem::take(&mut count) {
                let (digits, weight) = self.standing[index % MOST_GUESSES];
                let learnt = &mut self.weights[weight_of(weight)];
                *learnt = learnt.wrapping_add((error.0[digit_of(digits)] / 3 + 16) >> 5);
                self.standing[count % MOST_GUESSES] = (digits, weight);
                count += usize::from(digit_of(digits) == digit);
            }

            if is_first {
                first = digit as u32;
                last_place = FIRST - 4 * clues.spelling.rest_length(first);
            } else {
                rest = rest << 4 | digit as u32;
            }
            if place == last_place {
                return clues.spelling.value(first, rest);
            }
            place -= 4;
            node = mix(node, digit as u32);
        }
    }
}
