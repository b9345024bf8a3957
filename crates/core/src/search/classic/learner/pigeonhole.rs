//! Finding seven digits that have only six cells left, and the like.
//!
//! Clause learning needs exponential time for such a count. But the digits of a house must be
//! matched to its cells, and the rows of a digit to its columns, and a matching is quick to find
//! or refute.

use super::formula::{ALL_MEMBERS, Group, HOUSES, SIDE, Variable, bits, house_group, members};

/// Groups (the pigeons) whose members at the same bit exclude each other (a hole).
struct Table {
    first: Group,
    stride: usize,
    /// By pigeon: its hole, or 0. Kept from call to call, a matching seldom needs mending.
    holes: [u16; SIDE],
}

/// The houses with their digits as pigeons, then the digits with their rows as pigeons.
pub(super) struct Matchings(Vec<Table>);

impl Matchings {
    pub(super) fn new() -> Self {
        let table = |first, stride| Table { first, stride, holes: [0; SIDE] };
        let houses = (0..HOUSES).map(|house| table(house_group(house, 0), 1));
        let digits = (0..SIDE).map(|digit| table(house_group(0, digit), SIDE));
        Self(houses.chain(digits).collect())
    }

    /// If some pigeons have too few holes in `left`: their struck variables in the other holes, of
    /// which one would have to be true.
    pub(super) fn overcrowding(&mut self, left: &[u16]) -> Option<Vec<Variable>> {
        for table in &mut self.0 {
            let mut taken = 0;
            for pigeon in 0..SIDE {
                table.holes[pigeon] &= left[table.group(pigeon)];
                taken |= table.holes[pigeon];
            }
            for pigeon in (0..SIDE).filter(|_| taken != ALL_MEMBERS) {
                let mut tried = 0;
                if table.holes[pigeon] == 0 && !table.house(pigeon, left, &mut tried) {
                    // It and the tenants of the tried holes can go nowhere but there.
                    let crowd =
                        (0..SIDE).filter(|&at| at == pigeon || table.holes[at] & tried != 0);
                    let ways_out = |pigeon| members(table.group(pigeon), ALL_MEMBERS & !tried);
                    return Some(crowd.flat_map(ways_out).collect());
                }
            }
        }
        None
    }
}

impl Table {
    const fn group(&self, pigeon: usize) -> Group {
        self.first + self.stride * pigeon
    }

    /// Finds `pigeon` a hole, moving others on if need be.
    fn house(&mut self, pigeon: usize, left: &[u16], tried: &mut u16) -> bool {
        let open = left[self.group(pigeon)] & !*tried;
        let taken = self.holes.iter().fold(0, |taken, hole| taken | hole);
        *tried |= open;
        let hole = bits(open & !taken).next().or_else(|| {
            bits(open).find(|&hole| {
                let tenant = self.holes.iter().position(|&held| held == hole);
                tenant.is_some_and(|tenant| self.house(tenant, left, tried))
            })
        });
        hole.inspect(|&hole| self.holes[pigeon] = hole).is_some()
    }
}
