//! What there is to say of a finished game or a replay: its figures, its verdict, its record.

use std::sync::Arc;

use bevy::prelude::*;

use super::hint::Spotlight;
use super::keeper::Keeper;
use crate::ecs::{
    Coming, Command, Game, GameEnded, GameStarted, GameSystems, Job, Looks, Playback, Preferences,
    Role, Waker,
};
use crate::replay::{Figures, Loss, Mark, Replay, Review};
use crate::store::{Saved, Summary};

pub(super) fn plugin(app: &mut App) {
    let asked = Some(app.world().resource::<Keeper>().ask(|store| store.records()?.boards()));
    app.add_message::<Watch>()
        .init_resource::<Report>()
        .insert_resource(Standings { boards: Vec::new(), asked })
        .add_systems(Update, watch.before(GameSystems::Commands))
        .add_systems(
            Update,
            (withdraw.run_if(on_message::<GameStarted>), conclude, collect)
                .chain()
                .in_set(GameSystems::Effects),
        );
}

/// Opens the replay viewer.
#[derive(Message)]
pub(super) struct Watch(pub Arc<Replay>);

#[derive(Resource, Default)]
pub(super) struct Report {
    pub replay: Option<Arc<Replay>>,
    pub figures: Coming<Figures>,
    pub loss: Coming<Loss>,
    pub review: Coming<Review>,
    pub saved: Coming<Saved>,
}

/// The totals of each kind of board that has been played.
#[derive(Resource)]
pub(super) struct Standings {
    pub boards: Vec<Summary>,
    asked: Option<Job<Option<Vec<Summary>>>>,
}

impl Standings {
    pub fn best_ms(&self, game: &Game) -> Option<u32> {
        self.boards
            .iter()
            .find(|board| (board.spec, board.rules) == (game.spec, game.rules))?
            .best_ms
    }
}

impl Report {
    fn of(replay: Arc<Replay>, waker: &Waker) -> Self {
        let (timed, judged) = (replay.clone(), replay.clone());
        Self {
            replay: Some(replay),
            figures: waker.spawn(move || Some(Figures::of(&timed.recording))).into(),
            loss: waker.spawn(move || Loss::of(&judged.recording, judged.rules.first_click)).into(),
            ..default()
        }
    }

    /// The verdict on the move that a replay comes to next.
    pub fn upcoming(&self, playback: &Playback) -> Option<&Mark> {
        let marks = &self.review.value.as_ref()?.marks;
        marks.get(marks.partition_point(|mark| mark.input < playback.position()))
    }

    /// What the player could have done instead of the fatal move.
    pub fn spotlight(&self) -> Option<Spotlight> {
        let loss = self.loss.value.as_ref()?;
        Some(Spotlight { numbers: loss.numbers.clone(), ..Spotlight::instead_of(loss.verdict)? })
    }
}

fn watch(
    mut commands: Commands,
    mut watches: MessageReader<Watch>,
    mut requests: MessageReader<Command>,
    mut report: ResMut<Report>,
    game: Res<Game>,
    waker: Res<Waker>,
) {
    let reviewing = requests.read().any(|&command| command == Command::Review) && game.is_players();
    let opened = watches.read().last().map(|watch| watch.0.clone());
    let Some(replay) = opened.or(report.replay.clone().filter(|_| reviewing)) else { return };
    commands.insert_resource(Playback::new(replay.clone()));
    *report = Report::of(replay.clone(), &waker);
    report.review =
        waker.spawn(move || Some(Review::of(&replay.recording, replay.rules.first_click))).into();
}

fn withdraw(mut report: ResMut<Report>, game: Res<Game>) {
    if game.role != Role::Replay {
        *report = default();
    }
}

fn conclude(
    mut report: ResMut<Report>,
    mut ended: MessageReader<GameEnded>,
    game: Res<Game>,
    looks: Looks,
    preferences: Res<Preferences>,
    keeper: Res<Keeper>,
    waker: Res<Waker>,
) {
    let is_new = ended.read().count() > 0 && game.is_players();
    let Some(played) = is_new.then(|| game.snapshot(&looks)).flatten() else { return };
    let replay = Replay::new(
        played.recording.clone(),
        played.rules,
        played.started,
        preferences.player.clone(),
    );
    *report = Report::of(Arc::new(replay), &waker);
    if !game.restoring {
        report.saved = keeper.ask(move |store| store.finish(&played)).into();
    }
}

fn collect(
    mut report: ResMut<Report>,
    mut standings: ResMut<Standings>,
    mut ended: MessageReader<GameEnded>,
    game: Res<Game>,
    keeper: Res<Keeper>,
) {
    report.figures.poll();
    report.loss.poll();
    report.review.poll();
    report.saved.poll();
    if ended.read().count() > 0 && game.is_players() {
        standings.asked = Some(keeper.ask(|store| store.records()?.boards()));
    }
    if let Some(Some(boards)) = Job::finished(&mut standings.asked) {
        standings.boards = boards;
    }
}
