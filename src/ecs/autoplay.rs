//! The solver as a player. It thinks on another thread, and sends the same moves as anyone else.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::moves::{CellChanges, DealFailed, apply_moves};
use super::thinker::{Plan, Thinker};
use super::{
    Command, Game, GameStarted, GameSystems, Job, Looks, Noticed, Phase, Play, Role, Waker,
};
use crate::game::Cell;
use crate::solver::Strategy;
use crate::text::Problem;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Autoplay>()
        .add_systems(Update, obey.in_set(GameSystems::Commands))
        .add_systems(
            Update,
            (
                forget.run_if(on_message::<GameStarted>),
                give_up.run_if(on_message::<DealFailed>),
                drive,
            )
                .chain()
                .in_set(GameSystems::Intent)
                .after(super::keyboard::press_keys),
        );
}

/// Flat out, this much of each frame goes to taking turns with the solver.
const FLAT_OUT_SHARE: Duration = Duration::from_millis(8);
const FLAT_OUT_MOVES: usize = 500;
/// Above this many moves a second, nobody can read the reasons.
const READABLE: f32 = 20.0;
/// Of the time between two moves.
const READING_SHARE: f32 = 0.6;
const PLANS_A_SECOND: f32 = 30.0;

/// Moves a second. Infinity is flat out.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Speed(pub f32);

impl Speed {
    pub const FLAT_OUT: Self = Self(f32::INFINITY);
    pub const STEPS: [Self; 9] = [
        Self(0.5),
        Self(1.0),
        Self(2.0),
        Self(5.0),
        Self(10.0),
        Self(20.0),
        Self(60.0),
        Self(300.0),
        Self::FLAT_OUT,
    ];

    pub fn is_readable(self) -> bool {
        self.0 <= READABLE
    }
}

type Thought = (Thinker, u64, Result<Option<Plan>, Problem>);

/// Lets the solver play the game on the board.
#[derive(Resource)]
pub struct Autoplay {
    pub(crate) strategy: Strategy,
    pub(crate) speed: Speed,
    pub(crate) active: bool,
    /// It waits for single steps.
    pub(crate) held: bool,
    /// The moves that come next, and the revision of the board that they are for.
    pub(crate) plan: Option<(Plan, u64)>,
    /// This game's guesses, with their risks.
    pub(crate) guesses: Vec<(Cell, f64)>,
    stepping: bool,
    next_move: Duration,
    thinker: Option<Thinker>,
    thinking: Option<Job<Thought>>,
    unseen: Vec<Cell>,
}

impl Default for Autoplay {
    fn default() -> Self {
        Self::new(Strategy::default(), Speed(5.0))
    }
}

impl Autoplay {
    pub(crate) fn new(strategy: Strategy, speed: Speed) -> Self {
        Self {
            strategy,
            speed,
            active: false,
            held: false,
            plan: None,
            guesses: Vec::new(),
            stepping: false,
            next_move: Duration::ZERO,
            thinker: None,
            thinking: None,
            unseen: Vec::new(),
        }
    }

    /// Hands the game on the board to the solver, or takes it back. A new game takes it back too.
    pub fn set_active(&mut self, active: bool) {
        *self = Self { active, ..Self::new(self.strategy, self.speed) };
    }

    /// When, on the real-time clock, the next move is due.
    pub(crate) fn due(&self) -> Option<Duration> {
        (self.plan.is_some() && self.may_move()).then_some(self.next_move)
    }

    pub(crate) fn may_move(&self) -> bool {
        !self.held || self.stepping
    }

    /// Whether moves come one at a time, each with its reason.
    pub(crate) fn is_watched(&self) -> bool {
        self.held || self.speed.is_readable()
    }
}

fn obey(mut requests: MessageReader<Command>, mut autoplay: ResMut<Autoplay>, game: Res<Game>) {
    for command in requests.read() {
        let Autoplay { active, speed, .. } = *autoplay;
        match command {
            Command::Autoplay if game.can_be_aided() => autoplay.set_active(!active),
            _ if !active => {}
            Command::Pause => autoplay.held = !autoplay.held,
            Command::Step => (autoplay.held, autoplay.stepping) = (true, true),
            Command::Faster => {
                autoplay.speed =
                    Speed::STEPS.into_iter().find(|&step| step > speed).unwrap_or(speed)
            }
            Command::Slower => {
                autoplay.speed =
                    Speed::STEPS.into_iter().rfind(|&step| step < speed).unwrap_or(speed)
            }
            _ => {}
        }
    }
}

fn forget(mut autoplay: ResMut<Autoplay>, game: Res<Game>) {
    let (held, showcase) = (autoplay.held, game.role == Role::Showcase);
    autoplay.set_active(showcase);
    autoplay.held = held && showcase;
}

/// The same first click would fail again.
fn give_up(mut autoplay: ResMut<Autoplay>) {
    autoplay.set_active(false);
}

fn drive(world: &mut World) {
    let deadline = Instant::now() + FLAT_OUT_SHARE;
    while world.run_system_cached_with(take_turn, deadline).expect("the game exists")
        && Instant::now() < deadline
    {
        apply_moves(world);
    }
}

/// Plays what is due, and thinks about what follows. True if it could go on within this frame.
#[expect(clippy::too_many_arguments, reason = "a system's parameters")]
fn take_turn(
    In(deadline): In<Instant>,
    mut autoplay: ResMut<Autoplay>,
    mut game: ResMut<Game>,
    mut changes: CellChanges,
    mut plays: MessageWriter<Play>,
    mut notices: MessageWriter<Noticed>,
    looks: Looks,
    waker: Res<Waker>,
    time: Res<Time<Real>>,
) -> bool {
    let autoplay = &mut *autoplay;
    if !autoplay.active {
        changes.clear();
        return false;
    }
    autoplay.unseen.extend(changes.read());
    if game.paused || !matches!(game.phase, Phase::Ready | Phase::Playing) {
        autoplay.plan = None;
        return false;
    }
    game.ranked = false;
    let flat_out = autoplay.speed == Speed::FLAT_OUT && !autoplay.held;
    let watched = autoplay.is_watched();
    let is_fit = |plan: &Plan, revision| revision == game.revision && !(watched && plan.is_hasty);
    autoplay.plan.take_if(|(plan, revision)| !is_fit(plan, *revision));
    if autoplay.plan.is_none() && autoplay.thinking.is_none() {
        think(autoplay, &game, &looks, &waker);
    }
    let patience =
        if flat_out { deadline.saturating_duration_since(Instant::now()) } else { Duration::ZERO };
    if let Some((thinker, revision, plan)) = Job::finished_within(&mut autoplay.thinking, patience)
    {
        autoplay.thinker = Some(thinker);
        match plan {
            Ok(None) => return false,
            Ok(Some(plan)) if is_fit(&plan, revision) => {
                // However long the thinking took, a reason stays up for long enough to be read.
                if autoplay.speed.is_readable() {
                    let reading = Duration::from_secs_f32(READING_SHARE / autoplay.speed.0);
                    autoplay.next_move = autoplay.next_move.max(time.elapsed() + reading);
                }
                autoplay.plan = Some((plan, revision));
            }
            Ok(Some(_)) => think(autoplay, &game, &looks, &waker),
            Err(problem) => {
                notices.write(Noticed(problem.into()));
                autoplay.set_active(false);
            }
        }
    }
    let now = time.elapsed();
    let is_due = autoplay.due().is_some_and(|due| due <= now || autoplay.held || flat_out);
    let Some((plan, _)) = autoplay.plan.take_if(|_| is_due) else {
        return false;
    };
    autoplay.stepping = false;
    autoplay.next_move = now + Duration::from_secs_f32(plan.moves.len() as f32 / autoplay.speed.0);
    autoplay.guesses.extend(plan.risk.map(|risk| (plan.cell, risk)));
    plays.write_batch(plan.moves.into_iter().map(Play::from));
    // The next frame asks about the position that these moves leave.
    waker.wake();
    flat_out
}

fn think(autoplay: &mut Autoplay, game: &Game, looks: &Looks, waker: &Waker) {
    let mut thinker = autoplay
        .thinker
        .take()
        .unwrap_or_else(|| Thinker::new(autoplay.strategy, game.view(looks)));
    let changes = autoplay.unseen.drain(..).map(|cell| (cell, looks.tile(cell))).collect();
    let (revision, watched) = (game.revision, autoplay.is_watched());
    let most = if watched {
        1
    } else {
        ((autoplay.speed.0 / PLANS_A_SECOND) as usize).clamp(1, FLAT_OUT_MOVES)
    };
    autoplay.thinking = Some(waker.spawn(move || {
        thinker.see(changes);
        let plan = thinker.plan(most, watched);
        (thinker, revision, plan)
    }));
}
