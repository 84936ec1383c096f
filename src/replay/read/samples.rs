//! One small game, written out in every format and version.
//!
//! On the 8x8 [`board`], the player opens the top left cell, flags a mine, chords beside it, and
//! opens the last safe cell 2.5 s after the first.

use super::mvf::bit_order;
use crate::game::Layout;
use crate::notation::mbf;

pub(super) const PLAYER: &str = "王嘉宁";
const GBK_PLAYER: &[u8] = b"\xcd\xf5\xbc\xce\xc4\xfe";

/// The game's events: milliseconds, the EVF code, x and y.
const EVENTS: [(u32, u8, u16, u16); 11] = [
    (0, 2, 8, 8),
    (0, 3, 8, 8),
    (300, 1, 13, 5),
    (500, 4, 8, 104),
    (600, 5, 8, 104),
    (1000, 6, 8, 88),
    (1100, 7, 8, 88),
    (1200, 2, 8, 88),
    (1300, 3, 300, 88),
    (2400, 2, 120, 120),
    (2500, 3, 120, 120),
];

pub(super) fn board() -> Layout {
    let mut rows = vec!["........"; 6];
    rows.extend(["*.....**", "*******."]);
    Layout::from_rows(&rows).unwrap()
}

/// Each file, with its format's name.
pub(super) fn all() -> Vec<(&'static str, Vec<u8>)> {
    let mut files: Vec<_> = (0..=4).map(|version| ("EVF", evf(version))).collect();
    files.extend([52, 43, 0].map(|version| ("AVF", avf(version))));
    files.extend([1, 2].map(|version| ("RMV", rmv(version))));
    files.extend([Some(b'5'), Some(b'8'), Some(b'7'), None].map(|year| ("MVF", mvf(year))));
    files.extend([(100, 22), (100, 10), (0, 10)].map(|tail| ("MVF", early_mvf(tail))));
    files.push(("RAWVF", rawvf().into_bytes()));
    files
}

fn u24(value: u32) -> [u8; 3] {
    let [_, bytes @ ..] = value.to_be_bytes();
    bytes
}

fn pair(x: u16, y: u16) -> Vec<u8> {
    [x.to_be_bytes(), y.to_be_bytes()].concat()
}

fn evf(version: u8) -> Vec<u8> {
    let bitmap = [0, 0, 0, 0, 0, 0, 0x83, 0xfe];
    let mut file = vec![version, if version == 4 { 0x88 } else { 0x80 }];
    file.extend((version >= 3).then_some(0));
    file.extend([8, 8, 0, 10, 16, 0, 0, 0, 2]);
    if version < 4 {
        file.extend(u24(2500));
        file.extend(format!("program\0{PLAYER}\0\0\0\0\0CN\0").bytes());
        file.extend(if version >= 2 { &b"device\0"[..] } else { b"" });
        file.extend(bitmap);
        for (ms, code, x, y) in EVENTS {
            // Version 3 may say only that a button changed.
            let code = if version == 3 && code > 1 { 9 + code / 2 } else { code };
            file.extend([&[code][..], &u24(ms), &pair(x, y)].concat());
        }
        file.extend(if version == 0 { vec![255] } else { vec![0; 33] });
        return file;
    }
    file.extend(
        [&[0; 22][..], b"program\0converter\0gbk\0", GBK_PLAYER, b"\0\0\0\0\x01d"].concat(),
    );
    file.extend([&bitmap[..], b"\0\x01metric\0"].concat());
    let mut last = (0, 0, 0);
    for (ms, code, x, y) in EVENTS {
        file.extend([&[255][..], &((ms - last.0) as u16).to_be_bytes(), &[code, 0]].concat());
        file.extend(pair(x.wrapping_sub(last.1), y.wrapping_sub(last.2)));
        file.extend([&[101, 0, 1, 1, 200][..], &[0; 11], b"\xc9\0\x27\x10text\0"].concat());
        last = (ms, x, y);
    }
    file.extend([82, 0, 0, 0, 2, 9, 9]);
    file
}

fn avf(version: u8) -> Vec<u8> {
    let mut file = vec![version, 9, 9, 9, 9];
    file.extend(if version == 52 { &[3][..] } else { &[6, 7, 7, 0, 10] });
    file.extend(board().mines().flat_map(|mine| [mine.row as u8 + 1, mine.col as u8 + 1]));
    file.extend(b"[\x05\x7f\x38[0|1.1.2020.1:2:3:4|1.1:2:3:4B2T9,99]\x0c\x04");
    for (ms, code, x, y) in EVENTS {
        let kind = [1, 3, 5, 9, 17, 33, 65][usize::from(code) - 1];
        let ([x_high, x_low], [y_high, y_low]) = (x.to_be_bytes(), y.to_be_bytes());
        let (seconds, hundredths) = ((ms / 1000) as u8, (ms % 1000 / 10) as u8);
        file.extend([kind, x_high, seconds + 1, x_low, hundredths, y_high, 0, y_low]);
    }
    file.extend(b"\0\0\0\0\0\0\0\0abccs=");
    file.extend(vec![0x30; if version == 0 { EVENTS.len() } else { 0 }]);
    file.extend([b'\r'; 17]);
    file.extend(if version == 52 { &b"RealTime: 9.99\rSkin: 3.1\r"[..] } else { b"" });
    [&file, GBK_PLAYER, b"\rM"].concat()
}

fn rmv(version: u8) -> Vec<u8> {
    let mut events = if version == 1 { vec![0; 5] } else { Vec::new() };
    for (ms, code, x, y) in EVENTS.into_iter().skip(1) {
        events.extend(match (version, code) {
            (1, _) => [&[code][..], &u24(ms), &[0], &pair(x + 12, y + 56)].concat(),
            (_, 1) => vec![28, 200, 0x5d],
            _ => [&[code][..], &u24(ms), &[0], &pair(x, y)].concat(),
        });
        events.extend([19, 0, 0]);
    }
    events.extend([16, 0, 9, 196]);
    let mut blocks = vec![
        b"program".to_vec(),
        [b"\0\x01\x09", PLAYER.as_bytes()].concat(),
        [vec![0; 4], mbf::write(&board()).unwrap()].concat(),
        Vec::new(),
        vec![0, 0, 0, 0, 2, 0, 16],
    ];
    blocks.insert(if version == 1 { 0 } else { 5 }, vec![0, 0]);
    let mut file =
        [&b"*rmv\0"[..], &[version], &vec![1; if version == 1 { 4 } else { 6 }]].concat();
    file.extend(blocks.iter().flat_map(|block| (block.len() as u16).to_be_bytes()));
    file.extend((events.len() as u32).to_be_bytes());
    [file, vec![0, 2], blocks.concat(), events, vec![9, 9]].concat()
}

/// The game as samples of the mouse: milliseconds, x, y, and whether left, right and middle are
/// down.
fn samples() -> impl Iterator<Item = (u32, u16, u16, [bool; 3])> {
    EVENTS.into_iter().map(|(ms, code, x, y)| (ms, x, y, [2, 4, 6].map(|press| code == press)))
}

fn mvf(year: Option<u8>) -> Vec<u8> {
    let is_release = year == Some(b'7');
    let mut file = match year {
        Some(year) => [&b"\x11Minesweeper Clone\x092004-200"[..], &[year]].concat(),
        None => Vec::new(),
    };
    file.resize(year.map_or(7, |_| if is_release { 71 } else { 74 }), 0);
    file.extend(vec![1; if is_release { 12 } else { 22 }]);
    file.extend([0, 8, 8, 0, 10]);
    file.extend(board().mines().flat_map(|mine| [mine.col as u8 + 1, mine.row as u8 + 1]));
    file.extend([&[6], GBK_PLAYER, &[0x12, 0x34], &u24(EVENTS.len() as u32)].concat());
    let size = if is_release { 6 } else { 5 };
    for (ms, x, y, [left, right, middle]) in samples() {
        let [ms, x, y] = [ms.into(), x.into(), y.into()] as [u64; 3];
        let mut bits = u64::from(right) | u64::from(middle) << 1 | u64::from(left) << 2;
        bits |= match is_release {
            true => (y + 32) << 3 | (x + 32) << 14 | ms << 25,
            false => y << 3 | x << 12 | (ms % 1000 / 10) << 21 | (ms / 1000) << 28,
        };
        let places = bit_order(0x1234, size).into_iter().enumerate();
        let shuffled: u64 = places.map(|(bit, place)| (bits >> bit & 1) << place).sum();
        file.extend(&shuffled.to_le_bytes()[..size]);
    }
    file
}

fn early_mvf((name_length, checksum_length): (usize, usize)) -> Vec<u8> {
    let mut file = [mbf::write(&board()).unwrap(), vec![0, 0]].concat();
    for (ms, x, y, [left, right, middle]) in samples().take(EVENTS.len() - 1) {
        let ms = if ms == 2400 { 2500 } else { ms };
        let buttons = u8::from(left) | u8::from(middle) << 1 | u8::from(right) << 2;
        file.extend([(ms / 1000) as u8, (ms % 1000 / 10) as u8, buttons]);
        file.extend([pair(x, y), vec![0]].concat());
    }
    file.extend([0, 2, 50]);
    file.extend(GBK_PLAYER.iter().chain([b' '].iter().cycle()).take(name_length));
    file.extend(vec![if checksum_length == 10 { b'7' } else { 0 }; checksum_length]);
    file
}

pub(super) fn rawvf() -> String {
    let rows = board().rows().join("\n").replace('.', "0");
    let mut text =
        format!("Player: {PLAYER}\nWidth: 8\nHeight: 8\nMines: 10\nBoard:\n{rows}\nEvents:\n");
    for (ms, code, x, y) in EVENTS {
        let name = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"][usize::from(code) - 1];
        text += &format!("{}.{:03} {name} ({x} {y})\n", ms / 1000, ms % 1000);
    }
    text
}
