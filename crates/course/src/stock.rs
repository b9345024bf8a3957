//! The stored positions. The programs in `examples` write their files.

use ninefold_core::logic::Technique;

use crate::Specimen;

const FILES: [&str; 3] = [
    include_str!("../positions/explained.txt"),
    include_str!("../positions/alternatives.txt"),
    include_str!("../positions/variants.txt"),
];

/// The lines of `technique`.
fn lines(technique: Technique) -> impl Iterator<Item = &'static str> {
    let all = FILES.into_iter().flat_map(str::lines);
    all.filter(move |line| line.split(' ').next() == Some(technique.slug()))
}

/// The stored positions of `technique`.
pub fn specimens(technique: Technique) -> impl Iterator<Item = Specimen> {
    lines(technique).filter_map(Specimen::read)
}

pub(crate) fn has_games(technique: Technique) -> bool {
    lines(technique).any(|line| line.split(' ').nth(1) == Some("game"))
}
