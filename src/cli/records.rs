//! `minesweeper records`.

mod tables;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use jiff::tz::TimeZone;
use serde::Serialize;

use super::context::{Context, Failure};
use super::progress::with_progress;
use crate::deal::{DealRules, Logic, Luck};
use crate::game::{FirstClick, Spec};
use crate::store::{Entry, Home, Records};
use crate::text::{phrase, problem};

/// The fields of [`Row`], which an empty table must name too.
const COLUMNS: &str = "id,board,won,time_s,ranked,started,bbbv,bbbv_solved,clicks,first_click,no_guess,max_cluster,spaced,luck,paused,no_flags,imported,has_continuation,auto_flags,auto_chords";

#[derive(clap::Args)]
#[group(multiple = false)]
pub(super) struct Args {
    #[arg(long)]
    json: bool,
    #[arg(long)]
    csv: bool,
    #[arg(long, value_name = "ID")]
    delete: Option<i64>,
    #[arg(long, value_name = "FOLDER")]
    export: Option<PathBuf>,
}

/// No field holds free text, so a spreadsheet can take none for a formula.
#[derive(Serialize)]
struct Row {
    id: i64,
    board: Spec,
    won: bool,
    time_s: f64,
    ranked: bool,
    started: String,
    bbbv: u32,
    bbbv_solved: u32,
    clicks: u32,
    first_click: FirstClick,
    no_guess: Option<Logic>,
    max_cluster: Option<u8>,
    spaced: bool,
    luck: Luck,
    paused: bool,
    no_flags: bool,
    imported: bool,
    has_continuation: bool,
    auto_flags: bool,
    auto_chords: bool,
}

impl Row {
    fn new(&(board, rules, entry): &(Spec, DealRules, Entry), started: String) -> Self {
        Self {
            id: entry.id,
            board,
            won: entry.won,
            time_s: entry.seconds(),
            ranked: entry.ranked,
            started,
            bbbv: entry.bbbv,
            bbbv_solved: entry.bbbv_solved,
            clicks: entry.clicks,
            first_click: rules.first_click,
            no_guess: rules.no_guess,
            max_cluster: rules.max_cluster,
            spaced: rules.spaced,
            luck: rules.luck,
            paused: entry.paused,
            no_flags: entry.no_flags,
            imported: entry.is_imported(),
            has_continuation: entry.has_continuation,
            auto_flags: rules.auto_flags,
            auto_chords: rules.auto_chords,
        }
    }
}

pub(super) fn run(args: Args, context: &Context) -> Result<(), Failure> {
    let home = Home::locate()?;
    // Looking at the records does not create them.
    let mut records = home.records_file().exists().then(|| Records::open(&home)).transpose()?;
    if let Some(id) = args.delete {
        let records = records.as_mut().ok_or_else(|| problem!("records-no-such-game", id = id))?;
        records.delete(id)?;
    }
    if let Some(notice) = records.as_mut().and_then(Records::take_notice) {
        context.warn(notice);
    }
    let mut out = BufWriter::new(context.out());
    match (args.delete, &args.export, &records) {
        (Some(id), ..) => {
            writeln!(out, "{}", phrase!("records-deleted", id = id).say(context.language))?
        }
        (_, Some(folder), Some(records)) => export(records, folder, context)?,
        _ => list(&args, records.as_ref(), context, &mut out)?,
    }
    Ok(out.flush()?)
}

fn export(records: &Records, folder: &Path, context: &Context) -> Result<(), Failure> {
    let report = with_progress(context, |watch| records.export(folder, watch))?;
    report.failed.iter().for_each(|problem| context.warn(problem.clone()));
    let done = phrase!("records-exported", games = report.exported, path = folder);
    writeln!(context.out(), "{}", done.say(context.language))?;
    match report.failed.len() {
        _ if report.interrupted => Err(problem!("transfer-interrupted").into()),
        0 => Ok(()),
        games => Err(problem!("records-export-failed", games = games).into()),
    }
}

fn list(
    args: &Args,
    records: Option<&Records>,
    context: &Context,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut games = records.map_or(Ok(Vec::new()), Records::all_games)?;
    let records = records.filter(|_| !games.is_empty());
    games.retain(|(_, _, entry)| !entry.abandoned);
    if args.json {
        let rows = games.iter().map(|game| Row::new(game, format!("{:.3}", game.2.started)));
        context.print_json(&rows.collect::<Vec<_>>())?;
    } else if args.csv {
        out.write_all(&csv(&games).map_err(io::Error::from)?)?;
    } else if let Some(records) = records {
        tables::print(&records.boards()?, &games, context.language, out)?;
    } else {
        writeln!(out, "{}", phrase!("records-empty").say(context.language))?;
    }
    Ok(())
}

fn csv(games: &[(Spec, DealRules, Entry)]) -> csv::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut builder = csv::WriterBuilder::new();
    let mut writer =
        builder.has_headers(false).terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    writer.write_record(COLUMNS.split(','))?;
    let zone = TimeZone::system();
    for game in games {
        writer.serialize(Row::new(game, tables::local_time(&game.2, &zone)))?;
    }
    drop(writer);
    Ok(bytes)
}
