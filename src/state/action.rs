//! All that can happen to the state, and which part of it each action goes to.

use std::rc::Rc;

use ninefold_core::hint::Ranking;
use ninefold_core::logic::Step;
use ninefold_core::{Message, Puzzle, Solutions, Undecided};
use ninefold_game::protocol::{Hints, NextStep, Progress, Solve};
use ninefold_game::shelf::is_export;
use ninefold_game::{Difficulty, Game, GameId, Layer};

use super::{DialogKind, Notice, Order, PlayAction, Screen, Settings, State};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Plays this game, and closes whatever covers the board.
    Open(Rc<Game>),
    /// Swaps in another version of the game, and leaves the view alone.
    Replace(Rc<Game>),
    Play(PlayAction),
    /// Goes back to the first position, this many milliseconds after 1970.
    Restart(u64),
    Show(Screen),
    /// Reads the picture of this number, or returns from that to Enter puzzle.
    Scan(Option<u32>),
    AdjustScan(bool),
    BenchCard(bool),
    Dialog(Option<DialogKind>),
    /// Closes the dialog or, without one, returns to the board.
    Back,
    /// The modifier keys now stand for this layer.
    Hold(Option<Layer>),
    Configure(Settings),
    /// The page speaks another language now, so what was put into words before is out of date.
    LanguageChanged,
    /// A link has come that was written with the corner, centre or colour mode.
    MeetModes,
    Notify(Notice),
    /// Takes this notice back, if it is the one on show.
    Retract(Notice),
    DismissNotice,
    Announce(String),
    /// This many milliseconds have been played.
    Tick(GameId, u64),

    /// Generates a puzzle, and then opens it.
    Order(Order),
    OrderProgress(Progress),
    OrderMade(Rc<Game>),
    OrderGaveUp,
    CancelOrder,

    Solving(Option<Progress>),
    CancelSolving,
    /// The worker's answers, each with what it was asked about.
    Solved(Rc<Solve>, Result<Rc<Solutions>, Undecided>),
    Rated(Rc<Puzzle>, Difficulty),
    Ranked(Rc<Hints>, Rc<Ranking>),
    Explained(Rc<NextStep>, Option<Rc<Step>>),
    /// The worker gave no answer, and the player has been told why.
    HelpFailed,
}

impl State {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Open(game) => self.open(game),
            Action::Replace(game) => self.replace(game),
            Action::Play(action) => self.play(action),
            Action::Restart(now_ms) => self.restart(now_ms),
            Action::Show(Screen::Enter(source)) if is_export(source.bytes()) => {
                self.show_dialog(Some(DialogKind::Games));
                self.to_import = Some(source);
            }
            Action::Show(screen) => self.show(screen),
            Action::Back => self.back(),
            Action::Scan(picture) => self.show_scan(picture),
            Action::AdjustScan(is_on) => self.adjusts_scan = is_on,
            Action::BenchCard(is_open) => self.has_bench_card = is_open,
            Action::Hold(layer) => self.held = layer,
            Action::Dialog(dialog) => self.show_dialog(dialog),
            Action::Configure(settings) => self.configure(settings),
            Action::LanguageChanged => {
                self.notice = None;
                self.dismiss();
            }
            Action::MeetModes => self.meet_modes(),
            Action::Notify(notice) => (self.notice, self.notice_is_late) = (Some(notice), true),
            Action::Retract(notice) => self.notice = self.notice.take().filter(|it| *it != notice),
            Action::DismissNotice => self.notice = None,
            Action::Announce(text) => self.announce(Message::verbatim(text)),
            Action::Tick(id, ms) => {
                if let Some(game) = self.game.as_mut().filter(|game| game.id() == id) {
                    Rc::make_mut(game).add_time(ms);
                }
            }
            Action::Order(order) => self.order(order),
            Action::OrderProgress(progress) => {
                self.making.iter_mut().for_each(|making| making.progress = Some(progress));
            }
            Action::OrderMade(game) => self.deliver(game),
            Action::OrderGaveUp => self.give_up(),
            Action::CancelOrder => self.making = None,
            Action::Solving(progress) => self.solving = progress,
            Action::CancelSolving => self.cancel_solving(),
            Action::Solved(job, solutions) => self.solved(&job, solutions.as_deref()),
            Action::Rated(puzzle, difficulty) => self.rated(&puzzle, difficulty),
            Action::Ranked(job, ranking) => self.ranked(&job, ranking),
            Action::Explained(job, step) => self.explained(job, step),
            Action::HelpFailed if self.awaits_help() => self.dismiss(),
            Action::HelpFailed => {}
        }
    }
}
