//! The container of journals and exported games: a signature, a version byte, and frames that
//! each carry their length and a checksum.

const FRAME_HEAD: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    CutShort,
    Damaged,
    Newer,
}

/// The length has a checksum of its own, or damage to it would pass for an unfinished write.
pub(super) fn frame(payload: &[u8]) -> Vec<u8> {
    let length = (payload.len() as u32).to_le_bytes();
    [&length, &checksum(&length), &checksum(payload), payload].concat()
}

/// FNV-1a.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let step = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, step).to_le_bytes()
}

/// The frames of a file that begins with `signature` and `version`.
pub(super) fn body<'a>(file: &'a [u8], signature: &[u8], version: u8) -> Result<&'a [u8], Fault> {
    match file.strip_prefix(signature) {
        _ if signature.starts_with(file) => Err(Fault::CutShort),
        Some([found, rest @ ..]) if *found == version => Ok(rest),
        Some([found, ..]) if *found > version => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}

/// Takes one frame off the front of `bytes`, which stay as they are if there is none.
pub(super) fn take_frame<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8], Fault> {
    let &[length, length_sum, sum, ..] = bytes.as_chunks().0 else {
        return Err(Fault::CutShort);
    };
    if checksum(&length) != length_sum {
        return Err(Fault::Damaged);
    }
    let length = u32::from_le_bytes(length) as usize;
    let (payload, rest) = bytes[FRAME_HEAD..].split_at_checked(length).ok_or(Fault::CutShort)?;
    if checksum(payload) != sum {
        return Err(Fault::Damaged);
    }
    *bytes = rest;
    Ok(payload)
}
