//! What shortcuts and menus can ask for, and those of the requests that steer the game itself.

use bevy::prelude::*;

use super::new_game::SetAside;
use super::{Autoplay, Clock, Game, GameSystems, Looks, NewGame, Noticed, Phase, Preferences};
use crate::deal::{self, DealRules, Seed};
use crate::game::{Input, Spec, Timed};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Command>()
        .insert_resource(Dealer::new(None))
        .add_systems(Update, (deal_again, go_back, pause).in_set(GameSystems::Commands));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Restart,
    SameBoard,
    Deal(Spec, DealRules),
    /// Picks a level; on the analysis board, types a number.
    Digit(u8),
    Pause,
    Undo,
    /// From the showcase, a replay or the analysis board, back to the player's game.
    Leave,
    Hint,
    Chances,
    Autoplay,
    Showcase,
    Step,
    StepBack,
    Faster,
    Slower,
    TryFromHere,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    Menu,
    ChooseBoard,
    Help,
    History,
    Settings,
    Figures,
    Review,
    Analyse,
    Open,
    Export,
    Copy,
    Paste,
    Quit,
}

/// Hands out the seeds of the player's games.
#[derive(Resource)]
pub(crate) struct Dealer {
    next: Seed,
    /// A chosen seed could have been practised on.
    chosen: bool,
}

impl Dealer {
    pub fn new(seed: Option<u64>) -> Self {
        Self { next: Seed::first(seed), chosen: seed.is_some() }
    }

    pub fn game(&mut self, spec: Spec, rules: DealRules) -> NewGame {
        let seed = self.next;
        self.next = seed.next();
        NewGame::dealt(spec, rules, seed, !self.chosen)
    }
}

fn deal_again(
    mut requests: MessageReader<Command>,
    mut new_games: MessageWriter<NewGame>,
    mut notices: MessageWriter<Noticed>,
    mut dealer: ResMut<Dealer>,
    mut preferences: ResMut<Preferences>,
    mut aside: ResMut<SetAside>,
    game: Res<Game>,
) {
    for &command in requests.read() {
        let (spec, rules) = match command {
            Command::Leave if aside.0.is_some() => {
                new_games.write_batch(aside.0.take());
                continue;
            }
            Command::Leave if !game.is_players() => (preferences.board, preferences.rules),
            Command::Restart if game.is_players() => (game.spec, game.rules),
            Command::Deal(spec, rules) => (spec, rules),
            Command::Digit(level @ 1..=3) if game.is_players() => {
                (Spec::LEVELS[usize::from(level) - 1], preferences.rules)
            }
            _ => continue,
        };
        if let Err(problem) = deal::check(spec, rules) {
            notices.write(Noticed(problem.into()));
            continue;
        }
        (preferences.board, preferences.rules) = (spec, rules);
        new_games.write(dealer.game(spec, rules));
    }
}

fn go_back(
    mut requests: MessageReader<Command>,
    mut new_games: MessageWriter<NewGame>,
    game: Res<Game>,
    clock: Res<Clock>,
    looks: Looks,
) {
    for command in requests.read() {
        let request = match (command, game.effective.last()) {
            (Command::SameBoard, _) if game.is_players() => game.snapshot(&looks).map(|snapshot| {
                NewGame { rules: game.rules, ..NewGame::with_layout(snapshot.recording.layout) }
            }),
            (Command::Undo, Some(&last)) if game.can_undo() => {
                game.snapshot(&looks).map(|snapshot| NewGame::rewound(snapshot, last, clock.ms()))
            }
            _ => None,
        };
        new_games.write_batch(request.map(|request| NewGame { start: game.start, ..request }));
    }
}

fn pause(
    mut requests: MessageReader<Command>,
    mut game: ResMut<Game>,
    clock: Res<Clock>,
    autoplay: Res<Autoplay>,
) {
    for &command in requests.read() {
        // Autoplay has a pause of its own, which leaves the board in sight.
        let is_ours = game.is_players() && game.phase == Phase::Playing && !autoplay.active;
        if command == Command::Pause && is_ours {
            game.paused = !game.paused;
            game.pending.push_back(Timed { ms: clock.ms(), input: Input::Cancel });
        }
    }
}
