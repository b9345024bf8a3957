//! Whether this tab is in the middle of a drawing. A reload then comes back to it, since the game's
//! board in its place would look as if minutes of work were lost.

use crate::browser::storage;

const IS_OPEN: &str = "entry-open";

pub fn set_open(is_open: bool) {
    storage::set_for_tab(IS_OPEN, if is_open { "on" } else { "off" });
}

pub(super) fn was_open() -> bool {
    storage::tab_setting(IS_OPEN).is_some_and(|text| text == "on")
}
