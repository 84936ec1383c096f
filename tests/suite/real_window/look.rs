//! What the graphics card draws, from screenshots.

use image::RgbImage;

use super::*;

const BOARD: &str = ".....*..\n.....*.*\n......*.\n..*.....\n*....*..\n";
/// The board's top left, in the window.
const PLACE: [u32; 2] = [160, 133];

impl Session<'_> {
    fn screenshot(&self) -> RgbImage {
        let mut import = Command::new("import");
        import.args(["-display", &self.display.name, "-window", &self.window, "png:-"]);
        image::load_from_memory(&import.output().unwrap().stdout).unwrap().into_rgb8()
    }

    fn click_cell(&self, (row, col): (u32, u32), button: u8) {
        let (x, y) = (PLACE[0] + 60 * col + 30, PLACE[1] + 60 * row + 30);
        self.display.xdotool(&format!("mousemove --window {} {x} {y} click {button}", self.window));
    }

    /// Waits until the program uses no more time, and so draws no frame.
    fn at_rest(&self) -> RgbImage {
        let ticks = || {
            let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.0.id())).unwrap();
            stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>()
        };
        wait_for("the window to sleep", || {
            let before = ticks();
            std::thread::sleep(std::time::Duration::from_millis(600));
            (ticks() == before).then_some(())
        });
        self.screenshot()
    }
}

fn open<'a>(display: &'a Display, program: &Program, theme: &str) -> Session<'a> {
    fs::write(program.home().join("settings.toml"), format!("{SETTINGS}theme = {theme:?}\n"))
        .unwrap();
    fs::write(program.home().join("board.txt"), BOARD).unwrap();
    Session::open(display, program, &["--layout", "board.txt"])
}

#[test]
#[ignore = "needs Xvfb"]
fn a_screenshot_of_each_theme_is_read_exactly() {
    let display = Display::start();
    for theme in ["light", "dark", "classic", "contrast"] {
        let program = Program::new();
        let session = open(&display, &program, theme);
        [((0, 0), 1), ((3, 2), 3), ((3, 3), 1), ((1, 6), 1)]
            .into_iter()
            .for_each(|(cell, button)| session.click_cell(cell, button));
        display.xdotool(&format!("mousemove --window {} 4 300", session.window));
        std::thread::sleep(std::time::Duration::from_secs(2));
        session.screenshot().save(program.home().join("shot.png")).unwrap();
        let read = program.run(&["read", "shot.png", "--json"], "").json();
        let expected = ["00002...", "00002.4.", "01111...", "12F1....", "........"];
        assert_eq!(read["rows"], serde_json::json!(expected), "{theme}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_board_that_is_won_or_lost_comes_to_rest_as_its_exported_picture() {
    let display = Display::start();
    for wins in [true, false] {
        let program = Program::new();
        let session = open(&display, &program, "light");
        let cells = (0..)
            .zip(BOARD.lines())
            .flat_map(|(row, line)| (0..).zip(line.chars()).map(move |(col, it)| ((row, col), it)));
        match wins {
            true => {
                cells.filter(|&(_, it)| it == '.').for_each(|(cell, _)| session.click_cell(cell, 1))
            }
            false => [(0, 0), (3, 2)].into_iter().for_each(|cell| session.click_cell(cell, 1)),
        }
        records(&program, 1);
        let shown = session.at_rest();
        program.run(&["replay", "1", "--export", "game.png"], "");
        let exported = image::open(program.home().join("game.png")).unwrap().into_rgb8();
        // The exported picture has cells of 72 pixels and a margin of 32, under its bar.
        let top = exported.height() - 32 - 5 * 72;
        let points = (1..20).flat_map(|y| (1..32).map(move |x| (x, y)));
        let agrees = |&(x, y): &(u32, u32)| {
            let one = shown.get_pixel(PLACE[0] + 15 * x + 2, PLACE[1] + 15 * y + 2).0;
            let other = exported.get_pixel(32 + 18 * x + 2, top + 18 * y + 2).0;
            one.into_iter().zip(other).all(|(one, other)| one.abs_diff(other) < 24)
        };
        // Edges fall on other pixels, and a loss has its proof drawn over it.
        let (agreeing, least) = (points.filter(agrees).count(), if wins { 530 } else { 440 });
        assert!(agreeing >= least, "won: {wins}, {agreeing} of 589");
    }
}
