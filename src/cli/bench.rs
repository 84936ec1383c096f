//! `minesweeper bench`: the solver's win rate and cost over many games.

use std::io::Write;
use std::time::Instant;

use cpu_time::ProcessTime;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::options::BoardArgs;
use super::{Context, Failure};
use crate::deal::{self, DealRules, Seed};
use crate::game::{FirstClick, Outcome, Spec};
use crate::sim::{self, Tally};
use crate::solver::{Effort, Solver, Strategy};
use crate::text::{Phrase, phrase, problem};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    #[arg(long, value_name = "N", default_value_t = 0, requires = "seed")]
    from: u64,
    #[arg(long, value_name = "S", ignore_case = true, default_value = "best")]
    strategy: Strategy,
    #[arg(long, value_name = "E", ignore_case = true, default_value = "normal")]
    effort: Effort,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    games: u64,
    wins: u64,
    win_rate: f64,
    ci95: [f64; 2],
    guesses_per_game: f64,
    cpu_ms_per_game: f64,
    seconds: f64,
    board: Spec,
    first_click: FirstClick,
    strategy: Strategy,
    effort: Effort,
    seed: u64,
    from: u64,
    interrupted: bool,
}

pub(super) fn run(args: Args, context: &Context) -> Result<(), Failure> {
    let spec = args.board.spec()?.unwrap_or(Spec::EXPERT);
    let rules = args.board.rules().unwrap_or_default();
    deal::check(spec, rules)?;
    let end = args.from.checked_add(args.games);
    let end =
        end.ok_or_else(|| Failure::Usage(problem!("bench-range", limit = u64::MAX.to_string())))?;
    let run = Seed::first(args.board.seed).run;

    let template = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {eta_precise}");
    let progress =
        ProgressBar::new(args.games).with_style(template.expect("the template is valid"));
    let (clock, cpu) = (Instant::now(), ProcessTime::now());
    let states = sim::in_parallel(
        args.from..end,
        args.threads.map_or(0, usize::from),
        context.catch_interrupt(),
        || (Solver::new(args.strategy, args.effort), Tally::default()),
        |(solver, tally), index| {
            let outcome = sim::play(solver, spec, rules, Seed { run, index }, |_, _, cell| {
                tally.guesses += 1;
                Some(cell)
            })?;
            tally.count(outcome == Some(Outcome::Won));
            progress.inc(1);
            Ok(())
        },
    );
    progress.finish_and_clear();
    let tally = states?.into_iter().fold(Tally::default(), |sum, (_, tally)| sum + tally);

    let report = Report {
        games: tally.games,
        wins: tally.wins,
        win_rate: tally.win_rate(),
        ci95: tally.ci95(),
        guesses_per_game: tally.per_game(tally.guesses as f64),
        cpu_ms_per_game: tally.per_game(cpu.elapsed().as_secs_f64() * 1000.0),
        seconds: clock.elapsed().as_secs_f64(),
        board: spec,
        first_click: rules.first_click,
        strategy: args.strategy,
        effort: args.effort,
        seed: run,
        from: args.from,
        interrupted: tally.games < args.games,
    };
    if report.interrupted {
        context.warn(phrase!("bench-interrupted", played = tally.games, games = args.games));
    }
    if args.json {
        return Ok(context.print_json(&report)?);
    }
    let mut out = context.out();
    for line in report.lines(rules) {
        writeln!(out, "{}", line.say(context.language))?;
    }
    Ok(())
}

impl Report {
    fn lines(&self, rules: DealRules) -> Vec<Phrase> {
        let percent = |rate: f64| format!("{:.2}", rate * 100.0);
        let mut lines = vec![
            phrase!(
                "bench-run",
                board = self.board.to_string(),
                style = rules.name(),
                strategy = self.strategy.name(),
                seed = self.seed.to_string(),
            ),
            phrase!(
                "bench-wins",
                wins = self.wins,
                games = self.games,
                rate = percent(self.win_rate),
                low = percent(self.ci95[0]),
                high = percent(self.ci95[1]),
            ),
            phrase!(
                "bench-cost",
                guesses = format!("{:.2}", self.guesses_per_game),
                cpu = format!("{:.3}", self.cpu_ms_per_game),
                seconds = format!("{:.1}", self.seconds),
            ),
        ];
        let plain = rules == DealRules { first_click: rules.first_click, ..DealRules::default() };
        let record = sim::record(self.board, rules.first_click).filter(|_| plain);
        lines.extend(record.map(|rate| phrase!("bench-record", rate = percent(rate))));
        lines
    }
}
