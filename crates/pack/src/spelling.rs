//! A value is coded as hexadecimal digits, the high ones first. The first says how many follow.

/// The first digit at [`FIRST`], and up to eight more below it.
pub type Digits = u64;
pub const FIRST: u32 = 32;

/// Rust's data begins after a stack of this size.
const DATA: u32 = 1 << 20;

#[derive(Clone, Copy)]
pub enum Spelling {
    /// Up to 2^16, with one digit for those below 12.
    Small,
    /// Up to 2^16, with three digits for most.
    Index,
    Byte,
    /// Any 32 bits. The first digit tells multiples of four, other numbers, negatives and addresses.
    Number,
}

impl Spelling {
    #[inline(always)]
    pub fn digits(self, value: u32) -> Digits {
        let short = u64::from(value & 0xffff);
        match self {
            Self::Byte => (short & 255) << 28,
            Self::Small if short < 12 => short << FIRST,
            Self::Small if short < 60 => (short + 180) << 28,
            Self::Index if short < 0xf00 => short << 24,
            Self::Number if value >> 16 != DATA >> 16 => {
                let (first, rest) = match value.wrapping_neg() {
                    _ if value & !0x3ffc == 0 => (0, value / 4),
                    negated @ ..0x1000 => (11, negated),
                    _ => (3, value),
                };
                let length = (35 - rest.leading_zeros()) / 4;
                u64::from(first + length) << FIRST | u64::from(rest) << (FIRST - 4 * length)
            }
            _ => 15 << FIRST | short << 16,
        }
    }

    /// How many digits follow this first one.
    #[inline(always)]
    pub fn rest_length(self, first: u32) -> u32 {
        match (self, first) {
            (Self::Byte, _) => 1,
            (_, 15) => 4,
            (Self::Small, _) => u32::from(first >= 12),
            (Self::Index, _) => 2,
            (Self::Number, ..4) => first,
            (Self::Number, 4..12) => first - 3,
            (Self::Number, _) => first - 11,
        }
    }

    /// The value with this first digit, whose other digits make the number `rest`.
    #[inline(always)]
    pub fn value(self, first: u32, rest: u32) -> u32 {
        match (self, first) {
            (Self::Byte, _) => first << 4 | rest,
            (Self::Number, 15) => DATA | rest,
            (_, 15) | (Self::Number, 4..12) => rest,
            (Self::Small, ..12) => first,
            (Self::Small, _) => (first << 4 | rest) - 180,
            (Self::Index, _) => first << 8 | rest,
            (Self::Number, ..4) => 4 * rest,
            (Self::Number, _) => rest.wrapping_neg(),
        }
    }
}
