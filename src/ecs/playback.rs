//! Plays a recording back, by feeding its input to the same systems as live play.

use std::sync::Arc;

use bevy::prelude::*;
use jiff::Timestamp;

use super::{Clock, Command, Game, GameSystems, NewGame, Role};
use crate::game::{Recording, Timed};
use crate::replay::Replay;
use crate::store;

pub(super) fn plugin(app: &mut App) {
    let playing = || resource_exists::<Playback>;
    app.add_systems(Update, (obey, rewind).chain().run_if(playing()).in_set(GameSystems::Commands))
        .add_systems(Update, feed.run_if(playing()).in_set(GameSystems::Intent));
}

#[derive(Resource)]
pub(crate) struct Playback {
    pub replay: Arc<Replay>,
    pub playing: bool,
    pub speed: f32,
    /// On the recording's clock.
    ms: f64,
    /// How many inputs the board has had, and how many it should have.
    fed: Option<usize>,
    due: usize,
    /// The inputs that make moves.
    moves: Vec<usize>,
}

impl Playback {
    pub const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

    pub fn new(replay: Arc<Replay>) -> Self {
        let moves: Vec<_> = replay.recording.moves().map(|(input, _)| input).collect();
        let mut playback =
            Self { replay, playing: true, speed: 1.0, ms: 0.0, fed: None, due: 0, moves };
        playback.seek(playback.span().0);
        playback
    }

    fn inputs(&self) -> &[Timed] {
        &self.replay.recording.inputs
    }

    /// The times of the first move and the last.
    pub fn span(&self) -> (u32, u32) {
        let time = |input: Option<&usize>| input.map_or(0, |&input| self.inputs()[input].ms);
        (time(self.moves.first()), time(self.moves.last()))
    }

    pub fn ms(&self) -> u32 {
        self.ms as u32
    }

    /// Whether the board has yet to catch up.
    pub fn is_moving(&self) -> bool {
        self.playing || self.fed != Some(self.due)
    }

    /// How many inputs have been played.
    pub fn position(&self) -> usize {
        self.due
    }

    pub fn seek(&mut self, ms: u32) {
        self.ms = ms.into();
        self.due = self.inputs().partition_point(|timed| timed.ms <= ms);
    }

    /// Stops just before the input with this index.
    pub fn stop_before(&mut self, input: usize) {
        self.ms = self.inputs().get(input).map_or(self.span().1, |timed| timed.ms).into();
        (self.due, self.playing) = (input, false);
    }

    /// The replay as a game of the player's, with only its first `inputs`.
    fn game(&self, inputs: usize) -> store::SavedGame {
        let Recording { layout, controls, .. } = &self.replay.recording;
        let recording = Recording {
            layout: layout.clone(),
            controls: *controls,
            inputs: self.inputs()[..inputs].to_vec(),
        };
        store::SavedGame {
            recording,
            rules: self.replay.rules,
            ranked: false,
            started: Timestamp::now(),
        }
    }
}

fn obey(
    mut requests: MessageReader<Command>,
    mut playback: ResMut<Playback>,
    mut new_games: MessageWriter<NewGame>,
    game: Res<Game>,
) {
    for command in requests.read() {
        let Playback { speed, due, .. } = *playback;
        let next_move = playback.moves.partition_point(|&input| input < due);
        let stop_at = |playback: &mut Playback, mv: usize| {
            let input = playback.moves.get(mv).copied().unwrap_or(playback.inputs().len());
            playback.stop_before(input);
        };
        match command {
            Command::Pause if next_move < playback.moves.len() => {
                playback.playing = !playback.playing
            }
            Command::Pause | Command::Restart => {
                let start = playback.span().0;
                playback.seek(start);
                playback.playing = true;
            }
            Command::Step => stop_at(&mut playback, next_move + 1),
            Command::StepBack => stop_at(&mut playback, next_move.saturating_sub(1)),
            Command::Faster => {
                playback.speed =
                    Playback::SPEEDS.into_iter().find(|&step| step > speed).unwrap_or(speed)
            }
            Command::Slower => {
                playback.speed =
                    Playback::SPEEDS.into_iter().rfind(|&step| step < speed).unwrap_or(speed)
            }
            Command::TryFromHere => {
                // At the end, "here" is just before the move that ended the game.
                let until = game.outcome().and(game.effective.last().copied()).unwrap_or(due);
                new_games.write(NewGame::rewound(playback.game(until), until, playback.ms()));
            }
            _ => {}
        }
    }
}

/// The rules only run forward, so an earlier moment is reached by starting again.
fn rewind(mut playback: ResMut<Playback>, mut new_games: MessageWriter<NewGame>) {
    if playback.fed.is_none_or(|fed| playback.due < fed) {
        let request = NewGame::restored(playback.game(playback.due), playback.ms());
        new_games.write(NewGame { role: Role::Replay, ..request });
        playback.fed = Some(playback.due);
    }
}

fn feed(
    mut commands: Commands,
    mut playback: ResMut<Playback>,
    mut game: ResMut<Game>,
    mut clock: ResMut<Clock>,
    time: Res<Time<Real>>,
) {
    if game.role != Role::Replay {
        return commands.remove_resource::<Playback>();
    }
    // The first frame after a stop has the whole stop as its delta.
    if playback.playing {
        let ms = playback.ms + time.delta_secs_f64().min(0.25) * 1000.0 * f64::from(playback.speed);
        let end = f64::from(playback.span().1);
        playback.seek(ms.min(end) as u32);
        (playback.ms, playback.playing) = (ms.min(end), ms < end);
    }
    let fed = playback.fed.unwrap_or(0);
    if fed < playback.due {
        game.pending.extend(&playback.inputs()[fed..playback.due]);
        playback.fed = Some(playback.due);
    }
    *clock = Clock::at(playback.ms());
}
