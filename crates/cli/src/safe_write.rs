//! Writes a file whole or not at all: into a draft beside it, which then takes its name.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

/// How much is written between two looks for Ctrl-C.
const PIECE: usize = 1 << 20;

/// Puts `bytes` at `path`, which is no link. If that fails or is interrupted, what stood there
/// before is untouched and no draft is left.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let stop = Stop::postpone();
    let outcome = swap(path, bytes, stop);
    stop.obey()?;
    outcome
}

fn swap(path: &Path, bytes: &[u8], stop: &Stop) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.is_some() {
        // Renaming would get round the file's own protection.
        File::options().append(true).open(path)?;
    }
    let draft_path = draft_beside(path)?;
    let mut draft = File::create_new(&draft_path)?;
    let finish = || {
        if let Some(old) = old {
            draft.set_permissions(old.permissions())?;
        }
        for piece in bytes.chunks(PIECE) {
            draft.write_all(piece)?;
            stop.check()?;
        }
        draft.sync_all()?;
        drop(draft);
        stop.check()?;
        fs::rename(&draft_path, path)
    };
    finish().inspect_err(|_| drop(fs::remove_file(&draft_path)))
}

fn draft_beside(target: &Path) -> io::Result<PathBuf> {
    let number = getrandom::u32().map_err(|error| io::Error::other(error.to_string()))?;
    Ok(target.with_file_name(format!(".sudoku-{number:08x}.part")))
}

/// Holds back the signals that end the process, for as long as a draft exists.
#[derive(Default)]
struct Stop {
    /// Whether they act at once, as they must between the files of one run.
    is_allowed: Arc<AtomicBool>,
    /// The one that has come, or 0.
    signal: Arc<AtomicUsize>,
}

impl Stop {
    fn postpone() -> &'static Self {
        // A handler cannot be taken back, so one set serves every file.
        static STOP: LazyLock<Stop> = LazyLock::new(|| {
            let stop = Stop::default();
            #[cfg(unix)]
            stop.listen().expect("a process may handle these signals");
            stop
        });
        STOP.is_allowed.store(false, Ordering::SeqCst);
        &STOP
    }

    #[cfg(unix)]
    fn listen(&self) -> io::Result<()> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
        use signal_hook::flag;

        for signal in [SIGINT, SIGQUIT, SIGTERM] {
            flag::register_usize(signal, Arc::clone(&self.signal), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&self.is_allowed))?;
        }
        // A closed terminal lets the write finish, and past `ulimit -f` it fails by itself.
        for signal in [SIGHUP, SIGXFSZ] {
            flag::register(signal, Arc::default())?;
        }
        Ok(())
    }

    fn check(&self) -> io::Result<()> {
        match self.signal.load(Ordering::SeqCst) {
            0 => Ok(()),
            _ => Err(io::ErrorKind::Interrupted.into()),
        }
    }

    /// Ends the process as a postponed signal would have, so that a shell's loop ends too.
    fn obey(&self) -> io::Result<()> {
        self.is_allowed.store(true, Ordering::SeqCst);
        #[cfg(unix)]
        if let signal @ 1.. = self.signal.load(Ordering::SeqCst) {
            signal_hook::low_level::emulate_default_handler(signal as i32)?;
        }
        Ok(())
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn ctrl_c_leaves_the_old_file_and_no_draft() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("out.pdf");
        fs::write(&path, "old").unwrap();
        let stop = Stop::postpone();
        signal_hook::low_level::raise(signal_hook::consts::SIGINT).unwrap();
        assert_eq!(swap(&path, b"new", stop).unwrap_err().kind(), io::ErrorKind::Interrupted);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }
}
