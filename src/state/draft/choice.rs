//! The rules that the user has picked, with a jigsaw's regions as far as they are painted. They are
//! a puzzle's frame: its cages, lines and dots are part of its text.

use ninefold_core::rules::{Blocks, DisjointGroups, Setup};
use ninefold_core::{CellSet, Digit, Grid, Message, Preset, Rules, message};

use super::switch::{self, Switch};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    preset: Preset,
    /// The number of each cell's region. They are kept while the preset is no jigsaw.
    regions: Grid,
    /// Those of a preset that is no jigsaw: the usual boxes, none, or what a text has brought.
    blocks: Blocks,
    /// Those that add a constraint.
    switches: Vec<Switch>,
    /// They lack the regions that do not have the right size.
    rules: Rules,
}

impl Default for Choice {
    fn default() -> Self {
        Self::new(Preset::CLASSIC, Grid::empty(9))
    }
}

impl Choice {
    /// `regions` must be of the preset's side.
    pub(super) fn new(preset: Preset, regions: Grid) -> Self {
        let blocks = Blocks::usual(preset.side);
        Self { preset, regions, blocks, switches: Vec::new(), rules: Rules::default() }.derived()
    }

    /// With the rules that its other fields give.
    fn derived(self) -> Self {
        let side = self.preset.side;
        let whole = self.regions.cells_by_digit().into_iter().filter(|it| it.len() == side);
        let blocks =
            if self.preset.jigsaw { Blocks::Regions(whole.collect()) } else { self.blocks.clone() };
        let frame = Setup { blocks, ..self.preset.setup() };
        let switched = self.switches.iter().filter_map(|it| it.constraint());
        let mut setup = switched.fold(frame, Setup::with);
        let rules = Rules::new(setup.clone()).unwrap_or_else(|_| {
            // Disjoint groups wait for the last region, and for regions that are not just the rows
            // or the columns.
            setup.constraints.retain(|it| *it != DisjointGroups.into());
            Rules::new(setup).expect("a preset is sound, and whole regions do not overlap")
        });
        Self { rules, ..self }
    }

    /// The choice that gives `rules`, if there is one.
    pub fn of(rules: &Rules) -> Option<Self> {
        Some(Self::frame_of(rules)).filter(|choice| choice.gives(rules))
    }

    /// `rules` without their drawing.
    pub(super) fn frame_of(rules: &Rules) -> Self {
        let ((preset, switches), mut regions) = (switch::picked(rules), rules.empty_grid());
        for (number, block) in rules.digits().iter().zip(rules.blocks()).filter(|_| preset.jigsaw) {
            block.cells().iter().for_each(|cell| regions.set(cell, Some(number)));
        }
        let blocks = match preset.jigsaw {
            true => Blocks::usual(preset.side),
            false => rules.setup().blocks.clone(),
        };
        Self { preset, regions, blocks, switches, rules: rules.clone() }.derived()
    }

    /// Whether `rules` are these, but for a drawing.
    pub(super) fn frames(&self, rules: &Rules) -> bool {
        let has_blocks = self.rules.setup().blocks == rules.setup().blocks;
        self.rules == *rules || (has_blocks && switch::picked(&self.rules) == switch::picked(rules))
    }

    /// Whether it says all of `rules`, so that a plain grid will do for their text.
    pub(super) fn gives(&self, rules: &Rules) -> bool {
        let side = self.preset.side;
        let has_usual_blocks = self.blocks == Blocks::usual(side) || self.lacks_boxes();
        self.rules == *rules && has_usual_blocks && Preset::SIDES.contains(&side)
    }

    /// These rules with the drawing of `others`, which stay if the two together are too many.
    pub(super) fn with_drawing_of(&self, others: &Rules) -> Rules {
        let setup =
            switch::drawing(others).into_iter().fold(self.rules.setup().clone(), Setup::with);
        Rules::new(setup).unwrap_or_else(|_| others.clone())
    }

    /// Reads what [`to_text`](Self::to_text) wrote.
    pub fn from_text(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let preset: Preset = words.next()?.parse().ok()?;
        let regions = words.next()?.parse().ok().filter(|it: &Grid| it.side() == preset.side)?;
        words.try_fold(Self::new(preset, regions), |choice, word| {
            Some(choice.switched(Switch::ALL.into_iter().find(|it| it.word() == word)?, true))
        })
    }

    pub fn to_text(&self) -> String {
        let switches = Switch::ALL.into_iter().filter(|&it| self.has(it));
        switches
            .fold(format!("{} {}", self.preset, self.regions), |text, it| text + " " + it.word())
    }

    /// The switches stay, and at the same size so do the regions.
    #[must_use]
    pub(super) fn with_preset(&self, preset: Preset) -> Self {
        if preset.side == self.preset.side {
            return Self { preset, ..self.clone() }.derived();
        }
        let blocks =
            if self.lacks_boxes() { self.blocks.clone() } else { Blocks::usual(preset.side) };
        Self { preset, regions: Grid::empty(preset.side), blocks, ..self.clone() }.derived()
    }

    pub fn has(&self, switch: Switch) -> bool {
        match switch {
            Switch::NoBoxes => self.lacks_boxes() && !self.preset.jigsaw,
            _ => self.switches.contains(&switch),
        }
    }

    /// A grid without boxes has no regions and no disjoint groups, so the later choice wins.
    #[must_use]
    pub(super) fn switched(&self, switch: Switch, is_on: bool) -> Self {
        let (mut next, usual) = (self.clone(), Blocks::usual(self.preset.side));
        let stays = |it: &Switch| if *it == switch { is_on } else { self.has(*it) };
        next.switches = Switch::ALL.into_iter().filter(stays).collect();
        next.switches.retain(|it| it.constraint().is_some());
        match (switch, is_on) {
            (Switch::NoBoxes, true) => {
                next.switches.retain(|&it| it != Switch::DisjointGroups);
                (next.blocks, next.preset.jigsaw) = (Blocks::Regions(Vec::new()), false);
            }
            (Switch::NoBoxes, false) => next.blocks = usual,
            (Switch::DisjointGroups, true) if self.lacks_boxes() => next.blocks = usual,
            _ => {}
        }
        next.derived()
    }

    fn lacks_boxes(&self) -> bool {
        self.blocks == Blocks::Regions(Vec::new())
    }

    pub fn preset(&self) -> Preset {
        self.preset
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn regions(&self) -> &Grid {
        &self.regions
    }

    pub fn region(&self, number: Digit) -> CellSet {
        self.regions.cells_by_digit()[number.index()]
    }

    /// With `cells` in the region `number`, or in none. A last empty region takes the cells left.
    #[must_use]
    pub(super) fn painted(&self, cells: CellSet, number: Option<Digit>) -> Self {
        let fill = |grid: Grid, cells: CellSet, number| {
            cells.iter().fold(grid, |grid, cell| grid.with(cell, number))
        };
        let with = |regions| Self { regions, ..self.clone() }.derived();
        let painted = with(fill(self.regions, cells, number));
        match painted.wrong_regions().collect::<Vec<_>>()[..] {
            [(last, 0)] if number.is_some() => {
                with(fill(painted.regions, painted.regions.open(), Some(last)))
            }
            _ => painted,
        }
    }

    /// The regions that do not have the right size, each with the size that it has.
    pub(super) fn wrong_regions(&self) -> impl Iterator<Item = (Digit, usize)> {
        let sizes = self.rules.digits().iter().zip(self.regions.cells_by_digit().map(CellSet::len));
        sizes.filter(|&(_, size)| self.preset.jigsaw && size != self.preset.side)
    }

    /// What is wrong with the regions: first one that is too large, then one that is begun.
    pub fn fault(&self) -> Option<Message> {
        let side = self.preset.side;
        let (number, count) =
            self.wrong_regions().min_by_key(|&(_, size)| (size < side, size == 0))?;
        Some(message!(regions_wrong_size, number, count, side))
    }
}
