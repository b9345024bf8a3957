//! The sheet of keys, as they are on the board in play.

use ninefold_core::HouseKind;
use ninefold_game::Layer;
use yew::prelude::*;

use crate::language::sentence_gap;
use crate::state::Toggle;
use crate::state::keys::{BenchKey, Command, Keymap};
use crate::store::use_store;
use crate::views::dialog::Dialog;

/// Some keys, and what they do.
type Row = (Vec<String>, String);

#[component]
pub(super) fn KeySheet() -> Html {
    let store = use_store();
    let keymap = store.keymap();
    let groups = [
        (t!(keys_write), writing(keymap)),
        (t!(keys_select), selecting(keymap)),
        (t!(keys_help), helping(keymap)),
        (
            t!(bench_setting),
            if store.settings.is_on(Toggle::Bench) { at_bench(keymap) } else { vec![] },
        ),
    ];
    html! {
        <Dialog title={t!(keys_title)}>
            for (heading, rows) in groups.into_iter().filter(|(_, rows)| !rows.is_empty()) {
                <section class="stack">
                    <h3>{ heading }</h3>
                    { list(rows) }
                </section>
            }
            // It takes the focus so that the sheet can be scrolled by keyboard.
            <p class="muted small" tabindex="0">{ t!(keys_on_a_mac) }{ sentence_gap() }{ t!(keys_pointer) }</p>
        </Dialog>
    }
}

/// The few keys that stand beside a large board.
pub(super) fn reminder(keymap: Keymap, with_modes: bool) -> Html {
    let mut rows = match with_modes {
        true => marking(keymap).to_vec(),
        false => vec![(vec![t!(keys_space)], t!(keys_notes))],
    };
    rows.extend(keymap.letter_keys.then(|| (vec!["?".into()], t!(keys_all_keys))));
    list(rows)
}

fn marking(keymap: Keymap) -> [Row; 2] {
    let with = |modifier| [vec![modifier], digits(keymap)].concat();
    [(with(t!(keys_shift)), t!(keys_corner)), (with(t!(keys_ctrl)), t!(keys_centre))]
}

fn writing(keymap: Keymap) -> Vec<Row> {
    let modes = [Layer::Digit, Layer::Corner, Layer::Centre, Layer::Colour].map(Command::Mode);
    let mut rows = vec![(digits(keymap), t!(keys_digit))];
    rows.extend(letters(keymap, &[Command::Notes], t!(keys_notes)));
    rows.extend(marking(keymap));
    rows.push((vec![t!(keys_ctrl), t!(keys_shift), digits(keymap).remove(0)], t!(keys_colour)));
    rows.extend(letters(keymap, &modes, t!(keys_modes)));
    rows.extend([
        (vec![t!(keys_space)], t!(keys_next_mode)),
        (vec![t!(keys_delete)], t!(keys_erase)),
        (vec![t!(keys_ctrl), "Z".into()], t!(keys_undo)),
        (vec![t!(keys_ctrl), "Y".into()], t!(keys_redo)),
    ]);
    rows
}

fn selecting(keymap: Keymap) -> Vec<Row> {
    let arrows = || ["←", "↑", "↓", "→"].map(String::from).to_vec();
    let shifted = |keys| [vec![t!(keys_shift)], keys].concat();
    let alike = |meaning| letters(keymap, &[Command::Alike], meaning);
    let mut rows = vec![(arrows(), t!(keys_move)), (shifted(arrows()), t!(keys_extend))];
    rows.extend(letters(keymap, &[Command::Multiple], t!(keys_several)));
    rows.extend(alike(t!(keys_alike)));
    rows.extend(alike(t!(keys_all_cells)).map(|(keys, meaning)| (shifted(keys), meaning)));
    rows.push((vec![t!(keys_home), t!(keys_end)], t!(keys_row_ends)));
    rows.push((vec![t!(keys_escape)], t!(keys_dismiss)));
    rows
}

fn helping(keymap: Keymap) -> Vec<Row> {
    let readings = [HouseKind::Row, HouseKind::Column, HouseKind::Box].map(Command::Read);
    let rows = [
        letters(keymap, &[Command::Hint], t!(keys_hint)),
        letters(keymap, &[Command::Map], t!(keys_map)),
        letters(keymap, &[Command::Explain], t!(keys_explain)),
        letters(keymap, &[Command::Check], t!(keys_check)),
        letters(keymap, &[Command::Pause], t!(keys_pause)),
        letters(keymap, &readings, t!(keys_read)),
    ];
    rows.into_iter().flatten().collect()
}

fn at_bench(keymap: Keymap) -> Vec<Row> {
    let bookmarks = [BenchKey::Bookmark, BenchKey::Return].map(Command::Bench);
    let mut rows = Vec::from_iter(letters(
        keymap,
        &[Command::Bench(BenchKey::NextTool)],
        t!(bench_keys_next_tool),
    ));
    rows.extend(letters(keymap, &bookmarks, t!(bench_keys_bookmarks)));
    rows.extend([
        (vec![t!(bench_keys_page_down), t!(bench_keys_page_up)], t!(bench_keys_tools)),
        (digits(keymap), t!(bench_keys_digit)),
        (vec![t!(keys_shift), digits(keymap).remove(0)], t!(bench_keys_pick_colour)),
        (vec![t!(keys_space)], t!(bench_keys_space)),
        (["↑", "↓", "←", "→"].map(String::from).to_vec(), t!(bench_keys_steps)),
        (vec![t!(bench_keys_enter)], t!(bench_keys_apply)),
    ]);
    rows
}

/// `None` while the letter keys are switched off.
fn letters(keymap: Keymap, commands: &[Command], meaning: String) -> Option<Row> {
    let keys = commands.iter().map(|&command| keymap.letter_of(command).map(String::from));
    Some((keys.collect::<Option<_>>()?, meaning))
}

/// `1–9`, and `A–G` after it.
fn digits(keymap: Keymap) -> Vec<String> {
    let symbols = &"123456789ABCDEFG"[..keymap.side];
    let range = |run: &str| match run.len() {
        0 => None,
        1 => Some(run.to_owned()),
        length => Some(format!("{}–{}", &run[..1], &run[length - 1..])),
    };
    let (numerals, letters) = symbols.split_at(symbols.len().min(9));
    [numerals, letters].into_iter().filter_map(range).collect()
}

fn list(rows: Vec<Row>) -> Html {
    html! {
        <dl class="keys">
            for (keys, meaning) in rows {
                <dt>for key in keys { <kbd>{ key }</kbd> }</dt>
                <dd>{ meaning }</dd>
            }
        </dl>
    }
}
