//! Clues that several notations state alike.

use serde_json::Value;

use super::draft::Draft;
use super::fault::Fault;
use super::json;
use crate::board::{Cell, CellSet, Digit};
use crate::rules::{LittleKiller, Quadruple, Ray, Sandwich};

/// The steps along a diagonal that rises to the right, and along one that falls.
pub(super) const RISING: [[i8; 2]; 2] = [[-1, 1], [1, -1]];
pub(super) const FALLING: [[i8; 2]; 2] = [[1, 1], [-1, -1]];
const STRAIGHT: [[i8; 2]; 4] = [[1, 0], [-1, 0], [0, 1], [0, -1]];

impl Draft {
    /// The number in a clue under `key`. Any other text, such as `<10`, needs the setter's words.
    pub(super) fn sum(&mut self, key: &str, label: &Value) -> Option<u16> {
        let sum = json::number(label).and_then(|sum| sum.try_into().ok());
        if sum.is_none() && json::is_set(label) {
            self.unread(key);
        }
        sum
    }

    /// The clue at the row and column `at`, which points by whichever of `steps` enters the grid.
    pub(super) fn little_killer(
        &mut self,
        key: &str,
        at: [isize; 2],
        steps: &[[i8; 2]],
        label: &Value,
    ) {
        if let Some(sum) = self.sum(key, label)
            && let Some(ray) = self.ray(key, at, steps)
        {
            self.add(LittleKiller { ray, sum });
        }
    }

    pub(super) fn sandwich(&mut self, key: &str, at: [isize; 2], label: &Value) {
        if let Some(sum) = self.sum(key, label)
            && let Some(ray) = self.ray(key, at, &STRAIGHT)
        {
            self.add(Sandwich { ray, sum });
        }
    }

    /// The quadruple whose top left cell is `first`.
    pub(super) fn quadruple(&mut self, first: Cell, digits: Vec<Digit>) -> Option<()> {
        first.shifted(1, 1, self.side())?;
        self.add(Quadruple { cells: CellSet::rectangle(first, 2, 2), digits });
        Some(())
    }

    /// Refuses a clue that does not stand one of `steps` outside the grid.
    fn ray(&mut self, key: &str, at: [isize; 2], steps: &[[i8; 2]]) -> Option<Ray> {
        let index = |from: isize, step: i8| {
            usize::try_from(from.checked_add(step.into())?).ok().filter(|&it| it < self.side())
        };
        let cell_after =
            |[down, right]: [i8; 2]| Cell::at(index(at[0], down)?, index(at[1], right)?);
        let is_inside = cell_after([0, 0]).is_some();
        let ray = steps.iter().find_map(|&step| Some(Ray { first: cell_after(step)?, step }));
        if is_inside || ray.is_none() {
            self.refuse(Fault::Misplaced { key: key.into(), at, is_inside });
        }
        ray
    }
}
