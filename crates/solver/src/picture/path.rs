//! Points, rectangles and SVG path data, in whole pixels with y downwards.

use alloc::string::String;
use core::fmt::Write;

/// A place in a picture, or a step across it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Point {
    /// From the left.
    pub x: i32,
    /// From the top.
    pub y: i32,
}

impl Point {
    /// The point at these coordinates.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The point `x` to the right of this one and `y` below it.
    #[must_use]
    pub fn moved(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    /// How far it is to `other`, rounded down.
    pub fn distance(self, other: Self) -> i32 {
        let square = |length: i32| u64::from(length.unsigned_abs()).pow(2);
        (square(self.x - other.x) + square(self.y - other.y)).isqrt() as i32
    }

    /// The point that lies `step` of `steps` along the way to `other`.
    #[must_use]
    pub fn towards(self, other: Self, step: i32, steps: i32) -> Self {
        let share = |length: i32| (i64::from(length) * i64::from(step) / i64::from(steps)) as i32;
        self.moved(share(other.x - self.x), share(other.y - self.y))
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[allow(missing_docs, reason = "they are those of an SVG rect")]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// The rectangle of this size whose middle is `centre`.
    pub fn around(centre: Point, width: i32, height: i32) -> Self {
        Self { x: centre.x - width / 2, y: centre.y - height / 2, width, height }
    }

    /// Its top left corner.
    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        self.corner().moved(self.width / 2, self.height / 2)
    }

    /// It, with each side moved in.
    #[must_use]
    pub fn inset(self, by: i32) -> Self {
        let Self { x, y, width, height } = self;
        Self { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by }
    }

    /// The least rectangle that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Self { x, y, width: right - x, height: bottom - y }
    }
}

/// SVG path data. All the outlines of one role go in one path, which keeps a page of boards light.
#[derive(Clone, Debug, Default)]
pub struct Path(pub(super) String);

impl Path {
    /// Adds a command with its numbers.
    #[inline(never)]
    pub fn command(&mut self, letter: char, numbers: &[i32]) -> &mut Self {
        self.0.push(letter);
        for (index, number) in numbers.iter().enumerate() {
            if index > 0 {
                self.0.push(' ');
            }
            // Writing to a string cannot fail.
            let _ = write!(self.0, "{number}");
        }
        self
    }

    /// Adds an outline, written in relative commands, that begins at `at`.
    pub fn stamp(&mut self, at: Point, outline: &str) -> &mut Self {
        self.command('M', &[at.x, at.y]).0.push_str(outline);
        self
    }

    /// Adds a straight line.
    pub fn line(&mut self, from: Point, to: Point) -> &mut Self {
        self.command('M', &[from.x, from.y]).command('L', &[to.x, to.y])
    }

    /// Adds straight lines from each point to the next.
    pub fn through(&mut self, points: &[Point]) -> &mut Self {
        for (index, at) in points.iter().enumerate() {
            self.command(if index == 0 { 'M' } else { 'L' }, &[at.x, at.y]);
        }
        self
    }

    /// Adds a cubic Bézier curve.
    pub fn curve(&mut self, [from, one, other, to]: [Point; 4]) -> &mut Self {
        self.command('M', &[from.x, from.y]);
        self.command('C', &[one.x, one.y, other.x, other.y, to.x, to.y])
    }

    /// Adds a rectangle with corners rounded by `radius`, or by as much as fits.
    pub fn rect(&mut self, area: Rect, radius: i32) -> &mut Self {
        let r = radius.min(area.width / 2).min(area.height / 2);
        let (across, down) = (area.width - 2 * r, area.height - 2 * r);
        self.command('M', &[area.x + r, area.y]);
        let sides = [('h', across, r, r), ('v', down, -r, r), ('h', -across, -r, -r)];
        for (letter, length, x, y) in sides {
            self.command(letter, &[length]);
            if r > 0 {
                self.command('a', &[r, r, 0, 0, 1, x, y]);
            }
        }
        if r > 0 {
            self.command('v', &[-down]).command('a', &[r, r, 0, 0, 1, r, -r]);
        }
        self.command('z', &[])
    }

    /// Adds a circle.
    pub fn disc(&mut self, centre: Point, radius: i32) -> &mut Self {
        self.rect(Rect::around(centre, 2 * radius, 2 * radius), radius)
    }
}
