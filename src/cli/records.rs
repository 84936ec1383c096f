//! `minesweeper records`.

use std::io::{self, BufWriter, Write};

use jiff::tz::TimeZone;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{Context, Failure};
use crate::deal::Logic;
use crate::game::{FirstClick, Spec};
use crate::store::{Entry, Home, Records, Summary};
use crate::text::{Language, Phrase, Problem, phrase};

const RECENT_GAMES: usize = 10;
/// The fields of [`Row`], which an empty table must name too.
const COLUMNS: &str = "id,board,won,time_s,ranked,started,bbbv,bbbv_solved,clicks,first_click,no_guess,max_cluster,spaced";

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "json")]
    csv: bool,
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
}

impl Row {
    fn new(board: &Summary, entry: &Entry, started: String) -> Self {
        let Entry { id, won, ranked, bbbv, bbbv_solved, clicks, .. } = *entry;
        Self {
            id,
            board: board.spec,
            won,
            time_s: seconds(entry.time_ms),
            ranked,
            started,
            bbbv,
            bbbv_solved,
            clicks,
            first_click: board.rules.first_click,
            no_guess: board.rules.no_guess,
            max_cluster: board.rules.max_cluster,
            spaced: board.rules.spaced,
        }
    }
}

/// The kinds of board, and every game with the place of its kind, in the order that they ended.
#[derive(Default)]
struct History {
    boards: Vec<Summary>,
    games: Vec<(usize, Entry)>,
}

impl History {
    fn read(home: &Home) -> Result<Self, Problem> {
        if !home.records_file().exists() {
            return Ok(Self::default());
        }
        let records = Records::open(home)?;
        let (boards, mut games) = (records.boards()?, Vec::new());
        for (place, board) in boards.iter().enumerate() {
            let entries = records.history(board.spec, board.rules)?;
            games.extend(entries.into_iter().map(|entry| (place, entry)));
        }
        games.sort_by_key(|(_, entry)| entry.id);
        Ok(Self { boards, games })
    }

    fn games(&self) -> impl DoubleEndedIterator<Item = (&Summary, &Entry)> {
        self.games.iter().map(|(place, entry)| (&self.boards[*place], entry))
    }
}

pub(super) fn run(args: Args, context: &Context) -> Result<(), Failure> {
    let history = History::read(&Home::locate()?)?;
    if args.json {
        let row =
            |(board, entry): (_, &Entry)| Row::new(board, entry, format!("{:.3}", entry.started));
        return Ok(context.print_json(&history.games().map(row).collect::<Vec<_>>())?);
    }
    let mut out = BufWriter::new(context.out());
    if args.csv {
        out.write_all(&csv(&history).map_err(io::Error::from)?)?;
    } else if history.games.is_empty() {
        writeln!(out, "{}", phrase!("records-empty").say(context.language))?;
    } else {
        print_tables(&history, context.language, &mut out)?;
    }
    Ok(out.flush()?)
}

fn csv(history: &History) -> csv::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut builder = csv::WriterBuilder::new();
    let mut writer =
        builder.has_headers(false).terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    writer.write_record(COLUMNS.split(','))?;
    let zone = TimeZone::system();
    for (board, entry) in history.games() {
        writer.serialize(Row::new(board, entry, local_time(entry, &zone)))?;
    }
    drop(writer);
    Ok(bytes)
}

fn print_tables(history: &History, language: Language, out: &mut impl Write) -> io::Result<()> {
    let say = |phrase: Phrase| phrase.say(language);
    let time = |ms| format!("{:.3}", seconds(ms));
    let boards = history.boards.iter().map(|board| {
        [
            format!("{} {}", say(board.spec.name()), board.spec),
            say(board.rules.name()),
            board.best_ms.map_or_else(|| "-".into(), time),
            board.games.to_string(),
            board.wins.to_string(),
            board.best_streak.to_string(),
        ]
    });
    let headings = [
        phrase!("records-board"),
        phrase!("records-rules"),
        phrase!("records-best"),
        phrase!("records-games"),
        phrase!("records-wins"),
        phrase!("records-streak"),
    ];
    print_table(headings.map(say), boards, 2, out)?;
    writeln!(out, "\n{}", say(phrase!("records-recent")))?;

    let zone = TimeZone::system();
    let recent = history.games().rev().take(RECENT_GAMES).map(|(board, entry)| {
        let result = if entry.won { phrase!("records-won") } else { phrase!("records-lost") };
        [
            entry.id.to_string(),
            local_time(entry, &zone),
            board.spec.to_string(),
            say(if entry.ranked { result } else { phrase!("records-unranked", result = result) }),
            time(entry.time_ms),
        ]
    });
    let headings = [
        phrase!("records-id"),
        phrase!("records-started"),
        phrase!("records-board"),
        phrase!("records-result"),
        phrase!("records-time"),
    ];
    print_table(headings.map(say), recent, 4, out)
}

/// The first `text_columns` are aligned left, and the rest right.
fn print_table<const N: usize>(
    headings: [String; N],
    rows: impl Iterator<Item = [String; N]>,
    text_columns: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    let rows: Vec<_> = std::iter::once(headings).chain(rows).collect();
    let widths: [_; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    for (place, row) in rows.iter().enumerate() {
        let cells = row.iter().enumerate().map(|(column, text)| {
            let padding = " ".repeat(widths[column] - text.width());
            if column < text_columns { format!("{text}{padding}") } else { padding + text }
        });
        let style = if place == 0 { anstyle::Style::new().bold() } else { anstyle::Style::new() };
        writeln!(out, "{style}{}{style:#}", cells.collect::<Vec<_>>().join("  "))?;
    }
    Ok(())
}

fn seconds(ms: u32) -> f64 {
    f64::from(ms) / 1000.0
}

/// In the form that spreadsheets take for a date.
fn local_time(entry: &Entry, zone: &TimeZone) -> String {
    zone.to_datetime(entry.started).strftime("%F %T").to_string()
}
