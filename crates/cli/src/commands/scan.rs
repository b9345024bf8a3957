use std::io::{self, IsTerminal};

use ninefold_core::{Candidate, Candidates, Grid, Preset, Rules, search, text};
use ninefold_scan::Aim;
use serde::Serialize;

use crate::args::{Format, Scan};
use crate::input::Scanned;
use crate::output::{JsonCell, Reply, Shown};
use crate::parallel::Pace;
use crate::progress::Progress;
use crate::run::Run;
use crate::status::{Failure, Outcome, Status};

#[derive(Serialize)]
struct Json<'a> {
    position: Shown<'a>,
    doubtful: Vec<JsonCell>,
    marks: Vec<JsonCell>,
    grids: usize,
    file: &'a str,
}

pub(super) fn run(run: Run, options: &Scan) -> Outcome {
    if run.rules.is_some_and(|preset| preset != Preset::CLASSIC) {
        return Err(Failure::new("scan reads classic 9x9 puzzles only, so it takes no --rules"));
    }
    if options.pictures.iter().any(|path| path.as_os_str() == "-") && io::stdin().is_terminal() {
        return Err(Failure::new("scan needs a picture, as in 'sudoku scan photo.jpg'"));
    }
    let aim = options.grid.map_or(Aim::Prominent, |number| Aim::Grid(number.get() - 1));
    let count = options.pictures.len() as u64;
    let progress = Progress::start("picture", count);
    Ok(run.print(&mut (0..count), Pace::Measured, &progress, &|indices, answers| {
        for index in indices.clone() {
            let reply = &mut answers.reply(index + 1, run.format);
            if run.format == Format::Text {
                reply.separate();
            }
            match Scanned::open(&options.pictures[index as usize], aim) {
                Ok(scanned) => answer(reply, &scanned),
                Err(failure) => {
                    if count > 1 {
                        reply.error(None, &failure);
                    }
                    reply.say(failure);
                    reply.set_status(Status::Trouble);
                }
            }
        }
    }))
}

fn answer(reply: &mut Reply<'_>, scanned: &Scanned) {
    let rules = Rules::classic();
    let (clues, position, marks) = (scanned.scan.clues(), scanned.scan.position(), scanned.marks());
    match reply.format {
        Format::Text => {
            reply.raw(text::write_position(rules, &clues, &position, &marks).as_bytes())
        }
        Format::Line => reply.line_of(Shown::Any(rules, &clues)),
        Format::Json => {
            let marks_of = |cell| marks[cell].iter().map(move |digit| Candidate { cell, digit });
            let json = Json {
                position: Shown::Any(rules, &position),
                doubtful: scanned.doubtful().map(JsonCell::from).collect(),
                marks: clues.cells().iter().flat_map(marks_of).map(JsonCell::from).collect(),
                grids: scanned.scan.grids.len(),
                file: &scanned.name,
            };
            let has_progress = position != clues || marks != Candidates::NONE;
            let whole = has_progress.then(|| scanned.fpuzzles(rules));
            return reply.json_with(Shown::Any(rules, &clues), json, whole);
        }
    }
    scanned.remarks().into_iter().for_each(|remark| reply.say(remark));
    if let Some(fault) = fault(&clues) {
        reply.say(format!("{}: {fault}", scanned.name));
    }
}

/// Why `clues` are no puzzle. A misprint is read without any doubt, so nothing else would tell.
fn fault(clues: &Grid) -> Option<&'static str> {
    match search::count(Rules::classic(), clues, 2).ok()? {
        _ if clues.filled().is_empty() => Some("no clue was found in its grid"),
        0 => Some("the clues as read have 0 solutions (try 'sudoku check')"),
        1 => None,
        _ => Some("the clues as read have more than 1 solution (try 'sudoku check')"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_clues_with_one_solution_pass_without_a_remark() {
        let unique =
            "..6.....1.7..6..5.8..1.32....5.4.8...4.7.2.9...8.1.7....12.5..3.6..7..8.2.....4..";
        let fault = |start: &str| fault(&format!("{start:.<81}").parse().unwrap());
        assert_eq!(fault(unique), None);
        for (start, cause) in [("", "no clue"), ("11", "0 solutions"), ("12", "more than 1")] {
            assert!(fault(start).is_some_and(|fault| fault.contains(cause)), "{start}");
        }
    }
}
