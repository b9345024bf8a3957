use ninefold_core::logic::Level;
use ninefold_core::text;
use ninefold_game::link::{self, LinkError};
use ninefold_game::{Daily, Date, Game, Move};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::*;

fn open(fragment: &str) -> Game {
    link::read(fragment, 0).unwrap().unwrap().into_game()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_position_looks_the_same_to_whoever_opens_it(game in any_game(), assists in any_assists()) {
        let mut opened = open(&link::to_position(&game, assists));
        let colours = |game: &Game| squares(game).iter().map(|it| it.colour).collect::<Vec<_>>();
        prop_assert!(opened.same_puzzle(&game) && opened.grid() == game.grid());
        prop_assert_eq!(opened.corner_marks(), game.corner_marks());
        prop_assert_eq!(opened.centre_marks(PLAIN), game.centre_marks(assists));
        prop_assert_eq!(colours(&opened), colours(&game));
        opened.play(Move::Restart, PLAIN);
        prop_assert_eq!(squares(&opened), squares(&Game::new(game.rules(), *game.clues(), 0)));
    }

    #[test]
    fn a_changed_or_cut_position_is_refused(game in any_game(), place in any::<Index>()) {
        let fragment = link::to_position(&game, PLAIN);
        let marks = fragment.find("&m=").unwrap();
        let cut = &fragment[..marks + place.index(fragment.len() - marks)];
        prop_assert_eq!(link::read(cut, 0), Err(LinkError::Changed));
        let mut changed = fragment.into_bytes();
        let place = 3 + place.index(changed.len() - 3);
        changed[place] = if changed[place] == b'0' { b'1' } else { b'0' };
        prop_assert!(link::read(str::from_utf8(&changed).unwrap(), 0).is_err());
    }
}

#[test]
fn a_puzzle_link_has_zeros_and_is_read_with_dots_too() {
    assert_eq!(link::to_puzzle(Rules::classic(), &grid(CLUES)), format!("#p={CLUES}"));
    for fragment in [format!("#p={CLUES}"), format!("#from=paper&p={}", grid(CLUES))] {
        assert_eq!(open(&fragment), Game::new(Rules::classic(), grid(CLUES), 0));
    }
}

#[test]
fn a_position_is_found_in_a_message() {
    let game = after(&fresh(), [Move::FillCandidates, enter(1, 3, 4)]);
    let address = format!("https://example.org/{}", link::to_position(&game, PLAIN));
    for text in [address.clone(), format!("Stuck on #12: {address}."), format!("<{address}>\n")] {
        assert_eq!(
            link::find(&text, Rules::classic(), game.clues(), 0).map(|it| it.into_game().grid()),
            Some(game.grid())
        );
        assert_eq!(link::find(&text, Rules::classic(), &grid(SOLUTION), 0), None);
    }
}

#[test]
fn links_to_other_programs_read_back_with_their_rules() {
    for game in [small_jigsaw(), large(), with_every_clue()] {
        let packed = text::fpuzzles_payload(game.rules(), game.clues(), text::About::NONE);
        for address in [link::packed_to_sudokupad(&packed), link::packed_to_fpuzzles(&packed)] {
            let entry = text::read_one(&address, None).unwrap();
            assert!(game.is_of(entry.rules(), &entry.clues()), "{address}");
        }
    }
}

#[test]
fn links_to_other_programs_hold_the_clues() {
    let wiki = link::to_sudokuwiki(&grid(CLUES));
    assert_eq!(wiki, format!("https://www.sudokuwiki.org/sudoku.htm?bd={CLUES}"));
    assert_eq!(link::to_sudokupad(&grid(CLUES)), format!("https://sudokupad.app/scf{CLUES}"));
}

#[test]
fn a_shared_daily_opens_as_one_unless_its_link_has_changed() {
    let date = Date::new(2026, 12, 25).unwrap();
    let daily = Daily::of(date, Level::Hard);
    let shared = link::to_game(&fresh().with_daily(daily));
    assert_eq!(open(&shared).daily(), Some(daily));
    assert_eq!(open(&format!("{shared}).")).daily(), Some(daily));

    let (puzzle, day) = shared.split_once('&').unwrap();
    assert_eq!(link::to_game(&fresh()), puzzle);
    let other_day = shared.replace("d=20261225", "d=20261226");
    let other_clues = format!("{}&{day}", puzzle.replacen('0', "1", 1));
    let other_rules = link::to_game(&fresh().with_daily(Daily::killer(date)));
    for link in [&other_day, &other_clues, &other_rules, &shared[..shared.len() - 1]] {
        assert_eq!(open(link).daily(), None, "{link}");
    }
}
