//! What the keys do with each tool. Those that a tool has no use for do what they always do.

use ninefold_game::{Colour, Layer};

use super::{Bench, BenchAction, ListAction, Scope, Tool};
use crate::state::keys::{BenchKey, Command};
use crate::state::{Advice, Motion, Select, State};

impl Bench {
    /// The tool whose controls are on show. A card of advice takes the place of them all.
    pub fn shown_tool(&self, state: &State) -> Option<Tool> {
        (state.has_open_board() && state.advice == Advice::None).then_some(self.tool)
    }

    pub fn command(&self, command: Command, state: &State) -> Option<BenchAction> {
        if let Command::Bench(key) = command {
            let turned = |by| Tool::ALL[(self.tool as usize + by) % Tool::ALL.len()];
            return state.has_open_board().then(|| match key {
                BenchKey::NextTool => BenchAction::Take(turned(1)),
                BenchKey::PreviousTool => BenchAction::Take(turned(Tool::ALL.len() - 1)),
                BenchKey::Bookmark => BenchAction::SetBookmark,
                BenchKey::Return => BenchAction::Return(None),
            });
        }
        Some(match (self.shown_tool(state)?, command) {
            (_, Command::Digit(key, Some(Layer::Colour))) => {
                BenchAction::ColourCells(Colour::on_key(key)?)
            }
            (Tool::Steps, _) => return self.in_steps(command),
            (Tool::Write | Tool::Try, _) => return None,
            (Tool::Colour, Command::Digit(key, Some(Layer::Corner))) => {
                BenchAction::PickColour(Colour::on_key(key)?)
            }
            (_, Command::Digit(digit, None)) => BenchAction::Digit(digit),
            (_, Command::Erase(None) | Command::Backspace) => BenchAction::Erase,
            (Tool::Filter, Command::NextMode) => BenchAction::TogglePairs,
            (Tool::Colour, Command::NextMode) => BenchAction::ColourCells(self.colour),
            (Tool::Link, Command::NextMode) => BenchAction::PickStrong(!self.is_strong),
            (Tool::Link, Command::Escape) if self.anchor(state).is_some() => BenchAction::EndChain,
            _ => return None,
        })
    }

    fn in_steps(&self, command: Command) -> Option<BenchAction> {
        let has_chosen = self.listing.as_ref().is_some_and(|listing| listing.chosen().is_some());
        Some(match command {
            Command::NextMode => {
                BenchAction::List(match self.listing.as_ref().map(|it| it.scope) {
                    Some(Scope::Here) => Scope::Solution,
                    _ => Scope::Here,
                })
            }
            Command::Activate if has_chosen => BenchAction::Apply,
            Command::Escape if has_chosen => BenchAction::InList(ListAction::Choose(None)),
            Command::Select(Select::Go { to, .. }) if self.listing.is_some() => {
                BenchAction::InList(match to {
                    Motion::Up => ListAction::By(-1),
                    Motion::Down => ListAction::By(1),
                    Motion::Left => ListAction::Turn { forward: false },
                    Motion::Right => ListAction::Turn { forward: true },
                    Motion::RowStart | Motion::First => ListAction::Choose(Some(0)),
                    Motion::RowEnd | Motion::Last => ListAction::Choose(Some(usize::MAX)),
                })
            }
            _ => return None,
        })
    }
}
