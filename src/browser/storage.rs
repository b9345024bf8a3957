//! The browser's local and session storage, either of which may be full or blocked.

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Date, Object, Reflect};
use ninefold_game::shelf::{Store, StoreError, is_clock_key};
use web_sys::{Event, Storage};

use super::database;

/// One of the browser's two stores. It holds nothing if the browser blocks it.
pub struct BrowserStore {
    storage: Option<Storage>,
    outlives_tab: bool,
}

impl BrowserStore {
    /// The store that all tabs share, and that outlives them.
    pub fn shared() -> Self {
        Self { storage: window().local_storage().ok().flatten(), outlives_tab: true }
    }

    /// This tab's own store, which outlives a reload.
    fn of_tab() -> Self {
        Self { storage: window().session_storage().ok().flatten(), outlives_tab: false }
    }

    /// Guards a write against a crash. A few seconds on the clock are not worth a trip to the disk.
    fn note(&self, key: &str, text: Option<&str>) {
        if self.outlives_tab && !is_clock_key(key) {
            database::note_write(key, text);
        }
    }
}

impl Store for BrowserStore {
    fn keys(&self) -> Vec<String> {
        let keys = self.storage.iter().flat_map(|storage| Object::keys(storage));
        keys.filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.storage.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        let storage = self.storage.as_ref().ok_or(StoreError::Blocked)?;
        // Some browsers block storage by giving it no room, so one that is empty is not full.
        storage.set_item(key, text).map_err(|_| match storage.length() {
            Ok(1..) => StoreError::Full,
            _ => StoreError::Blocked,
        })?;
        self.note(key, Some(text));
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.storage {
            let _ = storage.remove_item(key);
            self.note(key, None);
        }
    }
}

/// How many characters the page keeps in the shared store.
pub fn size() -> usize {
    let store = BrowserStore::shared();
    let ours = store.keys().into_iter().filter(|key| key.starts_with(&setting_key("")));
    ours.map(|key| key.len() + store.get(&key).map_or(0, |text| text.len())).sum()
}

/// Milliseconds after 1970.
pub fn now_ms() -> u64 {
    Date::now() as u64
}

/// The text that [`set_setting`] stored under `name`.
pub fn setting(name: &str) -> Option<String> {
    BrowserStore::shared().get(&setting_key(name))
}

/// Stores a preference. If that fails, so does saving the game, which tells the player.
pub fn set_setting(name: &str, text: &str) {
    let _ = BrowserStore::shared().set(&setting_key(name), text);
}

/// The text that is stored under `name` in this tab.
pub fn tab_setting(name: &str) -> Option<String> {
    BrowserStore::of_tab().get(&setting_key(name))
}

/// Stores what only a reload of this tab goes on from.
pub fn set_for_tab(name: &str, text: &str) {
    let _ = BrowserStore::of_tab().set(&setting_key(name), text);
}

/// Stores what a reload of this tab goes on from, and a new tab too until another tab stores its own.
pub fn set_for_tab_and_all(name: &str, text: &str) {
    let key = setting_key(name);
    for mut store in [BrowserStore::of_tab(), BrowserStore::shared()] {
        if store.get(&key).as_deref() != Some(text) {
            let _ = store.set(&key, text);
        }
    }
}

/// Calls `listener` whenever another tab may have changed the shared store, until the result is dropped.
pub fn on_change(listener: impl Fn() + Clone + 'static) -> [EventListener; 2] {
    // A page that comes back from the browser's cache has missed its storage events.
    ["storage", "pageshow"].map(|event| {
        let listener = listener.clone();
        EventListener::new(&window(), event, move |_| listener())
    })
}

/// Calls `listener` whenever a key that `matters` may have changed, until the result is dropped.
pub fn on_change_of(
    matters: fn(&str) -> bool,
    mut listener: impl FnMut() + 'static,
) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        let key = Reflect::get(event, &"key".into()).ok().and_then(|key| key.as_string());
        if key.is_none_or(|key| matters(&key)) {
            listener();
        }
    })
}

/// Has this tab's listeners look at the shared store, as if another tab had changed it.
pub fn announce_change() {
    let _ = Event::new("storage").map(|event| window().dispatch_event(&event));
}

fn setting_key(name: &str) -> String {
    format!("ninefold.{name}")
}
