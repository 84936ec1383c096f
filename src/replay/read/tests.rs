use std::{env, fs};

use super::read;
use super::samples::{PLAYER, all, board, rawvf};
use crate::deal::Random;
use crate::notation::{self, mbf};
use crate::replay::samples::random;
use crate::replay::write::evf;
use crate::replay::{Figures, Replay};

fn outline(replay: &Replay) -> (bool, u32, [usize; 3]) {
    let figures = Figures::of(&replay.recording);
    let clicks = [figures.clicks.left, figures.clicks.right, figures.clicks.double];
    (figures.won(), figures.time_ms, clicks)
}

const OUTLINE: (bool, u32, [usize; 3]) = (true, 2500, [3, 1, 1]);

fn refusal(file: impl AsRef<[u8]>) -> String {
    read(file.as_ref()).unwrap_err().to_string()
}

#[test]
fn every_format_and_version_gives_the_same_game() {
    let mut nameless = 0;
    for (index, (format, file)) in all().into_iter().enumerate() {
        let replay = read(&file).unwrap_or_else(|problem| panic!("{index}: {problem}"));
        assert_eq!(replay.recording.layout, board());
        assert_eq!(outline(&replay), OUTLINE, "{format} {index}");
        nameless += usize::from(replay.player != PLAYER);
    }
    assert_eq!(nameless, 1, "only the earliest MVF has no name");
}

#[test]
fn a_board_file_is_a_game_without_moves() {
    let replay = read(&mbf::write(&board()).unwrap()).unwrap();
    assert_eq!((outline(&replay), replay.recording.layout), ((false, 0, [0; 3]), board()));
}

#[test]
fn a_board_may_come_as_hex_pairs() {
    let pairs: Vec<_> =
        mbf::write(&board()).unwrap().iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(read(pairs.join(" ").as_bytes()).unwrap().recording.layout, board());
    assert!(refusal(pairs[..9].join(" ")).contains("MBF, byte 9"));
}

#[test]
fn a_kind_that_is_not_read_is_never_called_damaged() {
    let game = all().swap_remove(4).1;
    let set = [&b"\0\0\0first.evf\0"[..], &(game.len() as u32).to_be_bytes(), &game].concat();
    assert!(refusal(set).contains("EVFS"));
    for start in [&[0, 0][..], &[1], &[4], &[30, 16, 0, 99], &[52, 0, 0, 0, 0, 5]] {
        let random = &mut random(start[0].into());
        let rest: Vec<_> = (0..900).map(|_| random.below(256) as u8).collect();
        let refusal = refusal([start, &rest].concat());
        assert!(refusal.contains("MVR") && !refusal.contains("damaged"), "{refusal}");
    }
}

#[test]
fn a_binary_file_that_is_cut_anywhere_is_refused_with_the_byte() {
    for (format, file) in all().into_iter().filter(|(format, _)| *format != "RAWVF") {
        for length in 0..file.len() {
            match read(&file[..length]) {
                Err(problem) => assert!(problem.to_string().contains("byte "), "{problem}"),
                // The oldest MVF starts with a whole MBF board, and only its game shows its end.
                Ok(replay) => {
                    assert_eq!(format, "MVF", "{length}");
                    assert!(length == 24 || outline(&replay) == OUTLINE, "{length}");
                }
            }
        }
    }
}

#[test]
fn rawvf_is_read_as_its_programs_write_it() {
    let clean = rawvf();
    for text in [
        clean.replace('\n', " \r\n\r\n").to_uppercase(),
        clean.replace("Events:", "0.000 start\n0.000 sx 3").replace(")\n", ") (lr)\npressed 1 1\n"),
        clean.replace("0.000 lc (8 8)", "-1,25 lc 1 1 (8 8)"),
        clean.replace("0.000 lc (8 8)\n", "").replace("2.500", "2.5"),
        clean.replace("1.000 mc", "1.000 sc").replace("1.100 mr", "1.100 lr"),
        clean.replace("Mines: 10", ""),
        clean.replace("Board:", ""),
        clean.replace("Board:", "SquareSize: 17\nSkin: x\nBoard:").replace("104", "110"),
    ] {
        assert_eq!(read(text.as_bytes()).map(|replay| outline(&replay)), Ok(OUTLINE), "{text}");
    }
}

#[test]
fn rawvf_can_switch_question_marks_on_in_mid_game() {
    let won = |toggle: &str| {
        let marks = "0.7 rc (120 120)\n0.7 rr (120 120)\n".repeat(3);
        let text = rawvf().replace("1.000 mc", &format!("{toggle}{marks}1.000 mc"));
        outline(&read(text.as_bytes()).unwrap()).0
    };
    assert!(won("0.7 mt\n") && !won(""));
}

#[test]
fn only_a_mode_that_is_known_to_be_fair_play_is_ranked() {
    let standing = |file: &[u8]| read(file).map(|game| (!game.is_aided, game.rules.no_guess));
    let (plain, unranked) = (Ok((true, None)), Ok((false, None)));
    let no_guess = Ok((true, Some(crate::deal::Logic::Any)));
    let modes = ["Classic", "density", "NG", "lucky", "upk", "novel"];
    for (mode, expected) in
        modes.iter().zip([&plain, &plain, &no_guess].into_iter().chain([&unranked; 3]))
    {
        assert_eq!(&standing(format!("Mode: {mode}\n{}", rawvf()).as_bytes()), expected, "{mode}");
    }
    assert!(refusal(format!("SuperFlag: 1\n{}", rawvf())).contains("other rules"));

    let is_beta = |file: &Vec<u8>| file.starts_with(b"\x11M") && file[27] == b'5';
    let mut mvf = all().into_iter().map(|(_, file)| file).find(is_beta).unwrap();
    assert_eq!(standing(&mvf), plain);
    mvf[27] = b'8';
    assert_eq!(standing(&mvf), unranked);

    let mut evf = all().swap_remove(4).1;
    // Won, and without aids.
    evf[1] |= 0xa0;
    for (mode, expected) in [
        (0, &plain),
        (5, &no_guess),
        (1, &unranked),
        (8, &unranked),
        (17, &unranked),
        (u16::MAX, &unranked),
    ] {
        evf[8..10].copy_from_slice(&mode.to_be_bytes());
        assert_eq!(&standing(&evf), expected, "{mode}");
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    let clean = rawvf();
    for (from, to, expected) in [
        ("Width: 8", "Width: eight", "line 2: \"eight\""),
        ("Width: 8", "Width: 99999999", "line 5: A board cannot be"),
        ("Width: 8", "", "line 5: The header has no Width"),
        ("Height: 8", "Height: 9", "line 14:"),
        ("Mines: 10", "Mines: 11", "line 5:"),
        ("Mines: 10", "Level: Marathon", "line 4:"),
        ("mv (13 5)", "mv (13", "line 17:"),
        ("mv (13 5)", "zz (13 5)", "line 17:"),
    ] {
        let refusal = refusal(clean.replace(from, to));
        assert!(refusal.contains(expected), "{refusal}");
    }
    let mut recursive = all().swap_remove(4).1;
    recursive[9] = 11;
    assert!(refusal(recursive).contains("byte 8: The game was played under other rules (11)"));
    for other in [
        &b""[..],
        b"hello",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"PK\x03\x04\x14\0\0\0\x08\0\x9c\x5a",
    ] {
        assert!(refusal(other).contains("not a replay"), "{}", refusal(other));
    }
}

fn mutate(file: &mut Vec<u8>, random: &mut Random) {
    const PIECES: [&str; 16] = [
        "\0",
        "\n",
        "\r",
        " ",
        ",",
        "-",
        "0",
        "1",
        "x",
        "/",
        "*",
        "(",
        "４",
        "\x1b[",
        "4294967295",
        "18446744073709551615",
    ];
    for _ in 0..=random.below(4) {
        // Headers are short, and hold most of what can go wrong.
        let reach = if random.below(2) == 0 { file.len().min(128) } else { file.len() };
        let at = random.below(reach + 1);
        let end = (at + 1 + random.below(8)).min(file.len());
        let (end, piece) = match random.below(12) {
            0..4 => (end.min(at + 1), vec![random.below(256) as u8]),
            4..6 => (end, vec![[0, 0x7f, 0x80, 0xff][random.below(4)]; end - at]),
            6..9 => (at, PIECES[random.below(PIECES.len())].into()),
            9 => (at, file[at..end].repeat(random.below(20))),
            10 => (end, Vec::new()),
            _ => (file.len(), Vec::new()),
        };
        file.splice(at..end, piece);
    }
}

/// `FUZZ_ROUNDS` makes it longer, and `FUZZ_FILES` names a folder of more files to start from.
#[test]
fn a_mutated_file_is_refused_or_read_and_written_again() {
    let mut files: Vec<_> = all().into_iter().map(|(_, file)| file).collect();
    files.push(mbf::write(&board()).unwrap());
    let texts = [
        "5x3/3\n01...\n01F..\n012..\n",
        "t\n3x2/1\n  0 1 2\n0 1 . F\n1 . . .\n",
        "3x2x1\n.,.,*\n.;.;.\n",
        "rows: 2\ncolumns: 2\nmines: 1\n[real]\n1*\n11\n[view]\n1U\nUU\n",
        "[[1, 10, 10],\n [1, 11, 10]]",
        "2 3\n.1 x\n.1 ?\n",
        "4x4:1,0,m8f21",
    ];
    files.extend(texts.map(Vec::from));
    files.push(
        [0xfeff].into_iter().chain(texts[0].encode_utf16()).flat_map(u16::to_le_bytes).collect(),
    );
    for entry in env::var("FUZZ_FILES").iter().flat_map(|folder| fs::read_dir(folder).unwrap()) {
        files.push(fs::read(entry.unwrap().path()).unwrap());
    }
    let rounds = env::var("FUZZ_ROUNDS").map_or(30_000, |rounds| rounds.parse().unwrap());
    let mut accepted = [0; 3];
    for round in 0..rounds {
        let random = &mut random(round);
        let mut file = files[random.below(files.len())].clone();
        mutate(&mut file, random);
        if let Ok(replay) = read(&file) {
            accepted[0] += 1;
            assert!(replay.recording.inputs.is_sorted_by_key(|timed| timed.ms), "{round}");
            if let Ok(written) = evf::write(&replay) {
                assert_eq!(outline(&read(&written).unwrap()), outline(&replay), "{round}");
            }
        }
        if let Ok(view) = notation::position(&file, Some(1)) {
            accepted[1] += 1;
            let text = notation::position_text(&view.clone().into());
            assert_eq!(notation::position(text.as_bytes(), None), Ok(view), "{round}");
        }
        if let Ok(layout) = notation::layout(&file) {
            accepted[2] += 1;
            let text = layout.rows().join("\n");
            assert_eq!(notation::layout(text.as_bytes()), Ok(layout), "{round}");
        }
    }
    assert!(accepted.iter().all(|&count| count > rounds / 1000), "{accepted:?}");
}
