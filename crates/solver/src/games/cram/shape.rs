//! A part as the search holds it, and the moves in it.

use super::grid::Grid;
use super::kernel::Kernel;

/// How the bits of a region are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout(u8);

impl Layout {
    const WIDE: u8 = 16;
    const MARGIN: u8 = 32;

    /// One more than the highest [family](Self::family).
    pub const COUNT: usize = 41;

    /// The longest short side of a box of 128 cells.
    pub const WIDEST: usize = 11;

    /// The layout for a box of up to 128 cells, whose rows are its short side.
    pub fn of_box(short: u32, long: u32) -> Self {
        if short * long <= 64 { Self::narrow(short, long) } else { Self::wide(short) }
    }

    /// The layout for a [`Kernel`] in a box of up to 64 cells, whose rows are its short side.
    pub fn narrow(short: u32, long: u32) -> Self {
        // Small boxes share one stride, and so what is proved about them.
        let stride = if long <= 8 { 8 } else { short + u32::from((short + 1) * long <= 64) };
        Self(stride as u8 | if stride > short { Self::MARGIN } else { 0 })
    }

    /// The grid of the narrow layout in `family`.
    pub fn grid(family: u8) -> Grid<u64> {
        let grid = Grid::new(Self(family).stride().clamp(1, 8));
        if family & Self::MARGIN == 0 { grid } else { grid.with_margin() }
    }

    /// Plain cells in a box of more than 64, in rows of `stride` bits.
    pub fn wide(stride: u32) -> Self {
        Self(stride as u8 | Self::WIDE)
    }

    pub fn is_wide(self) -> bool {
        self.0 & Self::WIDE != 0
    }

    pub fn stride(self) -> u32 {
        u32::from(self.0 % Self::WIDE)
    }

    /// A number that differs from layout to layout.
    pub fn family(self) -> u8 {
        self.0
    }
}

/// The free cells of a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    /// In a wide layout, the two words are the halves of the plain cells, in their least image.
    pub kernel: Kernel,
    pub layout: Layout,
}

impl Shape {
    pub fn wide(cells: u128, layout: Layout) -> Self {
        let kernel = Kernel { cells: (cells >> 64) as u64, marked: cells as u64 };
        Self { kernel, layout }
    }
}

/// The bits of the two cells that a move covers. They are the same for a marked cell alone.
#[derive(Clone, Copy)]
pub(super) struct Cover(pub u32, pub u32);

/// Sets of moves: those that start at the bits of `starts`, moved up by `base`, and span `step`.
#[derive(Clone, Copy, Default)]
pub(super) struct Lane {
    pub starts: u64,
    pub base: u32,
    pub step: u32,
}

/// The moves of up to four lanes.
pub(super) struct Covers {
    lane: Lane,
    lanes: [Lane; 4],
    left: usize,
}

impl Covers {
    #[inline(always)]
    pub fn new(lanes: [Lane; 4], left: usize) -> Self {
        Self { lane: Lane::default(), lanes, left }
    }

    #[inline(always)]
    pub fn of(kernel: Kernel, grid: &Grid<u64>) -> Self {
        let [across, upright, alone] = kernel.starts(grid);
        let lane = |starts, step| Lane { starts, base: 0, step };
        Self::new([lane(alone, 0), lane(upright, grid.stride), lane(across, 1), lane(0, 0)], 3)
    }
}

impl Iterator for Covers {
    type Item = Cover;

    #[inline(always)]
    fn next(&mut self) -> Option<Cover> {
        while self.lane.starts == 0 {
            self.left = self.left.checked_sub(1)?;
            self.lane = self.lanes[self.left % 4];
        }
        let at = self.lane.base + self.lane.starts.trailing_zeros();
        self.lane.starts &= self.lane.starts - 1;
        Some(Cover(at, at + self.lane.step))
    }
}
