//! Text from bytes that do not say how they are encoded.

use encoding_rs::{Encoding, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A whole file, in UTF-8 or UTF-16 with or without a byte-order mark, GBK or Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> String {
    match unicode_encoding(bytes) {
        Some(encoding) => encoding.decode_with_bom_removal(bytes).0.into_owned(),
        None => decode_legacy(bytes),
    }
}

/// UTF-8, else GBK, else Windows-1252.
pub(crate) fn decode_legacy(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    let chinese = GBK.decode_without_bom_handling_and_without_replacement(bytes);
    let text = chinese.filter(|_| !looks_western(bytes));
    text.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0).into_owned()
}

/// "Müller" is valid GBK too. But everyday Chinese has two high bytes a character, whereas
/// accented letters stand alone, or in pairs inside a Latin word.
fn looks_western(bytes: &[u8]) -> bool {
    let mut start = 0;
    bytes.chunk_by(|a, b| a.is_ascii() == b.is_ascii()).all(|run| {
        let (before, after) = (bytes[..start].last(), bytes.get(start + run.len()));
        start += run.len();
        let in_word = before.is_some_and(u8::is_ascii_alphabetic)
            && after.is_some_and(u8::is_ascii_lowercase);
        run.is_ascii() || run.len() == 1 || (run.len() == 2 && in_word)
    })
}

fn unicode_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Some(encoding);
    }
    let pairs = || bytes.chunks_exact(2).take(512);
    let mostly_ascii = |low: usize| {
        let ascii = || pairs().filter(|pair| pair[1 - low] == 0);
        // The 16-bit numbers of a replay can look much the same.
        ascii().count() * 2 > pairs().count() && !ascii().any(|pair| is_control(pair[low]))
    };
    [(0, UTF_16LE), (1, UTF_16BE)]
        .into_iter()
        .find(|&(low, _)| mostly_ascii(low))
        .map(|pair| pair.1)
}

/// Whether the start of a file holds bytes that no text does.
pub(crate) fn is_binary(bytes: &[u8]) -> bool {
    unicode_encoding(bytes).is_none() && bytes.iter().take(1024).copied().any(is_control)
}

/// Escape starts a terminal's colours, and Ctrl-Z ends a DOS file.
fn is_control(byte: u8) -> bool {
    byte < b' ' && !matches!(byte, b'\t'..=b'\r' | 0x1a | 0x1b)
}

/// Each line with its number from 1, whether it ends in LF, CRLF or CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// Undoes what input methods and word processors make of ASCII.
pub(crate) fn narrow(text: &str) -> String {
    let mut narrow = String::with_capacity(text.len());
    for wide in text.chars() {
        match wide {
            '！'..='～' => narrow.push(char::from((u32::from(wide) - 0xfee0) as u8)),
            '。' => narrow.push('.'),
            '、' => narrow.push(','),
            '…' => narrow.push_str("..."),
            '–' | '−' => narrow.push('-'),
            '“' | '”' => narrow.push('"'),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{1a}' => {}
            _ if wide.is_whitespace() && !wide.is_ascii() => narrow.push(' '),
            _ => narrow.push(wide),
        }
    }
    narrow
}
