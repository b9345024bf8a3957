//! Tells the clues from the player's digits, over the whole picture.
//!
//! The network and `hand` tell type from handwriting. Digits in type are then put into groups that
//! look alike, and one group is the clues: the plainest, unless only another is a puzzle.

mod hand;
mod look;

use look::{Look, distance};

use crate::classify::Odds;
use crate::cut::{self, Cell};
use crate::decide::is_proper;
use crate::picture::brightness;
use crate::{quantile, ranking};

/// Log-odds of being a clue: beyond the reach of the search, and such as to be marked as doubtful.
const CERTAIN: f32 = 9.0;
const UNSURE: f32 = 1.0;
/// With fewer digits in type, the puzzle itself was written by hand, or in a font that looks so.
const FEWEST_IN_TYPE: usize = 8;
/// A group of clues has at least 17, less those that a highlight has recoloured.
const FEWEST_CLUES: usize = 13;

/// For each cell, the log-odds that its digit, if it has one, is a clue.
pub(crate) fn clue_odds(cells: &[Cell], odds: &[Odds; 81]) -> [f32; 81] {
    let page = Page {
        cells,
        looks: cells.iter().map(Look::of).collect(),
        digits: odds.map(|odds| odds.best()),
        is_screenshot: cut::is_screenshot(cells),
    };
    let mut result = page.type_odds(odds);
    let typed: Vec<usize> = page.filled().filter(|&index| result[index] > 0.0).collect();
    let groups = groups(&typed, |a, b| page.looks[a].is_like(&page.looks[b], page.is_screenshot));
    for group in page.likeliest_clues_first(&groups).skip(1) {
        let odds = match group.len() {
            _ if page.is_highlight(group) => -UNSURE,
            ..FEWEST_CLUES => -CERTAIN / 2.0,
            _ => -CERTAIN,
        };
        group.iter().for_each(|&index| result[index] = odds);
    }
    // Some apps write all digits alike, and shade the cells of the clues.
    if page.is_screenshot && groups.len() == 1 {
        let (shaded, plain): (Vec<_>, Vec<_>) = typed.iter().partition(|&&it| page.is_shaded(it));
        if page.is_puzzle(&shaded) {
            plain.into_iter().for_each(|index| result[index] = -CERTAIN);
        }
    }
    result
}

/// What is known of the 81 cells, which are named by their indices.
struct Page<'a> {
    cells: &'a [Cell],
    looks: Vec<Look>,
    /// The likeliest digits, with 0 for none.
    digits: [u8; 81],
    is_screenshot: bool,
}

impl Page<'_> {
    fn filled(&self) -> impl Iterator<Item = usize> {
        (0..81).filter(|&index| self.digits[index] != 0)
    }

    /// For each cell, the log-odds that its digit is in type and not written by hand.
    fn type_odds(&self, odds: &[Odds; 81]) -> [f32; 81] {
        let mut in_type = odds.map(|odds| -odds.handwritten);
        if self.filled().filter(|&index| in_type[index] > 1.0).count() < FEWEST_IN_TYPE {
            return [CERTAIN; 81];
        }
        // In a screenshot the player's digits are in type too, and may outnumber the clues.
        let least = if self.is_screenshot { 0.0 } else { -CERTAIN };
        let evidence = hand::evidence(self.cells, &self.looks, &self.digits, &in_type);
        self.filled().for_each(|index| in_type[index] += evidence[index].max(least));
        // Where a hand has written, what looks far less like type than the clues do is its work.
        if !self.is_screenshot && self.filled().any(|index| in_type[index] < -CERTAIN / 2.0) {
            let usual = quantile(self.filled().map(|it| in_type[it]).filter(|&it| it > 0.0), 0.5);
            self.filled().for_each(|index| in_type[index] -= 0.25 * usual);
        }
        in_type
    }

    /// Large groups come before small ones, and of the large a puzzle comes before the plainest.
    fn likeliest_clues_first<'a>(
        &self,
        groups: &'a [Vec<usize>],
    ) -> impl Iterator<Item = &'a Vec<usize>> {
        let highlighted: Vec<usize> =
            groups.iter().filter(|it| self.is_highlight(it)).flatten().copied().collect();
        let merit = |group: &Vec<usize>| {
            if group.len() < FEWEST_CLUES {
                return group.len() as f32 - 1e4;
            }
            let widened = [&group[..], &highlighted].concat();
            let bonus = if self.is_puzzle(group) || self.is_puzzle(&widened) { 1e3 } else { 0.0 };
            quantile(group.iter().map(|&it| self.looks[it].plainness()), 0.5) + bonus
        };
        let merits: Vec<f32> = groups.iter().map(merit).collect();
        ranking(&merits).into_iter().map(|index| &groups[index])
    }

    /// Apps recolour every instance of the selected digit, whoever wrote it.
    fn is_highlight(&self, group: &[usize]) -> bool {
        let usual_paper = quantile(self.cells.iter().map(|cell| brightness(cell.paper)), 0.5);
        let stands_out = |it: usize| (brightness(self.cells[it].paper) - usual_paper).abs() > 20.0;
        let is_one_digit = group.iter().all(|&it| self.digits[it] == self.digits[group[0]]);
        is_one_digit && (group.len() > 2 || group.iter().copied().all(stands_out))
    }

    /// Whether no empty cell has the paper of this one.
    fn is_shaded(&self, index: usize) -> bool {
        let is_alike =
            |it: usize| distance(self.cells[it].paper, self.cells[index].paper, 1.0) < 4.0;
        !(0..81).any(|it| self.digits[it] == 0 && is_alike(it))
    }

    fn is_puzzle(&self, group: &[usize]) -> bool {
        let mut clues = [0; 81];
        group.iter().for_each(|&index| clues[index] = self.digits[index]);
        is_proper(&clues)
    }
}

/// Parts `members` so that a chain of likenesses joins any two of a group. Light that changes
/// gradually across a page thus splits nothing.
fn groups(members: &[usize], alike: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for &member in members {
        let joined = groups.extract_if(.., |group| group.iter().any(|&it| alike(member, it)));
        let group = joined.flatten().chain([member]).collect();
        groups.push(group);
    }
    groups
}
