//! Which of MASSIVE's sentences belong to the playback and timer intents that we added.
//!
//! The rule reads only the text. Asking the model would leave out exactly its own mistakes.

pub const RULE: &str = "A sentence is left out if it names a timer or a countdown, or if it is a \
    playback word (pause, resume, continue, stop, skip, next, previous, and the same in Chinese) \
    with nothing but polite words and words for the music around it.";

const TIMERS: &str = "timer countdown 计时 定时器";
const CONTROLS: &str = "pause resume continue stop skip next previous \
    暂停 继续 停止 跳过 下一首 上一首 下一曲 上一曲";
const FILLERS: &str = "please olly can could you the this that it my to go play playing playback \
    music song track 请 帮我 把 我的 这首 跳到 播放 放 音乐 歌曲 歌 一下 吧";

pub fn is_owned(text: &str) -> bool {
    let text = text.to_lowercase();
    TIMERS.split(' ').any(|timer| text.contains(timer)) || is_bare_control(&text)
}

fn is_bare_control(mut text: &str) -> bool {
    let mut has_control = false;
    loop {
        text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
        let after = |words: &str| {
            let mut rests = words.split(' ').filter_map(|word| text.strip_prefix(word));
            rests.find(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic()))
        };
        has_control |= after(CONTROLS).is_some();
        match after(CONTROLS).or_else(|| after(FILLERS)) {
            Some(rest) => text = rest,
            None => return has_control && text.is_empty(),
        }
    }
}

#[test]
fn only_timers_and_bare_controls_are_owned() {
    for text in ["Pause.", "go to the next track please", "egg timer", "请暂停一下音乐", "倒计时"]
    {
        assert!(is_owned(text), "{text}");
    }
    for text in ["", "play the song", "stop the alarm", "next theme", "继续播放评书", "播放音乐"]
    {
        assert!(!is_owned(text), "{text}");
    }
}
