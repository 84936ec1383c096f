//! The conversation: a line in, a board out.

use std::io::{self, IsTerminal};
use std::time::Duration;

use super::command::{Command, open_input, read_line};
use super::game::Game;
use super::picture::{self, Frame, Look};
use super::screen::Screen;
use crate::game::{Cell, Cells, Input, Move, Outcome, Tile, Total};
use crate::session::{Aid, Choice, Dealer, Setup, Store};
use crate::solver::proof::{Proof, lettered, prove_safe, prove_wrong_flag};
use crate::solver::{self, HintKind};
use crate::store::{Saved, Settings};
use crate::text::{Language, Phrase, Problem, phrase, problem};

/// With more mines than this on the screen, several go off in one step.
const EXPLOSION_STEPS: usize = 40;
const EXPLOSION_STEP: Duration = Duration::from_millis(45);

/// Plays until the player quits or the input ends.
pub(crate) fn play(
    choice: &Choice,
    store: Store,
    language: Language,
    settings: &Settings,
    warn: impl Fn(Problem),
) -> io::Result<()> {
    let mut dealer = Dealer::new(choice.seed);
    let mut conversation = Conversation {
        choice,
        language,
        settings,
        game: Game::start(dealer.deal_choice(choice)),
        dealer,
        focus: choice.spec.grid().centre(),
        store,
        screen: Screen::new(),
    };
    // A terminal's input also ends when its window is closed, and that must keep the game. By then
    // it no longer passes for a terminal.
    let scripted = !io::stdin().is_terminal();
    let ended = conversation.converse(&warn);
    if scripted {
        conversation.game.abandon(&mut conversation.store);
    }
    conversation.store.news().into_iter().for_each(warn);
    ended
}

struct Conversation<'a> {
    choice: &'a Choice,
    language: Language,
    settings: &'a Settings,
    dealer: Dealer,
    game: Game,
    /// The cell that stays in view on a board larger than the screen.
    focus: Cell,
    store: Store,
    screen: Screen,
}

/// What goes with the board after a command.
#[derive(Default)]
struct Reply {
    remarks: Vec<Phrase>,
    /// A hint's cell, and the numbers that prove it.
    pointed_at: Option<(Cell, Vec<Cell>)>,
    proof: Option<Proof>,
    just_lost: bool,
}

impl Reply {
    fn saying(remarks: impl IntoIterator<Item = Phrase>) -> Self {
        Self { remarks: remarks.into_iter().collect(), ..Self::default() }
    }
}

impl Conversation<'_> {
    fn converse(&mut self, warn: impl Fn(Problem)) -> io::Result<()> {
        let offer = self.store.has_unfinished().then(|| phrase!("term-unfinished"));
        self.show(&Reply::saying([phrase!("term-welcome")].into_iter().chain(offer)))?;
        let mut input = None;
        loop {
            self.store.news().into_iter().for_each(&warn);
            self.screen.prompt()?;
            let Some(line) = read_line(input.get_or_insert_with(open_input)) else {
                return Ok(());
            };
            let reply = match Command::parse(&line, self.game.field.grid()) {
                Ok(Command::Quit) => {
                    self.game.abandon(&mut self.store);
                    return Ok(());
                }
                Ok(Command::Nothing) => continue,
                Ok(Command::Help) => {
                    self.screen.line(&phrase!("term-help").say(self.language))?;
                    continue;
                }
                Ok(Command::New) => Ok(self.deal_again()),
                Ok(Command::Resume) => self.resume(),
                Ok(Command::View(cell)) => {
                    self.focus = cell;
                    Ok(Reply::default())
                }
                Ok(_) if self.game.field.outcome().is_some() => Err(problem!("term-over")),
                Ok(Command::Play(mv)) if !self.settings.allows(Input::Direct(mv)) => {
                    Err(problem!("settings-flagging-off"))
                }
                Ok(Command::Play(mv)) => self.make_move(mv),
                Ok(Command::Hint) => self.hint(),
                Ok(Command::Solve) => self.solve(),
                Err(problem) => Err(problem),
            };
            match reply {
                Ok(reply) => self.show(&reply)?,
                Err(problem) => warn(problem),
            }
        }
    }

    fn deal_again(&mut self) -> Reply {
        self.game.abandon(&mut self.store);
        let setup = self.dealer.deal_choice(self.choice);
        self.begin(setup)
    }

    fn resume(&mut self) -> Result<Reply, Problem> {
        if self.store.has_unfinished() {
            self.game.abandon(&mut self.store);
        }
        let setup = self.store.resume().ok_or_else(|| problem!("term-none-unfinished"))?;
        Ok(self.begin(setup))
    }

    fn begin(&mut self, setup: Setup) -> Reply {
        (self.focus, self.game) = (setup.spec.grid().centre(), Game::start(setup));
        self.settle(None)
    }

    fn make_move(&mut self, mv: Move) -> Result<Reply, Problem> {
        let changed = self.game.play(mv)?;
        self.focus = mv.cell();
        let remark = (!changed).then(|| match (mv, self.game.field.tile(mv.cell())) {
            (Move::Flag(_), _) => phrase!("term-already-open"),
            (Move::OpenOrChord(_), Tile::Flagged) => phrase!("term-flagged"),
            _ => phrase!("term-no-chord"),
        });
        Ok(self.settle(remark))
    }

    fn hint(&mut self) -> Result<Reply, Problem> {
        let (view, near) = (self.game.field.view(), Some(self.focus));
        let (cell, reason, proof) = match solver::hint(view, near)? {
            None => return Ok(Reply::default()),
            Some(hint) if hint.kind == HintKind::Guess => (hint.cell, hint.phrase, None),
            Some(hint) => {
                let wrong_flag = prove_wrong_flag(view, Total::Known, near);
                let reason = match wrong_flag {
                    Some(_) => phrase!("term-hint-wrong-flag"),
                    None => phrase!("term-hint-safe"),
                };
                let proof = wrong_flag.or_else(|| prove_safe(view, Total::Known, near));
                (proof.as_ref().map_or(hint.cell, |proof| proof.cell), reason, proof)
            }
        };
        self.game.session.use_aid(Aid::Hint);
        self.focus = cell;
        let remark = phrase!("term-hint", row = cell.row, col = cell.col, reason = reason);
        let numbers = proof.iter().flat_map(|proof| proof.key_step().numbers.clone()).collect();
        Ok(Reply { pointed_at: Some((cell, numbers)), proof, ..self.settle(Some(remark)) })
    }

    fn solve(&mut self) -> Result<Reply, Problem> {
        let guesses = self.game.solve()?;
        self.focus = self.game.field.opened().first().map_or(self.focus, |last| last.cell);
        Ok(self.settle(Some(phrase!("term-solved", guesses = guesses))))
    }

    /// Saves the game as it now stands, and says how it ended if it did.
    fn settle(&mut self, remark: Option<Phrase>) -> Reply {
        let saved = self.game.save(&mut self.store);
        let mut reply = Reply::saying(remark);
        let time = seconds(self.game.time_ms(), 3);
        let result = match (self.game.field.outcome(), saved) {
            (None, _) => return reply,
            (Some(Outcome::Won), Some(Saved { new_record: true, .. })) => {
                phrase!("term-won-record", time = time)
            }
            (Some(Outcome::Won), _) if !self.game.session.is_ranked() => {
                phrase!("term-won-unranked", time = time)
            }
            (Some(Outcome::Won), Some(Saved { best_ms: Some(best), .. })) => {
                phrase!("term-won-best", time = time, best = seconds(best, 3))
            }
            (Some(Outcome::Won), _) => phrase!("term-won", time = time),
            (Some(Outcome::Lost), _) => {
                reply.just_lost = true;
                let Cell { row, col } = self.fatal_mine();
                phrase!("term-lost", row = row, col = col, time = time)
            }
        };
        reply.remarks.extend([result, phrase!("term-again")]);
        reply
    }

    fn fatal_mine(&self) -> Cell {
        let field = &self.game.field;
        let mut opened = field.opened().iter().map(|opened| opened.cell);
        opened.find(|&cell| field.tile(cell) == Tile::Exploded).unwrap_or(self.focus)
    }

    fn show(&mut self, reply: &Reply) -> io::Result<()> {
        self.game.tick();
        let frame = self.screen.frame(self.game.field.grid(), self.focus);
        if reply.just_lost && self.screen.in_place && self.settings.animations {
            self.explode(&frame)?;
        }
        let looks = picture::looks(&self.game.field);
        let mut lines = self.board(&frame, |cell| match (looks(cell), &reply.pointed_at) {
            ((symbol, style), Some((target, _))) if cell == *target => (symbol, style.invert()),
            ((symbol, style), Some((_, numbers))) if numbers.contains(&cell) => {
                (symbol, style.bold().underline())
            }
            (look, _) => look,
        });
        let partial = (!frame.is_whole(self.game.field.grid())).then(|| phrase!("term-partial"));
        lines.extend(partial.iter().chain(&reply.remarks).map(|remark| remark.say(self.language)));
        if let Some(proof) = &reply.proof {
            let text = lettered(self.game.field.view(), proof, self.language);
            lines.extend(text.lines().map(str::to_owned));
        }
        self.screen.page(&lines)
    }

    /// Sets off the mines in view, outward from the fatal one.
    fn explode(&mut self, frame: &Frame) -> io::Result<()> {
        let (field, fatal) = (&self.game.field, self.fatal_mine());
        let is_mine = |cell| field.layout().is_some_and(|layout| layout.is_mine(cell));
        let mut mines: Vec<_> =
            frame.cells().filter(|&cell| is_mine(cell) && field.tile(cell).is_covered()).collect();
        mines.sort_by(|a, b| a.distance(fatal).total_cmp(&b.distance(fatal)));
        let batches = mines.chunks(mines.len().div_ceil(EXPLOSION_STEPS).max(1));
        let mut fuses = rustc_hash::FxHashMap::default();
        for (step, batch) in batches.enumerate() {
            fuses.extend(batch.iter().map(|&mine| (mine, step)));
            let lines = self.board(frame, |cell| match fuses.get(&cell) {
                Some(&fuse) => picture::mine(fuse == step),
                None => picture::look(field.tile(cell)),
            });
            self.screen.page(&lines)?;
            std::thread::sleep(EXPLOSION_STEP);
        }
        Ok(())
    }

    /// The status line and the board.
    fn board(&self, frame: &Frame, look: impl Fn(Cell) -> Look) -> Vec<String> {
        let field = &self.game.field;
        let spec = field.view().spec();
        let status = phrase!(
            "term-status",
            level = spec.name(),
            board = spec.to_string(),
            mines = if field.outcome() == Some(Outcome::Won) { 0 } else { field.mines_left() },
            time = seconds(self.game.time_ms(), 1),
        );
        let mut lines = vec![status.say(self.language)];
        lines.extend(picture::draw(frame, self.screen.colour, look));
        lines
    }
}

fn seconds(ms: u32, decimals: usize) -> String {
    format!("{:.decimals$}", f64::from(ms) / 1000.0)
}
