use std::time::SystemTime;

use super::*;
use crate::store::samples;

/// `game` as it stood after this many inputs.
fn until(game: &SavedGame, inputs: usize) -> SavedGame {
    let mut early = game.clone();
    early.recording.inputs.truncate(inputs);
    early
}

/// What comes back, and the keys of the warnings.
fn recover(home: &Home) -> (Option<(Journal, SavedGame, u32)>, Vec<&'static str>) {
    let mut warnings = Vec::new();
    let mut found = Journal::recover(home, &mut |problem| warnings.push(problem.key()));
    if let Some((_, game, _)) = &mut found {
        assert!(std::mem::take(&mut game.paused), "its clock stood still");
    }
    (found, warnings)
}

fn taken(home: &Home) -> Option<(Journal, SavedGame, u32)> {
    let (found, warnings) = recover(home);
    assert_eq!(warnings, [""; 0]);
    found
}

fn recovered(home: &Home) -> Option<(SavedGame, u32)> {
    taken(home).map(|(_, game, clock_ms)| (game, clock_ms))
}

/// Writes 30 inputs, ten a frame, and returns the file with the length after each frame.
fn written(home: &Home, game: &SavedGame) -> (PathBuf, [usize; 3]) {
    let mut journal = Journal::begin(home, &until(game, 10)).unwrap();
    let mut ends = [journal.length as usize; 3];
    for (end, inputs) in ends.iter_mut().zip(game.recording.inputs.chunks(10)).skip(1) {
        journal.append(inputs, 77, true).unwrap();
        *end = journal.length as usize;
    }
    (journal.path.clone(), ends)
}

#[test]
fn dropping_keeps_the_game_and_discarding_deletes_it() {
    let (_folder, home) = samples::home();
    assert_eq!(recovered(&home), None);
    let game = samples::wandering(1, 90);
    let mut journal = Journal::begin(&home, &until(&game, 30)).unwrap();
    journal.append(&game.recording.inputs[30..60], 5000, true).unwrap();
    drop(journal);

    let (mut journal, found, clock_ms) = taken(&home).unwrap();
    assert_eq!((found, clock_ms), (until(&game, 60), 5000));
    journal.append(&game.recording.inputs[60..], 9000, false).unwrap();
    drop(journal);
    assert_eq!(recovered(&home), Some((SavedGame { ranked: false, ..game }, 9000)));

    taken(&home).unwrap().0.discard();
    assert_eq!(recovered(&home), None);
}

#[test]
fn the_newest_game_that_nobody_holds_is_offered() {
    let (_folder, home) = samples::home();
    let games = [1, 2, 3].map(|run| samples::wandering(run, 5));
    let [older, newer, _held] = [300, 200, 100].map(|age| {
        let journal = Journal::begin(&home, &games[3 - age / 100]).unwrap();
        journal.file.set_modified(SystemTime::now() - Duration::from_secs(age as u64)).unwrap();
        journal
    });
    assert_eq!(recovered(&home), None);
    drop((older, newer));
    let (_taken, game, _) = taken(&home).unwrap();
    assert_eq!(game, games[1]);
    assert_eq!(recovered(&home).unwrap().0, games[0]);
}

#[test]
fn a_file_cut_at_any_byte_gives_its_whole_frames_and_goes_on() {
    let (_folder, home) = samples::home();
    let game = samples::wandering(2, 30);
    let (path, ends) = written(&home, &game);
    let bytes = fs::read(&path).unwrap();
    for cut in 0..=bytes.len() {
        fs::write(&path, &bytes[..cut]).unwrap();
        let kept = 10 * ends.iter().filter(|&&end| end <= cut).count();
        let (found, warnings) = recover(&home);
        assert_eq!(warnings, ["journal-damaged"].repeat(usize::from(cut > 0 && kept == 0)));
        let Some((mut journal, found, _)) = found else {
            assert_eq!((kept, recovered(&home)), (0, None));
            continue;
        };
        assert_eq!(found, until(&game, kept));
        journal.append(&game.recording.inputs[kept..], 99, true).unwrap();
        drop(journal);
        assert_eq!(recovered(&home), Some((game.clone(), 99)));
    }
}

#[test]
fn inputs_that_could_not_be_written_go_with_the_next_frame() {
    let (_folder, home) = samples::home();
    let game = samples::wandering(3, 30);
    let mut journal = Journal::begin(&home, &until(&game, 10)).unwrap();
    let refusing = File::open(&journal.path).unwrap();
    let mut working = std::mem::replace(&mut journal.file, refusing);
    let problem = journal.append(&game.recording.inputs[10..20], 1, true).unwrap_err();
    assert_eq!(problem.key(), "store-unwritable");
    working.write_all(b"half a frame").unwrap();
    journal.file = working;
    journal.append(&game.recording.inputs[20..], 2, true).unwrap();
    drop(journal);
    assert_eq!(recovered(&home), Some((game, 2)));
}

#[test]
fn a_damaged_file_is_kept_aside_and_gives_what_is_sound() {
    let game = samples::wandering(4, 30);
    for (frame, warning, expected) in
        [(0, "journal-damaged", None), (2, "journal-partly-damaged", Some(until(&game, 20)))]
    {
        let (_folder, home) = samples::home();
        let (path, ends) = written(&home, &game);
        let mut bytes = fs::read(&path).unwrap();
        bytes[ends[frame] - 1] ^= 1;
        fs::write(&path, &bytes).unwrap();
        let (found, warnings) = recover(&home);
        assert_eq!((&found.map(|(_, game, _)| game), warnings), (&expected, vec![warning]));
        assert_eq!(recovered(&home).map(|(game, _)| game), expected, "it is said once");
        assert_eq!(fs::read(path.with_extension("damaged")).unwrap(), bytes);
    }
}

#[test]
fn a_newer_file_is_left_alone_and_hides_no_other_game() {
    let (_folder, home) = samples::home();
    let game = samples::wandering(5, 30);
    let held = Journal::begin(&home, &game).unwrap();
    let (path, bytes) = (home.journal_folder().join("a.journal"), [SIGNATURE, &[2, 0]].concat());
    fs::write(&path, &bytes).unwrap();
    assert_eq!(recover(&home).1, ["store-newer"]);
    drop(held);
    assert_eq!(recover(&home).0.unwrap().1, game);
    assert_eq!(fs::read(path).unwrap(), bytes);
}

#[test]
fn a_game_that_had_ended_goes_into_the_records_once() {
    let (_folder, home) = samples::home();
    let game = samples::finished(true, 500);
    for _ in 0..2 {
        Journal::begin(&home, &game).unwrap();
        assert_eq!(recovered(&home), None);
        assert_eq!(fs::read_dir(home.journal_folder()).unwrap().count(), 0);
        assert_eq!(Records::open(&home).unwrap().boards().unwrap()[0].wins, 1);
    }
}

#[test]
fn a_pause_reaches_the_records_through_the_journal() {
    let (_folder, home) = samples::home();
    let game = samples::finished(true, 500);
    let mut journal = Journal::begin(&home, &until(&game, 1)).unwrap();
    journal.mark_paused();
    journal.append(&game.recording.inputs[1..], 540, true).unwrap();
    drop(journal);
    assert_eq!(recovered(&home), None);
    assert_eq!(Records::open(&home).unwrap().load(1), Ok(SavedGame { paused: true, ..game }));
}

#[test]
fn a_copy_of_a_game_that_has_been_counted_comes_back_unranked() {
    let (_folder, home) = samples::home();
    let game = samples::finished(false, 500);
    Journal::begin(&home, &until(&game, 1)).unwrap();
    let mut records = Records::open(&home).unwrap();
    records.add(&until(&game, 1)).unwrap();
    assert!(recovered(&home).unwrap().0.ranked, "it was only abandoned at this very point");
    records.add(&game).unwrap();
    assert!(!recovered(&home).unwrap().0.ranked);
}
