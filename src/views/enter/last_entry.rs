//! The stored copy of the draft, so that leaving or reloading loses no typing and no habit.

use yew::prelude::*;

use crate::browser::storage;
use crate::services::resume;
use crate::state::draft::{Choice, Draft, Habits, Source, Tool};

const TEXT: &str = "entry";
const RULES: &str = "entry-rules";
/// The tool of a drawing that has been neither played nor replaced. Otherwise it is empty.
const TOOL: &str = "entry-tool";
const SHOWS_WRONG: &str = "entry-shows-wrong";
const SETS_PUZZLES: &str = "entry-setter";

#[hook]
pub(super) fn use_keeper(draft: &Draft) {
    let entry = draft.to_keep().map(|(text, choice)| (text, choice.to_text()));
    let has_drawing = draft.unread().is_none().then(|| !draft.drawing().is_empty());
    let tool = draft.pen.as_ref().map(|pen| pen.tool).filter(|_| entry.is_some());
    // All are stored together, since another tab may have stored its own meanwhile.
    use_effect_with((entry, has_drawing, tool), |(entry, has_drawing, tool)| {
        if let Some((text, choice)) = entry {
            storage::set_for_tab_and_all(TEXT, text);
            storage::set_for_tab_and_all(RULES, choice);
        }
        match (has_drawing, tool) {
            (Some(true), Some(tool)) => {
                storage::set_for_tab_and_all(TOOL, tool.word());
                resume::at_drawing();
            }
            (Some(false), _) => end_drawing(),
            _ => {}
        }
    });
    use_effect_with((), |()| resume::at_game);
    use_effect_with(draft.habits, |&now| {
        if now != habits() {
            for (name, is_on) in [(SHOWS_WRONG, now.shows_wrong), (SETS_PUZZLES, now.sets_puzzles)]
            {
                storage::set_setting(name, if is_on { "on" } else { "off" });
            }
        }
    });
}

/// The draft of a screen that opens with `source`. Without one, a drawing goes on where it was left,
/// since it is minutes of work and the next stroke would replace it.
pub(super) fn draft(source: &Source) -> Draft {
    let tool = stored(TOOL).and_then(|word| Tool::from_word(&word));
    match tool.filter(|_| source.is_empty()).and_then(|tool| Some((load()?, tool))) {
        Some((source, tool)) => Draft::new(habits()).resuming(source, tool),
        None => Draft::new(habits()),
    }
}

/// The next visit starts afresh.
pub(super) fn end_drawing() {
    resume::at_game();
    if [stored(TOOL), storage::setting(TOOL)].into_iter().flatten().any(|word| !word.is_empty()) {
        storage::set_for_tab_and_all(TOOL, "");
    }
}

/// What this tab stored last, or else any tab.
fn stored(name: &str) -> Option<String> {
    storage::tab_setting(name).or_else(|| storage::setting(name))
}

fn habits() -> Habits {
    let is_on = |name| storage::setting(name).is_some_and(|text| text == "on");
    Habits { shows_wrong: is_on(SHOWS_WRONG), sets_puzzles: is_on(SETS_PUZZLES) }
}

pub(super) fn load() -> Option<Source> {
    let choice = stored(RULES).and_then(|text| Choice::from_text(&text));
    Some(Source::resumed(&stored(TEXT)?, choice.unwrap_or_default()))
}
