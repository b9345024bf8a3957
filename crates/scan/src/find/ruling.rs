//! Which sides of a traced mesh are really ruled, and whether they make a 9x9 grid.

use std::array;
use std::ops::Range;

use super::trace::{Side, Traced};
use crate::{Cause, quantile};

/// Columns, and rows.
pub(super) type Area = [Range<usize>; 2];

/// The least contrast of a line, and its least share of the contrast of the others.
const FAINTEST: f32 = 0.005;
const FAINTEST_SHARE: f32 = 0.25;
/// What a side outside the picture counts for, where a ruled one counts for 1.
const UNSEEN: f32 = 0.4;

pub(super) struct Ruling<'a> {
    traced: &'a Traced,
    threshold: f32,
}

impl<'a> Ruling<'a> {
    /// Takes the lines within `sample` as typical.
    pub(super) fn new(traced: &'a Traced, sample: &Area) -> Self {
        let ruling = Self { traced, threshold: 0.0 };
        let typical = quantile(ruling.inner(sample).flatten().map(|side| side.contrast), 0.5);
        Self { traced, threshold: FAINTEST.max(FAINTEST_SHARE * typical) }
    }

    fn inner(&self, area: &Area) -> impl Iterator<Item = Option<Side>> {
        (0..2).flat_map(move |axis| {
            let lines = &self.traced.lines[axis][area[axis].start + 1..area[axis].end];
            lines.iter().flat_map(move |line| &line[area[1 - axis].clone()]).copied()
        })
    }

    fn worth(&self, side: Option<Side>) -> f32 {
        side.map_or(UNSEEN, |side| f32::from(side.contrast > self.threshold))
    }

    /// The share of the sides within `area` that are ruled.
    pub(super) fn share(&self, area: &Area) -> f32 {
        self.inner(area).map(|side| self.worth(side)).sum::<f32>() / self.inner(area).count() as f32
    }

    /// Whether this line is drawn for most of its length.
    pub(super) fn is_drawn(&self, axis: usize, line: usize) -> bool {
        let sides = &self.traced.lines[axis][line];
        let drawn = sides.iter().flatten().filter(|side| side.throughout > self.threshold);
        3 * drawn.count() >= 2 * sides.len()
    }

    /// The nodes at which four ruled sides meet.
    pub(super) fn crossings(&self) -> impl Iterator<Item = (usize, usize)> {
        let [columns, rows] = self.traced.mesh.size;
        let nodes = (1..rows).flat_map(move |row| (1..columns).map(move |column| (column, row)));
        nodes.filter(|&(x, y)| self.share(&[x - 1..x + 1, y - 1..y + 1]) == 1.0)
    }

    /// The ruled area around `start`. A column belongs to it if the lines between rows run through
    /// that column, and so a frame or a rule beside the grid does not.
    pub(super) fn extent(&self, start: &Area) -> Area {
        let mut area = start.clone();
        for axis in [0, 1, 0, 1] {
            let through =
                &self.traced.lines[1 - axis][area[1 - axis].start + 1..area[1 - axis].end];
            let (mut start, mut sum, mut best) = (0, 0.0, 0.0);
            for strip in 0..self.traced.mesh.size[axis] {
                sum += through.iter().map(|line| self.worth(line[strip]) - 0.55).sum::<f32>();
                if sum <= 0.0 {
                    (start, sum) = (strip + 1, 0.0);
                } else if sum > best {
                    (area[axis], best) = (start..strip + 1, sum);
                }
            }
        }
        area
    }

    /// The nine columns and rows that are ruled most like a Sudoku.
    pub(super) fn best_window(&self) -> Area {
        let merit = |window: &Area| {
            let per_axis = |axis: usize| {
                let border = [window[axis].start, window[axis].end]
                    .map(|line| &self.traced.lines[axis][line][window[1 - axis].clone()]);
                let ruled: f32 = border.into_iter().flatten().map(|&side| self.worth(side)).sum();
                0.3 * ruled + 6.0 * self.boxiness(window, axis)
            };
            144.0 * self.share(window) + per_axis(0) + per_axis(1)
        };
        let [columns, rows] = self.traced.mesh.size;
        let windows = (9..=rows).flat_map(|y| (9..=columns).map(move |x| [x - 9..x, y - 9..y]));
        let rated = windows.map(|window| (merit(&window), window));
        rated.max_by(|a, b| a.0.total_cmp(&b.0)).map_or([0..9, 0..9], |best| best.1)
    }

    /// From -1 to 1, and positive if the third and sixth lines are heavier than all between.
    fn boxiness(&self, window: &Area, axis: usize) -> f32 {
        let [a, b, third, c, d, sixth, e, f] = array::from_fn(|index| {
            let line = &self.traced.lines[axis][window[axis].start + 1 + index];
            line[window[1 - axis].clone()].iter().flatten().map(|side| side.heft).sum::<f32>()
        });
        let (heavy, light) = (third.min(sixth), [a, b, c, d, e, f].into_iter().fold(0.0, f32::max));
        (heavy - light) / (heavy + light + f32::EPSILON)
    }

    /// Whether the ruled area `extent` holds a Sudoku at `window`.
    pub(super) fn judge(&self, extent: &Area, window: &Area, in_view: bool) -> Result<(), Cause> {
        let [columns, rows] = [extent[0].len(), extent[1].len()];
        let (short, long) = (columns.min(rows), columns.max(rows));
        let has_boxes = (0..2).all(|axis| self.boxiness(window, axis) > 0.04);
        if short < 4 || self.share(extent) < 0.7 {
            return Err(Cause::NoGrid);
        }
        match (short, long) {
            // Squared paper, a row of keys or the next puzzle can carry the lines on.
            (9.., _) if has_boxes && in_view => Ok(()),
            (12, 12) | (16, 16) | (4, 4) | (6, 6) => Err(Cause::OtherSize(long)),
            (10.., _) | (_, 12..) if !has_boxes => Err(Cause::Larger),
            _ if !in_view && (short, long) != (8, 8) => Err(Cause::CutOff),
            // Glare can hide a row or two.
            (7.., 9..) if self.share(window) > 0.7 => Ok(()),
            (8, 8) if has_boxes && in_view => Ok(()),
            (8, 8) if has_boxes => Err(Cause::CutOff),
            _ if short == long => Err(Cause::OtherSize(long)),
            _ => Err(Cause::NoGrid),
        }
    }
}
