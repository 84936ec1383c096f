//! What the store costs with 100,000 games in it.

use std::io::Write;

use cpu_time::ProcessTime;
use jiff::{SignedDuration, Timestamp};

use crate::cli::Failure;
use crate::deal::{DealRules, Seed, deal};
use crate::game::{Button, Controls, Input, Point, Recording, Spec, Timed};
use crate::store::{Home, Records, SavedGame};
use crate::text::Problem;

const GAMES: u64 = 100_000;
const CELL_PIXELS: f32 = 28.0;

pub(super) fn run(out: &mut impl Write) -> Result<(), Failure> {
    let folder = tempfile::tempdir()?;
    let home = Home::at(folder.path());
    let samples = (0..100).map(game).collect::<Result<Vec<_>, _>>()?;
    let games = samples.iter().cycle().zip(0..GAMES as i64).map(|(game, minute)| SavedGame {
        started: Timestamp::UNIX_EPOCH + SignedDuration::from_mins(minute),
        ..game.clone()
    });
    Records::open(&home)?.add_all(games)?;
    let inputs: usize = samples.iter().map(|game| game.recording.inputs.len()).sum();
    let bytes = std::fs::metadata(home.records_file())?.len() / GAMES;
    writeln!(out, "{GAMES} games of {} inputs: {bytes} bytes each", inputs / samples.len())?;

    for _ in 0..5 {
        let clock = ProcessTime::now();
        let mut records = Records::open(&home)?;
        let board = records.boards()?[0];
        let listed = records.history(board.spec, board.rules)?.len();
        let reading = clock.elapsed();
        records.add(&game(GAMES)?)?;
        let adding = clock.elapsed() - reading;
        writeln!(
            out,
            "CPU: open, boards and history of {listed}: {reading:.1?}; add: {adding:.1?}"
        )?;
    }
    Ok(())
}

/// A Beginner game of a few random clicks, with the pointer gliding between them at 125 Hz.
fn game(index: u64) -> Result<SavedGame, Problem> {
    let (seed, grid) = (Seed { run: 0, index }, Spec::BEGINNER.grid());
    let layout = deal(Spec::BEGINNER, DealRules::default(), seed, grid.centre())?;
    let (mut random, mut from) = (seed.random(), Point::centre_of(grid.centre()));
    let mut inputs = vec![Input::Pointer(from)];
    for _ in 0..8 {
        inputs.extend([Input::Press(Button::Left), Input::Release(Button::Left)]);
        let to = Point::centre_of(grid.cell(random.below(grid.area())));
        inputs.extend((1..=30).map(|step| {
            let between = |from: f32, to: f32| {
                ((from + (to - from) * step as f32 / 30.0) * CELL_PIXELS).round() / CELL_PIXELS
            };
            Input::Pointer(Point { x: between(from.x, to.x), y: between(from.y, to.y) })
        }));
        from = to;
    }
    let inputs = (0..).step_by(8).zip(inputs).map(|(ms, input)| Timed { ms, input }).collect();
    let recording = Recording { layout, controls: Controls::default(), inputs };
    Ok(SavedGame {
        recording,
        rules: DealRules::default(),
        ranked: true,
        started: Timestamp::now(),
        paused: false,
    })
}
