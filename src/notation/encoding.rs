//! Bytes to text, and text to plain lines of ASCII symbols.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// How much of a file's start tells text from binary.
const SNIFFED_BYTES: usize = 1024;

/// A whole text file, in whatever encoding it was saved.
pub(crate) fn decode(bytes: &[u8]) -> String {
    utf_16(bytes).map_or_else(|| decode_legacy(bytes), |wide| wide.decode(bytes).0.into_owned())
}

/// Text whose format does not state an encoding, such as a player's name in an old replay.
pub(crate) fn decode_legacy(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A name is too short to judge unaided. Chinese takes two high bytes a character, whereas
    // accented letters mostly stand alone.
    let is_paired = bytes.split(u8::is_ascii).all(|run| run.len() % 2 == 0);
    let country = is_paired.then_some(&b"cn"[..]);
    detector.guess(country, Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// The byte order, if this is UTF-16. Without a byte-order mark, the sign is that most of the
/// characters are printable ASCII, which the 16-bit numbers of a binary replay are not.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(SNIFFED_BYTES)];
    [UTF_16LE, UTF_16BE].into_iter().find(|encoding| {
        let (text, used, _) = encoding.decode(start);
        let ascii = || text.bytes().filter(u8::is_ascii);
        let is_mostly_ascii = ascii().count() * 4 > start.len() && !ascii().any(is_control);
        used == *encoding && (is_mostly_ascii || Encoding::for_bom(start).is_some())
    })
}

/// Whether the start of a file holds bytes that no text does.
pub(crate) fn is_binary(bytes: &[u8]) -> bool {
    utf_16(bytes).is_none() && bytes.iter().take(SNIFFED_BYTES).copied().any(is_control)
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
            // These make an emoji of the digit or the square before them.
            '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => {}
            _ if wide.is_whitespace() && !wide.is_ascii() => narrow.push(' '),
            _ => narrow.push(wide),
        }
    }
    narrow
}
