//! `print`: the design from the options, the sections from files or new, and then the output.

mod contents;
mod fonts;
mod target;

use std::num::NonZeroU32;

use ninefold_sheet::unstable::{Book, Design, Refusal};

use self::contents::Contents;
use self::target::Target;
use crate::args::Print;
use crate::run::Run;
use crate::status::{Failure, Outcome};

pub(super) fn run(run: Run, options: &Print) -> Outcome {
    let design = design(run, options)?;
    let contents = Contents::new(run, options)?;
    // A text that cannot be printed is refused before the wait for the puzzles.
    Book::new(&design, &contents.outline()).map_err(refused)?;
    let target = Target::new(run, options)?;
    let (sections, status) = contents.gather(&target)?;

    let is_single = sections.iter().map(|section| section.entries.len()).sum::<usize>() == 1;
    let cropped = options.crop || is_single && target.is_picture() && !options.wants_whole_page();
    let design = Design { cropped, ..design };
    target.write(&Book::new(&design, &sections).map_err(refused)?)?;
    Ok(status)
}

fn design(run: Run, options: &Print) -> Result<Design, Failure> {
    Ok(Design {
        title: options.title.clone(),
        language: run.lang.load(),
        paper: options.paper.unwrap_or_default(),
        per_page: options.per_page,
        answers: options.answers,
        base_url: options.base_url.clone(),
        footer: options.footer.clone(),
        first_number: options.first_number.get(),
        first_page: options.first_page.map_or(1, NonZeroU32::get),
        page_numbers: !options.no_page_numbers,
        inner_margin: options.inner_margin,
        large_print: options.large_print,
        title_page: options.title_page,
        fonts: fonts::all(&options.fonts)?,
        ..Design::default()
    })
}

fn refused(refusal: Refusal) -> Failure {
    let option = if refusal.wants_font() { " (--font FILE)" } else { "" };
    Failure::new(format_args!("{refusal}{option}"))
}
