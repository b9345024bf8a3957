//! A text to be read, from the text box, the clipboard or a file.

use std::fmt;
use std::rc::Rc;

use ninefold_game::protocol::{TEXT_LIMIT, Transcript};
use ninefold_game::shelf::{EXPORT_LIMIT, is_export};
use ninefold_game::{Game, link};

use super::Choice;

/// A text box with more bytes than this takes seconds to lay out.
pub const MOST_SHOWN: usize = 200_000;

/// A longer text was not typed or drawn, and would take the room of saved games.
const MOST_KEPT: usize = 80_000;

/// Sources are equal only if they are the same one, since they can be megabytes long, and since
/// pasting the same text again is news.
#[derive(Clone, Default)]
pub struct Source(Rc<Contents>);

#[derive(Default)]
struct Contents {
    file_name: Option<String>,
    bytes: Vec<u8>,
    shown: Option<Rc<str>>,
    /// The page has supplied it, and not the user.
    is_by_page: bool,
    /// It is kept elsewhere.
    is_borrowed: bool,
    /// The rules that come with it.
    choice: Option<Choice>,
}

impl Contents {
    fn by_page(text: String) -> Self {
        let shown = Some(text.as_str().into());
        Self { bytes: text.into_bytes(), shown, is_by_page: true, ..Self::default() }
    }
}

impl Source {
    /// The text that is in the box already, however long.
    pub fn typed(text: &str) -> Self {
        Self::new(None, text.into(), Some(text.into()))
    }

    pub fn file(name: String, bytes: Vec<u8>) -> Self {
        let shown = displayable(&bytes);
        Self::new(Some(name), bytes, shown)
    }

    /// The puzzle of a game. If it has words, or rules that the picker cannot express, it is a link
    /// to `address`.
    pub fn of_game(game: &Game, address: &str) -> Self {
        let (rules, clues, choice) = (game.rules(), game.clues(), Choice::of(game.rules()));
        let text = if choice.is_some() && game.about().is_empty() {
            Transcript::new(rules, *clues).text()
        } else {
            [address, &link::to_puzzle(rules, clues), &link::about_pair(game.about())].concat()
        };
        Self::borrowed(&text, choice)
    }

    /// What the page has written for a board, a picture or an order.
    pub fn by_page(text: String) -> Self {
        Self(Rc::new(Contents { shown: displayable(text.as_bytes()), ..Contents::by_page(text) }))
    }

    /// The last entry.
    pub fn resumed(text: &str, choice: Choice) -> Self {
        Self(Rc::new(Contents { choice: Some(choice), ..Contents::by_page(text.into()) }))
    }

    /// A copy of what is kept elsewhere, which therefore does not become the last entry.
    pub(super) fn borrowed(text: &str, choice: Option<Choice>) -> Self {
        Self(Rc::new(Contents { is_borrowed: true, choice, ..Contents::by_page(text.into()) }))
    }

    /// Another text under the same file name.
    #[must_use]
    pub fn rewritten(&self, text: String) -> Self {
        let shown = displayable(text.as_bytes());
        Self::new(self.0.file_name.clone(), text.into_bytes(), shown)
    }

    fn new(file_name: Option<String>, mut bytes: Vec<u8>, shown: Option<Rc<str>>) -> Self {
        // One byte more than the limit is enough for the reader to refuse it.
        bytes.truncate(1 + if is_export(&bytes) { EXPORT_LIMIT } else { TEXT_LIMIT });
        Self(Rc::new(Contents { file_name, bytes, shown, ..Contents::default() }))
    }

    pub fn file_name(&self) -> Option<&str> {
        self.0.file_name.as_deref()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// What the text box holds. `None` for what is too long for it, or is no text.
    pub fn shown(&self) -> Option<Rc<str>> {
        if self.is_empty() { Some("".into()) } else { self.0.shown.clone() }
    }

    /// The text, unless it is too long to store.
    pub(super) fn short_text(&self) -> Option<Rc<str>> {
        self.shown().filter(|text| text.len() <= MOST_KEPT)
    }

    /// The text, if it is worth replacing the last entry.
    pub(super) fn to_keep(&self) -> Option<Rc<str>> {
        self.short_text().filter(|text| !self.0.is_borrowed && text.contains(char::is_alphanumeric))
    }

    pub(super) fn choice(&self) -> Option<&Choice> {
        self.0.choice.as_ref()
    }

    pub fn is_by_page(&self) -> bool {
        self.0.is_by_page
    }

    /// Whether it is JSON that the user did not bring, and would not care to see.
    pub fn is_code(&self) -> bool {
        self.0.is_by_page && self.0.bytes.starts_with(b"{")
    }

    pub fn is_empty(&self) -> bool {
        self.0.bytes.is_empty()
    }
}

/// `bytes` as a text box would hold them, which is with `\n` for every line break.
fn displayable(bytes: &[u8]) -> Option<Rc<str>> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        _ if bytes.len() > MOST_SHOWN => return None,
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    };
    (!text.contains('\0')).then(|| text.replace("\r\n", "\n").replace('\r', "\n").into())
}

impl From<String> for Source {
    fn from(text: String) -> Self {
        let shown = displayable(text.as_bytes());
        Self::new(None, text.into_bytes(), shown)
    }
}

impl From<&str> for Source {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Source({} bytes)", self.0.bytes.len())
    }
}
