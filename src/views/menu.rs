//! Everything that the first screen leaves out.

use ninefold_game::Move;
use yew::prelude::*;

use crate::browser::storage;
use crate::state::learn::Route;
use crate::state::{Action, DialogKind, PlayAction, Screen, Toggle};
use crate::store::use_store;
use crate::ui::{Button, Icon, Kind};
use crate::views::dialog::Dialog;

#[component]
pub(super) fn Menu() -> Html {
    let store = use_store();
    let tile = |label: String, icon: Icon, action, enabled: bool| {
        html! { <Button {label} {icon} kind={Kind::Tool} disabled={!enabled} onclick={store.on(action)} /> }
    };
    let open = |kind| Action::Dialog(Some(kind));
    let play = |step| Action::Play(PlayAction::Move(step));
    let has_game = store.game.is_some();
    let in_play = store.has_open_board();
    let own_marks = !store.settings.is_on(Toggle::AutoCandidates);
    html! {
        <Dialog title={t!(menu_title)}>
            <section class="stack">
                <h3>{ t!(menu_this_puzzle) }</h3>
                <div class="tiles">
                    { tile(t!(menu_hint_map), Icon::Map, Action::Play(PlayAction::Map), in_play) }
                    { tile(t!(menu_fill_marks), Icon::Marks, play(Move::FillCandidates), in_play && own_marks) }
                    { tile(t!(menu_share), Icon::Share, open(DialogKind::Share), has_game) }
                    { tile(t!(menu_restart), Icon::Restart, Action::Restart(storage::now_ms()), has_game && !store.paused) }
                    { tile(t!(menu_walkthrough), Icon::Steps, Action::Show(Screen::Walkthrough), has_game) }
                    { tile(t!(menu_solve), Icon::Solve, play(Move::Solve), in_play) }
                </div>
            </section>
            <section class="stack">
                <h3>{ t!(menu_ninefold) }</h3>
                <div class="tiles">
                    { tile(t!(calendar_title), Icon::Calendar, open(DialogKind::Calendar(None)), true) }
                    { tile(t!(statistics_title), Icon::Chart, open(DialogKind::Statistics), true) }
                    { tile(t!(menu_games), Icon::List, open(DialogKind::Games), true) }
                    { tile(t!(how_title), Icon::Help, open(DialogKind::HowToPlay), true) }
                    { tile(t!(learn_title), Icon::Learn, Action::Show(Screen::Learn(Route::Contents)), true) }
                    { tile(t!(menu_print), Icon::Print, open(DialogKind::Print), true) }
                </div>
            </section>
            <div class="menu-foot">
                <Button label={t!(menu_settings)} icon={Icon::Settings} kind={Kind::Quiet} onclick={store.on(open(DialogKind::Settings))} />
                <Button label={t!(menu_keys)} icon={Icon::Keyboard} kind={Kind::Quiet} onclick={store.on(open(DialogKind::Keys))} />
                <Button label={t!(about_title)} icon={Icon::Info} kind={Kind::Quiet} onclick={store.on(open(DialogKind::About))} />
            </div>
        </Dialog>
    }
}
