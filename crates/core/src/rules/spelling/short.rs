//! The shorter word that links hold, so that their QR codes stay coarse enough to print.
//!
//! Cages become a map, and a part leaves out its name if the one before has the same.

use super::{NO_REGION, Word};
use crate::board::{CellSet, MAX_SIDE};
use crate::rules::{Cage, Constraint, Rules};

/// The name of the part that holds a map of cages.
pub(super) const CAGES: &str = "cages";

impl Rules {
    /// Another word for [`from_spelling`](Self::from_spelling), never longer than
    /// [`spell`](Self::spell).
    pub(crate) fn spell_briefly(&self) -> String {
        let (mut map, mut others) = (Map::default(), Vec::new());
        for constraint in &self.setup().constraints {
            if !matches!(constraint, Constraint::Cage(cage) if map.add(*cage)) {
                others.push(constraint.spell());
            }
        }
        others.push(format!("{CAGES}-{}", map.spell(self.side())));
        let [listed, mapped] =
            [self.spell(), self.spell_with(others)].map(|it| without_repeats(&it));
        if mapped.len() < listed.len() { mapped } else { listed }
    }
}

/// A name is in lower case, so a part that starts with a capital is seen to lack one.
pub(super) fn is_nameless(part: &str) -> bool {
    part.starts_with(|first: char| first.is_ascii_uppercase())
}

fn without_repeats(word: &str) -> String {
    let mut last = "";
    let parts = word.split('.').map(|part| {
        let (name, values) = part.split_once('-').unwrap_or((part, ""));
        if std::mem::replace(&mut last, name) == name && is_nameless(values) {
            values
        } else {
            part
        }
    });
    parts.collect::<Vec<_>>().join(".")
}

/// Cages that are each in one piece and share no cell, with a letter that no neighbour has.
#[derive(Default)]
struct Map(Vec<(Cage, char)>);

impl Map {
    /// False if the map cannot hold `cage`.
    fn add(&mut self, cage: Cage) -> bool {
        let reach = cage.cells.beside(MAX_SIDE);
        let is_free =
            |letter: &char| self.0.iter().all(|it| it.1 != *letter || !it.0.cells.meets(reach));
        let fits = self.0.iter().all(|(other, _)| !other.cells.meets(cage.cells))
            && cage.cells.is_connected();
        let letter = ('A'..NO_REGION).find(is_free).filter(|_| fits);
        self.0.extend(letter.map(|letter| (cage, letter)));
        letter.is_some()
    }

    /// The letter of each cell in reading order, with a cage's sum after its first.
    fn spell(&self, side: usize) -> String {
        let spell = |cell| match self.0.iter().find(|(cage, _)| cage.cells.contains(cell)) {
            Some((cage, letter)) => {
                format!("{letter}{}", cage.sum.filter(|_| cage.cells.first() == Some(cell)).spell())
            }
            None => NO_REGION.into(),
        };
        CellSet::square(side).iter().map(spell).collect()
    }
}

/// Reads [`Map::spell`].
pub(super) fn read_cages(map: &str, side: usize) -> Option<Vec<Constraint>> {
    let is_letter = |symbol: char| symbol.is_ascii_uppercase();
    let letters: Vec<char> = map.chars().filter(|&symbol| is_letter(symbol)).collect();
    (letters.len() == side * side && is_nameless(map)).then_some(())?;
    let (mut left, mut cages) = (CellSet::square(side), Vec::new());
    for (cell, sum) in CellSet::square(side).iter().zip(map.split(is_letter).skip(1)) {
        let (letter, sum) = (letters[cell.place(side)], Word::read(sum)?);
        if letter != NO_REGION && left.contains(cell) {
            // All earlier cells with this letter are in cages, so `cell` is the first.
            let alike: CellSet =
                left.iter().filter(|it| letters[it.place(side)] == letter).collect();
            let cells = alike.first_piece();
            left -= cells;
            cages.push(Cage { cells, sum }.into());
        } else if sum.is_some() {
            return None;
        }
    }
    Some(cages)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_brief_word_reads_back() {
        for (word, brief) in [
            ("9.boxes-3.cage-AAAB-3.cage-BABB-", "9.boxes-3.cage-AAAB-3.BABB-"),
            (
                "9.boxes-3.no-ratio.no-xv.xv-AAAB-V.xv-BABB-X",
                "9.boxes-3.no-ratio.no-xv.xv-AAAB-V.BABB-X",
            ),
            (
                "4.boxes-2.cage-AAAB-3.cage-ACADBD-8.cage-BACA-4.cage-BBBC-.cage-CBDADB-9.cage-CCCD-6",
                "4.boxes-2.cages-A3AC8CC4BBCCD9A6ADDZZ",
            ),
            (
                "4.boxes-2.cage-AAAB-3.cage-AADD-5.cage-ACAD-7.cage-BABB-7.cage-BCBD-3.cage-CACB-5",
                "4.boxes-2.cage-AADD-5.cages-A3AB7BB7BA3AA5AZZZZZZ",
            ),
        ] {
            let rules = Rules::from_spelling(word).unwrap();
            assert_eq!(rules.spell_briefly(), brief);
            assert_eq!(Rules::from_spelling(brief), Ok(rules));
        }
    }

    #[test]
    fn a_map_that_makes_no_sense_is_refused() {
        for map in [
            "A3A",
            "3AAZZZZZZZZZZZZZZ",
            "A3A4ZZZZZZZZZZZZZZ",
            "AAZ3ZZZZZZZZZZZZZ",
            "AéAZZZZZZZZZZZZZZ",
        ] {
            assert!(Rules::from_spelling(&format!("4.boxes-2.cages-{map}")).is_err(), "{map}");
        }
    }
}
