//! The Enter puzzle screen: a text or typed clues, their verdict, and what to do with them.

mod about;
mod answer;
mod copy;
mod diagnosis;
mod inks;
mod keys;
mod last_entry;
mod offers;
mod orders;
mod own_digits;
mod pen;
mod picker;
mod rated;
mod reading;
mod regions;
mod rules;
mod setter;
mod text_box;
mod tools;
mod worker;

use std::rc::Rc;

use ninefold_core::Rules;
use ninefold_game::protocol::Transcript;
use web_sys::Element;
use yew::prelude::*;

pub(super) use self::answer::verdict;
use self::copy::CopyRow;
use self::offers::Offers;
use self::text_box::TextBox;
use super::notices::Notices;
use super::scan::ScanScreen;
use crate::browser::incoming::Incoming;
use crate::browser::keyboard::use_keys;
use crate::state::draft::{Draft, DraftAction, Findings, Keys, Source};
use crate::state::keys::Keymap;
use crate::state::{Action, Notice, Screen, Select};
use crate::store::{Store, use_screen_state, use_store};
use crate::ui::{Board, Frame, aria};

/// Opens a pasted, dropped or chosen text or picture on this screen.
pub(super) fn opener(store: &Store) -> Callback<Incoming> {
    store.map(|incoming: Incoming| match incoming {
        Incoming::Text(source) => Action::Show(Screen::Enter(source)),
        Incoming::Picture(number) => Action::Scan(Some(number)),
        Incoming::Unreadable(name) => {
            Action::Notify(Notice::warning(t!(enter_unreadable_file, name)))
        }
    })
}

/// What the pieces of the screen's column are drawn from.
#[derive(Clone, Copy)]
struct Parts<'a> {
    store: &'a Store,
    draft: &'a Draft,
    findings: &'a Findings,
    send: &'a Callback<DraftAction>,
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// The text to start from. Another one replaces the draft's, undoably.
    pub source: Source,
}

#[component]
pub(super) fn EnterScreen(props: &Props) -> Html {
    let store = use_store();
    let (draft, send) = use_screen_state(|| last_entry::draft(&props.source));
    let (text_box, panel, column) = (use_node_ref(), use_node_ref(), use_node_ref());
    // The way to the pen is far down the column, and what is said of a drawing is at its top.
    use_effect_with((draft.pen.is_some(), column.clone()), |(_, column)| {
        column.cast::<Element>().inspect(|column| column.set_scroll_top(0));
    });

    use_effect_with(props.source.clone(), {
        let send = send.clone();
        move |source| {
            if !source.is_empty() || source.file_name().is_some() {
                send.emit(DraftAction::Load(source.clone()));
            }
        }
    });
    last_entry::use_keeper(&draft);
    worker::use_reader(&draft, &send);
    worker::use_rewriter(&draft, &send);
    // A sum has all ten figures at any size.
    let has_zero = draft.pen.as_ref().is_some_and(|pen| pen.tool.keys() == Keys::Number);
    let side = if has_zero { 9 } else { draft.rules().side() };
    use_keys(Keymap { side, has_zero, ..store.keymap() }, keys::handler(&store, &draft, &send));
    let on_select = pen::use_strokes(draft.pen.is_some(), &send);
    let findings = worker::use_findings(&draft);
    if let Some(picture) = store.scan {
        return scan(&store, picture, &draft, &send);
    }
    let findings = draft.to_show(findings);
    let parts = Parts { store: &store, draft: &draft, findings: &findings, send: &send };
    let offers = Offers::new(&store, &draft, &panel, &send);
    let (pad, overlay) = match (draft.painter, &draft.pen, draft.sorter) {
        (Some(painter), ..) => {
            (regions::pad(&draft, painter, &send), regions::overlay(draft.choice()))
        }
        (_, Some(pen), _) => (pen::pad(&draft, pen, &send), pen::overlay(&draft)),
        (.., Some(_)) => (inks::sorter(&draft, &send), setter::overlay(&draft)),
        (None, None, None) => (tools::pad(&draft, &send), setter::overlay(&draft)),
    };

    let board = html! {
        <Board
            picture={Rc::new(draft.picture(&findings))}
            selection={draft.selection}
            {on_select}
            {overlay}
            roams={draft.pen.is_some()}
            zoomed={draft.zoomed}
            numbered=true
        />
    };
    html! {
        <>
            <Frame
                title={t!(enter_title)}
                on_back={store.on(Action::Show(Screen::Play))}
                bar={tools::bar(&store, &draft, &send)}
                on_background={send.reform(|()| DraftAction::Select(Select::Clear))}
                compact=true
                {board}
            >
                { pad }
                <div ref={&column} class="entry" aria-busy={aria(draft.unread().is_some())}>
                    { answer::view(parts) }
                    { pen::cover(&draft, &findings) }
                    { about::caveat(&draft) }
                    { own_digits::view(parts) }
                    { regions::reminder(&draft, &send) }
                    if draft.source().is_empty() && draft.pen.is_none() { { super::scan::pickers(&store) } }
                    <div class="entry-text">
                        <TextBox node={&text_box} takes_focus={draft.pen.is_none()} source={draft.source().clone()} is_invalid={draft.has_fault()} send={&send} />
                        { reading::view(&store, &draft, &text_box, &send) }
                    </div>
                    { diagnosis::view(&store, &offers, &findings, &panel) }
                    { own_digits::afterthought(parts) }
                    { about::view(&draft) }
                    { rules::view(&store, &draft, &send) }
                    <CopyRow cells={draft.cells().cloned()} found={draft.panel.answer(&findings)} />
                    { setter::view(&offers, &findings, &send) }
                </div>
                <Notices />
            </Frame>
            { rules::dialog(&store, &draft, &send) }
        </>
    }
}

/// An accepted reading replaces the draft's text as a paste would, so a 9x9 variant stays chosen.
fn scan(store: &Store, picture: u32, draft: &Draft, send: &Callback<DraftAction>) -> Html {
    let rules = Some(draft.choice().rules()).filter(|rules| rules.side() == 9);
    let close = store.on(Action::Scan(None));
    let on_accept = send.reform(move |cells: Transcript| {
        close.emit(());
        DraftAction::Load(Source::by_page(cells.text()))
    });
    html! { <ScanScreen {picture} rules={rules.unwrap_or(Rules::classic()).clone()} {on_accept} /> }
}
