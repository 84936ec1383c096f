//! What it costs to import 10,000 Expert replays, and to export them.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Instant;

use cpu_time::ProcessTime;
use jiff::{SignedDuration, Timestamp};

use super::games::{layout, played_by_mouse};
use crate::art::Theme;
use crate::cli::Failure;
use crate::deal::DealRules;
use crate::game::Spec;
use crate::replay::{self, Replay};
use crate::store::{Home, Records};

const GAMES: u64 = 10_000;

pub(super) fn run(out: &mut impl Write) -> Result<(), Failure> {
    let folder = tempfile::tempdir()?;
    let [files, home, backup] = ["files", "home", "backup"].map(|name| folder.path().join(name));
    let bytes = write_replays(&files)?;
    writeln!(out, "{GAMES} Expert wins as EVF, of {} bytes each", bytes / GAMES)?;

    let mut records = Records::open(&Home::at(home))?;
    let watch = &mut |_| ControlFlow::Continue(());
    for task in ["import", "import again", "export"] {
        let (wall, cpu) = (Instant::now(), ProcessTime::now());
        let games = match task {
            "export" => records.export(&backup, watch)?.exported,
            _ => records.import(std::slice::from_ref(&files), watch)?.imported,
        };
        writeln!(
            out,
            "{task}: {games} games, CPU {:.1?}, wall {:.1?}",
            cpu.elapsed(),
            wall.elapsed()
        )?;
    }
    // Only Linux tells.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        writeln!(out, "peak memory: {}", peak.trim())?;
    }
    Ok(())
}

/// Each game is won without flags, in reading order. Returns the size of all files.
fn write_replays(folder: &Path) -> Result<u64, Failure> {
    std::fs::create_dir(folder)?;
    let mut bytes = 0;
    for index in 0..GAMES {
        let layout = layout(Spec::EXPERT, index)?;
        let safe: Vec<_> = layout.grid().cells().filter(|&cell| !layout.is_mine(cell)).collect();
        let started = Timestamp::UNIX_EPOCH + SignedDuration::from_hours(400_000 + index as i64);
        let game =
            Replay::new(played_by_mouse(layout, safe), DealRules::default(), started, "Ann".into());
        let path = folder.join(format!("{index}.evf"));
        replay::export(&game, &path, Theme::default())?;
        bytes += path.metadata()?.len();
    }
    Ok(bytes)
}
