//! A step in Eureka notation, as the forums write it: `(1=2)r1c1 - (2=1)r1c5 => r1c9<>1`.
//!
//! `=` is a strong link and `-` a weak one. A fish is its bases, a backslash and its covers, and
//! any other pattern is a list of its candidates. All is read from the step's evidence, so that a
//! new technique has a notation without a line of its own.

mod chain;
mod names;
mod wing;

use self::chain::Chain;
use self::names::{Names, digits, joined};
use super::Technique::*;
use super::techniques::Als;
use super::{Link, Position, Role, Step};
use crate::board::{Candidate, CellSet};

/// The notation of `step`, which applies at `position`. A single has only its result, and so has a
/// net of forcing chains, which no line of links can hold.
pub fn eureka(step: &Step, position: &Position) -> String {
    let writer = Writer { step, position, names: Names(position.rules().side()) };
    let reason = match step.technique() {
        FullHouse | HiddenSingle | NakedSingle | Nishio => None,
        technique if technique.tenths() >= DynamicChain.tenths() => None,
        Pointing | Claiming | XWing | Swordfish | Jellyfish | FinnedXWing | FinnedSwordfish
        | FinnedJellyfish | SashimiXWing | SashimiSwordfish | SashimiJellyfish | FrankenFish
        | MutantFish => Some(writer.fish()),
        XyWing => wing::write(step, position, 3),
        XyzWing | WxyzWing | VwxyzWing | UvwxyzWing | TuvwxyzWing | AlsXz => {
            wing::write(step, position, 2).or_else(|| Some(writer.candidates()))
        }
        CellChains | RegionChains | DeathBlossom => Some(writer.branches()),
        SimpleColouring | MultiColouring | RemotePairs | HiddenRectangle => {
            Some(writer.candidates())
        }
        _ => writer.chain().or_else(|| Some(writer.candidates())),
    };
    joined(reason.into_iter().chain([writer.names.result(step)]), " => ")
}

/// The notation of links that a player drew in a grid of `side`, each with whether it is strong.
/// Their order and direction do not matter. Each chain among them has a line.
pub fn eureka_of_links(side: usize, links: &[(Candidate, Candidate, bool)]) -> String {
    let link =
        |from, to, strong| if strong { Link::strong(from, to) } else { Link::weak(from, to) };
    let (mut left, mut lines) = (links.to_vec(), Vec::new());
    while let Some(&(first, ..)) = left.first() {
        let is_loose =
            |end: &Candidate| left.iter().filter(|it| it.0 == *end || it.1 == *end).count() == 1;
        let mut end = left.iter().flat_map(|it| [it.0, it.1]).find(is_loose).unwrap_or(first);
        let mut chain = Chain(Vec::new());
        while let Some(at) = left.iter().position(|it| it.0 == end || it.1 == end) {
            let (a, b, strong) = left.remove(at);
            let next = if a == end { b } else { a };
            chain.0.push(link(end, next, strong));
            end = next;
        }
        lines.push(chain.write(Names(side), &|_| None));
    }
    lines.join("\n")
}

struct Writer<'a> {
    step: &'a Step,
    position: &'a Position,
    names: Names,
}

impl Writer<'_> {
    fn marked(&self, role: Role) -> impl Iterator<Item = Candidate> {
        self.step.evidence().marks().iter().filter(move |mark| mark.1 == role).map(|mark| mark.0)
    }

    /// `(4)r15\c17 fr5c8`.
    fn fish(&self) -> String {
        let (evidence, names) = (self.step.evidence(), self.names);
        let [bases, covers] = [evidence.houses(), evidence.covers()].map(|it| names.houses(it));
        let fins: CellSet = self.marked(Role::Fin).map(|fin| fin.cell).collect();
        let fins = if fins.is_empty() { String::new() } else { format!(" f{}", names.cells(fins)) };
        format!("({}){bases}\\{covers}{fins}", digits(evidence.digits()))
    }

    /// The candidates of each role: `(12)r14c12 / (7)r4c2`.
    fn candidates(&self) -> String {
        let mut roles = Vec::new();
        for &(_, role) in self.step.evidence().marks() {
            roles.extend((!roles.contains(&role)).then_some(role));
        }
        let group = |role| {
            let cells = self.names.cells(self.marked(role).map(|it| it.cell).collect());
            format!("({}){cells}", digits(self.marked(role).map(|it| it.digit).collect()))
        };
        let mut groups: Vec<_> = roles.into_iter().map(group).collect();
        groups.dedup();
        groups.join(" / ")
    }

    /// Its links, if they make one chain.
    fn chain(&self) -> Option<String> {
        match &Chain::runs(self.step.evidence().links())[..] {
            [chain] => Some(self.write(chain)),
            _ => None,
        }
    }

    /// A chain for each case, one of which must hold.
    fn branches(&self) -> String {
        let links = self.step.evidence().links();
        let mut chains = Chain::runs(links);
        let mut alone = Vec::new();
        if self.step.technique() != DeathBlossom {
            chains.iter_mut().for_each(|chain| chain.go_on(links));
            // A case that is the conclusion itself has no link.
            let is_linked = |it: Candidate| {
                links.iter().any(|link| [link.from(), link.to()].contains(&it.into()))
            };
            alone.extend(self.marked(Role::On).filter(|&it| !is_linked(it)));
        }
        let name = |it: &Candidate| format!("({}){}", it.digit, self.names.cells(it.cell.into()));
        joined(chains.iter().map(|chain| self.write(chain)).chain(alone.iter().map(name)), " || ")
    }

    fn write(&self, chain: &Chain) -> String {
        let sets = if chain.0.iter().any(|&link| self.crosses_a_set(link)) {
            Als::within(self.position, self.step.evidence().cells())
        } else {
            Vec::new()
        };
        chain.write(self.names, &|link| {
            let has_both_ends = |set: &Als| {
                [link.from(), link.to()]
                    .iter()
                    .all(|&end| set.node(self.position, end.digit) == end)
            };
            sets.iter().copied().find(has_both_ends).filter(|_| self.crosses_a_set(link))
        })
    }

    /// Whether `link` is strong between two digits that are not just the two candidates of a cell.
    fn crosses_a_set(&self, link: Link) -> bool {
        let cell = (link.from().cells | link.to().cells).single();
        link.is_strong()
            && link.from().digit != link.to().digit
            && cell.is_none_or(|cell| self.position.candidates()[cell].len() > 2)
    }
}
