//! The real window under Xvfb, with real clicks.

mod desktop;
mod look;

use std::fs;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::program::Program;
use crate::xvfb::{Display, Running, wait_for};

/// With this setting, a board of one row lies across the middle of the window in cells of 60 pixels.
const SETTINGS: &str = "cell_size = 60\nwindow_size = [800, 600]\n";
const LAYOUT: &str = ".*.*.\n";

struct Session<'a> {
    display: &'a Display,
    window: String,
    process: Running,
}

fn prepared() -> Program {
    let program = Program::new();
    fs::write(program.home().join("settings.toml"), SETTINGS).unwrap();
    fs::write(program.home().join("board.txt"), LAYOUT).unwrap();
    program
}

fn records(program: &Program, games: usize) -> Vec<Value> {
    let read = || program.run(&["records", "--json"], "").json().as_array().cloned();
    wait_for("the records", || read().filter(|records| records.len() >= games))
}

impl<'a> Session<'a> {
    fn open(display: &'a Display, program: &Program, args: &[&str]) -> Self {
        Self::of(display, &mut program.command(args))
    }

    fn of(display: &'a Display, command: &mut Command) -> Self {
        let process = display.spawn(command.stdout(Stdio::piped()).stderr(Stdio::piped()));
        let session = Self { display, window: display.window("Minesweeper"), process };
        // In the classic theme, only a cell's bevel differs from the page.
        let board = || [session.colour(2), session.colour_at((380, 255))];
        wait_for("the first frame", || board().into_iter().find(|it| *it != session.colour(-2)));
        session
    }

    fn place(col: i32) -> (i32, i32) {
        (280 + 60 * col, 283)
    }

    /// Near the corner of a cell, where no digit is.
    fn colour(&self, col: i32) -> Vec<u8> {
        let (x, y) = Self::place(col);
        self.colour_at((x - 20, y - 20))
    }

    fn colour_at(&self, (x, y): (i32, i32)) -> Vec<u8> {
        let crop = format!("1x1+{x}+{y}");
        let mut import = Command::new("import");
        import.args([
            "-display",
            &self.display.name,
            "-window",
            &self.window,
            "-crop",
            &crop,
            "-depth",
            "8",
            "rgb:-",
        ]);
        import.output().expect("ImageMagick is installed").stdout
    }

    fn click(&self, col: i32, button: u8) {
        let (x, y) = Self::place(col);
        self.display.xdotool(&format!("mousemove --window {} {x} {y} click {button}", self.window));
    }

    fn quit(self) -> std::process::Output {
        self.display.xdotool("key ctrl+q");
        self.process.finish()
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn real_clicks_win_one_game_and_lose_another() {
    let (display, program) = (Display::start(), prepared());
    let session = Session::open(&display, &program, &["--layout", "board.txt"]);
    [(0, 1), (1, 3), (1, 1), (2, 1), (4, 1)]
        .into_iter()
        .for_each(|(col, button)| session.click(col, button));
    records(&program, 1);
    display.xdotool("key F3");
    [0, 3].into_iter().for_each(|col| session.click(col, 1));
    let won: Vec<_> = records(&program, 2).iter().map(|game| game["won"].clone()).collect();
    assert_eq!(won, [true, false]);

    let output = session.quit();
    assert!(output.status.success());
    assert_eq!(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()), "");
    let replay = program.run(&["replay", "1", "--json"], "").json();
    assert_eq!([&replay["left"], &replay["right"]], [4, 1]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_killed_game_goes_on_at_the_next_start() {
    let (display, program) = (Display::start(), prepared());
    let session = Session::open(&display, &program, &["--layout", "board.txt"]);
    session.click(0, 1);
    let has_content = |file: std::io::Result<fs::DirEntry>| {
        file.and_then(|file| file.metadata()).is_ok_and(|file| file.len() > 0)
    };
    wait_for("the journal", || {
        fs::read_dir(program.home().join("unfinished")).ok()?.any(has_content).then_some(())
    });
    drop(session);

    let session = Session::open(&display, &program, &[]);
    // It comes back paused. Otherwise this key would pause it, and the clicks would do nothing.
    let paused = session.colour(2);
    display.xdotool("key p");
    wait_for("the board", || (session.colour(2) != paused).then_some(()));
    [2, 4].into_iter().for_each(|col| session.click(col, 1));
    assert_eq!(records(&program, 1)[0]["won"], true);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_showcase_wins_the_games_that_bench_wins_and_records_none() {
    let (display, program) = (Display::start(), Program::new());
    let run = ["9x9/18", "--seed", "5", "--games", "12", "--json"];
    let mut auto = program.command(&[&["auto", "--speed", "max"], &run[..]].concat());
    let output = display.spawn(auto.stdout(Stdio::piped())).finish();
    let tally: Value = serde_json::from_slice(&output.stdout).unwrap();
    let bench = program.run(&[&["bench"], &run[..]].concat(), "").json();
    assert_eq!([&tally["games"], &tally["won"]], [&bench["games"], &bench["wins"]]);
    assert!(records(&program, 0).is_empty());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_that_ends_the_showcase_ends_its_player_too() {
    let display = Display::start();
    for signal in ["INT", "TERM", "HUP"] {
        let program = Program::new();
        let player = "sh -c 'sleep 200 & read -r _; echo $! > child; wait'";
        let auto =
            display.spawn(&mut program.command(&["auto", "--speed", "max", "--player", player]));
        let child: u32 = wait_for("the first request", || {
            fs::read_to_string(program.home().join("child")).ok()?.trim().parse().ok()
        });
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", auto.0.id())])
            .status()
            .unwrap();
        auto.finish();
        // A zombie has no command line.
        let is_gone = || fs::read(format!("/proc/{child}/cmdline")).unwrap_or_default().is_empty();
        wait_for("the player's child to end", || is_gone().then_some(()));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_fits_the_screen() {
    let display = Display::start();
    for (scale, settings) in [("2.25", ""), ("1", "window_size = [2500, 1400]")] {
        let program = Program::new();
        fs::write(program.home().join("settings.toml"), settings).unwrap();
        let _game = display.spawn(program.command(&[]).env("WINIT_X11_SCALE_FACTOR", scale));
        let window = display.window("Minesweeper");
        wait_for("the window to fit", || {
            let geometry = display.xdotool(&format!("getwindowgeometry --shell {window}"));
            let value =
                |key| geometry.lines().find_map(|line| line.strip_prefix(key)?.parse::<i32>().ok());
            (value("X=")? + value("WIDTH=")? <= 1600 && value("Y=")? + value("HEIGHT=")? <= 1000)
                .then_some(())
        });
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_graphics_adapter_the_game_says_so_and_plays_in_the_terminal() {
    let (display, program) = (Display::start(), Program::new());
    let mut command = program.command(&["beginner"]);
    command.env("VK_ICD_FILENAMES", program.home().join("none.json")).stdin(Stdio::null());
    let output = display.spawn(command.stdout(Stdio::piped()).stderr(Stdio::piped())).finish();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && said.contains("Vulkan"), "{said}");
    assert!(said.lines().all(|line| line.starts_with("minesweeper: ")), "{said}");
    assert!(String::from_utf8_lossy(&output.stdout).contains(". . ."));
}

#[test]
#[ignore = "needs Xvfb"]
fn frames_leave_no_memory_behind() {
    let (display, program) = (Display::start(), prepared());
    let session = Session::open(&display, &program, &["--layout", "board.txt"]);
    let (x, y) = Session::place(1);
    let look = || session.colour_at((x, y - 8));
    let kilobytes_after = |flags| {
        for _ in 0..flags {
            let before = look();
            session.click(1, 3);
            wait_for("the flag", || (look() != before).then_some(()));
        }
        let status =
            fs::read_to_string(format!("/proc/{}/status", session.process.0.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        line.trim_end_matches("kB").trim().parse::<u64>().unwrap()
    };
    // A branch on a uniform makes Mesa's software renderer leak 2 MB a frame.
    let warm = kilobytes_after(6);
    assert!(kilobytes_after(30) < warm + 25_000);
}

#[test]
#[ignore = "needs Xvfb"]
fn every_mode_and_dialog_is_visited_and_the_game_is_then_won() {
    let (display, program) = (Display::start(), prepared());
    let session = Session::open(&display, &program, &["--layout", "board.txt"]);
    [0, 1].into_iter().for_each(|col| session.click(col, 1));
    records(&program, 1);
    // The side panel and the "Back to my game" button, and the ground that a dialog darkens.
    let look = || [(700, 90), (780, 35), (4, 300)].map(|place| session.colour_at(place));
    let (at_home, visit) = (look(), |keys: &str| _ = display.xdotool(&format!("key {keys}")));
    for (enter, leave) in
        [("ctrl+r", "ctrl+w"), ("F7", "ctrl+w"), ("F8", "ctrl+w")].into_iter().chain(
            ["F1", "F4", "F5", "F9", "ctrl+n", "ctrl+l", "ctrl+s"].map(|dialog| (dialog, "Escape")),
        )
    {
        visit(enter);
        wait_for(enter, || (look() != at_home).then_some(()));
        visit(leave);
        wait_for("the way back", || (look() == at_home).then_some(()));
    }
    visit("F3");
    [0, 2, 4].into_iter().for_each(|col| session.click(col, 1));
    let won: Vec<_> = records(&program, 2).iter().map(|game| game["won"].clone()).collect();
    assert_eq!(won, [false, true]);
    let output = session.quit();
    assert!(output.status.success() && output.stderr.is_empty());
}
