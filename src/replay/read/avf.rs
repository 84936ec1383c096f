//! AVF, from Minesweeper Arbiter. It has no specification: its parts are found by scanning past
//! bytes whose meaning is unknown.

use super::bytes::Bytes;
use super::track::{Track, local_time};
use crate::game::{Button, Input, Layout, Spec};
use crate::notation::{decode, is_binary};
use crate::replay::Replay;
use crate::text::{Problem, problem};

/// The version byte of the files that FreeSweeper writes.
const FREESWEEPER: u8 = 0;
const MARKS_ON: u8 = 17;

pub(super) fn could_be(file: &[u8]) -> bool {
    let &[version, _, _, _, _, 3..=6, ..] = file else { return false };
    is_binary(file) && ((35..=60).contains(&version) || has_summary(file))
}

pub(super) fn has_summary(file: &[u8]) -> bool {
    Bytes::at(file, 0).seek(is_summary).is_ok()
}

/// Whether the game's summary starts with these bytes. Its `[` alone will not do, since one can
/// come earlier.
fn is_summary(start: [u8; 5]) -> bool {
    matches!(start, [_, _, b'[', b'0'..=b'3', b'|'])
}

pub(super) fn read(file: &[u8]) -> Result<Replay, Problem> {
    let mut bytes = Bytes::at(file, 0);
    let [version, _, _, _, _] = bytes.array()?;
    let layout = board(&mut bytes)?;
    bytes.seek(is_summary)?;
    let mut track = Track::with_marks(layout, bytes.u8()? == MARKS_ON, 16);
    // The summary's time is sometimes wrong, so only its date is taken.
    bytes.take(4)?;
    let summary = bytes.rest();
    bytes.seek(|[byte]| byte == b']')?;
    let mut fields = summary[..summary.len() - bytes.rest().len()].split(|&byte| byte == b'|');
    track.local_start = fields.find_map(|field| local_time(str::from_utf8(field).ok()?));
    bytes.seek(|start| matches!(start, [kind, 0 | 1, 1] if event(kind).is_ok()))?;

    let mut events = bytes;
    let mut count = 0;
    while !matches!(bytes.array()?, [_, _, 0, _, _, _, 0, _]) {
        count += 1;
    }
    bytes.seek(|mark| &mark == b"cs=")?;
    bytes.take(3)?;
    let thousandths = bytes.take(if version == FREESWEEPER { count } else { 0 })?;
    let mut first_release = None;
    for index in 0..count {
        let [kind, x_high, s_low, x_low, hundredths, y_high, s_high, y_low] = events.array()?;
        let input = event(kind).map_err(|cause| events.blame(8, cause))?;
        let [seconds, x, y] =
            [[s_high, s_low], [x_high, x_low], [y_high, y_low]].map(u16::from_be_bytes);
        let fine = thousandths.get(index).map_or(0, |byte| byte & 0x0f);
        let ms = u32::from(seconds - 1) * 1000 + u32::from(hundredths) * 10 + u32::from(fine);
        if input == Some(Input::Release(Button::Left)) {
            first_release.get_or_insert(index);
        }
        // Arbiter's clock starts at the first release. The events up to it may bear a later time
        // than the next.
        if first_release.is_some_and(|release| index <= release + 1) {
            track.pull_back_to(ms);
        }
        track.add(ms, [x.into(), y.into()], input)?;
    }
    let _checksum = bytes.take(17)?;
    let player = player(bytes.rest()).ok_or_else(|| bytes.cut_short())?;
    Ok(track.finish(&decode(player)))
}

fn board(bytes: &mut Bytes) -> Result<Layout, Problem> {
    let level = |spec: Spec| (spec.grid(), spec.mines());
    let (grid, total) = match bytes.u8()? {
        3 => level(Spec::RANKED_BEGINNER),
        4 => level(Spec::INTERMEDIATE),
        5 => level(Spec::EXPERT),
        _ => {
            let [width, height] = bytes.array()?.map(|side| usize::from(side) + 1);
            (bytes.grid(width, height)?, bytes.u16()?.into())
        }
    };
    bytes.mines(grid, total, |row, col| (row.wrapping_sub(1), col.wrapping_sub(1)))
}

fn event(kind: u8) -> Result<Option<Input>, Problem> {
    Ok(Some(match kind {
        1 => return Ok(None),
        3 => Input::Press(Button::Left),
        5 | 21 => Input::Release(Button::Left),
        9 => Input::Press(Button::Right),
        11 => Input::PressLeftWithShift,
        17 | 145 => Input::Release(Button::Right),
        33 => Input::Press(Button::Middle),
        65 | 193 => Input::Release(Button::Middle),
        _ => return Err(problem!("replay-bad-event", event = kind.to_string())),
    }))
}

/// The player's name: the line before the last, which is the program's banner.
fn player(trailer: &[u8]) -> Option<&[u8]> {
    let name = trailer.trim_ascii_end().rsplit(|&byte| byte == b'\r').nth(1)?;
    (!name.starts_with(b"RealTime: ") && !name.starts_with(b"Skin: ")).then_some(name)
}

#[cfg(test)]
mod tests {
    use crate::replay::Figures;

    #[test]
    fn first_times_that_are_out_of_order_take_nothing_off_the_game() {
        for [press, release] in [[1, 0], [0, 1]] {
            let mut file = b"\x34\0\0\0\0\x06\x02\0\0\x01\x01\x02\x7f\0[3|B2T2.00]".to_vec();
            let events =
                [(3, 1, press, 8), (5, 1, release, 8), (1, 1, 0, 9), (3, 2, 0, 40), (5, 2, 0, 40)];
            for (kind, second, hundredths, x) in events {
                file.extend([kind, 0, second, x, hundredths, 0, 0, 8]);
            }
            file.extend([&[0; 8][..], b"cs=", &[0; 17], b"Ann\rArbiter"].concat());
            let figures = Figures::of(&super::read(&file).unwrap().recording);
            assert_eq!((figures.won(), figures.time_ms), (true, 1000));
        }
    }
}
