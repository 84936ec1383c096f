//! Reading screenshots, and playing another program.

use std::fs;
use std::path::Path;

use image::{Rgb, RgbImage};
use image_webp::{ColorType, WebPEncoder};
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
    let mut as_text = solve("-", POSITION.join("\n"));
    let picture = solve("shot.png", String::new());
    for key in ["assumed_walls", "assumptions"] {
        as_text[key] = picture[key].clone();
    }
    as_text["open_edges"] = json!([]);
    assert_eq!(picture, as_text);
}

#[test]
fn what_holds_only_if_the_picture_is_the_whole_board_is_given_apart() {
    let program = Program::new();
    screenshot(
        &["1......", "1......", "2......", ".......", "......."],
        &program.home().join("shot.png"),
    );
    let solve = |option: &[&str]| program.run(&[&["solve", "shot.png"], option].concat(), "");
    let (answer, whole) =
        (solve(&["--json"]).json(), solve(&["--json", "--open-edges", "none"]).json());
    assert_eq!((&answer["safe"], &whole["safe"]), (&json!([]), &json!([[2, 1]])));
    assert_eq!(answer["if_whole"]["safe"], whole["safe"]);
    assert!(solve(&[]).out.contains("only if the picture shows the whole board"));
}

/// `POSITION` with no frame on the left and at the top, and half cells on the other sides.
fn crop(program: &Program) {
    let path = program.home().join("crop.png");
    screenshot(&POSITION, &path);
    image::open(&path).unwrap().crop_imm(50, 70, SIDE * 11 / 2, SIDE * 11 / 2).save(&path).unwrap();
}

#[test]
fn a_crop_is_solved_with_open_edges_unless_the_user_settles_them() {
    let program = Program::new();
    crop(&program);
    let read = program.run(&["read", "crop.png"], "");
    assert_eq!(read.out, "0001.\n0012.\n001..\n1122.\n.....\n");
    assert!(read.err.contains("--open-edges top,right,bottom,left"), "{}", read.err);
    let all = json!(["top", "right", "bottom", "left"]);
    assert_eq!(program.run(&["read", "crop.png", "--json"], "").json()["open_edges"], all);
    for (option, open_edges, walls) in [
        (&[][..], all, json!(null)),
        (&["--mines", "8"], json!(["right", "bottom"]), json!(["top", "left"])),
        (&["--size", "5x5"], json!(["right", "bottom"]), json!(["top", "left"])),
        (&["--open-edges", "left"], json!(["left"]), json!(null)),
    ] {
        let answer = program.run(&[&["solve", "crop.png", "--json"], option].concat(), "").json();
        assert_eq!(
            ["open_edges", "assumed_walls", "mines"].map(|key| &answer[key]),
            [&open_edges, &walls, &json!(null)]
        );
    }
    assert!(program.run(&["solve", "crop.png", "--mines", "8"], "").out.contains("taken to end"));
}

#[test]
fn the_answer_is_drawn_on_a_copy_of_the_picture_and_never_on_the_picture() {
    let program = Program::new();
    let path = |name| program.home().join(name);
    screenshot(&POSITION, &path("shot.png"));
    let answer = program.run(&["solve", "shot.png", "--annotate", "out.png", "--json"], "").json();
    let drawn = image::open(path("out.png")).unwrap().into_rgb8();
    let zoom = drawn.width() / 320;
    for (row, col) in (0..6).flat_map(|row| (0..7).map(move |col| (row, col))) {
        let [red, green, _] =
            drawn[((50 + col * SIDE + 10) * zoom, (70 + row * SIDE + 5) * zoom)].0;
        let is_in = |key: &str| answer[key].as_array().unwrap().contains(&json!([row, col]));
        let marks = (green > red.saturating_add(80), red > green.saturating_add(120));
        assert_eq!(marks, (is_in("safe"), is_in("mined")), "{row},{col}");
    }
    let before = fs::read(path("shot.png")).unwrap();
    fs::hard_link(path("shot.png"), path("link.png")).unwrap();
    for (command, out) in [("read", "shot.png"), ("solve", "./shot.png"), ("solve", "link.png")] {
        let run = program.run(&[command, "shot.png", "--annotate", out], "");
        assert!(run.status == Some(1) && run.err.contains("another name"), "{}", run.err);
    }
    assert_eq!(fs::read(path("shot.png")).unwrap(), before);
    assert_eq!(program.run(&["solve", "--annotate", "new.png"], "3x1/1\n1..").status, Some(2));
    let notes = program.home().join("notes.txt");
    for command in ["read", "solve"] {
        std::fs::write(&notes, "mine").unwrap();
        let args = [command, "shot.png", "--annotate", "notes.txt", "--force"];
        assert!(program.run(&args[..4], "").err.contains("add --force"));
        assert_eq!(std::fs::read(&notes).unwrap(), b"mine");
        assert_eq!(program.run(&args, "").status, Some(0));
        assert!(std::fs::read(&notes).unwrap().starts_with(b"\x89PNG"));
    }
}

#[test]
fn webp_is_read() {
    let program = Program::new();
    screenshot(&POSITION, &program.home().join("shot.png"));
    let shot = image::open(program.home().join("shot.png")).unwrap();
    for (pixels, kind) in [
        (shot.to_rgb8().into_raw(), ColorType::Rgb8),
        (shot.to_rgba8().into_raw(), ColorType::Rgba8),
    ] {
        let mut file = Vec::new();
        WebPEncoder::new(&mut file).encode(&pixels, shot.width(), shot.height(), kind).unwrap();
        assert!(program.run(&["read"], &file[..file.len() / 2]).err.contains("damaged"));
        assert_eq!(program.run(&["read"], file).out, POSITION.join("\n") + "\n");
    }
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
    assert!(program.run(&["read", "shot.png"], "").err.contains("taught tiles: 1."));
    assert!(program.run(&["solve", "shot.png"], "").out.contains("taught tiles: 1."));
}

#[test]
fn only_lessons_that_work_are_kept_and_they_can_be_listed_and_forgotten() {
    let (program, mut rows) = (Program::new(), POSITION);
    rows[5] = "...../.";
    screenshot(&rows, &program.home().join("shot.png"));
    let taught = || program.run(&["read", "--taught", "--json"], "").json()["taught"].clone();
    let run = program.run(&["read", "shot.png", "--teach", "0,3=2"], "");
    assert!(run.status == Some(1) && run.err.contains("not kept"), "{}", run.err);
    assert_eq!(taught(), json!([]));
    program.run(&["read", "shot.png", "--teach", "5,5=F"], "");
    assert_eq!((&taught()[0]["number"], &taught()[0]["tile"]), (&json!(1), &json!("F")));
    assert_eq!(program.run(&["read", "--forget", "2"], "").status, Some(1));
    assert_eq!(program.run(&["read", "--forget", "1"], "").status, Some(0));
    assert_eq!(taught(), json!([]));
    assert_eq!(program.run(&["read", "shot.png"], "").status, Some(1));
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

#[test]
#[ignore = "needs the outside screenshots"]
fn phones_scrolled_boards_and_noise_are_read_or_refused_as_they_should_be() {
    let path = |name: &str| outside_data("faults/screens").join(name);
    let read = |name| Program::new().run(&["read", "--json", path(name).to_str().unwrap()], "");
    for (picture, truth) in
        [("secuso_hard.png", "secuso_hard.txt"), ("antimine_white.png", "antimine_white.txt")]
    {
        let truth = fs::read_to_string(path(truth)).unwrap();
        assert_eq!(
            read(picture).json()["rows"],
            json!(truth.lines().collect::<Vec<_>>()),
            "{picture}"
        );
    }
    let highlighted = read("jsminesweeper_endgame.jpg").json();
    assert_eq!(highlighted["height"], 16);
    assert_eq!(highlighted["rows"][12], "11223221122201F22322F210135...");
    let scrolled = read("libremines_dark_lost.png").json();
    assert_eq!(scrolled["open_edges"], json!(["top", "right", "bottom", "left"]));
    assert!(scrolled["rows"][10].as_str().unwrap().starts_with(".*2F*."));
    assert!(read("read-panic-noise500.jpg").err.contains("No Minesweeper board was found"));
    assert_eq!(read("read-slow-grain-wallpaper.jpg").json()["height"], 16);
}

#[test]
#[ignore = "needs the outside screenshots"]
fn marks_padding_and_dialogs_in_real_screenshots_prove_nothing() {
    let path = |name: &str| outside_data("faults/675437c").join(name);
    let run =
        |command, name| Program::new().run(&[command, "--json", path(name).to_str().unwrap()], "");
    let ringed = run("read", "ring-read-as-6.jpg").json()["rows"].to_string();
    assert!(!ringed.contains('6') && ringed.matches('~').count() < 5, "{ringed}");
    let padded = run("solve", "padded-crop.png").json();
    assert_eq!(padded["open_edges"], json!(["top", "right", "bottom", "left"]));
    assert!(!padded["safe"].as_array().unwrap().contains(&json!([6, 3])));
    for (picture, truth) in [
        ("flat-background.png", "flat-background.txt"),
        ("two-boards-touching.png", "two-boards-touching.txt"),
    ] {
        let truth = fs::read_to_string(path(truth)).unwrap();
        assert_eq!(run("read", picture).json()["rows"], json!(truth.lines().collect::<Vec<_>>()));
    }
    assert_eq!(run("read", "outline-tiles.webp").json()["rows"][6], "1110012");
    let under_dialog = run("read", "dialog-over-board.png").json();
    for row in 3..14 {
        assert_eq!(&under_dialog["rows"][row].as_str().unwrap()[17..27], "~~~~~~~~~~");
    }
    for name in ["two-boards.png", "two-boards-touching.png"] {
        assert_eq!(run("solve", name).json()["boards"].as_array().unwrap().len(), 2, "{name}");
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
    fn the_restart_key_is_typed_under_a_layout_that_lacks_it() {
        let display = Display::start();
        let _game = start_game(&display);
        assert!(display.spawn(Command::new("setxkbmap").arg("ru,us")).finish().status.success());
        let tally = bot(&display, "--window Mines --games 2 --restart-key n").json();
        assert_eq!(tally["won"], 2);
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
