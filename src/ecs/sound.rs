//! Says which sounds to play. It only reads messages, and changes nothing in the game.

use std::mem::{Discriminant, discriminant};
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use rustc_hash::FxHashMap;

use super::aids::autoplay::Autoplay;
use super::board::explosion::MineDetonated;
use super::board::game::{Control, Game};
use super::board::outcome::GameEnded;
use super::board::storage::{CellMarked, CellsRevealed};
use super::frame::{AddCommand, GameSystems};
use super::input::bindings::{Bind, Binding, Bindings, Group};
use super::input::shortcut::Platform;
use super::modes::learn::Judged;
use super::notice::Notices;
use super::preferences::Preferences;
use super::report::RecordSet;
use crate::game::{Cell, Opened, Outcome, Tile};
use crate::sound::{Cue, Sound};
use crate::text::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>()
        .add_message::<PrepareOutput>()
        .add_command::<ToggleSound>()
        .bind(
            [Binding::new("sound", Group::Program, phrase!("sound-toggle"), ToggleSound).key('M')],
        )
        .add_systems(PreUpdate, toggle.in_set(GameSystems::Commands))
        .add_systems(
            Update,
            (prepare_output, listen.pipe(play))
                .in_set(Sounds)
                .after(GameSystems::Effects)
                .before(GameSystems::Draw),
        );
}

#[derive(Message, Clone, Copy, Debug, Deref)]
pub(crate) struct PlaySound(Cue);

/// Asks for the sound output to be opened, since the player is active. Opening it only at the first
/// click would make that click's sound late.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct PrepareOutput;

/// The least time between two [`PrepareOutput`] messages.
pub(crate) const PREPARE_INTERVAL: Duration = Duration::from_secs(10);

/// Writes [`PlaySound`] and [`PrepareOutput`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sounds;

#[derive(Message, Clone, Copy, PartialEq)]
struct ToggleSound;

/// The most cells that a chord alone can open. A move that opens more is a flood.
const LARGEST_CHORD: usize = 8;
/// The pan at the board's edges. It stops short of the speakers, which would be tiring in
/// headphones.
const WIDEST_PAN: f32 = 0.7;
/// The most sounds a second that play at full volume, which is about what a fast player makes.
const FULL_VOLUME_RATE: f32 = 10.0;
/// The seconds over which the rate of sounds is averaged.
const RATE_WINDOW: f32 = 0.4;

fn toggle(
    mut requests: MessageReader<ToggleSound>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
    (bindings, platform): (Res<Bindings>, Res<Platform>),
) {
    if requests.read().count() % 2 == 1 {
        preferences.muted ^= true;
        let key = bindings.key_of(&ToggleSound).map(|key| key.label(*platform));
        let (off, on) =
            (phrase!("sound-off", key = key.unwrap_or(phrase!("settings"))), phrase!("sound-on"));
        let (now, before) = if preferences.muted { (off, on) } else { (on, off) };
        notices.withdraw(&before);
        notices.push(now);
    }
}

fn is_silent(preferences: &Preferences) -> bool {
    preferences.muted || preferences.volume == 0
}

fn prepare_output(
    mut last: Local<Option<Duration>>,
    mut events: MessageReader<WindowEvent>,
    mut prepare: MessageWriter<PrepareOutput>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
) {
    use WindowEvent::{CursorMoved, KeyboardInput, MouseButtonInput, TouchInput};
    let inputs = events.read().filter(|event| {
        matches!(event, CursorMoved(_) | KeyboardInput(_) | MouseButtonInput(_) | TouchInput(_))
    });
    let is_due = last.is_none_or(|last| time.elapsed() - last >= PREPARE_INTERVAL);
    if inputs.count() > 0 && is_due && !is_silent(&preferences) {
        *last = Some(time.elapsed());
        prepare.write(PrepareOutput);
    }
}

#[derive(SystemParam)]
struct BoardMessages<'w, 's> {
    revealed: MessageReader<'w, 's, CellsRevealed>,
    marked: MessageReader<'w, 's, CellMarked>,
    detonated: MessageReader<'w, 's, MineDetonated>,
    ended: MessageReader<'w, 's, GameEnded>,
}

/// This frame's sounds, each with the cell that it comes from.
type Heard = Vec<(Sound, Option<Cell>)>;

fn listen(
    mut last_volume: Local<Option<u8>>,
    mut board: BoardMessages,
    (mut records, mut judged): (MessageReader<RecordSet>, MessageReader<Judged>),
    (game, preferences): (Res<Game>, Res<Preferences>),
) -> Heard {
    let mut heard = Heard::new();
    heard.extend(board.revealed.read().map(|opened| (of_move(opened), Some(opened[0].cell))));
    heard.extend(board.marked.read().map(|&CellMarked(cell, mark)| {
        (if mark == Tile::Flagged { Sound::Flag } else { Sound::Unflag }, Some(cell))
    }));
    heard.extend(board.detonated.read().map(|mine| (Sound::Mine, Some(**mine))));
    let wins = board.ended.read().filter(|ended| ***ended == Outcome::Won);
    heard.extend(wins.map(|_| (Sound::Win, None)));
    // Restoring a game plays all its moves again.
    if game.last_move_is_old() {
        heard.clear();
    }
    heard.extend(records.read().map(|_| (Sound::Record, None)));
    heard.extend(judged.read().map(|judged| match judged {
        Judged::Step => (Sound::Chord, None),
        Judged::Solved => (Sound::Right, None),
        Judged::Feat => (Sound::Win, None),
        Judged::Tick => (Sound::Unflag, None),
        Judged::Wrong => (Sound::Wrong, None),
    }));
    // The player should hear the volume that is being set.
    if last_volume.replace(preferences.volume).is_some_and(|last| last != preferences.volume) {
        heard.push((Sound::Chord, None));
    }
    heard
}

fn of_move(opened: &[Opened]) -> Sound {
    match opened.len() {
        _ if opened.iter().take(LARGEST_CHORD).any(|it| it.tile == Tile::Exploded) => Sound::Blast,
        cells if cells > LARGEST_CHORD => Sound::Flood { cells },
        _ if opened[0].distance > 0 => Sound::Chord,
        _ => Sound::Open,
    }
}

#[derive(Default)]
struct Recent {
    /// Sounds a second.
    rate: f32,
    last_played: FxHashMap<Discriminant<Sound>, Duration>,
}

fn play(
    In(heard): In<Heard>,
    mut recent: Local<Recent>,
    mut cues: MessageWriter<PlaySound>,
    (game, control, autoplay): (Res<Game>, Res<Control>, Res<Autoplay>),
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
) {
    recent.rate *= (-time.delta_secs() / RATE_WINDOW).exp();
    if is_silent(&preferences) {
        return;
    }
    let is_watched = control.is_watched() || autoplay.active;
    for (sound, cell) in heard {
        let last = recent.last_played.get(&discriminant(&sound));
        if last.is_some_and(|&last| time.elapsed() - last < least_gap(sound, is_watched)) {
            continue;
        }
        recent.last_played.insert(discriminant(&sound), time.elapsed());
        recent.rate += 1.0 / RATE_WINDOW;
        // Loudness is heard about as the square root of the amplitude.
        let volume = (f32::from(preferences.volume) / 100.0).powi(2);
        let gain = volume * (FULL_VOLUME_RATE / recent.rate).min(1.0);
        let width = f32::from(game.spec().grid().width());
        let across = cell.map_or(0.5, |cell| (f32::from(cell.col) + 0.5) / width);
        cues.write(PlaySound(Cue { sound, pan: WIDEST_PAN * (2.0 * across - 1.0), gain }));
    }
}

/// The least time between two sounds of a kind. A solver can finish hundreds of games a second.
fn least_gap(sound: Sound, is_watched: bool) -> Duration {
    Duration::from_millis(match sound {
        Sound::Win | Sound::Blast if is_watched => 3000,
        Sound::Flood { .. } if is_watched => 900,
        _ if is_watched => 160,
        _ => 10,
    })
}
