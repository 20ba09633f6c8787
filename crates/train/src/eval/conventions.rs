//! The names of the shipped schema that mean something to the judge of actions.
//! A model that has none of them is judged by its types alone.

/// Intents on which a speaker does nothing.
pub(super) const IDLE_INTENTS: [&str; 2] = ["general_quirky", "general_greet"];

/// A music service searches for all of these alike.
pub(super) const SEARCHED_SLOTS: [&str; 6] =
    ["song_name", "artist_name", "music_genre", "music_album", "playlist_name", "music_descriptor"];

/// These change what is done even when their words resolve to nothing.
pub(super) const DECISIVE_SLOTS: [&str; 4] = ["house_place", "time", "date", "timeofday"];

/// These only pick out what is to be changed, so they are no part of a command's time.
pub(super) const PICKING_SLOTS: [&str; 1] = ["old_time"];

/// A command with several values of this slot is one command for each.
pub(super) const DEVICE_SLOT: &str = "device_type";
