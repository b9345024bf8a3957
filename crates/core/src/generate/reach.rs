//! Which levels each choice of rules reaches.

use super::compose::{self, modern};
use crate::board::Grid;
use crate::logic::Level;
use crate::rules::{Preset, Rules};

/// The levels that are made under `preset`, the easiest first. None if no grid obeys it, or too few.
///
/// A level is on offer if a puzzle of it turns up soon. The benchmark `generation` measures that.
pub fn levels(preset: Preset) -> &'static [Level] {
    let count = match preset {
        _ if !has_grid(preset) || !Preset::SIDES.contains(&preset.side) => 0,
        // Without variants, every 4x4 is easy. With them, too few others exist.
        Preset { side: 4, .. } => 1,
        _ if compose::applies(preset) => composed(preset),
        // Hardly any 6x6 needs a chain.
        Preset { side: 6, .. } => 4,
        // With so many houses, the search for chains takes seconds.
        Preset { side: 16, diagonal: true, windoku: true, .. } => 4,
        Preset { side: 16, jigsaw: true, .. } if preset.diagonal || preset.windoku => 4,
        _ => Level::ALL.len(),
    };
    &Level::ALL[..count]
}

/// The number of levels that are composed.
fn composed(preset: Preset) -> usize {
    let (is_mixed, more_houses) =
        (preset.variants().count() > 1, preset.diagonal || preset.windoku);
    match preset {
        // So few grids have these houses that boxes will not bend round them.
        Preset { side: ..=9, anti_knight: true, jigsaw: true, .. } if more_houses => 0,
        Preset { side: 6, .. } if modern(preset).count() > 2 => 2,
        Preset { side: 6, .. } if is_mixed || preset.anti_knight => 3,
        Preset { side: 6 | 12, killer: true, .. } => 4,
        Preset { side: 16, .. } if preset.killer || preset.arrow => 3,
        Preset { side: 16, .. } => 4,
        _ => Level::ALL.len(),
    }
}

/// False where a search of every grid finds none that obeys `preset`, whatever a jigsaw's regions.
pub(super) const fn has_grid(preset: Preset) -> bool {
    let Preset { side, diagonal, windoku, jigsaw, anti_knight, .. } = preset;
    match (side, anti_knight) {
        (4, true) => !diagonal,
        (6, true) => !diagonal && (jigsaw || !windoku),
        (8, true) => jigsaw || !(diagonal && windoku),
        (6, false) | (9, true) => !(diagonal && windoku),
        _ => true,
    }
}

/// The choice that makes more puzzles like the one with these `rules` and `clues`, if any does.
pub fn preset_like(rules: &Rules, clues: &Grid) -> Option<Preset> {
    let kind = rules.kind()?;
    let bare = Preset { no_givens: kind.killer && clues.filled().is_empty(), ..kind };
    [bare, kind].into_iter().find(|&preset| !levels(preset).is_empty())
}
