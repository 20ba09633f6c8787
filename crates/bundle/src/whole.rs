//! Writing files whole or not at all, whenever the writer fails or is killed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

/// Starts the name of a folder in which files are being written.
const PARTIAL: &str = ".tingdong-partial-";
/// The file in such a folder that its writer keeps locked while it lives.
const LOCK: &str = "lock";
/// Holds a set of files that is complete, but not yet all moved into place.
const READY: &str = ".tingdong-ready";
/// The extension of a mark there that says to remove a file.
const GONE: &str = "gone";

/// Replaces a file whole or not at all. Whoever has the old file mapped keeps the old contents.
pub fn write_whole(path: &Path, contents: &[u8]) -> io::Result<()> {
    let directory =
        path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let partial = Partial::new(directory)?;
    write_synced(&partial.path(), contents)?;
    fs::rename(partial.path(), path)
}

/// Replaces all these files of a folder or none. Those without contents are removed.
pub(crate) fn write_together(
    directory: &Path,
    files: &[(String, Option<&[u8]>)],
) -> io::Result<()> {
    fs::create_dir_all(directory)?;
    finish_moves(directory)?;
    let partial = Partial::new(directory)?;
    fs::create_dir(partial.path())?;
    for (name, contents) in files {
        let path = partial.path().join(name);
        match contents {
            Some(contents) => write_synced(&path, contents)?,
            None => write_synced(&path.with_added_extension(GONE), &[])?,
        }
    }
    // From here on the new files count, and the next reader or writer finishes what this one does not.
    fs::rename(partial.path(), directory.join(READY))?;
    finish_moves(directory)
}

/// Clears a folder of what killed writers left: it finishes their whole work, and drops the rest.
pub fn recover(directory: &Path) -> io::Result<()> {
    remove_abandoned(directory);
    finish_moves(directory)
}

pub(crate) fn finish_moves(directory: &Path) -> io::Result<()> {
    let ready = directory.join(READY);
    if !ready.is_dir() {
        return Ok(());
    }
    // Another process may be finishing the same moves.
    let unless_done = |result: io::Result<()>| match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    };
    for entry in fs::read_dir(&ready)? {
        let name = entry?.file_name();
        let (from, to) = (ready.join(&name), directory.join(&name));
        if to.extension().is_some_and(|extension| extension == GONE) {
            unless_done(fs::remove_file(to.with_extension("")))?;
            unless_done(fs::remove_file(from))?;
        } else {
            unless_done(fs::rename(from, to))?;
        }
    }
    unless_done(fs::remove_dir(ready))
}

/// A hidden folder to write in, which is removed when it is dropped.
struct Partial {
    _lock: File,
    folder: TempDir,
}

impl Partial {
    fn new(directory: &Path) -> io::Result<Self> {
        remove_abandoned(directory);
        let folder = tempfile::Builder::new().prefix(PARTIAL).tempdir_in(directory)?;
        // It gets its name once it is locked, so that no other writer finds it free. Where the
        // file system has no locks, none can take it either.
        let unnamed = folder.path().join("unlocked");
        let lock = File::create(&unnamed)?;
        let _ = lock.try_lock();
        fs::rename(unnamed, folder.path().join(LOCK))?;
        Ok(Self { _lock: lock, folder })
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("new")
    }
}

/// What cannot be removed, such as another user's, is in nobody's way.
fn remove_abandoned(directory: &Path) {
    for entry in fs::read_dir(directory).into_iter().flatten().flatten() {
        let is_free = || {
            File::options()
                .write(true)
                .open(entry.path().join(LOCK))
                .is_ok_and(|lock| lock.try_lock().is_ok())
        };
        if entry.file_name().to_string_lossy().starts_with(PARTIAL) && is_free() {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

fn write_synced(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(contents)?;
    file.sync_all()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each entry as `name=contents`.
    fn listing(directory: &Path) -> Vec<String> {
        let show = |entry: fs::DirEntry| {
            let contents = fs::read_to_string(entry.path()).unwrap_or_default();
            format!("{}={contents}", entry.file_name().display())
        };
        let mut entries: Vec<_> = fs::read_dir(directory).unwrap().flatten().map(show).collect();
        entries.sort();
        entries
    }

    #[test]
    fn a_set_of_files_is_replaced_whole_or_not_at_all() {
        let folder = tempfile::tempdir().unwrap();
        let write = |files: &[(&str, Option<&str>)]| {
            let files =
                files.iter().map(|(name, text)| (name.to_string(), text.map(str::as_bytes)));
            write_together(folder.path(), &files.collect::<Vec<_>>())
        };
        write(&[("a", Some("1")), ("b.bin", Some("1")), ("other", Some("1"))]).unwrap();
        write(&[("a", Some("2")), ("b.bin", None), ("no/such", Some("2"))]).unwrap_err();
        assert_eq!(listing(folder.path()), ["a=1", "b.bin=1", "other=1"]);
        write(&[("a", Some("2")), ("b.bin", None), ("c", None)]).unwrap();
        assert_eq!(listing(folder.path()), ["a=2", "other=1"]);
    }

    #[test]
    fn moves_that_were_cut_short_are_finished() {
        let folder = tempfile::tempdir().unwrap();
        let ready = folder.path().join(READY);
        fs::create_dir(&ready).unwrap();
        fs::write(folder.path().join("a"), "new").unwrap();
        fs::write(folder.path().join("b"), "old").unwrap();
        fs::write(ready.join("b"), "new").unwrap();
        recover(folder.path()).unwrap();
        assert_eq!(listing(folder.path()), ["a=new", "b=new"]);
    }

    #[test]
    fn a_dead_writer_s_files_go_and_a_live_one_s_stay() {
        let folder = tempfile::tempdir().unwrap();
        let live = Partial::new(folder.path()).unwrap();
        let dead = Partial::new(folder.path()).unwrap().folder.keep();
        write_whole(&folder.path().join("a"), b"1").unwrap();
        assert!(live.folder.path().exists() && !dead.exists());
    }
}
