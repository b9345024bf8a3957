use ninefold_answer::whole_entry;
use ninefold_core::text::Format::{Dots, Forum, Line, PencilMarks, Spaces, Zeros};
use ninefold_core::text::{self, Entry};
use ninefold_core::{Candidates, Preset, Rules};

use crate::args::{Convert, Format, Layout};
use crate::output::{Reply, Shown};
use crate::parallel::Pace;
use crate::run::{Run, Shape};
use crate::status::Outcome;

pub(super) fn run(run: Run, options: &Convert) -> Outcome {
    let layout = match run.format {
        Format::Text => options.layout,
        Format::Line => Layout::Plain(Line),
        Format::Json => Layout::FPuzzles,
    };
    let is_one_line = matches!(layout, Layout::FPuzzles | Layout::SudokuPad | Layout::Plain(Line));
    let shape = if is_one_line { Shape::Line } else { Shape::Paragraph };
    let answer = |reply: &mut Reply<'_>, entry: &Entry| {
        let untouched = entry.classic().filter(|_| !entry.has_progress()).map(Shown::Classic);
        match (reply.format, layout, untouched) {
            (Format::Json, ..) => reply.json_of(entry),
            (_, Layout::Plain(Zeros), Some(grid)) => reply.grid(grid, b'0'),
            (_, Layout::Plain(Dots), Some(grid)) => reply.grid(grid, b'.'),
            (_, Layout::Plain(Spaces), Some(grid)) => reply.grid(grid, b' '),
            (_, Layout::Plain(Line), Some(grid)) => reply.line_of(grid),
            (_, Layout::FPuzzles, _) => whole(reply, entry, &whole_entry(entry)),
            (_, Layout::SudokuPad, _) => {
                let link = text::sudokupad_link(entry.rules(), &entry.clues(), entry.about());
                whole(reply, entry, &link);
            }
            (_, Layout::Plain(format), _) => {
                if loses_rules(entry.rules(), format, run.rules) {
                    let name = entry.rules().name();
                    reply.remark(format_args!(
                        "this layout cannot hold its rules ({name}), but --layout fpuzzles can"
                    ));
                }
                reply.raw(plain(entry, format).as_bytes());
            }
        }
    };
    run.entries(options.input.file.as_deref(), shape, Pace::Bulk, answer)
}

/// Writes a layout that holds rules and prose, but no drawing or label that the reader passed over.
fn whole(reply: &mut Reply<'_>, entry: &Entry, written: &str) {
    let loses_caveat = || text::read_one(written, None).is_ok_and(|it| it.caveat().is_none());
    if entry.caveat().is_some() && loses_caveat() {
        reply.remark("its drawings or labels that may hold a rule are left out");
    }
    reply.line(written);
}

/// The layouts with borders tell the player's digits from the clues, and the others cannot.
fn plain(entry: &Entry, format: text::Format) -> String {
    let rules = entry.rules();
    let with_marks = |marks| text::write_position(rules, &entry.clues(), &entry.position(), marks);
    match (format, entry.marks()) {
        (PencilMarks, Some(marks)) => with_marks(marks),
        (PencilMarks, None) => with_marks(&rules.candidates(&entry.position())),
        (Forum, _) => with_marks(&Candidates::NONE),
        _ => text::write(rules, &entry.grid(), format),
    }
}

/// Whether the text would be read back under other rules, even with the same `--rules`.
fn loses_rules(rules: &Rules, format: text::Format, asked: Option<Preset>) -> bool {
    let shows_boxes = matches!(format, Forum | PencilMarks);
    let assumed = asked.unwrap_or(Preset::plain(rules.side()));
    !(rules.is_plain() && shows_boxes && asked.is_none() || *rules.setup() == assumed.setup())
}
