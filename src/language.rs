//! The language that the page speaks. See `docs/contributors/messages.md`.

use std::cell::{Cell, RefCell};

use ninefold_core::{Language, Message};

/// A language's name in BCP 47, which is also that of its folder in `locales`.
pub type Tag = &'static str;

pub const ENGLISH: Tag = "en";
/// The tag that test tools reserve for an accented English.
const PSEUDO: Tag = "en-XA";

thread_local! {
    static TAG: Cell<Tag> = const { Cell::new(ENGLISH) };
    static CURRENT: RefCell<Language> = const { RefCell::new(Language::ENGLISH) };
}

/// A message of `locales/en/page` in words: `t!(menu_title)`, `t!(games_imported, count = added)`.
macro_rules! t {
    ($($message:tt)+) => {
        $crate::language::say(&ninefold_core::message!($($message)+))
    };
}

/// `message` in the page's language.
pub fn say(message: &Message) -> String {
    CURRENT.with_borrow(|language| language.say(message))
}

/// What stands between two sentences that are drawn apart: a space, but in Japanese nothing.
pub fn sentence_gap() -> String {
    say(&Message::sentences([Message::default(), Message::default()]))
}

/// The page's language, for a worker that must write in it.
pub fn current() -> Language {
    CURRENT.with_borrow(Language::clone)
}

/// The tag of the page's language.
pub fn tag() -> Tag {
    TAG.get()
}

/// Declares the translations that the build script has found.
macro_rules! languages {
    ($($part:ident $tag:literal $name:literal $table:literal,)*) => {
        /// The tag of each language on offer, and its name for itself.
        pub static LANGUAGES: &[(Tag, &str)] =
            &[(ENGLISH, crate::messages::language_name.english()), $(($tag, $name),)*];

        /// In a release each translation is a download of its own. `None` if it cannot be had.
        async fn fetch(tag: Tag) -> Option<Language> {
            $(if tag == $tag {
                let table = ninefold_parts::later!($part: fn() -> &'static str = || include_str!($table))?;
                return Some(Language::translated(ninefold_fluent::template::entries(table())));
            })*
            Some(if tag == PSEUDO { Language::PSEUDO } else { Language::ENGLISH })
        }
    };
}
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// Fetches a language. The function that this gives makes it the page's.
pub async fn load(tag: Tag) -> Option<impl FnOnce()> {
    let language = fetch(tag).await?;
    Some(move || {
        CURRENT.set(language);
        TAG.set(tag);
    })
}

/// The language for a browser that prefers the `wanted` ones, in that order.
pub fn best_for(wanted: &[String]) -> Tag {
    let offered = LANGUAGES.iter().map(|&(tag, _)| tag).chain([PSEUDO]);
    closest(wanted, &offered.collect::<Vec<_>>()).unwrap_or(ENGLISH)
}

/// `de-AT` gets `de`, unless there is a translation for just that region.
fn closest(wanted: &[String], offered: &[Tag]) -> Option<Tag> {
    let base = |tag: &str| tag.split('-').next().unwrap_or_default().to_ascii_lowercase();
    wanted.iter().find_map(|wanted| {
        let exact = offered.iter().find(|tag| tag.eq_ignore_ascii_case(wanted));
        exact.or_else(|| offered.iter().find(|tag| base(tag) == base(wanted))).copied()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_wish_that_can_be_met_wins() {
        let offered = ["en", "de", "pt", "pt-BR", "en-XA"];
        let given =
            |list: &str| closest(&list.split(',').map(String::from).collect::<Vec<_>>(), &offered);
        assert_eq!(given("de-AT,en"), Some("de"));
        assert_eq!(given("da,en-GB,de"), Some("en"));
        assert_eq!(given("pt-br"), Some("pt-BR"));
        assert_eq!(given("PT-PT"), Some("pt"));
        assert_eq!(given("fi,"), None);
    }
}
