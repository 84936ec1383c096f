//! Reading screenshots, and playing another program.

use std::fs;
use std::path::Path;

use image::{Rgb, RgbImage};
use serde_json::json;

use crate::program::{Program, outside_data};

const POSITION: [&str; 6] = ["0001...", "0012...", "001....", "1122...", ".......", "......."];
const SIDE: u32 = 21;

/// A skin that exists only here: plain squares, and digits of five by seven dots.
fn screenshot(rows: &[&str], path: &Path) {
    let dots = |symbol| match symbol {
        b'1' => ["..#..", ".##..", "..#..", "..#..", "..#..", "..#..", ".###."],
        b'2' => [".###.", "#...#", "....#", "...#.", "..#..", ".#...", "#####"],
        b'/' => ["#####", "#....", "#....", "####.", "#....", "#....", "#####"],
        _ => ["....."; 7],
    };
    let colour = |x: u32, y: u32| {
        let symbol = *rows.get((y / SIDE) as usize)?.as_bytes().get((x / SIDE) as usize)?;
        let (x, y) = ((x % SIDE) as usize, (y % SIDE) as usize);
        let dot = || dots(symbol).get(y.checked_sub(4)? / 2)?.chars().nth(x.checked_sub(6)? / 2);
        Some(match symbol {
            _ if x == 0 || y == 0 => [60, 50, 40],
            b'.' => [200, 130, 60],
            _ if dot() == Some('#') => [30, 30, 110],
            _ => [245, 235, 215],
        })
    };
    let pixel = |x: u32, y: u32| colour(x.checked_sub(50)?, y.checked_sub(70)?);
    let picture = RgbImage::from_fn(320, 240, |x, y| Rgb(pixel(x, y).unwrap_or([60, 50, 40])));
    picture.save(path).unwrap();
}

#[test]
fn a_screenshot_is_read_in_each_format_and_from_standard_input() {
    let program = Program::new();
    for name in ["shot.png", "shot.jpg", "shot.bmp"] {
        screenshot(&POSITION, &program.home().join(name));
        let read = program.run(&["read", name, "--json"], "").json();
        assert_eq!((&read["width"], &read["height"]), (&json!(7), &json!(6)), "{name}");
        assert_eq!(read["rows"], json!(POSITION), "{name}");
        let piped = program.run(&["read"], fs::read(program.home().join(name)).unwrap());
        assert_eq!(piped.out, POSITION.join("\n") + "\n");
    }
}

#[test]
fn a_screenshot_is_solved_like_its_text() {
    let program = Program::new();
    screenshot(&POSITION, &program.home().join("shot.png"));
    let solve = |file, input| program.run(&["solve", file, "--mines", "8", "--json"], input).json();
    assert_eq!(solve("shot.png", String::new()), solve("-", POSITION.join("\n")));
    let run = program.run(&["solve", "shot.png"], "");
    assert!(run.status == Some(1) && run.err.contains("--mines"), "{}", run.err);
}

#[test]
fn an_unsure_tile_is_named_and_once_taught_is_known_in_later_runs() {
    let (program, mut rows) = (Program::new(), POSITION);
    rows[5] = "...../.";
    screenshot(&rows, &program.home().join("shot.png"));
    let run = program.run(&["read", "shot.png", "--annotate", "seen.png"], "");
    assert_eq!((run.status, run.out.as_str()), (Some(1), ""));
    assert!(run.err.contains("5,5") && image::open(program.home().join("seen.png")).is_ok());
    assert_eq!(program.run(&["read", "shot.png", "--teach", "5,5=F"], "").status, Some(0));
    assert_eq!(program.run(&["read", "shot.png", "--json"], "").json()["rows"][5], ".....F.");
}

#[test]
fn what_is_no_screenshot_of_a_board_is_refused_with_the_cause() {
    let program = Program::new();
    let file = |rows| {
        screenshot(rows, &program.home().join("shot.png"));
        fs::read(program.home().join("shot.png")).unwrap()
    };
    let (empty, whole) = (file(&[]), file(&POSITION));
    for (bytes, cause) in
        [(&b"01.."[..], "PNG, JPEG or BMP"), (&whole[..200], "damaged"), (&empty, "--area")]
    {
        let run = program.run(&["read", "--json"], bytes);
        assert_eq!((run.status, run.out.as_str()), (Some(1), ""));
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn the_bots_wrong_usage_is_refused_before_it_looks_for_a_display() {
    for (args, cause) in [
        (&["bot"][..], "--window"),
        (&["bot", "--window", ""], "--window"),
        (&["bot", "--window", "Mines", "--games", "2"], "--restart-key"),
        (&["bot", "--window", "Mines", "--restart-key", "ctrl+"], "ctrl+"),
    ] {
        let run = Program::new().run(args, "");
        assert!(run.status == Some(2) && run.err.contains(cause), "{args:?}: {}", run.err);
    }
}

#[test]
#[ignore = "needs the outside screenshots"]
fn every_real_screenshot_reads_exactly() {
    let files = fs::read_dir(outside_data("screens")).unwrap().map(|entry| entry.unwrap().path());
    let grids: Vec<_> = files.filter(|path| path.extension().unwrap() == "txt").collect();
    assert!(!grids.is_empty());
    for grid in grids {
        let run = Program::new().run(&["read", grid.with_extension("png").to_str().unwrap()], "");
        assert_eq!(run.out, fs::read_to_string(&grid).unwrap(), "{grid:?}: {}", run.err);
    }
}

#[cfg(target_os = "linux")]
mod on_x11 {
    use std::process::{Command, Stdio};

    use super::*;
    use crate::program::Finished;
    use crate::xvfb::{Display, Running, wait_for};

    /// Tatham's Mines, whose boards never need a guess.
    fn start_game(display: &Display) -> Running {
        let path = format!("{}:/usr/games", std::env::var("PATH").unwrap());
        let mut game = Command::new("sgt-mines");
        let game = display.spawn(game.arg("30x16n99").env("PATH", path).stderr(Stdio::null()));
        display.window("^Mines$");
        game
    }

    fn start_bot(display: &Display, program: &Program, args: &str) -> Running {
        let args: Vec<_> = ["bot", "--json"].into_iter().chain(args.split(' ')).collect();
        display.spawn(program.command(&args).stdout(Stdio::piped()).stderr(Stdio::piped()))
    }

    fn bot(display: &Display, args: &str) -> Finished {
        start_bot(display, &Program::new(), args).finish().into()
    }

    #[test]
    fn without_x11_the_bot_says_what_it_needs() {
        for (session, cause) in [("tty", "DISPLAY"), ("wayland", "XWayland")] {
            let program = Program::new();
            let mut command = program.command(&["bot", "--window", "Mines"]);
            let run = Finished::from(command.env("XDG_SESSION_TYPE", session).output().unwrap());
            assert!(run.status == Some(1) && run.err.contains(cause), "{}", run.err);
        }
    }

    #[test]
    #[ignore = "needs Xvfb, openbox, xdotool and sgt-puzzles"]
    fn tathams_mines_is_found_rehearsed_and_won() {
        let display = Display::start();
        let _game = start_game(&display);
        assert!(bot(&display, "--window chess").err.contains("\"Mines\""));
        for _ in 0..2 {
            let rehearsal = bot(&display, "--window mine --dry-run").json();
            assert_eq!(rehearsal["rows"], json!(vec![".".repeat(30); 16]));
        }
        let tally = bot(&display, "--window mine --mines 99 --games 3 --restart-key n").json();
        assert_eq!(["games", "won", "lost", "guesses"].map(|key| &tally[key]), [3, 3, 0, 0]);
    }

    #[test]
    #[ignore = "needs Xvfb, openbox, xdotool and sgt-puzzles"]
    fn the_bot_stops_when_the_mouse_moves_or_the_window_closes() {
        let (display, program) = (Display::start(), Program::new());
        let game = start_game(&display);
        let start = || {
            display.xdotool("mousemove 0 0");
            let bot = start_bot(&display, &program, "--window Mines --games 999 --restart-key n");
            let has_moved = || !display.xdotool("getmouselocation").starts_with("x:0 ");
            wait_for("the bot to start", || has_moved().then_some(()));
            bot
        };
        let mut bot = start();
        wait_for("the bot to stop", || {
            display.xdotool("mousemove_relative 0 9");
            bot.0.try_wait().unwrap()
        });
        let run = Finished::from(bot.finish());
        assert!(run.status == Some(1) && run.err.contains("mouse was moved"), "{}", run.err);
        let bot = start();
        drop(game);
        let run = Finished::from(bot.finish());
        assert!(run.status == Some(1) && run.err.contains("closed"), "{}", run.err);
    }
}
