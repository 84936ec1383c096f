//! The window among the other parts of a Linux desktop.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use super::{Session, prepared, records};
use crate::xvfb::{Display, wait_for};

const BOARD: [&str; 2] = ["--layout", "board.txt"];

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn the_game_is_heard_and_plays_on_while_the_sound_server_goes_and_comes() {
    let (display, program) = (Display::start(), prepared());
    let (socket, recording) = (program.home().join("sound"), program.home().join("sound.raw"));
    let address = format!("unix:{}", socket.display());
    let start_recording = || {
        fs::remove_file(&socket).ok();
        let protocol =
            format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
        let mut server = Command::new("pulseaudio");
        server.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", "module-null-sink"]);
        server.args(["-L", &protocol]).env("HOME", program.home()).stderr(Stdio::null());
        let server = display.spawn(server.env("PULSE_RUNTIME_PATH", program.home().join("run")));
        wait_for("the sound server", || socket.exists().then_some(()));
        let mut recorder = Command::new("parec");
        recorder.args([
            "-s",
            &address,
            "-d",
            "null.monitor",
            "--format=s16le",
            "--latency-msec=20",
        ]);
        recorder.env("HOME", program.home()).stdout(fs::File::create(&recording).unwrap());
        let recorder = display.spawn(&mut recorder);
        wait_for("the recorder", || (fs::metadata(&recording).unwrap().len() > 0).then_some(()));
        (recorder, server)
    };
    let peaks = || {
        let bytes = fs::read(&recording).unwrap();
        let level =
            |frame: &[u8; 4], at: usize| i16::from_le_bytes([frame[at], frame[at + 1]]).abs();
        [0, 2].map(|at| bytes.as_chunks().0.iter().map(|it| level(it, at)).max().unwrap_or(0))
    };
    let heard = || wait_for("a sound", || Some(peaks()).filter(|peaks| peaks[0] + peaks[1] > 1000));

    let first_server = start_recording();
    // This user has no PulseAudio cookie.
    let mut game = program.command(&BOARD);
    game.env("PULSE_SERVER", &address).env("HOME", program.home().join("user"));
    let session = Session::of(&display, &mut game);
    assert_eq!(peaks(), [0, 0]);
    session.click(0, 1);
    let [left, right] = heard();
    assert!(left > 2 * right && left < 10_000, "{left} {right}");

    drop(first_server);
    let before = session.colour(2);
    session.click(2, 1);
    wait_for("the move", || (session.colour(2) != before).then_some(()));
    let _second_server = start_recording();
    session.click(4, 1);
    heard();
    assert_eq!(records(&program, 1)[0]["won"], true);
    let output = session.quit();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_stale_wayland_display_gives_way_to_x11() {
    let (display, program) = (Display::start(), prepared());
    let session = Session::of(&display, program.command(&BOARD).env("WAYLAND_DISPLAY", "gone"));
    assert!(session.quit().status.success());
}

#[test]
#[ignore = "needs Xvfb"]
fn from_a_menu_a_missing_driver_is_shown_in_a_dialog_and_is_a_failure() {
    let (display, program) = (Display::start(), prepared());
    let zenity = program.home().join("zenity");
    fs::write(&zenity, "#!/bin/sh\necho \"$@\" > shown\n").unwrap();
    fs::set_permissions(zenity, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = program.command(&[]);
    command.env("VK_ICD_FILENAMES", "none.json").env("PATH", program.home());
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    assert_eq!(display.spawn(&mut command).finish().status.code(), Some(1));
    assert!(fs::read_to_string(program.home().join("shown")).unwrap().contains("Vulkan"));
}

#[test]
#[ignore = "needs Xvfb and wmctrl"]
fn a_maximised_window_comes_back_so_and_remembers_its_other_size() {
    let (display, program) = (Display::start(), prepared());
    let has_width = |window: &str, width: &str| {
        let geometry = || display.xdotool(&format!("getwindowgeometry --shell {window}"));
        wait_for(width, || geometry().contains(&format!("WIDTH={width}\n")).then_some(()));
    };
    let toggle = |window: &str| {
        let change = ["-i", "-r", window, "-b", "toggle,maximized_vert,maximized_horz"];
        display.spawn(Command::new("wmctrl").args(change)).finish();
    };
    let session = Session::open(&display, &program, &BOARD);
    toggle(&session.window);
    let settings = || fs::read_to_string(program.home().join("settings.toml")).unwrap();
    wait_for("the setting", || settings().contains("maximised = true").then_some(()));
    session.quit();

    let _running = display.spawn(&mut program.command(&BOARD));
    let window = display.window("Minesweeper");
    has_width(&window, "1600");
    toggle(&window);
    has_width(&window, "800");
}

#[test]
#[ignore = "needs Xvfb and AT-SPI"]
fn a_game_is_won_from_what_a_screen_reader_is_told() {
    let (display, program) = (Display::start(), prepared());
    let mut command = Command::new("dbus-run-session");
    command.args([
        "--",
        "/usr/bin/python3",
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/play_by_ear.py"),
    ]);
    command.args([env!("CARGO_BIN_EXE_minesweeper"), "6x5/5", "--logic=easy", "--lang", "en"]);
    // The switches that turn a screen reader on are not written to the user's own settings.
    command.env("MINESWEEPER_HOME", program.home()).env("GSETTINGS_BACKEND", "memory");
    assert!(display.spawn(command.stdout(Stdio::null())).finish().status.success());
    let game = &records(&program, 1)[0];
    assert_eq!([&game["won"], &game["ranked"]], [true, true]);
}
