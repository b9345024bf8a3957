use ninefold_core::rules::Setup;
use ninefold_core::text::{self, About};
use ninefold_core::{Cell, Rules};
use ninefold_game::protocol::Transcript;

use super::super::tests::{loaded, read_as, reading};
use super::super::{Choice, Draft, DraftAction, Findings, PaintAction, Switch};
use super::{PenAction, Tool};
use crate::state::testing::{EASY, cell, digit};
use crate::state::{Motion, Select};

impl Draft {
    /// Steps with spaces between: a tool's word, a stroke over cells such as `11-12`, `+13` for a tap
    /// with Shift, `=17` for keys of the pad, and `<`, `>` and `vv` for Shift with an arrow.
    fn script(&mut self, steps: &str) -> &mut Self {
        for step in steps.split(' ') {
            self.run_step(step);
        }
        self
    }

    fn run_step(&mut self, step: &str) {
        let go = |to, extend| DraftAction::Select(Select::Go { to, extend });
        let pen = DraftAction::Pen;
        let action = match step {
            "undo" => DraftAction::Undo,
            "redo" => DraftAction::Redo,
            "delete" => pen(PenAction::Delete),
            "back" => pen(PenAction::Backspace),
            "enter" => pen(PenAction::Enter),
            "space" => pen(PenAction::Tap),
            "right" => go(Motion::Right, false),
            "down" => go(Motion::Down, false),
            ">" => go(Motion::Right, true),
            "<" => go(Motion::Left, true),
            "vv" => go(Motion::Down, true),
            _ if step.starts_with('=') => {
                let figures = step[1..].bytes().map(|figure| pen(PenAction::Type(figure - b'0')));
                return figures.for_each(|action| self.apply(action));
            }
            _ => Tool::from_word(step).map(|it| pen(PenAction::Pick(it))).unwrap_or_else(|| {
                self.press(step);
                pen(PenAction::Lift { aim: [0, 0], is_quick: false })
            }),
        };
        self.apply(action);
    }

    fn press(&mut self, stroke: &str) {
        for (index, place) in stroke.trim_start_matches('+').split('-').enumerate() {
            let place: usize = place.parse().unwrap();
            let select: fn(Cell) -> Select = match index {
                0 if stroke.starts_with('+') => Select::Toggle,
                0 => Select::Press,
                _ => Select::Drag,
            };
            self.apply(DraftAction::Select(select(cell(place / 10, place % 10))));
        }
    }

    /// The constraints, each as a save spells it alone. A cell is two letters, `AB` for row 1, column 2.
    fn spelt(&self) -> String {
        let alone = |it| Rules::new(Setup::plain(9).with(it)).unwrap().spell();
        let mut words: Vec<_> = self.drawing().into_iter().map(alone).collect();
        words.sort();
        words.join(" ").replace("9.boxes-3.", "")
    }

    fn prompt(&self) -> String {
        self.pen.as_ref().unwrap().prompt(self.rules()).to_string()
    }

    fn cover_sentence(&self) -> String {
        self.cover(&Findings::default()).unwrap().message().to_string()
    }
}

/// Each script must leave the constraints of these words.
fn assert_drawn(cases: &[(&str, &str)]) {
    for (script, words) in cases {
        let word = ["9.boxes-3"].into_iter().chain(words.split_whitespace()).collect::<Vec<_>>();
        let expected = Rules::from_spelling(&word.join(".")).unwrap();
        let mut draft = Draft::default();
        assert!(*draft.script(script).rules() == expected, "{script}: {}", draft.spelt());
        if !words.is_empty() {
            assert_eq!(*text::read_one(&draft.text(), None).unwrap().rules(), expected, "{script}");
        }
    }
}

#[test]
fn a_cage_is_dragged_or_tapped_and_the_next_needs_no_button() {
    assert_drawn(&[
        ("cage 11-12 =3 13-14-15 =15", "cage-AAAB-3 cage-ACADAE-15"),
        ("cage 11 12 21 =10 13 =4", "cage-AAABBA-10 cage-AC-4"),
        ("cage 11-12-13-12-22 =20", "cage-AAABACBB-20"),
        ("cage 11-12 13-14 11 =3 14 =17", "cage-AAAB-3 cage-ACAD-17"),
        ("cage 11 99 =5", "cage-AAII-5"),
        ("cage 11-12 =3 loose-cage 12-13 =9", "cage-AAAB-3 cage-ABAC-9"),
        ("cage 11-12 =3 13-14 =9 +12", "cage-AA-3 cage-ABACAD-9"),
    ]);
}

#[test]
fn each_slip_in_a_cage_is_mended_in_a_step_or_two() {
    assert_drawn(&[
        ("cage 11-12 =17 =16", "cage-AAAB-16"),
        ("cage 11-12 =17 back =2", "cage-AAAB-12"),
        ("cage 11-12 =7 13-14 =9 11 =8", "cage-AAAB-8 cage-ACAD-9"),
        // A cell too many, which the next cage takes, and one too few, which the sum gives away.
        ("cage 11-12-13 =7 13-14 =9", "cage-AAAB-7 cage-ACAD-9"),
        ("cage 11-12 =23 13", "cage-AAABAC-23"),
        ("cage 11-12-13 =7 11 13 21", "cage-AAABBA-7"),
        ("cage 11-12 =7 13-14 =9 11 delete", "cage-ACAD-9"),
        ("cage 11-12 =17 13-14 =12 undo undo", "cage-AAAB-17"),
        ("cage 11-12 =17 undo undo redo redo", "cage-AAAB-17"),
        ("cage 11-12 =7 11 =7 =1 undo", "cage-AAAB-7"),
    ]);
}

#[test]
fn the_keyboard_draws_and_enter_finds_the_next_cell_without_a_cage() {
    assert_drawn(&[
        ("cage > =3 enter > vv =15 enter =9", "cage-AAAB-3 cage-ACADBD-15 cage-AE-9"),
        ("cage > =3 > down space =12", "cage-AAABACBC-12"),
        ("cage < =5", "cage-AI-5"),
        ("thermometer > > < right down space", "thermo-AAABBC"),
        ("white-dot > >", "dot-AAAB-D1 dot-ABAC-D1"),
        ("cage > =3 down delete", "cage-AAAB-3"),
        ("cage > =3 enter right right right right right right right delete", ""),
    ]);
}

#[test]
fn a_line_skips_no_cell_however_the_pointer_jumps() {
    assert_drawn(&[
        ("thermometer 11-14", "thermo-AAABACAD"),
        ("thermometer 11-34", "thermo-AABBCCCD"),
        ("thermometer 11-15-12", "thermo-AAAB"),
        ("thermometer 21-22-23-13-12-22-32", "thermo-BABBBCACAB"),
    ]);
}

#[test]
fn every_line_is_drawn_in_the_order_of_its_stroke() {
    assert_drawn(&[
        ("thermometer 13-12-21", "thermo-ACABBA"),
        ("thermometer 11-12-13-12", "thermo-AAAB"),
        ("thermometer 11 22 33 33", "thermo-AABB"),
        ("thermometer 11-12 12-13", "thermo-AAABAC"),
        ("thermometer 11-12-13 12-22", "thermo-AAABAC thermo-AAABBB"),
        ("renban 11-12 12-13", "renban-AAAB renban-ABAC"),
        ("whisper 11-12-22-11 =4", "whisper-AAABBBAA-4"),
        ("whisper 11-12", "whisper-AAAB-5"),
        ("palindrome 11-22-33 back", "palindrome-AABB"),
        ("between 11-12-13 region-sum 13-14", "between-AAABAC regionsum-ACAD"),
        ("renban 11-12 31-32 11 delete", "renban-CACB"),
    ]);
}

#[test]
fn an_arrow_gets_a_pill_that_reads_forwards_and_others_share_it() {
    assert_drawn(&[
        ("arrow 11-12-13 11-21-31", "arrow-AA-AAABAC arrow-AA-AABACA"),
        ("arrow 13-12-22-32 =2 13-24-35", "arrow-ABAC-ABBBCB arrow-ABAC-ACBDCE"),
        ("arrow 11-12 =2", ""),
        ("arrow 11-12-13 =3 =1", "arrow-AA-AAABAC"),
    ]);
}

#[test]
fn a_mark_replaces_its_rival_and_the_same_again_erases() {
    assert_drawn(&[
        ("white-dot 11-12 black-dot 12-11 x 11 12", "dot-AAAB-R2 xv-AAAB-X"),
        ("black-dot 11-21-31 =3 v 11-12 12-11", "dot-AABA-R3"),
        ("odd 11-12-13 even 12 odd 13", "parity-AA-1 parity-AB-0"),
        ("odd 11-12-13 undo", ""),
        ("marks 11 =1232 12", "marks-AA-AC"),
        ("extra-region 11-12 33", "extra-AAABCC"),
        ("cage 11-12-13 =6 white-dot 11-12 eraser 11", "cage-AAABAC-6"),
    ]);
}

#[test]
fn corners_edges_and_outside_clues_are_found_from_any_cell_near_them() {
    let titles = |draft: &Draft| -> Vec<String> {
        draft.drawing().iter().map(|it| it.title().to_string()).collect()
    };
    for (script, title) in [
        ("sandwich 44-45 =0", "the sandwich of 0 in row 4"),
        ("sandwich 14 =12 54-44 =13", "the sandwich of 13 in column 4"),
        ("little-killer 24-35 =40", "the diagonal of 40 down and right from row 1, column 3"),
        ("little-killer 19 =4", "the diagonal of 4 down and right from row 1, column 9"),
        ("quadruple 99 =1234 =55", "the quadruple 5 5"),
        ("quadruple 22-11 =12 11 back", "the quadruple 1 between row 1, columns 1 and 2"),
    ] {
        let found = titles(Draft::default().script(script));
        assert!(found.len() == 1 && found[0].starts_with(title), "{script}: {found:?}");
    }
    let mut draft = Draft::default();
    draft.script("white-dot").press("55");
    draft.apply(DraftAction::Pen(PenAction::Lift { aim: [-1, 0], is_quick: false }));
    assert_eq!(draft.spelt(), Draft::default().script("white-dot 45-55").spelt());
}

#[test]
fn a_double_tap_counts_once_and_a_cancelled_stroke_not_at_all() {
    let mut draft = Draft::default();
    draft.script("odd 11").press("11");
    draft.apply(DraftAction::Pen(PenAction::Lift { aim: [0, 0], is_quick: true }));
    draft.press("22-23");
    draft.apply(DraftAction::Pen(PenAction::Cancel));
    assert_eq!((draft.drawing().len(), draft.selection.cells.len()), (1, 1));
}

#[test]
fn the_prompt_says_what_is_held_what_is_wrong_and_what_has_gone() {
    let mut draft = Draft::default();
    let cage = "The cage at row 1, column 1. It has 2 cells. Type its sum.";
    assert_eq!(draft.script("cage 11-12").prompt(), cage);
    assert!(draft.script("=1").to_judge().is_none() && !draft.prompt().contains("No 2"));
    assert!(draft.script("=8").prompt().ends_with("No 2 different digits add up to 18."));
    assert!(draft.to_judge().is_some());
    assert_eq!(draft.script("delete").prompt(), "Erased the cage of 18 at row 1, column 1.");
    assert_eq!(draft.script("undo").prompt(), "On the board: the cage of 18 at row 1, column 1.");
    let too_large = draft.script("extra-region 11-12-13-14-15-16-17-18-19-29").prompt();
    assert!(too_large.starts_with("That cannot be drawn") && draft.drawing().len() == 1);
    let marks = draft.script("marks 88 =12").prompt();
    assert_eq!(marks, "The given marks 1 2 in row 8, column 8.");
}

#[test]
fn after_the_last_cage_the_prompt_asks_for_no_other() {
    let mut draft = Draft::default();
    for row in 1..=9 {
        let cells: Vec<_> = (1..=9).map(|column| format!("{row}{column}")).collect();
        let prompt = draft.script(&format!("cage {} =45", cells.join("-"))).prompt();
        let end = if row < 9 { "Go on to the next cage." } else { "Press Done." };
        assert!(prompt.ends_with(end), "{prompt}");
    }
}

#[test]
fn the_cover_counts_cells_then_sums_and_then_the_total() {
    let mut draft = Draft::default();
    draft.apply(DraftAction::Choose("4x4".parse().unwrap()));
    draft.script("cage 11-12-13-14 =10 21-22-23-24 =10 31-32-33-34");
    assert_eq!(draft.cover_sentence(), "4 cells have no cage.");
    assert!(draft.picture(&Findings::default())[cell(4, 1)].tint.is_some());
    assert_eq!(draft.script("41-42-43-44 =11").cover_sentence(), "1 cage has no sum.");
    let too_high = "The sums total 41, which is 1 more than the 40 of a full grid.";
    assert_eq!(draft.script("enter =10").cover_sentence(), too_high);
    let whole = "Every cell has a cage, and the sums total 40.";
    assert_eq!(draft.script("41 =10").cover_sentence(), whole);
}

#[test]
fn the_text_states_a_drawing_and_is_a_plain_grid_again_without_one() {
    let mut draft = loaded(EASY);
    draft.apply(DraftAction::Switch(Switch::AntiKing, true));
    assert_eq!(draft.text(), EASY);
    let entry = text::read_one(&draft.script("cage 11-12 =8").text(), None).unwrap();
    assert_eq!((entry.rules(), entry.clues()), (draft.rules(), EASY.parse().unwrap()));
    assert!(draft.script("delete").text().starts_with("53..7....\n"));
    assert!(draft.frame().has(Switch::AntiKing));
}

#[test]
fn a_pasted_puzzle_is_free_of_the_drawing_before_and_of_its_switches() {
    let mut draft = Draft::default();
    draft.apply(DraftAction::Switch(Switch::NonConsecutive, true));
    draft.script("white-dot 11-12").apply(DraftAction::Load(EASY.into()));
    assert!(draft.unread().unwrap().0.text().rules.is_classic());
    assert_eq!(draft.script("undo").rules().setup().constraints.len(), 2);
}

#[test]
fn an_edit_keeps_the_title_the_prose_and_the_boxes_that_a_text_has_brought() {
    let rules = Rules::from_spelling("6.boxes-3.diagonal-rising.thermo-AAAB").unwrap();
    let about = About::new("<b>Tall</b>", "Ann", "Fog.");
    let cells =
        Transcript { states_rules: true, about, ..Transcript::new(&rules, rules.empty_grid()) };
    let mut draft = read_as("a link", reading(cells.clone(), 1));
    draft.apply(DraftAction::Pen(PenAction::Start));
    draft.script("12-13").apply(DraftAction::Switch(Switch::AntiKnight, true));
    let entry = text::read_one(&draft.text(), None).unwrap();
    let edited = Rules::from_spelling("6.boxes-3.anti-knight.diagonal-rising.thermo-AAABAC");
    assert_eq!((entry.rules(), entry.about()), (&edited.unwrap(), &cells.about));
}

#[test]
fn a_drawing_outlasts_variants_painting_and_another_size() {
    let mut draft = Draft::default();
    let choose = |list: &str| DraftAction::Choose(list.parse().unwrap());
    let cage = draft.script("cage 11-12 =3").drawing();
    draft.apply(choose("jigsaw,diagonal"));
    draft.apply(DraftAction::Paint(PaintAction::Fill(Some(digit(1)))));
    draft.apply(DraftAction::Select(Select::Press(cell(5, 5))));
    assert!(draft.pen.is_none() && draft.choice().region(digit(1)).contains(cell(5, 5)));
    draft.apply(choose("4x4"));
    assert_eq!(draft.drawing(), []);
    draft.apply(choose("9x9"));
    assert_eq!(draft.rules().setup().constraints, cage);
}

#[test]
fn every_mixture_of_switches_is_stored_and_told_from_a_drawing() {
    for (bits, list) in (0..128).flat_map(|bits| [(bits, "4x4"), (bits, "4x4,jigsaw,windoku")]) {
        let mut draft = Draft::default();
        draft.apply(DraftAction::Choose(list.parse().unwrap()));
        for (place, switch) in Switch::ALL.into_iter().enumerate() {
            draft.apply(DraftAction::Switch(switch, bits >> place & 1 == 1));
            assert_eq!(draft.frame().has(switch), bits >> place & 1 == 1);
        }
        assert_eq!(Choice::from_text(&draft.choice().to_text()).as_ref(), Some(draft.choice()));
        assert_eq!(draft.drawing(), []);
    }
}

#[test]
fn no_run_of_gestures_parts_the_text_from_the_board() {
    let others = ["undo", "redo", "delete", "back", "enter", "space", ">", "<", "vv", "down"];
    let mut seed = 7_u64;
    let mut below = |bound: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % bound
    };
    for (tool, _) in Tool::ALL.into_iter().cycle().take(2 * Tool::ALL.len()) {
        let mut draft = Draft::default();
        draft.apply(DraftAction::Choose("4x4".parse().unwrap()));
        draft.script(tool.word());
        for _ in 0..60 {
            let step = match below(12) {
                0 => Tool::ALL[below(Tool::ALL.len())].1.to_owned(),
                1..=3 => others[below(others.len())].to_owned(),
                4..=6 => format!("={}", below(10)),
                _ => {
                    let places =
                        (0..=below(4)).map(|_| format!("{}{}", 1 + below(4), 1 + below(4)));
                    places.collect::<Vec<_>>().join("-")
                }
            };
            draft.script(&step).prompt();
            if !draft.drawing().is_empty() {
                let read = text::read_one(&draft.text(), None).unwrap();
                let facts = |rules: &Rules| {
                    (*rules.allowed(), rules.relations().len(), rules.groups().len())
                };
                assert!(facts(read.rules()) == facts(draft.rules()), "{}", draft.text());
            }
        }
    }
}
