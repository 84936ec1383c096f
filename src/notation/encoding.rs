//! Bytes to text, and text to plain lines of ASCII symbols.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::text::Language;

/// How much of a file's start tells text from binary.
const SNIFFED_BYTES: usize = 1024;

/// Reads text whose encoding is not stated, such as a saved file or a name in an old replay.
pub(crate) fn decode(bytes: &[u8]) -> String {
    decode_for(Language::of_user(), bytes)
}

/// Reads text for a reader of `language`. That is the detector's hint, since a name is too short to
/// judge unaided.
pub(super) fn decode_for(language: Language, bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let country = (language == Language::Chinese).then_some(&b"cn"[..]);
    // A byte-order mark overrules the guess.
    detector.guess(country, Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// Whether the start of a file holds bytes that no text does.
pub(crate) fn is_binary(bytes: &[u8]) -> bool {
    Encoding::for_bom(bytes).is_none() && bytes.iter().take(SNIFFED_BYTES).copied().any(is_control)
}

/// Whether no text holds this byte. Escape and Ctrl-Z pass, since one starts a terminal's colours
/// and the other ends a DOS file.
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
            // These make an emoji of the digit or the square before them.
            '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => {}
            _ if wide.is_whitespace() && !wide.is_ascii() => narrow.push(' '),
            _ => narrow.push(wide),
        }
    }
    narrow
}
