//! Telling the page how far a job has come, but not more often than it can show.

use js_sys::Date;
use ninefold_game::protocol::Progress;

const REPORT_EVERY_MS: f64 = 100.0;

/// Passes on one report in each interval. A job that ends within the first reports nothing.
pub(crate) fn throttled(send: impl Fn(Progress)) -> impl FnMut(Progress) {
    let mut sent_at = Date::now();
    move |progress| {
        let now = Date::now();
        // The clock may have been set back.
        if (now - sent_at).abs() >= REPORT_EVERY_MS {
            sent_at = now;
            send(progress);
        }
    }
}

pub(crate) fn in_percent(report: &mut dyn FnMut(Progress)) -> impl FnMut(u8) {
    |percent| report(Progress { done: percent.into(), total: 100 })
}
