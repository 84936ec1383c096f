//! `minesweeper import`.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::context::{Context, Failure};
use super::progress::with_progress;
use crate::store::{Home, Imported, Records};
use crate::text::{phrase, problem};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args, context: &Context) -> Result<(), Failure> {
    let mut records = Records::open(&Home::locate()?)?;
    let report = with_progress(context, |watch| records.import(&args.paths, watch))?;
    records.take_notice().into_iter().for_each(|notice| context.warn(notice));
    let Imported { imported, duplicates, ref failed, ignored, by_others, interrupted } = report;
    failed.iter().for_each(|(_, problem)| context.warn(problem.clone()));
    if args.json {
        let failure = |(file, problem): &(PathBuf, _)| json!({"file": file.to_string_lossy(), "error": format!("{problem}")});
        context.print_json(&json!({
            "imported": imported,
            "duplicates": duplicates,
            "failed": failed.iter().map(failure).collect::<Vec<_>>(),
            "ignored": ignored,
            "interrupted": interrupted,
        }))?;
    } else {
        let done = phrase!("import-done", imported = imported, duplicates = duplicates);
        let ignored = (ignored > 0).then(|| phrase!("import-ignored", files = ignored));
        let by_others = (by_others > 0).then(|| phrase!("import-by-others", games = by_others));
        for line in [Some(done), ignored, by_others].into_iter().flatten() {
            writeln!(context.out(), "{}", line.say(context.language))?;
        }
    }
    match failed.len() {
        _ if interrupted => Err(problem!("transfer-interrupted").into()),
        0 => Ok(()),
        files => Err(problem!("import-failed", files = files).into()),
    }
}
