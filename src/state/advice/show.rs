//! Each piece of advice in words, and on the board.

use ninefold_core::hint::{Hint, Ranking};
use ninefold_core::rules::{Blocks, Constraint};
use ninefold_core::{CellSet, Message, NotUnique, Rules, message};
use ninefold_game::{Assists, Game};

use super::{Advice, children};
use crate::messages;
use crate::state::words::places;
use crate::state::{Picture, State, Tint};

/// The shades of the hint map, apart from none.
const SHADES: usize = 4;

/// Whether a message is good news, bad news or neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Warn,
}

/// What the card beside the board says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub tone: Tone,
    pub title: Message,
    pub text: Message,
}

impl Tone {
    pub(super) const fn card(self, title: Message, text: Message) -> Card {
        Card { tone: self, title, text }
    }
}

impl State {
    /// The advice in words. An explanation has words of its own.
    pub fn card(&self) -> Option<Card> {
        let game = self.game.as_ref()?;
        if game.rules().is_for_children()
            && let Some(card) = children::card(&self.advice, game)
        {
            return Some(card);
        }
        Some(match self.advice {
            Advice::None
            | Advice::Waiting(_)
            | Advice::Map(None)
            | Advice::Explain { .. }
            | Advice::Lesson(_) => return None,
            Advice::Rules => {
                let title = match game.about().title() {
                    "" => game.rules().name(),
                    title => Message::verbatim(title),
                };
                Tone::Plain.card(title, whats_new(game.rules()))
            }
            Advice::Verdict => Tone::Warn.card(self.verdict()?, consequence(self.flaw?)),
            Advice::Revealed { ref hint, singles_finish, could_gain, .. } => {
                revealed(hint, singles_finish, could_gain)
            }
            Advice::Map(Some(ref ranking)) => map(ranking, self.picked_hint()),
            Advice::Mistakes { shown } => mistakes(game.mistakes(), shown),
            Advice::WrongMarks { shown } => {
                wrong_marks(game.wrong_marks(self.settings.assists()), shown)
            }
            Advice::CheckedCells { checked, wrong } => checked_cells(checked, wrong),
            Advice::AllRight => {
                let count = game.grid().open().len();
                Tone::Good.card(message!(advice_all_right), message!(advice_to_go, count))
            }
            Advice::RuledOut(cells) => {
                let title = message!(advice_ruled_out, count = cells.len());
                Tone::Good.card(title, message!(advice_remembered))
            }
            Advice::Rewound(count) => {
                Tone::Good.card(message!(advice_went_back, count), message!(advice_before_mistake))
            }
        })
    }
}

/// Beside other rules the usual one goes without saying, since a phone has room for only a few lines.
fn whats_new(rules: &Rules) -> Message {
    let others = rules.examples();
    match rules.setup().blocks {
        Blocks::Boxes { .. } if !others.is_empty() => {
            Message::sentences(others.into_iter().map(Constraint::sentence))
        }
        _ => rules.statement(),
    }
}

fn consequence(flaw: NotUnique) -> Message {
    match flaw {
        NotUnique::NoSolution => message!(advice_no_solution),
        NotUnique::SeveralSolutions => message!(advice_several_solutions),
        NotUnique::Undecided => message!(advice_undecided),
    }
}

fn revealed(hint: &Hint, singles_finish: bool, could_gain: bool) -> Card {
    let title = message!(advice_revealed, cell = hint.cell(), digit = hint.digit());
    // Where singles finish, there is no cell left for a hint to open.
    let text = match (hint.cascade(), hint.direct()) {
        (_, count) if singles_finish => message!(advice_singles_finish, count),
        (0, 0) if could_gain => message!(advice_opens_nothing),
        (0, 0) => message!(advice_nothing_opens),
        (0, count) => message!(advice_narrows, count),
        (count, _) => message!(advice_opens, count),
    };
    Tone::Good.card(title, text)
}

fn map(ranking: &Ranking, picked: Option<Hint>) -> Card {
    let text = match (picked.map(|hint| worth(ranking, &hint)), opens_cells(ranking)) {
        (None, true) => message!(advice_map_opens),
        (None, false) => message!(advice_map_narrows),
        (Some(count), true) => message!(advice_pick_opens, count),
        (Some(count), false) => message!(advice_pick_narrows, count),
    };
    Tone::Plain.card(message!(advice_map), text)
}

fn mistakes(cells: CellSet, shown: bool) -> Card {
    let text = if shown { places(cells) } else { message!(advice_puzzle_sound) };
    Tone::Warn.card(message!(advice_wrong_digits, count = cells.len()), text)
}

fn wrong_marks(cells: CellSet, shown: bool) -> Card {
    let text =
        if shown { places(cells) } else { message!(advice_truth_missing, count = cells.len()) };
    Tone::Warn.card(message!(advice_wrong_marks), text)
}

fn checked_cells(checked: usize, wrong: usize) -> Card {
    let title = match checked {
        1 => message!(advice_checked_one, wrong),
        _ => message!(advice_checked_several, checked, wrong),
    };
    let tone = if wrong == 0 { Tone::Good } else { Tone::Warn };
    tone.card(title, message!(advice_only_selection))
}

/// The cells that a hint opens or, where it opens none, leaves with one candidate.
pub(super) fn gained(hint: &Hint) -> CellSet {
    if hint.opened().is_empty() { hint.narrowed() } else { hint.opened() }
}

fn opens_cells(ranking: &Ranking) -> bool {
    ranking.hints.first().is_some_and(|best| best.cascade() > 0)
}

/// The measure by which the hints of `ranking` differ.
fn worth(ranking: &Ranking, hint: &Hint) -> usize {
    if opens_cells(ranking) { hint.cascade() } else { hint.direct() }
}

impl Advice {
    pub(in crate::state) fn draw(
        &self,
        picture: Picture,
        game: &Game,
        assists: Assists,
    ) -> Picture {
        let (cells, tint, note) = match self {
            Self::Revealed { hint, .. } => (
                gained(hint) - game.grid().filled(),
                Tint::Good,
                &messages::note_opened_by_the_hint,
            ),
            Self::RuledOut(cells) => (*cells, Tint::Good, &messages::note_narrowed_by_the_step),
            Self::Mistakes { shown: true } => {
                let unmarked = game.mistakes().iter().filter(|&cell| !picture[cell].contents.wrong);
                (unmarked.collect(), Tint::Bad, &messages::note_wrong)
            }
            Self::WrongMarks { shown: true } => {
                (game.wrong_marks(assists), Tint::Bad, &messages::note_wrong_marks)
            }
            Self::Map(Some(ranking)) => return draw_map(picture, ranking),
            _ => return picture,
        };
        picture.with_highlight(cells, tint, note)
    }
}

fn draw_map(mut picture: Picture, ranking: &Ranking) -> Picture {
    let best = ranking.hints.first().map_or(0, |best| worth(ranking, best)).max(1);
    for hint in &ranking.hints {
        let worth = worth(ranking, hint);
        picture[hint.cell()].peer = false;
        picture[hint.cell()].worth = Some((worth as u8, (worth * SHADES).div_ceil(best) as u8));
    }
    picture
}
