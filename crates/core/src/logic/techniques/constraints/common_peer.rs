//! A cell that sees every place for a digit in a house cannot hold it.
//!
//! Where it sees them through one other house, that is pointing or claiming. This finds the cells
//! that need a cage, a line or a chess move to see them.

use super::finding::Finding;
use crate::board::{Cell, CellSet};
use crate::logic::Technique::CommonPeer;
use crate::logic::finder::{Effect, Flow, MORE, Premises, Sink};
use crate::logic::{Position, words};
use crate::{Value, message};

pub(crate) fn find(position: &Position, sink: &mut Sink<'_>) -> Flow {
    let rules = position.rules();
    if rules.is_plain() || !sink.wants(CommonPeer.tenths()) {
        return MORE;
    }
    for &house in rules.houses() {
        for digit in position.digits_in(house.cells()) {
            let places = position.places(digit) & house.cells();
            let needs_more_than_houses =
                |&cell: &Cell| !places.is_within(CellSet::of_houses(rules.houses_of(cell)));
            let seeing = rules.common_peers(places) & position.places(digit);
            let seeing: CellSet = seeing.iter().filter(needs_more_than_houses).collect();
            if places.len() < 2 || seeing.is_empty() {
                continue;
            }
            let mut finding = Finding::new(position, CommonPeer, CommonPeer.tenths());
            (finding.cells, finding.digits, finding.houses) = (places, digit.into(), vec![house]);
            finding.effect = Effect::remove(position, digit, seeing);
            finding.premises = Premises::places(digit, [house]);
            finding.offer(sink, &|_| {
                let places = Value::CellsOf(house, places);
                vec![message!(common_peer, house, digit, places), words::seeing(position)]
            })?;
        }
    }
    MORE
}
