//! The screen that a reload of this tab comes back to. Phones reload tabs unasked, and the game's
//! board in place of a drawing or a lesson would look as if the work were lost.

use crate::browser::storage;
use crate::state::Screen;
use crate::state::draft::Source;
use crate::state::learn::Route;

const KEY: &str = "screen";

pub fn at_drawing() {
    storage::set_for_tab(KEY, "drawing");
}

pub fn in_course(route: &Route) {
    match route {
        Route::Contents => storage::set_for_tab(KEY, "course"),
        Route::Lesson(id) => storage::set_for_tab(KEY, &format!("lesson {id}")),
        Route::Aside(_) => at_game(),
    }
}

pub fn at_game() {
    storage::set_for_tab(KEY, "");
}

/// The screen to show at the start, unless that is the game.
pub(super) fn screen() -> Option<Screen> {
    match storage::tab_setting(KEY)?.as_str() {
        "drawing" => Some(Screen::Enter(Source::default())),
        "course" => Some(Screen::Learn(Route::Contents)),
        other => Some(Screen::Learn(Route::Lesson(other.strip_prefix("lesson ")?.into()))),
    }
}
