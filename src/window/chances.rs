//! The overlay with each cell's chance of a mine.

use bevy::prelude::*;

use super::board::{BoardSystems, Canvas, Chance};
use crate::ecs::{Command, Game, GameStarted, GameSystems, Job, Looks, Phase, Role, Waker};
use crate::solver::{Analysis, analyse};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>()
        .add_systems(Update, toggle.in_set(GameSystems::Commands))
        .add_systems(
            Update,
            (forget.run_if(on_message::<GameStarted>), refresh).chain().in_set(BoardSystems::Paint),
        );
}

#[derive(Resource, Default)]
pub(super) struct Overlay {
    pub wanted: bool,
    /// The position was too tangled for exact chances.
    pub estimated: bool,
    painted: bool,
    asked: Option<u64>,
    job: Option<Job<Option<Chances>>>,
}

/// Every cell's chance, and whether they are exact.
type Chances = (Vec<Chance>, bool);

pub(super) fn rounded(analysis: &Analysis) -> Vec<Chance> {
    analysis.chances.iter().map(|&chance| Chance::of(chance)).collect()
}

fn toggle(mut overlay: ResMut<Overlay>, mut requests: MessageReader<Command>) {
    overlay.wanted ^= requests.read().any(|&command| command == Command::Chances);
}

fn forget(mut overlay: ResMut<Overlay>) {
    *overlay = Overlay { wanted: overlay.wanted, ..default() };
}

fn refresh(
    mut overlay: ResMut<Overlay>,
    mut canvas: ResMut<Canvas>,
    mut game: ResMut<Game>,
    looks: Looks,
    waker: Res<Waker>,
) {
    if !overlay.wanted || game.phase != Phase::Playing || game.role == Role::Analysis {
        if overlay.painted {
            canvas.show_chances(std::iter::repeat(Chance::NONE));
        }
        *overlay = Overlay { wanted: overlay.wanted, ..default() };
        return;
    }
    game.ranked = false;
    // Chances that are a move old are still shown, or a fast game would never see any.
    if let Some(Some((chances, exact))) = Job::finished(&mut overlay.job) {
        canvas.show_chances(chances.into_iter());
        (overlay.painted, overlay.estimated) = (true, !exact);
    }
    if overlay.job.is_none() && overlay.asked.replace(game.revision) != Some(game.revision) {
        let view = game.view(&looks);
        overlay.job = Some(waker.spawn(move || {
            analyse(&view).ok().map(|analysis| (rounded(&analysis), analysis.exact))
        }));
    }
}
