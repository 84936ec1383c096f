//! `minesweeper coach`.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{Context, Failure};
use crate::learn::coach::{self, PatternFigures, Report};
use crate::store::Home;
use crate::text::phrase;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args, context: &Context) -> Result<(), Failure> {
    let report = coach::report(&Home::locate()?, &mut |problem| context.warn(problem))?;
    Ok(if args.json { context.print_json(&report) } else { print(&report, context) }?)
}

fn print(report: &Report, context: &Context) -> io::Result<()> {
    let (mut out, language) = (context.out(), context.language);
    writeln!(out, "{}", report.headline().say(language))?;
    for (place, figures) in (1..).zip(report.weaknesses()) {
        writeln!(out, "\n{place}. {}", figures.pattern.name().say(language))?;
        let drill = phrase!("coach-drill", id = figures.pattern.id());
        for finding in figures.findings().into_iter().chain([drill]) {
            writeln!(out, "   {}", finding.say(language))?;
        }
    }
    if report.patterns.is_empty() {
        return Ok(());
    }
    let heading = [
        phrase!("coach-column-pattern"),
        phrase!("coach-column-seen"),
        phrase!("coach-column-time"),
        phrase!("coach-column-delay"),
        phrase!("coach-column-missed"),
    ];
    let row = |figures: &PatternFigures| {
        [
            figures.pattern.name().say(language),
            figures.seen.to_string(),
            figures.median_s.map_or("-".to_owned(), |seconds| format!("{seconds:.2}")),
            figures.delay_s.map_or("-".to_owned(), |seconds| format!("{seconds:+.2}")),
            figures.missed.to_string(),
        ]
    };
    let heading = heading.map(|column| column.say(language));
    let rows: Vec<_> = [heading].into_iter().chain(report.patterns.iter().map(row)).collect();
    writeln!(out)?;
    for row in &rows {
        let gap = |column: usize| {
            let widest = rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
            " ".repeat(widest - row[column].width())
        };
        let figures: Vec<_> = (1..row.len()).map(|column| gap(column) + &row[column]).collect();
        writeln!(out, "{}{}  {}", row[0], gap(0), figures.join("  "))?;
    }
    Ok(())
}
