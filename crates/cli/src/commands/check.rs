use ninefold_answer::question::Question;
use ninefold_core::diagnose::{Ambiguity, Conflict, Diagnosis, SumRepair, diagnose, sum_repairs};
use ninefold_core::rules::Blocks;
use ninefold_core::{Candidate, Cell, CellSet, Digit, Grid, Message, NotUnique, Rules};
use serde::Serialize;

use super::rate;
use crate::args::{Format, Puzzles};
use crate::output::{JsonCell, Reply};
use crate::run::{Run, Shape};
use crate::status::{Outcome, Status};

/// The text format stops here. JSON lists every repair.
const REPAIRS_SHOWN: usize = 5;

#[derive(Default, Serialize)]
struct Json {
    count: u64,
    exact: bool,
    text: String,
    conflict: Vec<JsonCell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    clashing: Vec<JsonClue>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sum_repairs: Vec<JsonClue>,
    undetermined: Vec<JsonCell>,
    solutions: Vec<String>,
    additions: Vec<JsonCell>,
    spare: Vec<JsonCell>,
    repairs: Vec<JsonRepair>,
}

#[derive(Serialize)]
struct JsonRepair {
    puzzle: String,
    text: String,
}

/// A cage, a line or another constraint, or an edit of one.
#[derive(Serialize)]
struct JsonClue {
    text: String,
    cells: Vec<JsonCell>,
}

pub(super) fn run(run: Run, puzzles: &Puzzles) -> Outcome {
    run.questions(puzzles, Shape::Paragraph, |reply, question| {
        let Ok(diagnosis) = diagnose(&question.rules, &question.grid) else {
            return reply.undecided(question.shown());
        };
        if !diagnosis.has_all_repairs() {
            reply.remark("the search for repairs reached its limit, so there may be more");
        }
        if diagnosis.count() != 1 {
            reply.set_status(Status::Unanswered);
        }
        match (reply.format, diagnosis.repairs().first()) {
            (Format::Text, _) => report(reply, question, &diagnosis),
            (Format::Line, Some(best)) => {
                reply.line(format_args!("{} {}", diagnosis.count(), best.puzzle()))
            }
            (Format::Line, None) => reply.line(diagnosis.count()),
            (Format::Json, _) => reply.json(question.shown(), json(question, &diagnosis)),
        }
    })
}

fn json(Question { rules, grid }: &Question, diagnosis: &Diagnosis) -> Json {
    let cells = |cells: CellSet| cells.iter().map(Into::into).collect();
    let repairs = diagnosis.repairs().iter();
    let repairs = repairs.map(|repair| JsonRepair {
        puzzle: repair.puzzle().to_string(),
        text: repair.message().to_string(),
    });
    let common = Json {
        count: diagnosis.count(),
        exact: true,
        text: diagnosis.message().to_string(),
        repairs: repairs.collect(),
        ..Json::default()
    };
    match diagnosis {
        Diagnosis::NoSolution(conflict) => {
            let clue = |(text, its): (Message, CellSet)| JsonClue {
                text: text.to_string(),
                cells: cells(its),
            };
            let sums = sum_repairs(rules, grid).into_iter().map(|it| (it.message(), it.cells()));
            Json {
                conflict: cells(conflict.cells()),
                clashing: clashing(rules, conflict).map(clue).collect(),
                sum_repairs: sums.map(clue).collect(),
                ..common
            }
        }
        Diagnosis::Unique(profile) => Json { spare: cells(profile.spare()), ..common },
        Diagnosis::Several(ambiguity) => Json {
            exact: ambiguity.is_exact(),
            undetermined: cells(ambiguity.undetermined()),
            solutions: ambiguity.solutions().iter().map(Grid::to_string).collect(),
            additions: additions(ambiguity).into_iter().map(Into::into).collect(),
            ..common
        },
    }
}

/// The name and the cells of each constraint that takes part.
fn clashing(rules: &Rules, conflict: &Conflict) -> impl Iterator<Item = (Message, CellSet)> {
    let constraints = conflict.constraints().iter().map(|&at| rules.constraint(at));
    constraints
        .map(|constraint| (constraint.title(), CellSet::from_iter(constraint.cells(rules.side()))))
}

fn additions(ambiguity: &Ambiguity) -> Vec<Candidate> {
    ambiguity.completed().only(ambiguity.additions()).digits().collect()
}

fn report(reply: &mut Reply<'_>, question: &Question, diagnosis: &Diagnosis) {
    let (Question { rules, grid }, finding) = (question, diagnosis.message());
    let show = |reply: &mut Reply<'_>, heading: &str, grids: &[&Grid], marked: CellSet| {
        if !marked.is_empty() {
            reply.line(heading);
            draw(reply, rules, grids, marked);
        }
    };
    match diagnosis {
        Diagnosis::NoSolution(conflict) => {
            reply.line(format_args!("{}\n{finding}", NotUnique::NoSolution));
            let drawn: CellSet = clashing(rules, conflict).flat_map(|(_, cells)| cells).collect();
            if !conflict.constraints().is_empty() {
                reply.line("The rules that clash:");
                clashing(rules, conflict)
                    .for_each(|(name, _)| reply.line(format_args!("  {name}")));
                show(reply, "Their cells are in brackets:", &[grid], drawn);
            }
            let heading = match conflict.constraints() {
                [] => "The clues in brackets cannot stand together:",
                _ => "The given digits in brackets take part:",
            };
            show(reply, heading, &[grid], conflict.cells());
            suggest_sums(reply, &sum_repairs(rules, grid));
            if conflict.constraints().is_empty() || !conflict.cells().is_empty() {
                suggest(reply, rules, diagnosis);
            }
        }
        Diagnosis::Unique(profile) => {
            reply.line(format_args!("Exactly 1 solution\n{finding}"));
            show(reply, "The clues in brackets are spare:", &[grid], profile.spare());
            reply.line(format_args!("Rating: {}", rate::describe(profile.rating())));
        }
        Diagnosis::Several(ambiguity) => {
            let (undetermined, [one, other]) = (ambiguity.undetermined(), ambiguity.solutions());
            reply.line(format_args!("{}\n{finding}", NotUnique::SeveralSolutions));
            show(reply, "The cells in brackets are undetermined:", &[grid], undetermined);
            show(reply, "Two of the solutions:", &[one, other], one.differences(other));
            reply.line("Added clues that leave exactly one:");
            for Candidate { cell, digit } in additions(ambiguity) {
                reply.line(format_args!("  {digit} in {cell}"));
            }
            suggest(reply, rules, diagnosis);
        }
    }
}

fn suggest_sums(reply: &mut Reply<'_>, repairs: &[SumRepair]) {
    if !repairs.is_empty() {
        reply.line("Other sums that give exactly one solution. Compare them with the source:");
    }
    for (repair, number) in repairs.iter().zip(1..) {
        reply.line(format_args!("  {number}. {}", repair.message()));
    }
}

fn suggest(reply: &mut Reply<'_>, rules: &Rules, diagnosis: &Diagnosis) {
    let repairs = diagnosis.repairs();
    if repairs.is_empty() {
        return reply.line(match diagnosis.has_all_repairs() {
            true if !rules.relations().is_empty() => {
                "No single edit of a digit gives exactly one solution."
            }
            true => "No single edit gives exactly one solution.",
            false => "No single edit was found that gives exactly one solution.",
        });
    }
    reply.line(
        "Edits that give exactly one solution, likeliest first. Compare them with the source:",
    );
    for (repair, number) in repairs.iter().take(REPAIRS_SHOWN).zip(1..) {
        reply.line(format_args!("  {number}. {}\n     {}", repair.message(), repair.puzzle()));
    }
    if repairs.len() > REPAIRS_SHOWN {
        reply.line(format_args!(
            "  and {} more, which --format json lists",
            repairs.len() - REPAIRS_SHOWN
        ));
    }
}

/// Draws `grids` side by side, with the `marked` cells in brackets.
fn draw(reply: &mut Reply<'_>, rules: &Rules, grids: &[&Grid], marked: CellSet) {
    const GAP: &str = "    ";
    let side = rules.side();
    let (height, width) = match rules.setup().blocks {
        Blocks::Boxes { height } => (height, side / height),
        Blocks::Regions(_) => (side, side),
    };
    let rule = format!("  {}{GAP}", vec!["---".repeat(width); side / width].join("+"));
    for row in rules.rows() {
        if row.number() > 0 && row.number() % height == 0 {
            reply.line(rule.repeat(grids.len()).trim_end());
        }
        let mut line = String::new();
        for grid in grids {
            let symbol = |cell: Cell| grid.get(cell).map_or('.', Digit::symbol);
            for cell in row.cells() {
                line += match cell.col() {
                    0 => "  ",
                    col if col % width == 0 => "|",
                    _ => "",
                };
                let [open, close] = if marked.contains(cell) { ['[', ']'] } else { [' '; 2] };
                line.extend([open, symbol(cell), close]);
            }
            line += GAP;
        }
        reply.line(line.trim_end());
    }
}
