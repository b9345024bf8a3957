//! The death blossom: a cell, the stem, with an almost locked set, a petal, for each candidate.
//!
//! Whichever digit the stem takes, one petal loses it and holds all its others. So a digit that
//! all petals have is in one of them.

use super::web::Web;
use crate::board::{Candidate, Cell, CellSet, Digit, MAX_SIDE};
use crate::logic::finder::{Effect, Flow, MORE, Pattern, Premises, Sink};
use crate::logic::techniques::shared::almost_locked::Als;
use crate::logic::{Evidence, Link, PartName, Position, Role, Technique, words};
use crate::{Message, message};

/// For each candidate that might go and each stem, offers the blossom with the smallest petals.
pub(crate) fn find(position: &Position, sink: &mut Sink<'_>) -> Flow {
    let web = &Web::new(position);
    for target in position.candidates().iter() {
        let sets: Vec<_> = (0..web.sets.len()).filter(|&set| web.loses_to(set, target)).collect();
        // For each digit, the cells at which it would deprive one of those sets.
        let mut reach = [CellSet::EMPTY; MAX_SIDE];
        for &set in &sets {
            for digit in web.sets[set].als.digits - target.digit.into() {
                reach[digit.index()] |= web.seen(set, digit);
            }
        }
        let unfit =
            position.rules().digits().iter().map(|it| position.places(it) - reach[it.index()]);
        for stem in unfit.fold(position.open(), |stems, unfit| stems - unfit) {
            let petal = |digit| {
                let set =
                    sets.iter().find(|&&set| web.loses_to(set, Candidate { cell: stem, digit }));
                Some((digit, *set?))
            };
            let petals: Vec<_> = position.candidates()[stem].iter().filter_map(petal).collect();
            // One petal makes an ALS-XZ, and two of one cell each an XY-wing.
            let cells = CellSet::union_of(petals.iter().map(|it| web.sets[it.1].als.cells));
            if cells.len() > 2 && petals.iter().any(|petal| petal.1 != petals[0].1) {
                sink.offer(&Blossom { web, stem, digit: target.digit, petals, cells })?;
            }
        }
    }
    MORE
}

struct Blossom<'a> {
    web: &'a Web,
    stem: Cell,
    /// A digit that all petals have.
    digit: Digit,
    /// Each candidate of the stem, with its petal.
    petals: Vec<(Digit, usize)>,
    /// Those of all petals.
    cells: CellSet,
}

impl Blossom<'_> {
    fn petals(&self) -> impl Iterator<Item = (Digit, Als)> {
        self.petals.iter().map(|&(digit, set)| (digit, self.web.sets[set].als))
    }
}

impl Pattern for Blossom<'_> {
    fn technique(&self) -> Technique {
        Technique::DeathBlossom
    }

    fn tenths(&self) -> u8 {
        self.technique().tenths() + (self.cells.len() - 3) as u8 / 2
    }

    fn effect(&self, position: &Position) -> Effect {
        let sets: Vec<_> = self.petals.iter().map(|petal| petal.1).collect();
        self.web.one_holds(position, &sets, position.candidates()[self.stem])
    }

    fn premises(&self, _: &Position) -> Premises {
        Premises::cells(self.cells | self.stem.into())
    }

    fn evidence(&self, position: &Position) -> Evidence {
        let marks = |cells| position.candidates_in(cells, position.rules().digits());
        let links = self.petals().zip(1..).flat_map(|((digit, petal), line)| {
            let [lost, held] = [digit, self.digit].map(|digit| petal.node(position, digit));
            let case = Candidate { cell: self.stem, digit };
            [Link::weak(case, lost), Link::strong(lost, held)].map(|link| link.in_line(line))
        });
        Evidence::default()
            .with_part(PartName::Stem, Role::Pattern, marks(self.stem.into()))
            .with_part(PartName::Petals, Role::Partner, marks(self.cells))
            .with_links(links)
    }

    fn lines(&self, position: &Position, effect: &Effect) -> Vec<Message> {
        let (stem, held) = (self.stem, self.digit);
        let mut lines = vec![message!(blossom_stem, stem, digits = position.candidates()[stem])];
        lines.extend(self.petals().map(|(lost, petal)| {
            let why = words::why(position, stem.into(), petal.node(position, lost).cells);
            message!(blossom_petal, lost, cells = petal.cells, digits = petal.digits, held, why)
        }));
        let others = effect.lost_digits() - held.into();
        let alike = (!others.is_empty()).then(|| message!(sets_alike, digits = others));
        let outcome = message!(blossom_outcome, digit = held, kinds = words::kinds(position));
        lines.push(Message::sentences([outcome].into_iter().chain(alike)));
        lines.push(words::conclusion(effect));
        lines
    }
}
