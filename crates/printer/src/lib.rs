//! The parts that the worker loads to print, to print Japanese, and to share.

mod print;
mod qr;

use ninefold_core::text::{fpuzzles_payload, write_fpuzzles_about};
use ninefold_game::protocol::{Job, PackFpuzzles, Progress, Reply, Request};

/// Answers a request of the Print dialog.
pub fn print(request: Request, report: &mut dyn FnMut(Progress)) -> Reply {
    match request {
        Request::Print(job) => job.answer(print::pdf(&job, report)),
        Request::SamplePack(job) => job.answer(print::sample(&job.pack, report)),
        Request::PreviewPrint(job) => job.answer(print::preview(&job.print, &job.sample)),
        Request::OpenFont(job) => job.answer(print::open(&job.font).map(|font| font.names())),
        _ => unreachable!("the worker passes on no other job"),
    }
}

/// The font for Japanese words, which is several times as large as the printer.
pub fn japanese_font() -> &'static [u8] {
    ninefold_sheet::unstable::JAPANESE_FONT
}

/// Answers a request of the Share dialog.
pub fn share(request: Request, _: &mut dyn FnMut(Progress)) -> Reply {
    match request {
        Request::DrawQr(job) => job.answer(qr::draw(&job.text)),
        Request::PackFpuzzles(job) => job.answer(pack(&job)),
        _ => unreachable!("the worker passes on no other job"),
    }
}

fn pack(PackFpuzzles { rules, clues, about }: &PackFpuzzles) -> (String, String) {
    let json = write_fpuzzles_about(rules, clues, clues, None, about);
    (fpuzzles_payload(rules, clues, about), json)
}
