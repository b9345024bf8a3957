use ninefold_answer::question;
use ninefold_answer::shapes::{Explained, Listed};
use ninefold_core::logic::{self, AllSteps, Position, Step};
use ninefold_core::message::Value;
use ninefold_core::{Language, message};

use crate::args::{Explain, Format};
use crate::output::{Reply, Shown, short};
use crate::run::{Run, Shape};
use crate::status::Outcome;

pub(super) fn run(run: Run, options: &Explain) -> Outcome {
    let file = options.input.file.as_deref();
    let teller = Teller { options, language: run.lang.load() };
    run.positions(file, Shape::Paragraph, |reply, shown, puzzle, position| {
        if options.all {
            teller.list(reply, shown, &position);
        } else {
            teller.solution(reply, shown, &question::path(puzzle, position));
        }
    })
}

struct Teller<'a> {
    options: &'a Explain,
    language: Language,
}

impl Teller<'_> {
    fn solution(&self, reply: &mut Reply<'_>, shown: Shown<'_>, path: &[(Step, Position)]) {
        match reply.format {
            Format::Text => {
                let ending = match path {
                    [] => message!(command_grid_full),
                    _ if Explained::is_by_logic(path) => message!(command_solved_by_logic),
                    _ => message!(command_solved_with_reveal),
                };
                self.numbered(reply, path.iter().map(|(step, before)| (step, before)));
                reply.line(self.language.say(&ending));
            }
            Format::Line => reply.words(path.iter().map(|(step, _)| notation(step))),
            Format::Json => reply.json(shown, Explained::new(path, &self.language)),
        }
    }

    fn list(&self, reply: &mut Reply<'_>, shown: Shown<'_>, position: &Position) {
        let all = logic::all_steps(position, self.options.technique);
        let AllSteps { steps, cut } = &all;
        match reply.format {
            Format::Text => {
                self.numbered(reply, steps.iter().map(|step| (step, position)));
                reply.line(self.language.say(&match steps.len() {
                    0 if position.is_solved() => message!(command_grid_full),
                    count => message!(command_steps_apply, count),
                }));
                if !cut.is_empty() {
                    let techniques = Value::list(cut.iter().map(|technique| technique.slug()));
                    reply.line(self.language.say(&message!(command_steps_left_out, techniques)));
                }
            }
            Format::Line => reply.words(steps.iter().map(notation)),
            Format::Json => reply.json(shown, Listed::new(&all, position, &self.language)),
        }
    }

    fn numbered<'a>(
        &self,
        reply: &mut Reply<'_>,
        steps: impl Iterator<Item = (&'a Step, &'a Position)>,
    ) {
        for ((step, position), number) in steps.zip(1..) {
            let text = match self.options.eureka {
                true => logic::eureka(step, position),
                false => step.text_in(&self.language),
            };
            let (technique, rating) = (step.technique().title(), step.rating().to_string());
            let said = self.language.say(&message!(command_step, technique, rating, text));
            let label = format!("{number}. ");
            let indented = said.replace('\n', &format!("\n{:1$}", "", label.len()));
            reply.line(format_args!("{label}{indented}"));
        }
    }
}

/// `hidden-single:r1c3=6`, or `pointing:r2c4<>5,r2c6<>5`.
fn notation(step: &Step) -> String {
    let placed = step.place().map(|placed| (placed, "="));
    let effects = placed.into_iter().chain(step.eliminate().iter().map(|&gone| (gone, "<>")));
    let effects: Vec<String> =
        effects.map(|(one, sign)| format!("{}{sign}{}", short(one.cell), one.digit)).collect();
    format!("{}:{}", step.technique().slug(), effects.join(","))
}
