//! What `-o` and `--type` ask for: one PDF, or a picture for each page.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use ninefold_sheet::unstable::Book;

use super::refused;
use crate::args::{FileType, Print};
use crate::destination::Destination;
use crate::input::{self, Input};
use crate::run::Run;
use crate::status::{self, Failure};

/// The first release wrote a PDF under any name. These still get one, but with a warning.
const OTHER_PICTURES: [&str; 11] =
    ["avif", "bmp", "eps", "gif", "heic", "jpeg", "jpg", "svgz", "tif", "tiff", "webp"];

pub(super) struct Target<'a> {
    run: Run,
    name: &'a Path,
    destination: Destination<'a>,
    kind: FileType,
    dpi: u16,
}

impl<'a> Target<'a> {
    pub(super) fn new(run: Run, options: &'a Print) -> Result<Self, Failure> {
        let name = &options.output;
        let kind = options.kind.unwrap_or_else(|| kind_of(name));
        Ok(Self { run, name, destination: Destination::new(name)?, kind, dpi: options.dpi })
    }

    pub(super) fn is_picture(&self) -> bool {
        self.kind != FileType::Pdf
    }

    /// Refuses to write to the very file that `input` reads.
    pub(super) fn refuse_if_input(&self, input: &Input) -> Result<(), Failure> {
        match self.destination.identity().is_some_and(|file| input.is(&file)) {
            true => Err(holds(self.name, "the puzzles")),
            false => Ok(()),
        }
    }

    pub(super) fn write(&self, book: &Book<'_>) -> Result<(), Failure> {
        self.check(&self.destination, self.name)?;
        match self.kind {
            FileType::Pdf => self.destination.write(&book.pdf().map_err(refused)?),
            FileType::Svg => {
                self.write_pages(book.page_count(), &|page| book.svg(page).into_bytes())
            }
            FileType::Png => self.write_pages(book.page_count(), &|page| book.png(page, self.dpi)),
        }
    }

    /// A pipe does not show where its puzzles came from, so no file that holds any is replaced.
    fn check(&self, destination: &Destination<'_>, name: &Path) -> Result<(), Failure> {
        // The numbers of an earlier picture may read as a puzzle.
        let is_svg = |mut file: File| {
            let mut start = [0; 4];
            file.read_exact(&mut start).is_ok() && start == *b"<svg"
        };
        let has_puzzles = |file| input::has_puzzles(file, self.run.rules);
        let replaced = || destination.replaced();
        match !replaced().is_some_and(is_svg) && replaced().is_some_and(has_puzzles) {
            true => Err(holds(name, "puzzles")),
            false => Ok(()),
        }
    }

    /// All files are checked before the first is written.
    fn write_pages(
        &self,
        count: usize,
        draw: &(dyn Fn(usize) -> Vec<u8> + Sync),
    ) -> Result<(), Failure> {
        if count == 1 {
            return self.destination.write(&draw(0));
        }
        if !self.destination.is_file() {
            return Err(Failure::new(format_args!(
                "there are {count} pages, and each picture needs a file: give -o a file name"
            )));
        }
        let names: Vec<PathBuf> = (1..=count).map(|page| name_of(self.name, page, count)).collect();
        for name in &names {
            self.check(&Destination::new(name)?, name)?;
        }
        let mut outcome = Ok(());
        let write = |(name, picture): (&PathBuf, Vec<u8>)| {
            if outcome.is_ok() {
                outcome = Destination::new(name).and_then(|file| file.write(&picture));
            }
        };
        self.run.each("page", count, |page| (&names[page], draw(page)), write);
        outcome?;
        let [first, second, last] = [0, 1, count - 1].map(|page| names[page].display());
        status::say(match count {
            2 => format!("the two pages are {first} and {second}"),
            _ => format!("the {count} pages are {first}, then {second} to {last}"),
        });
        Ok(())
    }
}

fn kind_of(name: &Path) -> FileType {
    let extension = name.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    if OTHER_PICTURES.contains(&&*extension) {
        status::say(format_args!(
            "{} will be a PDF: for a picture, let the name end in .svg or .png",
            name.display()
        ));
    }
    FileType::from_str(&extension, false).unwrap_or(FileType::Pdf)
}

/// The first page has the very name that was asked for. The others' numbers are of equal length.
fn name_of(first: &Path, page: usize, count: usize) -> PathBuf {
    if page == 1 {
        return first.to_owned();
    }
    let mut name = first.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{page:0width$}", width = count.to_string().len()));
    if let Some(extension) = first.extension() {
        name.push(".");
        name.push(extension);
    }
    first.with_file_name(name)
}

fn holds(name: &Path, what: &str) -> Failure {
    Failure::new(format_args!("{} holds {what}: give -o another name", name.display()))
}
