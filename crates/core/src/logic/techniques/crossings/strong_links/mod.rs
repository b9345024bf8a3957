//! Two to four strong links of one digit, end to end: skyscrapers, kites and their longer kin.
//!
//! A house whose places for a digit fall into two groups is a strong link: if the digit is not in
//! one group, it is in the other. Where that group sees the start of another link, the argument
//! goes on. So one of the chain's two far ends has the digit.

mod telling;

use crate::Message;
use crate::board::{CellSet, Digit};
use crate::logic::finder::{Effect, Flow, MORE, Pattern, Premises, Sink};
use crate::logic::techniques::shared::alternation::{self, Hop, Reason};
use crate::logic::techniques::shared::house_order::blocks_first;
use crate::logic::{Evidence, Node, Position, Technique};
use crate::rules::{House, HouseKind, Rules};

pub(crate) fn chains<const LINKS: usize>(position: &Position, sink: &mut Sink<'_>) -> Flow {
    each_chain(position, LINKS, sink)
}

fn each_chain(position: &Position, length: usize, sink: &mut Sink<'_>) -> Flow {
    let (rules, mut links) = (position.rules(), Vec::new());
    for digit in rules.digits() {
        let places = position.places(digit);
        links.clear();
        blocks_first(rules).for_each(|house| add_links(rules, house, places, &mut links));
        links.truncate(LinkSet::BITS as usize);
        if links.len() >= 2 * length {
            Search::new(digit, places, &links, length).run(sink)?;
        }
    }
    MORE
}

/// One cell, or several that share two houses, such as a box and a line.
#[derive(Clone, Copy)]
struct End {
    cells: CellSet,
    seen_by: CellSet,
}

impl End {
    fn new(rules: &Rules, cells: CellSet) -> Self {
        Self { cells, seen_by: rules.common_peers(cells) }
    }

    fn sees(self, other: Self) -> bool {
        other.cells.is_within(self.seen_by)
    }
}

#[derive(Clone, Copy)]
struct StrongLink {
    house: House,
    from: End,
    to: End,
}

impl StrongLink {
    fn cells(self) -> CellSet {
        self.from.cells | self.to.cells
    }
}

/// Whether `cells` can be an [`End`].
fn is_end(rules: &Rules, cells: CellSet) -> bool {
    rules.common_houses(cells).nth(1).is_some()
}

/// Adds every way to split the `places` in `house` into two ends, in both directions.
fn add_links(rules: &Rules, house: House, places: CellSet, links: &mut Vec<StrongLink>) {
    let (places, known) = (places & house.cells(), links.len());
    let mut cells = places.iter();
    let (Some(first), Some(second)) = (cells.next(), cells.next()) else { return };
    let mut add = |from: CellSet| {
        let is_new = || links[known..].iter().all(|link| link.from.cells != from);
        if !from.is_empty() && is_end(rules, places - from) && is_new() {
            let (a, b) = (End::new(rules, from), End::new(rules, places - from));
            links.extend([(a, b), (b, a)].map(|(from, to)| StrongLink { house, from, to }));
        }
    };
    let in_line = first.row() == second.row() || first.col() == second.col();
    match (cells.next().is_none(), house.kind().is_line()) {
        // Two cells that a box shares with a line count as the line's link.
        (true, false) if in_line => {}
        (true, _) => add(first.into()),
        (false, true) => rules.block_of(first).into_iter().for_each(|b| add(places & b.cells())),
        (false, false) => {
            rules.rows().iter().chain(rules.columns()).for_each(|line| add(places & line.cells()));
        }
    }
}

/// Some of a digit's links, one bit each. A classic puzzle has at most 90: one split in a line and
/// three in a box, in both directions. Under other rules, any beyond these bits go unused.
type LinkSet = u128;

struct Search<'a> {
    digit: Digit,
    places: CellSet,
    links: &'a [StrongLink],
    length: usize,
    /// One for each link.
    relations: Vec<Relations>,
}

/// How a link lies to the others.
#[derive(Clone, Copy, Default)]
struct Relations {
    /// Those whose start its end sees.
    followers: LinkSet,
    /// Those with which it shares no cell.
    apart: LinkSet,
}

impl<'a> Search<'a> {
    fn new(digit: Digit, places: CellSet, links: &'a [StrongLink], length: usize) -> Self {
        let relate = |link: &StrongLink| {
            links.iter().rev().fold(
                Relations::default(),
                |Relations { followers, apart }, other| {
                    let follows = LinkSet::from(link.to.sees(other.from));
                    let is_apart = LinkSet::from(!link.cells().meets(other.cells()));
                    Relations { followers: followers << 1 | follows, apart: apart << 1 | is_apart }
                },
            )
        };
        Self { digit, places, links, length, relations: links.iter().map(relate).collect() }
    }

    fn run(&self, sink: &mut Sink<'_>) -> Flow {
        let all = LinkSet::MAX >> (LinkSet::BITS as usize - self.links.len());
        self.extend(&mut [0; 4], 0, all, all, sink)
    }

    /// Puts each of `options` at `at` of the chain. `free` links share no cell with those before.
    fn extend(
        &self,
        chain: &mut [usize; 4],
        at: usize,
        mut options: LinkSet,
        free: LinkSet,
        sink: &mut Sink<'_>,
    ) -> Flow {
        while options != 0 {
            chain[at] = options.trailing_zeros() as usize;
            options &= options - 1;
            if at + 1 < self.length {
                let Relations { followers, apart } = self.relations[chain[at]];
                self.extend(chain, at + 1, followers & apart & free, apart & free, sink)?;
            } else if chain[0] < chain[at] {
                // The other order is the same chain from its other end.
                self.offer(&chain[..self.length], sink)?;
            }
        }
        MORE
    }

    fn offer(&self, chain: &[usize], sink: &mut Sink<'_>) -> Flow {
        let links = || chain.iter().map(|&at| &self.links[at]);
        let (start, end) = (self.links[chain[0]].from, self.links[chain[self.length - 1]].to);
        let closed = end.sees(start);
        let mut victims = start.seen_by & end.seen_by;
        if closed {
            for (link, next) in links().zip(links().skip(1)) {
                victims |= link.to.seen_by & next.from.seen_by;
            }
        }
        let victims = links().fold(victims & self.places, |victims, link| victims - link.cells());
        if victims.is_empty() {
            return MORE;
        }
        let links = &links().copied().collect::<Vec<_>>();
        let found = Chain { digit: self.digit, links, closed, victims };
        if found.is_x_wing() { MORE } else { sink.offer(&found) }
    }
}

struct Chain<'a> {
    digit: Digit,
    links: &'a [StrongLink],
    /// The last end sees the first, so that every joint holds the digit.
    closed: bool,
    victims: CellSet,
}

impl Chain<'_> {
    fn is_grouped(&self) -> bool {
        self.links.iter().any(|link| link.cells().len() > 2)
    }

    fn has(&self, kind: HouseKind) -> bool {
        self.links.iter().any(|link| link.house.kind() == kind)
    }

    fn leaves_the_lines(&self) -> bool {
        self.links.iter().any(|link| !link.house.kind().is_line())
    }

    fn is_x_wing(&self) -> bool {
        self.closed && self.technique() == Technique::Skyscraper
    }

    fn hops(&self) -> Vec<Hop> {
        let node = |end: End| Node { cells: end.cells, digit: self.digit };
        let hop = |link: &StrongLink| Hop {
            off: node(link.from),
            on: node(link.to),
            reason: Reason::House(link.house),
        };
        self.links.iter().map(hop).collect()
    }
}

impl Pattern for Chain<'_> {
    fn technique(&self) -> Technique {
        match self.links.len() {
            2 if self.is_grouped() => Technique::GroupedLinks,
            2 if self.leaves_the_lines() => Technique::TurbotFish,
            2 if self.has(HouseKind::Row) && self.has(HouseKind::Column) => {
                Technique::TwoStringKite
            }
            2 => Technique::Skyscraper,
            3 => Technique::ThreeStrongLinks,
            _ => Technique::FourStrongLinks,
        }
    }

    fn tenths(&self) -> u8 {
        let plainest = match self.links.len() {
            2 => Technique::Skyscraper,
            _ => self.technique(),
        };
        let crossing = self.has(HouseKind::Row) && self.has(HouseKind::Column);
        let mixture = u8::from(crossing) + u8::from(self.leaves_the_lines());
        plainest.tenths() + if self.is_grouped() { 3 } else { mixture }
    }

    fn tie_break(&self, effect: &Effect) -> isize {
        -effect.eliminations().count().cast_signed()
    }

    fn effect(&self, position: &Position) -> Effect {
        Effect::remove(position, self.digit, self.victims)
    }

    fn premises(&self, _: &Position) -> Premises {
        alternation::premises(&self.hops())
    }

    fn evidence(&self, position: &Position) -> Evidence {
        telling::evidence(self, position)
    }

    fn lines(&self, position: &Position, effect: &Effect) -> Vec<Message> {
        telling::lines(self, position, effect)
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::{self, *};
    use crate::logic::testing::{found, sketch, text};

    fn tenths(technique: Technique, rules: &str) -> u8 {
        technique.first_step(&sketch(rules)).unwrap().rating().tenths()
    }

    #[test]
    fn skyscraper_clears_what_sees_both_tops() {
        let position = sketch("4 in c1 = 11 91; 4 in c5 = 25 95");
        assert_eq!(
            text(Skyscraper, &position),
            "Look for two columns with only two places for 4 each. In column 1 they are rows 1 and 9. \
             In column 5 they are rows 2 and 9.\n\
             Two of these places for 4 share a row, and form the base: row 9, columns 1 and 5.\n\
             The other two form the roof: row 1, column 1 and row 2, column 5.\n\
             Each column needs its 4, but the base can hold only one. So at least one roof cell is 4.\n\
             A cell that shares a row, column or box with both roof cells cannot be 4.\n\
             Remove 4 from row 1, columns 4 and 6; and row 2, columns 2 and 3."
        );
        assert!(found(Skyscraper, &sketch("4 in c1 = 11 91; 4 in c5 = 15 95")).is_empty());
    }

    #[test]
    fn the_houses_of_two_links_give_the_name() {
        assert_eq!(found(TwoStringKite, &sketch("4 in r1 = 12 17; 4 in c1 = 31 81")), ["r8c7-4"]);
        assert_eq!(found(TurbotFish, &sketch("4 in b1 = 12 31; 4 in c7 = 17 87")), ["r8c1-4"]);
        let grouped = "4 in r1 = 12 13 17; 4 in c1 = 31 81";
        assert_eq!(found(GroupedLinks, &sketch(grouped)), ["r8c7-4"]);
        assert_eq!(tenths(GroupedLinks, grouped), 43);
    }

    #[test]
    fn longer_chains_are_rated_by_their_kinds_of_house() {
        let three = "4 in r1 = 11 14; 4 in r4 = 44 47; 4 in r7 = 77 72";
        assert_eq!(found(ThreeStrongLinks, &sketch(three)), ["r2c2-4 r3c2-4 r8c1-4 r9c1-4"]);
        assert_eq!(tenths(ThreeStrongLinks, three), 54);
        let four = "4 in r1 = 11 14; 4 in r4 = 44 47; 4 in c9 = 59 79; 4 in r8 = 87 82";
        assert_eq!(found(FourStrongLinks, &sketch(four))[0], "r2c2-4 r3c2-4 r7c1-4 r9c1-4");
        let steps = FourStrongLinks.steps(&sketch(four));
        assert_eq!(steps.iter().map(|step| step.rating().tenths()).min(), Some(59));
    }
}
