//! From free cells to the parts that the search values: reducing and splitting.

use super::cells::Word;
use super::game::Cram;
use super::kernel::Kernel;
use super::shape::{Cover, Covers, Layout, Shape};
use super::small::SMALL;
use super::wide::{box_of, narrowed, wide_kernel, with_leaves};
use crate::search::Expansion;
use crate::{Board, Game, Nimber, Rule, Sum};

/// The most cells that the box around a part may have.
pub(super) const MAX_BOX: usize = 128;

impl Cram {
    /// Adds the free cells of a board of at most [`MAX_BOX`] cells, cropped to them.
    pub fn add_board(&self, board: &Board, sum: &mut Sum<Shape>) {
        let (height, width) = (board.rows() as u32, board.columns() as u32);
        let layout = Layout::of_box(height.min(width), height.max(width));
        let stride = layout.stride() as usize;
        let (down, across) = if width > height { (1, stride) } else { (stride, 1) };
        let bits = board.free_cells().map(|cell| 1 << (cell.row * down + cell.column * across));
        self.add_bits(bits.sum(), layout, sum);
    }

    /// Adds free cells that lie in `layout`.
    pub fn add_bits(&self, bits: u128, layout: Layout, sum: &mut Sum<Shape>) {
        if layout.is_wide() {
            self.add_wide(bits, layout, sum);
        } else {
            self.add_narrow(Kernel { cells: bits as u64, marked: 0 }, layout, sum);
        }
    }

    /// Adds free cells that lie in a wide `layout`.
    #[inline(never)]
    pub fn add_wide(&self, free: u128, layout: Layout, sum: &mut Sum<Shape>) {
        let grid = self.wide_grid(layout);
        let (kernel, single_moves) = wide_kernel(free, grid);
        sum.add_value(Nimber(single_moves % 2));
        let mut rest = kernel.cells;
        if rest == 0 {
            sum.add_value(self.terminal_value());
        }
        while rest != 0 {
            let cells =
                if self.rule == Rule::Normal { grid.piece(rest, 1 << rest.first()) } else { rest };
            rest ^= cells;
            let (piece, bounds) = (kernel.map(|all| all & cells), box_of(cells, grid));
            if bounds.height * bounds.width <= 64 {
                let (kernel, layout) = narrowed(piece, grid, bounds);
                self.add_pieces(kernel, layout, 0, sum);
            } else {
                self.add_least_image(with_leaves(piece, free, grid), layout, sum);
            }
        }
    }

    /// Adds the least image of a region, unless copying proves that its value is 0.
    fn add_least_image(&self, cells: u128, layout: Layout, sum: &mut Sum<Shape>) {
        let grid = self.wide_grid(layout);
        let bounds = box_of(cells, grid);
        let cells = cells >> bounds.corner;
        let turned = grid.half_turn(cells, bounds);
        if !(turned == cells && self.rule == Rule::Normal && grid.copying_wins(cells, bounds)) {
            let mirrored = [cells, turned].map(|cells| grid.mirror(cells, bounds));
            sum.add_part(Shape::wide(cells.min(turned).min(mirrored[0]).min(mirrored[1]), layout));
        }
    }

    /// Adds a kernel that is yet to be reduced.
    #[inline(never)]
    pub fn add_narrow(&self, kernel: Kernel, layout: Layout, sum: &mut Sum<Shape>) {
        let (kernel, single_moves) = kernel.reduced(self.narrow_grid(layout));
        // A lone move beside a position flips the last bit of its value, in misère play too.
        sum.add_value(Nimber(single_moves.0 as u32 % 2));
        self.add_pieces(kernel, layout, 0, sum);
    }

    /// [`Game::expand`] for a narrow shape.
    #[inline(never)]
    pub fn expand_narrow(&self, shape: &Shape, options: &mut Expansion<Self>) -> bool {
        let (layout, grid) = (shape.layout, self.narrow_grid(shape.layout));
        let euler_before = grid.euler(shape.kernel.cells).0 as i64;
        for Cover(first, second) in Covers::of(shape.kernel, grid) {
            let (kernel, single_moves) =
                shape.kernel.map(|cells| cells & !(1 << first | 1 << second)).reduced(grid);
            let parity = Nimber(single_moves.0 as u32 % 2);
            let is_wanted = if self.rule == Rule::Misere && kernel.cells != 0 {
                options.part(Shape { kernel, layout }, parity)
            } else if kernel.size() > SMALL && grid.euler(kernel.cells).0 as i64 <= euler_before {
                // A split that this test misses leaves two regions as one part: slower, never wrong.
                options.unlikely(Shape { kernel, layout }, parity);
                continue;
            } else if self.rule == Rule::Normal
                && kernel.size() <= SMALL
                && let Some(value) = self.small_regions().value(kernel, layout, grid)
            {
                options.value(value ^ parity)
            } else {
                options.sum(|sum| {
                    sum.add_value(parity);
                    self.add_pieces(kernel, layout, first, sum);
                })
            };
            if is_wanted {
                return true;
            }
        }
        false
    }

    /// Adds a reduced kernel that may have fallen apart, most likely near the bit `near`.
    #[inline(never)]
    pub fn add_pieces(&self, mut rest: Kernel, layout: Layout, near: u32, sum: &mut Sum<Shape>) {
        let grid = self.narrow_grid(layout);
        let shape = |kernel: Kernel| Shape { kernel, layout };
        if self.rule == Rule::Misere {
            return match rest.cells {
                0 => sum.add_value(self.terminal_value()),
                _ => sum.add_part(shape(rest)),
            };
        }
        while rest.cells != 0 {
            if rest.size() <= SMALL
                && let Some(value) = self.small_regions().value(rest, layout, grid)
            {
                return sum.add_value(value);
            }
            // The nearer end is likelier to lie in a small piece, which is quick to fill.
            let (low, high) = (rest.cells.first(), rest.cells.end() - 1);
            let cells = grid.piece(rest.cells, 1 << if 2 * near > low + high { high } else { low });
            let piece = rest.map(|all| all & cells);
            rest = rest.map(|all| all & !cells);
            if piece.size() <= SMALL
                && let Some(value) = self.small_regions().value(piece, layout, grid)
            {
                sum.add_value(value);
            } else {
                self.add_shape(shape(piece), sum);
            }
            if rest.size() > SMALL && grid.euler(rest.cells).0 as i64 <= 1 {
                return self.add_shape(shape(rest), sum);
            }
        }
    }

    /// Adds a narrow shape, unless copying proves that its value is 0.
    #[inline(always)]
    fn add_shape(&self, shape: Shape, sum: &mut Sum<Shape>) {
        if self.value_by_copying(&shape).is_none() {
            sum.add_part(shape);
        }
    }

    /// 0, if the shape is narrow and the second player wins it by a half turn.
    #[inline(always)]
    pub fn value_by_copying(&self, shape: &Shape) -> Option<Nimber> {
        // The cheapest signs of a kernel that is its own half-turn image, to spare the full test.
        let Kernel { cells, marked } = shape.kernel;
        let (low, high) = (cells >> (cells.first() % 64), cells << (cells.leading_zeros() % 64));
        let may_be_symmetric = (cells.count_ones() | marked.count_ones()).is_multiple_of(2)
            & (low.trailing_ones() == high.leading_ones());
        (may_be_symmetric && self.is_won_by_copying(shape)).then_some(Nimber::ZERO)
    }

    #[inline(never)]
    fn is_won_by_copying(&self, shape: &Shape) -> bool {
        if self.rule == Rule::Misere || shape.layout.is_wide() {
            return false;
        }
        let grid = self.narrow_grid(shape.layout);
        let bounds = grid.bounds(shape.kernel.cells);
        let Kernel { cells, marked } = shape.kernel.map(|cells| cells >> bounds.corner);
        grid.half_turn(cells, bounds) == cells
            && grid.half_turn(marked, bounds) == marked
            && grid.copying_wins(cells, bounds)
    }
}
