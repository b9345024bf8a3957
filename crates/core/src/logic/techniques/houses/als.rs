//! ALS-XZ: two almost locked sets that are joined by a digit.

use crate::board::{CellSet, Digit, DigitSet, MAX_SIDE};
use crate::logic::finder::{Effect, Flow, MORE, Pattern, Premises, Sink};
use crate::logic::techniques::shared::almost_locked::Als;
use crate::logic::{Evidence, Link, PartName, Position, Role, Technique, words};
use crate::{Message, message};

/// Pairs of sets with a digit X that at most one of them can hold. The set that does without X
/// holds all its other digits, so a digit Z that both have is certain to be in one of them.
pub(crate) fn xz(position: &Position, sink: &mut Sink<'_>) -> Flow {
    let sets: Vec<_> = Als::all(position).into_iter().map(|als| Set::new(position, als)).collect();
    for (index, b) in sets.iter().enumerate() {
        for a in &sets[..index] {
            let shared = a.als.digits & b.als.digits;
            if shared.len() < 2 || b.als.cells.len() == 1 || a.als.cells.meets(b.als.cells) {
                continue;
            }
            let exclusive = |&x: &Digit| b.als.node(position, x).cells.is_within(a.seen(x));
            let joints: DigitSet = shared.iter().filter(exclusive).collect();
            if !joints.is_empty() {
                sink.offer(&Pair { sets: [a, b], joints })?;
            }
        }
    }
    MORE
}

/// A set, and for each digit the cells that see all its places.
struct Set {
    als: Als,
    seen: [CellSet; MAX_SIDE],
}

impl Set {
    fn new(position: &Position, als: Als) -> Self {
        let mut seen = [CellSet::EMPTY; MAX_SIDE];
        for digit in als.digits {
            seen[digit.index()] = position.rules().common_peers(als.node(position, digit).cells);
        }
        Self { als, seen }
    }

    /// The cells that see all the set's places for `digit`.
    const fn seen(&self, digit: Digit) -> CellSet {
        self.seen[digit.index()]
    }
}

/// Two sets, and the digits that at most one of them can hold.
struct Pair<'a> {
    sets: [&'a Set; 2],
    joints: DigitSet,
}

impl Pattern for Pair<'_> {
    fn technique(&self) -> Technique {
        Technique::AlsXz
    }

    fn tenths(&self) -> u8 {
        let [a, b] = self.sets.map(|set| set.als.cells.len() as u8);
        self.technique().tenths() + a + b - 3
    }

    fn effect(&self, position: &Position) -> Effect {
        let [a, b] = self.sets;
        let in_both = |effect: Effect, z| effect.and_remove(position, z, a.seen(z) & b.seen(z));
        if self.joints.len() == 1 {
            return ((a.als.digits & b.als.digits) - self.joints)
                .iter()
                .fold(Effect::NONE, in_both);
        }
        let mut effect = self.joints.iter().fold(Effect::NONE, in_both);
        for set in self.sets {
            for digit in set.als.digits - self.joints {
                effect = effect.and_remove(position, digit, set.seen(digit));
            }
        }
        effect
    }

    fn premises(&self, _: &Position) -> Premises {
        Premises::cells(self.sets[0].als.cells | self.sets[1].als.cells)
    }

    fn evidence(&self, position: &Position) -> Evidence {
        let [a, b] = self.sets.map(|set| set.als);
        let link = |x| Link::weak(a.node(position, x), b.node(position, x)).in_line(3);
        Evidence::default()
            .undirected()
            .with_part(PartName::FirstSet, Role::Pattern, position.candidates_in(a.cells, a.digits))
            .with_part(
                PartName::SecondSet,
                Role::Partner,
                position.candidates_in(b.cells, b.digits),
            )
            .with_part(
                PartName::Joint,
                Role::Fin,
                position.candidates_in(a.cells | b.cells, self.joints),
            )
            .with_links(self.joints.iter().map(link))
    }

    fn lines(&self, position: &Position, effect: &Effect) -> Vec<Message> {
        let ([a, b], joints) = (self.sets.map(|set| set.als), self.joints);
        let mut lines = vec![
            message!(als_look, kinds = words::house_kinds(position.rules())),
            message!(als_first, cells = a.cells, digits = a.digits),
            message!(als_second, cells = b.cells, digits = b.digits),
        ];
        let with_seeing = |joint| Message::sentences([joint, words::seeing(position)]);
        if let Some(joint) = joints.single() {
            lines.extend([with_seeing(message!(als_joint, joint)), message!(als_without, joint)]);
            lines.extend(effect.lost_digits().iter().map(|digit| message!(als_outcome, digit)));
        } else {
            lines.push(with_seeing(message!(als_joints, joints)));
            lines.extend([message!(als_shares), message!(als_outcomes, joints)]);
        }
        lines.push(words::conclusion(effect));
        lines
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::AlsXz;
    use crate::logic::testing::{found, sketch};

    #[test]
    fn one_of_two_joined_sets_holds_their_other_shared_digit() {
        assert_eq!(found(AlsXz, &sketch("11 = 12; 15 = 134; 55 = 23; 95 = 34")), ["r5c1-2"]);
        assert!(found(AlsXz, &sketch("11 = 12; 15 = 134; 55 = 23; 95 = 134")).is_empty());
    }

    #[test]
    fn two_joints_lock_both_sets() {
        // The sets are row 1 and row 5 of these cells, joined by 1 and by 2.
        let position = sketch("11 = 13; 15 = 23; 51 = 14; 55 = 24");
        let all_four = ["r1c9-3", "r5c9-4", "r9c1-1", "r9c5-2"];
        let results = found(AlsXz, &position);
        assert!(results.iter().any(|result| all_four.iter().all(|gone| result.contains(gone))));
    }
}
