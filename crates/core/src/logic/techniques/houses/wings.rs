//! Wings: cells with as many candidates among them as there are cells, of which only one digit
//! could stand twice.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::logic::finder::{Effect, Flow, MORE, Pattern, Premises, Sink};
use crate::logic::techniques::shared::counting::{cells_at, digits_by_place, each_choice};
use crate::logic::{Evidence, Link, PartName, Position, Role, Technique, words};
use crate::rules::House;
use crate::{Message, message};

/// A pivot with the candidates X and Y sees two pincers, with X and Z and with Y and Z.
pub(crate) fn xy(position: &Position, sink: &mut Sink<'_>) -> Flow {
    each_small_wing(position, 2, sink)
}

/// The same, but the pivot has Z too.
pub(crate) fn xyz(position: &Position, sink: &mut Sink<'_>) -> Flow {
    each_small_wing(position, 3, sink)
}

/// The wings of `CELLS` cells, from four to seven.
pub(crate) fn large<const CELLS: usize>(position: &Position, sink: &mut Sink<'_>) -> Flow {
    each_large_wing(position, CELLS, sink)
}

fn each_small_wing(position: &Position, pivot_size: usize, sink: &mut Sink<'_>) -> Flow {
    let (digits, pairs) = (position.candidates(), position.cells_with(2));
    for pivot in position.cells_with(pivot_size) {
        let mut pincers = (pairs & position.peers(pivot)).iter();
        while let Some(first) = pincers.next() {
            for second in pincers.clone() {
                if let Some(digit) = (digits[first] & digits[second]).single()
                    && digits[pivot] - digit.into() == digits[first] ^ digits[second]
                {
                    let (pincers, pivot_has_digit) = ([first, second], pivot_size == 3);
                    sink.offer(&SmallWing { pivot, pincers, digit, pivot_has_digit })?;
                }
            }
        }
    }
    MORE
}

/// Whatever else than `digit` the pivot takes, it turns a pincer into `digit`.
struct SmallWing {
    pivot: Cell,
    pincers: [Cell; 2],
    digit: Digit,
    pivot_has_digit: bool,
}

impl SmallWing {
    fn cells(&self) -> CellSet {
        self.pincers.into_iter().chain([self.pivot]).collect()
    }

    /// Each pincer's candidate that it shares with the pivot.
    fn hinges(&self, position: &Position) -> impl Iterator<Item = Candidate> {
        position.candidates_in(
            self.cells() - self.pivot.into(),
            position.rules().digits() - self.digit.into(),
        )
    }
}

impl Pattern for SmallWing {
    fn technique(&self) -> Technique {
        if self.pivot_has_digit { Technique::XyzWing } else { Technique::XyWing }
    }

    fn effect(&self, position: &Position) -> Effect {
        Effect::remove(
            position,
            self.digit,
            position.rules().common_peers(self.cells() & position.places(self.digit)),
        )
    }

    fn premises(&self, _: &Position) -> Premises {
        Premises::cells(self.cells())
    }

    fn evidence(&self, position: &Position) -> Evidence {
        let marks = |cells| position.candidates_in(cells, position.rules().digits());
        let mut evidence = Evidence::default()
            .undirected()
            .with_part(PartName::Pivot, Role::Pattern, marks(self.pivot.into()))
            .with_part(PartName::Pincers, Role::Partner, marks(self.cells() - self.pivot.into()));
        for (line, hinge) in (2..).zip(self.hinges(position)) {
            let (start, end) =
                (Candidate { cell: self.pivot, ..hinge }, Candidate { digit: self.digit, ..hinge });
            let links = [Link::weak(start, hinge), Link::strong(hinge, end)];
            evidence = evidence.with_links(links.map(|link| link.in_line(line)));
        }
        evidence
    }

    fn lines(&self, position: &Position, effect: &Effect) -> Vec<Message> {
        let Self { pivot, digit, pivot_has_digit, .. } = *self;
        let mut lines = vec![
            message!(wing_pivot, cell = pivot, digits = position.candidates()[pivot]),
            Message::sentences([
                message!(wing_pincers, digit, pivot_has_digit),
                words::seeing(position),
            ]),
        ];
        for (at, Candidate { cell, digit: hinge }) in self.hinges(position).enumerate() {
            let why = words::why(position, pivot.into(), cell.into());
            let digits = position.candidates()[cell];
            lines.push(match at {
                0 => message!(wing_case, cell, digits, hinge, why, digit),
                _ => message!(wing_other_case, cell, digits, hinge, why, digit),
            });
        }
        lines.extend([message!(wing_outcome, digit, pivot_has_digit), words::conclusion(effect)]);
        lines
    }
}

fn each_large_wing(position: &Position, size: usize, sink: &mut Sink<'_>) -> Flow {
    let pairs = position.cells_with(2);
    let has_room = |house: &&House| (position.open() & house.cells()).len() >= size;
    for &house in position.rules().houses().iter().filter(has_room) {
        let masks = digits_by_place(position, house);
        each_choice(&masks, size - 1, (0, size), &mut |places, digits| {
            let (body, digits) = (cells_at(position, house, places), DigitSet::from_bits(digits));
            let mut tips = pairs - house.cells();
            (position.rules().digits() - digits)
                .iter()
                .for_each(|digit| tips -= position.places(digit));
            // The tips that cannot hold `digit` together with the body.
            let tied = |digit| match tips & position.places(digit) {
                none if none.is_empty() => none,
                tips => tips & position.rules().common_peers(body & position.places(digit)),
            };
            for tip in CellSet::union_of(digits.iter().map(tied)) {
                let shared = digits.iter().filter(|&digit| tied(digit).contains(tip)).collect();
                let widest = body.iter().map(|cell| position.candidates()[cell].len()).max();
                let widest = widest.unwrap_or_default();
                sink.offer(&LargeWing { house, body, digits, tip, shared, widest })?;
            }
            MORE
        })?;
    }
    MORE
}

/// Cells of one house with one candidate to spare, and a cell with two of their candidates.
struct LargeWing {
    house: House,
    body: CellSet,
    digits: DigitSet,
    tip: Cell,
    /// The tip's digits whose every place in the body sees the tip.
    shared: DigitSet,
    /// The most candidates in a cell of the body.
    widest: usize,
}

impl LargeWing {
    fn cells(&self) -> CellSet {
        self.body | self.tip.into()
    }

    /// The digits that the wing is sure to hold.
    fn certain(&self, position: &Position) -> DigitSet {
        if self.shared.len() > 1 {
            self.digits
        } else {
            position.candidates()[self.tip] - self.shared
        }
    }
}

impl Pattern for LargeWing {
    fn technique(&self) -> Technique {
        match self.digits.len() {
            4 => Technique::WxyzWing,
            5 => Technique::VwxyzWing,
            6 => Technique::UvwxyzWing,
            _ => Technique::TuvwxyzWing,
        }
    }

    /// The scale holds that the two smaller sizes are hardest to see when the widest cell has three.
    fn tenths(&self) -> u8 {
        let most: u8 = match self.digits.len() {
            4 => 1,
            5 => 2,
            _ => 0,
        };
        self.technique().tenths() + most.saturating_sub(self.widest.abs_diff(3) as u8)
    }

    fn tie_break(&self, effect: &Effect) -> isize {
        // The most eliminations, then the most shared digits, then the widest cell.
        let (gain, shared) = (effect.eliminations().count(), self.shared.len());
        -(gain * 100 + shared * 10 + self.widest).cast_signed()
    }

    fn effect(&self, position: &Position) -> Effect {
        self.certain(position).iter().fold(Effect::NONE, |effect, digit| {
            effect.and_remove(
                position,
                digit,
                position.rules().common_peers(self.cells() & position.places(digit)),
            )
        })
    }

    fn premises(&self, _: &Position) -> Premises {
        Premises::cells(self.cells())
    }

    fn evidence(&self, position: &Position) -> Evidence {
        let marks = |cells| position.candidates_in(cells, self.digits);
        Evidence::default()
            .with_houses([self.house])
            .with_part(PartName::Body, Role::Pattern, marks(self.body))
            .with_part(PartName::Tip, Role::Partner, marks(self.tip.into()))
    }

    fn lines(&self, position: &Position, effect: &Effect) -> Vec<Message> {
        let Self { house, body, digits, tip, shared, .. } = *self;
        let (case, outcome) = match self.certain(position).single() {
            Some(digit) => (
                message!(wing_tip_case, shared, digit),
                message!(wing_holds, digit, cells = self.cells() & position.places(digit)),
            ),
            None => (message!(wing_tip_either), message!(wing_holds_all, digits)),
        };
        vec![
            message!(wing_body, kind = words::kind(house), cells = body, digits),
            message!(wing_tip, house, cell = tip, digits = position.candidates()[tip]),
            Message::sentences([message!(wing_tip_sees, shared), words::seeing(position)]),
            case,
            outcome,
            words::conclusion(effect),
        ]
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::*;
    use crate::logic::testing::{found, sketch, text};

    #[test]
    fn xy_wing_clears_what_sees_both_pincers() {
        assert_eq!(
            text(XyWing, &sketch("11 = 12; 15 = 13; 51 = 23")),
            "Look for a pivot: a cell with two candidates. Here row 1, column 1 can only be 1 or 2.\n\
             Then look for its pincers: two cells that it sees, with two candidates each. Both have \
             3, and each has a different one of the pivot's candidates. (Two cells see each other \
             if they share a row, column or box.)\n\
             One of the pincers is row 1, column 5, with 1 and 3. If the pivot is 1, this cell must \
             be 3 (same row).\n\
             The other is row 5, column 1, with 2 and 3. If the pivot is 2, this cell must be 3 \
             (same column).\n\
             Either way, one of the pincers is 3. A cell that sees both pincers cannot be 3.\n\
             Remove 3 from row 5, column 5."
        );
        assert!(found(XyWing, &sketch("11 = 12; 15 = 13; 51 = 24")).is_empty());
    }

    #[test]
    fn xyz_wing_needs_the_pivot_seen_too() {
        assert_eq!(found(XyzWing, &sketch("11 = 123; 15 = 13; 22 = 23")), ["r1c2-3 r1c3-3"]);
        assert!(found(XyzWing, &sketch("11 = 123; 15 = 13; 51 = 23")).is_empty());
    }

    #[test]
    fn large_wings_of_every_size() {
        for (technique, body) in [
            (WxyzWing, "14 = 34; 15 = 24"),
            (VwxyzWing, "14 = 34; 16 = 45; 15 = 25"),
            (UvwxyzWing, "14 = 34; 16 = 45; 17 = 56; 15 = 26"),
            (TuvwxyzWing, "14 = 34; 16 = 45; 17 = 56; 18 = 67; 15 = 27"),
        ] {
            let position = sketch(&format!("11 = 13; 51 = 12; {body}"));
            assert_eq!(found(technique, &position), ["r5c5-2"], "{technique}");
        }
    }

    #[test]
    fn a_wing_tied_by_both_digits_holds_every_digit() {
        let position = sketch("11 = 123; 14 = 34; 15 = 34; 22 = 12");
        let step = WxyzWing.first_step(&position).unwrap();
        let lost = |digit| step.eliminate().iter().filter(|c| c.digit.get() == digit).count();
        assert_eq!([1, 2, 3, 4].map(lost), [7, 7, 6, 12]);
        assert_eq!(step.rating().tenths(), 56);
    }
}
