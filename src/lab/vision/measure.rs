//! How often the reader is right, and how fast.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{fmt, fs};

use super::degrade::degrade;
use super::rng::Rng;
use crate::bot::vision::{Hints, Reader};
use crate::bot::{self, Picture};
use crate::cli::Failure;

const TIMINGS: usize = 21;

#[derive(Default)]
pub(super) struct Score {
    exact: usize,
    refused: usize,
    wrong: usize,
}

impl Score {
    /// Counts one picture. One that is not read exactly is saved in `keep`, with its true rows.
    pub fn add(
        &mut self,
        picture: &Picture,
        truth: &[String],
        name: &str,
        keep: Option<&Path>,
    ) -> Result<(), Failure> {
        let reading = Reader::default().find(picture, Hints::default());
        let is_found = reading.as_ref().is_ok_and(|reading| {
            (usize::from(reading.grid().width()), reading.rows().len())
                == (truth[0].len(), truth.len())
        });
        let (count, verdict) = match reading.and_then(|reading| reading.sure()) {
            Ok(reading) if reading.rows() == truth => {
                self.exact += 1;
                return Ok(());
            }
            Ok(_) => (&mut self.wrong, "wrong"),
            Err(_) => (&mut self.refused, "refused"),
        };
        *count += 1;
        if let Some(folder) = keep {
            let path = folder
                .join(format!("{verdict}-{}-{name}.png", if is_found { "tiles" } else { "grid" }));
            fs::create_dir_all(folder)?;
            bot::save(picture, &path)?;
            fs::write(path.with_extension("txt"), truth.join("\n") + "\n")?;
        }
        Ok(())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} exact, {} refused, {} wrong", self.exact, self.refused, self.wrong)
    }
}

/// Scores each screenshot against the `.txt` beside it: as it is, and in degraded copies.
pub(super) fn files(
    files: &[PathBuf],
    (seed, copies): (u64, usize),
    keep: Option<&Path>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (mut originals, mut degraded) = (Score::default(), Score::default());
    for (number, file) in files.iter().enumerate() {
        let Ok(truth) = fs::read_to_string(file.with_extension("txt")) else { continue };
        let truth: Vec<_> = truth.lines().map(str::to_owned).collect();
        let (picture, name) =
            (bot::decode(&fs::read(file)?)?, file.file_stem().unwrap_or_default());
        originals.add(&picture, &truth, &name.to_string_lossy(), keep)?;
        let Ok(reading) = Reader::default().find(&picture, Hints::default()) else { continue };
        let cell = reading.lattice.area().width / u32::from(reading.grid().width());
        for copy in 0..copies {
            let picture =
                degrade(picture.clone(), cell, &mut Rng::new(seed, number * copies + copy));
            degraded.add(&picture, &truth, &format!("{}-{copy}", name.display()), keep)?;
        }
    }
    Ok(writeln!(out, "as they are: {originals}\ndegraded copies: {degraded}")?)
}

fn median_ms(mut work: impl FnMut()) -> f64 {
    let mut times = [(); TIMINGS].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    times.sort();
    times[TIMINGS / 2].as_secs_f64() * 1000.0
}

pub(super) fn speed(file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let (picture, mut reader) = (bot::decode(&fs::read(file)?)?, Reader::default());
    let lattice = reader.find(&picture, Hints::default())?.lattice;
    let first = median_ms(|| drop(Reader::default().find(&picture, Hints::default())));
    let again = median_ms(|| drop(reader.read(&picture, lattice)));
    let ((width, height), cells) = (picture.dimensions(), lattice.grid.area());
    let line = format!(
        "{width}x{height} pixels, {cells} cells: found and read in {first:.1} ms, read again in {again:.2} ms"
    );
    Ok(writeln!(out, "{}: {line}", file.display())?)
}
