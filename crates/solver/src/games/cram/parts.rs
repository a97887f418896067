//! From free cells to the parts that the search values: reducing and splitting.

use super::game::Cram;
use super::grid::{Grid, Word, indices};
use super::kernel::Kernel;
use super::shape::{Cover, Layout, Shape};
use super::small::SMALL;
use crate::{Board, Game, Nimber, Rule, Sum};

/// The most cells that the box around a part may have.
pub(super) const MAX_BOX: usize = 128;

impl Cram {
    /// Adds the free cells of a board of at most [`MAX_BOX`] cells, cropped to them.
    pub fn add_board(&self, board: &Board, sum: &mut Sum<Shape>) {
        let mut cells = board.free_cells().map(|cell| (cell.row as u32, cell.column as u32));
        self.add_cells(&mut cells, board.rows() as u32, board.columns() as u32, sum);
    }

    #[inline(never)]
    fn add_cells(
        &self,
        cells: &mut dyn Iterator<Item = (u32, u32)>,
        height: u32,
        width: u32,
        sum: &mut Sum<Shape>,
    ) {
        let layout = Layout::of_box(height.min(width), height.max(width));
        let stride = layout.stride();
        let place = |(row, column)| {
            if width > height { column * stride + row } else { row * stride + column }
        };
        self.add_bits(cells.fold(0, |bits, cell| bits | 1 << place(cell)), layout, sum);
    }

    /// Adds free cells that lie in `layout`.
    pub fn add_bits(&self, bits: u128, layout: Layout, sum: &mut Sum<Shape>) {
        if layout.is_wide() {
            self.add_wide(bits, layout.stride(), sum);
        } else {
            let (kernel, single_moves) =
                Kernel { cells: bits as u64, marked: 0 }.reduced(self.narrow_grid(layout));
            sum.add_value(Nimber(single_moves % 2));
            self.add_pieces(kernel, layout, 0, sum);
        }
    }

    /// Adds what is left of a narrow shape without the cells of `cover`.
    #[inline(always)]
    pub fn add_remainder(&self, shape: &Shape, Cover(first, second): Cover, sum: &mut Sum<Shape>) {
        let (layout, grid) = (shape.layout, self.narrow_grid(shape.layout));
        let (kernel, single_moves) =
            shape.kernel.map(|cells| cells & !(1 << first | 1 << second)).reduced(grid);
        // A lone move beside a position flips the last bit of its value, in misère play too.
        sum.add_value(Nimber(single_moves % 2));
        if kernel.size() > SMALL {
            // A split that this test misses leaves two regions as one part: slower, never wrong.
            let euler = grid.euler_number(kernel.cells);
            if euler <= shape.euler {
                return self.add_shape(Shape { kernel, layout, euler }, sum);
            }
        } else if self.rule == Rule::Normal
            && let Some(value) = self.small_regions().recall(kernel, layout, grid)
        {
            return sum.add_value(value);
        }
        self.add_pieces(kernel, layout, first, sum);
    }

    /// Adds a reduced kernel that may have fallen apart, most likely near the bit `near`.
    #[inline(never)]
    fn add_pieces(&self, mut rest: Kernel, layout: Layout, near: u32, sum: &mut Sum<Shape>) {
        let (grid, small) = (self.narrow_grid(layout), self.small_regions());
        let shape =
            |kernel: Kernel| Shape { kernel, layout, euler: grid.euler_number(kernel.cells) };
        if self.rule == Rule::Misere {
            return match rest.cells {
                0 => sum.add_value(self.terminal_value()),
                _ => sum.add_part(shape(rest)),
            };
        }
        while rest.cells != 0 {
            // The nearer end is likelier to lie in a small piece, which is quick to fill.
            let (low, high) = (rest.cells.first(), rest.cells.end() - 1);
            let cells = grid.piece(rest.cells, 1 << if 2 * near > low + high { high } else { low });
            let piece = rest.map(|all| all & cells);
            rest = rest.map(|all| all & !cells);
            if piece.size() <= SMALL
                && let Some(value) = small.value(piece, layout, grid)
            {
                sum.add_value(value);
            } else {
                self.add_shape(shape(piece), sum);
            }
            if rest.size() > SMALL {
                if shape(rest).euler <= 1 {
                    return self.add_shape(shape(rest), sum);
                }
            } else if rest.cells != 0
                && let Some(value) = small.recall(rest, layout, grid)
            {
                return sum.add_value(value);
            }
        }
    }

    /// Adds a narrow shape, unless copying proves that its value is 0.
    #[inline(always)]
    fn add_shape(&self, shape: Shape, sum: &mut Sum<Shape>) {
        // The cheapest signs of a kernel that is its own half-turn image, to spare the full test.
        let Kernel { cells, marked } = shape.kernel;
        let (low, high) = (cells >> (cells.first() % 64), cells << (cells.leading_zeros() % 64));
        let may_be_symmetric = (cells.count_ones() | marked.count_ones()).is_multiple_of(2)
            & (low.trailing_ones() == high.leading_ones());
        if !(may_be_symmetric && self.is_won_by_copying(shape.kernel, shape.layout)) {
            sum.add_part(shape);
        }
    }

    #[inline(never)]
    fn is_won_by_copying(&self, kernel: Kernel, layout: Layout) -> bool {
        let grid = self.narrow_grid(layout);
        let bounds = grid.bounds(kernel.cells);
        let Kernel { cells, marked } = kernel.map(|cells| cells >> bounds.corner);
        self.rule == Rule::Normal
            && grid.half_turn(cells, bounds) == cells
            && grid.half_turn(marked, bounds) == marked
            && grid.copying_wins(cells, bounds)
    }

    #[inline(never)]
    pub fn add_wide(&self, cells: u128, stride: u32, sum: &mut Sum<Shape>) {
        let grid = Grid::new(stride);
        let mut rest = cells & grid.around(cells);
        if rest == 0 {
            sum.add_value(self.terminal_value());
        }
        while rest != 0 {
            let piece =
                if self.rule == Rule::Normal { grid.piece(rest, 1 << rest.first()) } else { rest };
            rest ^= piece;
            let bounds = grid.bounds(piece);
            let cells = piece >> bounds.corner;
            if bounds.height * bounds.width <= 64 {
                let mut places =
                    indices(cells).map(|at| (grid.row_of(at), at - grid.row_of(at) * stride));
                self.add_cells(&mut places, bounds.height, bounds.width, sum);
                continue;
            }
            let turned = grid.half_turn(cells, bounds);
            if !(turned == cells && self.rule == Rule::Normal && grid.copying_wins(cells, bounds)) {
                let mirrored = grid.mirror(cells, bounds).min(grid.mirror(turned, bounds));
                sum.add_part(Shape::wide(cells.min(turned).min(mirrored), stride));
            }
        }
    }
}
