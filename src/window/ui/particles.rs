//! The flash and debris of a mine, and the confetti of a win. egui paints them, so the game needs
//! none of Bevy's sprite systems.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{self, Color32, LayerId, Shape};
use rand::random_range;

use super::context::{UiContext, point};
use super::regions::UiSystems;
use crate::ecs::board::start::BoardStarted;
use crate::ecs::frame::{GameSystems, NextFrame};
use crate::ecs::report::Report;
use crate::ecs::{GameEnded, MineDetonated, Viewport};
use crate::game::Outcome;
use crate::window::board::faces::Animation;

pub(super) fn plugin(app: &mut App) {
    let clear = despawn_all.run_if(on_message::<BoardStarted>);
    let steps = (clear, (scatter_debris, throw_confetti), despawn_spent);
    let paint = paint.after(UiSystems::Style).before(UiSystems::Board);
    app.add_systems(Update, steps.chain().in_set(GameSystems::Draw))
        .add_systems(EguiPrimaryContextPass, paint);
}

/// However large the board, no more mines than this throw debris in one frame.
const BLASTS_A_FRAME: usize = 3;
const DEBRIS: [Color32; 4] = [
    Color32::from_rgb(255, 191, 38),
    Color32::from_rgb(255, 107, 26),
    Color32::from_rgb(217, 51, 31),
    Color32::from_rgb(77, 77, 89),
];

/// Lengths are in logical pixels, and times in seconds.
#[derive(Component, Clone, Copy, Default)]
pub(in crate::window) struct Particle {
    /// In milliseconds.
    born: u32,
    life: f32,
    colour: Color32,
    size: Vec2,
    /// It is round and fades towards its edge.
    glows: bool,
    origin: Vec2,
    velocity: Vec2,
    gravity: f32,
    spin: f32,
    growth: f32,
}

impl Particle {
    fn age(&self, time: &Time<Real>) -> f32 {
        (time.elapsed().as_millis() as u32).wrapping_sub(self.born) as f32 / 1000.0
    }

    /// It follows from the age alone, so the path is the same at any frame rate.
    fn shape(&self, age: f32) -> Shape {
        const DRAG: f32 = 1.6;
        let spent = age / self.life;
        let thrown = self.velocity * (1.0 - (-DRAG * age).exp()) / DRAG;
        let fallen = Vec2::Y * self.gravity * age * age / 3.0;
        let size = point(self.size * (1.0 + self.growth * spent)).to_vec2();
        let rect = egui::Rect::from_center_size(point(self.origin + thrown + fallen), size);
        let blur = if self.glows { size.x } else { 0.0 };
        RectShape::filled(rect, 0, self.colour.gamma_multiply(1.0 - spent * spent))
            .with_blur_width(blur)
            .with_angle(self.spin * age)
            .with_round_to_pixels(false)
            .into()
    }
}

fn despawn_all(mut commands: Commands, particles: Query<Entity, With<Particle>>) {
    for particle in &particles {
        commands.entity(particle).despawn();
    }
}

fn scatter_debris(
    mut commands: Commands,
    mut detonated: MessageReader<MineDetonated>,
    viewport: Res<Viewport>,
    animation: Animation,
) {
    let Some(born) = animation.start() else { return detonated.clear() };
    let cell = viewport.cell_size().max(10.0);
    let places = detonated.read().map(|mine| viewport.cell_rect(**mine).center());
    let visible: Vec<_> = places.filter(|&place| viewport.area.contains(place)).collect();
    for &origin in visible.iter().step_by(visible.len().div_ceil(BLASTS_A_FRAME).max(1)) {
        commands.spawn(Particle {
            born,
            life: 0.3,
            colour: DEBRIS[0],
            size: Vec2::splat(0.8 * cell),
            glows: true,
            origin,
            growth: 1.2,
            ..default()
        });
        let piece = move |colour| Particle {
            born,
            life: random_range(0.3..0.55),
            colour,
            size: Vec2::new(random_range(0.12..0.26), 0.13) * cell,
            glows: false,
            origin,
            velocity: Vec2::from_angle(random_range(0.0..TAU)) * cell * random_range(2.5..7.0),
            gravity: 10.0 * cell,
            spin: random_range(-12.0..12.0),
            growth: -0.5,
        };
        commands.spawn_batch(DEBRIS.into_iter().cycle().take(9).map(piece));
    }
}

fn throw_confetti(
    mut commands: Commands,
    mut ended: MessageReader<GameEnded>,
    mut celebrated: Local<Option<i64>>,
    report: Res<Report>,
    viewport: Res<Viewport>,
    animation: Animation,
) {
    let won = ended.read().any(|ended| **ended == Outcome::Won);
    // A record is known only once the game is saved, and gets a second burst, in gold.
    let record = report.saved.value.filter(|saved| saved.new_record).map(|saved| saved.id);
    let is_record = record.is_some() && std::mem::replace(&mut *celebrated, record) != record;
    let Some(born) = animation.start().filter(|_| won || is_record) else { return };
    let (pieces, hues, lives) =
        if is_record { (260, 38.0..52.0, 1.4..2.4) } else { (130, 0.0..360.0, 0.9..1.5) };
    let board = viewport.board_rect().intersect(viewport.area);
    let reach = board.height().max(260.0);
    for side in [-1.0, 1.0].into_iter().cycle().take(pieces) {
        let colour = Color::hsl(random_range(hues.clone()), 0.85, 0.58);
        let [red, green, blue] = colour.to_srgba().to_u8_array_no_alpha();
        commands.spawn(Particle {
            born,
            life: random_range(lives.clone()),
            colour: Color32::from_rgb(red, green, blue),
            size: Vec2::new(random_range(7.0..12.0), 5.0),
            glows: false,
            origin: Vec2::new(board.center().x + side * board.width() / 2.0, board.max.y),
            velocity: Vec2::new(
                -side * board.width() * random_range(0.1..0.9),
                -reach * random_range(1.4..3.2),
            ),
            gravity: 2.2 * reach,
            spin: random_range(-10.0..10.0),
            growth: -0.3,
        });
    }
}

fn despawn_spent(
    mut commands: Commands,
    particles: Populated<(Entity, &Particle)>,
    mut next_frame: ResMut<NextFrame>,
    time: Res<Time<Real>>,
) {
    for (entity, particle) in &particles {
        match particle.age(&time) < particle.life {
            true => next_frame.at_once(),
            false => commands.entity(entity).despawn(),
        }
    }
}

fn paint(particles: Populated<&Particle>, mut cx: UiContext, time: Res<Time<Real>>) {
    let shapes = particles.iter().map(|particle| particle.shape(particle.age(&time)));
    cx.context().layer_painter(LayerId::background()).extend(shapes);
}
