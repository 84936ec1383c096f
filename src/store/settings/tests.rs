use super::*;
use crate::deal::Logic;
use crate::store::samples;

fn with_file(bytes: impl AsRef<[u8]>) -> (tempfile::TempDir, Home) {
    let (folder, home) = samples::home();
    home::prepare(&home.settings_file()).unwrap();
    fs::write(home.settings_file(), bytes).unwrap();
    (folder, home)
}

fn change(home: &Home, edit: impl FnOnce(&mut Settings)) -> Result<(), Problem> {
    let (mut file, mut settings, _) = SettingsFile::load(home);
    edit(&mut settings);
    file.save(&settings)
}

#[test]
fn every_setting_can_be_set_and_put_back() {
    let (_folder, home) = samples::home();
    let chosen = Settings {
        language: Some(Language::Chinese),
        theme: Theme::Classic,
        board: Spec::EXPERT,
        rules: DealRules {
            no_guess: Some(Logic::Hard),
            max_cluster: Some(4),
            ..DealRules::default()
        },
        controls: Controls { question_marks: true, click_chords: false },
        animations: false,
        cell_size: Some(24),
        window_size: Some([800, 600]),
        player: "扫雷 \"x\"\n[style]".into(),
    };
    for wanted in [chosen, Settings::default()] {
        change(&home, |settings| *settings = wanted.clone()).unwrap();
        let (_, loaded, problem) = SettingsFile::load(&home);
        assert_eq!((loaded, problem), (wanted, None));
    }
}

#[test]
fn a_save_keeps_what_another_copy_changed_and_what_it_does_not_know() {
    let (_folder, home) = with_file("sound = true");
    let (mut file, mut mine, _) = SettingsFile::load(&home);
    change(&home, |theirs| (theirs.board, theirs.controls.click_chords) = (Spec::EXPERT, false))
        .unwrap();
    mine.controls.question_marks = true;
    file.save(&mine).unwrap();
    let controls = Controls { question_marks: true, click_chords: false };
    assert_eq!(SettingsFile::load(&home).1, Settings { board: Spec::EXPERT, controls, ..mine });
    assert!(fs::read_to_string(home.settings_file()).unwrap().contains("sound = true"));
}

#[test]
fn copies_that_save_at_the_same_moment_undo_nothing() {
    let (_folder, home) = samples::home();
    let count_up = |count: fn(&mut Settings)| (0..20).try_for_each(|_| change(&home, count));
    std::thread::scope(|scope| {
        scope.spawn(|| count_up(|settings| settings.player.push('x')).unwrap());
        count_up(|settings| *settings.cell_size.get_or_insert(0) += 1).unwrap();
    });
    let settings = SettingsFile::load(&home).1;
    assert_eq!((settings.player.len(), settings.cell_size), (20, Some(20)));
}

#[test]
fn a_file_with_a_fault_gives_what_it_can_and_is_never_written() {
    for (text, expected, board) in [
        ("board = 'expert'\ntheme = ", "settings-damaged", Spec::BEGINNER),
        ("board = 'expert'\nanimations = 7", "settings-bad-value", Spec::EXPERT),
        ("board = 'expert'\nversion = 2", "store-newer", Spec::EXPERT),
    ] {
        let (_folder, home) = with_file(text);
        let (_, settings, problem) = SettingsFile::load(&home);
        assert_eq!((settings.board, problem.unwrap().key()), (board, expected));
        assert_eq!(change(&home, |new| new.cell_size = Some(9)).unwrap_err().key(), expected);
        assert_eq!(fs::read_to_string(home.settings_file()).unwrap(), text);
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let (_folder, home) = with_file("");
    samples::mark_read_only(&home.settings_file());
    assert_eq!(change(&home, |new| new.cell_size = Some(9)).unwrap_err().key(), "store-read-only");
    assert_eq!(fs::read(home.settings_file()).unwrap(), b"");
}

#[test]
fn a_file_saved_by_notepad_reads_the_same() {
    let text = "\u{feff}player = '扫雷'\r\n[controls]\r\nquestion_marks = true\r\n";
    for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()] {
        let (_folder, home) = with_file(bytes);
        let (_, settings, problem) = SettingsFile::load(&home);
        assert_eq!((settings.player.as_str(), problem), ("扫雷", None));
        assert_eq!(settings.controls, Controls { question_marks: true, click_chords: true });
    }
}
