//! Routes `log` to the firmware's callback.

use core::ffi::{c_char, c_void};
use core::fmt::Write;

use log::{LevelFilter, Log, Metadata, Record};

use super::boundary::guard;
use super::tingdong_status;
use crate::platform::Lock;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum tingdong_log_level {
    Error = 1,
    Warn = 2,
    Info = 3,
    Debug = 4,
}

/// Gets one message, which is valid during the call and never holds a sentence or a listed name.
/// Calls come one at a time, on the thread that has something to say. It must not call this library.
pub type tingdong_log_callback = Option<
    unsafe extern "C" fn(context: *mut c_void, level: tingdong_log_level, message: *const c_char),
>;

/// Sends messages up to `level`, a `tingdong_log_level`, to `callback`; NULL stops them.
/// Once this returns, the callback that it replaced is not called again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tingdong_set_log_callback(
    callback: tingdong_log_callback,
    context: *mut c_void,
    level: i32,
) -> tingdong_status {
    static INSTALLED: Lock<Option<bool>> = Lock::new(None);
    guard(|| {
        let filter = LevelFilter::iter()
            .find(|&filter| filter as i32 == level && filter <= LevelFilter::Debug)
            .ok_or(tingdong_status::InvalidArgument)?;
        // Only a Rust program can have set another logger, and then that one gets the messages.
        if *INSTALLED.lock().get_or_insert_with(|| log::set_logger(&LOGGER).is_ok()) {
            *LOGGER.0.lock() = Sink { callback, context };
            log::set_max_level(callback.map_or(LevelFilter::Off, |_| filter));
        }
        Ok(())
    })
}

struct Sink {
    callback: tingdong_log_callback,
    context: *mut c_void,
}

// SAFETY: the header says that the callback runs on any thread, and the context only goes to it.
unsafe impl Send for Sink {}

struct Logger(Lock<Sink>);

static LOGGER: Logger = Logger(Lock::new(Sink { callback: None, context: core::ptr::null_mut() }));

impl Log for Logger {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.level() <= log::max_level()
    }

    fn log(&self, record: &Record) {
        let level = match record.level() {
            log::Level::Error => tingdong_log_level::Error,
            log::Level::Warn => tingdong_log_level::Warn,
            log::Level::Info => tingdong_log_level::Info,
            log::Level::Debug | log::Level::Trace => tingdong_log_level::Debug,
        };
        let mut line = Line::default();
        let ending = if line.write_fmt(*record.args()).is_ok() { "\0" } else { CUT };
        line.0.push_str(ending).expect("a line keeps room for its ending");
        let sink = self.0.lock();
        if let Some(callback) = sink.callback {
            // SAFETY: the line ends in NUL, and the callback is valid until it is replaced.
            unsafe { callback(sink.context, level, line.0.as_ptr().cast()) }
        }
    }

    fn flush(&self) {}
}

const CUT: &str = "...\0";

/// A message on the stack, with room kept for its ending.
#[derive(Default)]
struct Line(heapless::String<512>);

impl Write for Line {
    fn write_str(&mut self, part: &str) -> core::fmt::Result {
        let fits = part.floor_char_boundary(self.0.capacity() - CUT.len() - self.0.len());
        self.0.write_str(&part[..fits])?;
        if fits == part.len() { Ok(()) } else { Err(core::fmt::Error) }
    }
}
