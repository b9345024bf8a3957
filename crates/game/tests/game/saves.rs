use ninefold_core::logic::Level;
use ninefold_game::Difficulty;
use ninefold_game::save::{self, SaveError, Saved};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::*;

/// `text` with one line replaced and the checksum made right, as by a faulty program.
fn with_line(text: &str, line: &str) -> String {
    let name = |line: &str| line.split(' ').next().map(str::to_owned);
    let lines = text.lines().filter(|old| !old.starts_with("sum "));
    let body: String =
        lines.flat_map(|old| [if name(old) == name(line) { line } else { old }, "\n"]).collect();
    let step = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(16_777_619);
    format!("{body}sum {:08x}\n", body.bytes().fold(2_166_136_261, step))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_save_round_trips(
        mut game in any_game(),
        (saved_ms, revision) in any::<(u64, u64)>(),
        (level, tenths, exact) in (select(Level::ALL), any::<u8>(), any::<bool>()),
        is_rated_daily in any::<bool>(),
    ) {
        if is_rated_daily {
            game = game.with_daily(christmas(level));
            game.set_difficulty(Difficulty { level, tenths, exact });
        }
        let saved = Saved { game, saved_ms, revision };
        let mut read = save::read(&save::write(&saved)).unwrap();
        read.game.set_solution(*saved.game.solution().unwrap());
        prop_assert_eq!(read, saved);
    }

    #[test]
    fn a_changed_or_cut_save_is_never_another_game(
        game in any_game(),
        place in any::<Index>(),
        wrong in any::<char>(),
    ) {
        let text = text_of(&game);
        let (start, end) = text.split_at(place.index(text.len()));
        for damaged in [start.to_owned(), format!("{start}{wrong}{}", &end[1..])] {
            let read = save::read(&damaged);
            prop_assert!(read.is_err() || read == save::read(&text), "{}", damaged);
        }
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let text = text_of(&after(&fresh(), [enter(1, 3, 4)]));
    let refusal = |text: &str| save::read(text).unwrap_err();
    assert_eq!(refusal(""), SaveError::NotASave);
    assert_eq!(refusal(CLUES), SaveError::NotASave);
    assert_eq!(refusal("ninefold-game 3\nanything"), SaveError::Newer(3));
    assert_eq!(refusal(&text.replace("hints 0", "hints 1")), SaveError::Checksum);
    assert!(save::read(&with_line(&text, "hints 1")).is_ok());
    let senseless = [
        ("clues", "123"),
        ("clues", "1234341221434321"),
        ("rating", "tough 30"),
        ("daily", "202613011"),
        ("elapsed", "-1"),
        ("start", "BgE"), // a digit before the first move
        ("done", "AAB"),  // a digit on a clue
        ("done", "BgK"),  // the digit ten
        ("done", "BgQ"),  // a hint without a digit
        ("undone", "BgEB"),
    ];
    for (name, value) in senseless {
        assert_eq!(refusal(&with_line(&text, &format!("{name} {value}"))), SaveError::Line(name));
    }
}

#[test]
fn a_save_of_other_rules_is_held_to_them() {
    let text = text_of(&small_jigsaw());
    let refusal = |line| save::read(&with_line(&text, line)).unwrap_err().to_string();
    assert!(
        refusal("rules 4.boxes-2.zipper-AAAB").contains("newer Ninefold, with the rule “zipper”")
    );
    let senseless = [
        "clues 9",
        "done ACAAF", // a 5
        "done ACQAQ", // a corner mark of 5
        "done AIAAB", // a fifth column
    ];
    for line in senseless {
        assert!(refusal(line).contains("damaged at the line"), "{line}");
    }
    assert!(save::read(&with_line(&text, "done ACAAE ACQAI")).is_ok());
}

#[test]
fn a_file_is_split_whatever_an_editor_did_to_its_lines() {
    let saves = [text_of(&fresh()), text_of(&after(&fresh(), [enter(1, 3, 4)]))];
    let file = format!("\u{feff}{}", saves.join("\n").replace('\n', " \r\n"));
    assert_eq!(save::split(&file), saves);
}
