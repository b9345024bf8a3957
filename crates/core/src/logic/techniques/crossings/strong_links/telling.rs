//! A chain of strong links in words, and the names of its parts.
//!
//! The argument counts, and supposes nothing. Each link needs the digit, and each joint between two
//! links can hold it only once. There is one joint fewer than links, so an end has the digit.

use super::{Chain, StrongLink};
use crate::board::CellSet;
use crate::logic::finder::{Effect, Pattern};
use crate::logic::techniques::shared::alternation;
use crate::logic::{Evidence, Link, PartName, Position, Role, Technique, words};
use crate::{Message, Value, message};

pub(super) fn evidence(chain: &Chain<'_>, position: &Position) -> Evidence {
    let (hops, count) = (chain.hops(), chain.links.len());
    let (joint, ends) = match chain.technique() {
        Technique::Skyscraper => (PartName::Base, PartName::Roof),
        Technique::TwoStringKite => (PartName::Knot, PartName::Tips),
        _ => (PartName::Joint, PartName::Ends),
    };
    // Strong and weak links take turns, and the one that closes a loop comes last.
    let lines = match has_a_name(chain) {
        true => vec![0, 1, 0, 3],
        false => (1..=2 * count).map(|link| link / 2 + 1).collect(),
    };
    let marks = |cells| position.candidates_in(cells, chain.digit.into());
    let all = CellSet::union_of(chain.links.iter().map(|link| link.cells()));
    alternation::evidence(&hops, 0, position)
        .with_houses(chain.links.iter().map(|link| link.house))
        .with_links(chain.closed.then(|| Link::weak(hops[count - 1].on, hops[0].off)))
        .in_lines(lines)
        .undirected()
        .with_part(joint, Role::Pattern, marks(all - end_cells(chain)))
        .with_part(ends, Role::Fin, marks(end_cells(chain)))
}

pub(super) fn lines(chain: &Chain<'_>, position: &Position, effect: &Effect) -> Vec<Message> {
    let (digit, count, kinds) = (chain.digit, chain.links.len(), words::kinds(position));
    let (name, cells) = (name(chain), end_cells(chain));
    let mut lines = match *chain.links {
        [first, second] if has_a_name(chain) => two_links(chain, position, [first, second]),
        _ => link_by_link(chain, position),
    };
    let digits = words::several(digit);
    if chain.closed {
        let (first, last) = (chain.links[0].from.cells, chain.links[count - 1].to.cells);
        let (shared, why) =
            (words::shared(position, first, last), words::why(position, first, last));
        lines.extend([
            message!(links_loop, name, cells, shared, why, digit),
            message!(links_loop_count, count, digit, digits),
            message!(links_loop_outcome, digit, kinds),
        ]);
    } else {
        let line = words::kind(chain.links[0].house);
        lines.extend([
            message!(links_count, name, line, count, digit, digits, cells),
            message!(links_outcome, name, cells, digit, kinds),
        ]);
    }
    lines.push(words::conclusion(effect));
    lines
}

fn has_a_name(chain: &Chain<'_>) -> bool {
    name(chain) != "chain"
}

/// The key by which the sentences select their form.
fn name(chain: &Chain<'_>) -> &'static str {
    match chain.technique() {
        Technique::Skyscraper => "skyscraper",
        Technique::TwoStringKite => "kite",
        Technique::TurbotFish => "turbot",
        _ => "chain",
    }
}

fn end_cells(chain: &Chain<'_>) -> CellSet {
    chain.links[0].from.cells | chain.links[chain.links.len() - 1].to.cells
}

fn two_links(chain: &Chain<'_>, position: &Position, mut links: [StrongLink; 2]) -> Vec<Message> {
    let (name, digit) = (name(chain), chain.digit);
    let (near, far) = (links[0].to.cells, links[1].from.cells);
    // A turbot fish is spotted from its box, and a kite is told row first.
    links.sort_by_key(|link| (link.house.kind().is_line(), link.house.index()));
    let [house, other] = links.map(|link| link.house);
    let look = match chain.technique() {
        Technique::Skyscraper => message!(links_skyscraper, house, digit),
        Technique::TwoStringKite => message!(links_kite, digit),
        _ => {
            let (kind, other_kind) = (words::kind(house), words::kind(other));
            let are_alike = kind == other_kind;
            message!(links_turbot, kind, other_kind, are_alike, digit)
        }
    };
    let places = links.map(|link| {
        message!(
            links_places,
            house = link.house,
            places = Value::CellsOf(link.house, link.cells())
        )
    });
    vec![
        Message::sentences([look].into_iter().chain(places)),
        message!(
            links_middle,
            name,
            digit,
            cells = near | far,
            shared = words::shared(position, near, far)
        ),
        message!(links_ends, name, cells = end_cells(chain)),
    ]
}

fn link_by_link(chain: &Chain<'_>, position: &Position) -> Vec<Message> {
    let (digit, count, kinds) =
        (chain.digit, chain.links.len(), words::house_kinds(position.rules()));
    let look = message!(links_chain, count, digit, kinds);
    let groups = chain.is_grouped().then(|| message!(links_groups));
    let link = |&StrongLink { house, from, to }: &StrongLink| {
        let within = |cells| Value::CellsOf(house, cells);
        match (from.cells | to.cells).len() {
            2 => message!(links_link, house, digit, places = within(from.cells | to.cells)),
            _ => message!(
                links_grouped_link,
                house,
                digit,
                from = within(from.cells),
                to = within(to.cells)
            ),
        }
    };
    let mut lines =
        vec![Message::sentences([look].into_iter().chain(groups)), link(&chain.links[0])];
    for (before, next) in chain.links.iter().zip(&chain.links[1..]) {
        let (near, far) = (before.to.cells, next.from.cells);
        let joint =
            message!(links_joint, cells = near | far, why = words::why(position, near, far));
        lines.push(Message::sentences([link(next), joint]));
    }
    lines
}
