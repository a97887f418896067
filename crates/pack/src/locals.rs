//! A local is coded by how lately it was used, which means the same in every function.

/// The symbol of the local that points to the function's frame on Rust's stack.
pub const FRAME: u32 = 0;
/// The symbol of a local that has not been used yet. Locals are numbered by their first use.
pub const FRESH: u32 = 1;
const LATEST: u32 = 2;
const NO_FRAME: u32 = u32::MAX;
const MOST_LOCALS: usize = 1 << 14;

pub struct Locals {
    /// With the parameters.
    pub count: u32,
    pub frame: u32,
    /// All of them, the last used first. The frame's stays where it was.
    recent: [u16; MOST_LOCALS],
}

impl Locals {
    pub fn begin(&mut self, parameters: u32) {
        (self.count, self.frame) = (parameters, NO_FRAME);
        for (recent, local) in self.recent.iter_mut().zip(0..parameters) {
            *recent = local as u16;
        }
    }

    pub fn has_frame(&self) -> bool {
        self.frame != NO_FRAME
    }

    pub fn recent(&self, rank: usize) -> u32 {
        self.recent[rank % MOST_LOCALS].into()
    }

    #[inline(always)]
    pub fn symbol(&self, local: u32) -> u32 {
        if local == self.frame {
            return FRAME;
        }
        if local >= self.count {
            return FRESH;
        }
        LATEST + self.recent.iter().take_while(|&&other| u32::from(other) != local).count() as u32
    }

    /// The local that `symbol` stands for, which becomes the latest.
    #[inline(always)]
    pub fn take(&mut self, symbol: u32) -> u32 {
        let (rank, local) = match symbol {
            FRAME => return self.frame,
            FRESH => (self.count, self.count),
            _ => (symbol - LATEST, self.recent((symbol - LATEST) as usize)),
        };
        self.count += u32::from(symbol == FRESH);
        let mut carried = local as u16;
        for recent in &mut self.recent[..=rank as usize] {
            carried = core::mem::replace(recent, carried);
        }
        local
    }
}
