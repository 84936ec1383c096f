//! The flash and debris of a mine, and the confetti of a win. Only what can be seen is spawned, so
//! none of it is culled.

use std::f32::consts::TAU;

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use rand::random_range;

use super::board::faces::Animation;
use super::board::material::to_world;
use crate::art::{self, Theme};
use crate::ecs::board::start::BoardStarted;
use crate::ecs::frame::{GameSystems, NextFrame};
use crate::ecs::report::Report;
use crate::ecs::{GameEnded, MineDetonated, Viewport};
use crate::game::Outcome;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Glow>().add_systems(
        Update,
        (
            despawn_all.run_if(on_message::<BoardStarted>),
            scatter_debris,
            throw_confetti,
            move_particles,
        )
            .chain()
            .in_set(GameSystems::Draw),
    );
}

/// However large the board, no more mines than this throw debris in one frame.
const BLASTS_A_FRAME: usize = 3;
const DEBRIS: [Color; 4] = [
    Color::srgb(1.0, 0.75, 0.15),
    Color::srgb(1.0, 0.42, 0.1),
    Color::srgb(0.85, 0.2, 0.12),
    Color::srgb(0.3, 0.3, 0.35),
];

/// Lengths are in logical pixels, and times in seconds.
#[derive(Component)]
#[require(NoFrustumCulling)]
struct Particle {
    /// In milliseconds.
    born: u32,
    life: f32,
    origin: Vec2,
    velocity: Vec2,
    gravity: f32,
    spin: f32,
    growth: f32,
}

#[derive(Resource)]
struct Glow(Handle<Image>);

impl FromWorld for Glow {
    fn from_world(world: &mut World) -> Self {
        const PIXELS: u32 = 64;
        let white = |pixel: &[u8]| [255, 255, 255, pixel[3]];
        Self(world.add_asset(Image::new(
            Extent3d { width: PIXELS, height: PIXELS, depth_or_array_layers: 1 },
            TextureDimension::D2,
            art::picture(Theme::Light, "glow", PIXELS).chunks(4).flat_map(white).collect(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        )))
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
    glow: Res<Glow>,
    animation: Animation,
) {
    let Some(born) = animation.start() else { return detonated.clear() };
    let size = viewport.cell_size().max(10.0);
    let places = detonated.read().map(|mine| viewport.cell_rect(**mine).center());
    let visible: Vec<_> = places.filter(|&place| viewport.area.contains(place)).collect();
    for &origin in visible.iter().step_by(visible.len().div_ceil(BLASTS_A_FRAME).max(1)) {
        let flash = Sprite {
            image: glow.0.clone(),
            ..Sprite::from_color(DEBRIS[0], Vec2::splat(1.8 * size))
        };
        let still = Particle {
            born,
            life: 0.3,
            origin,
            velocity: Vec2::ZERO,
            gravity: 0.0,
            spin: 0.0,
            growth: 1.2,
        };
        for colour in DEBRIS.into_iter().cycle().take(9) {
            let velocity = Vec2::from_angle(random_range(0.0..TAU)) * size * random_range(2.5..7.0);
            let (life, spin) = (random_range(0.3..0.55), random_range(-12.0..12.0));
            commands.spawn((
                Sprite::from_color(colour, Vec2::new(random_range(0.12..0.26), 0.13) * size),
                Particle { life, velocity, gravity: 10.0 * size, spin, growth: -0.5, ..still },
            ));
        }
        commands.spawn((flash, still));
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
        commands.spawn((
            Sprite::from_color(colour, Vec2::new(random_range(7.0..12.0), 5.0)),
            Particle {
                born,
                life: random_range(lives.clone()),
                origin: Vec2::new(board.center().x + side * board.width() / 2.0, board.max.y),
                velocity: Vec2::new(
                    -side * board.width() * random_range(0.1..0.9),
                    -reach * random_range(1.4..3.2),
                ),
                gravity: 2.2 * reach,
                spin: random_range(-10.0..10.0),
                growth: -0.3,
            },
        ));
    }
}

/// A particle's place follows from its age alone, so its path is the same at any frame rate.
fn move_particles(
    mut commands: Commands,
    mut particles: Query<(Entity, &Particle, &mut Transform, &mut Sprite)>,
    mut next_frame: ResMut<NextFrame>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
) {
    const DRAG: f32 = 1.6;
    for (entity, particle, mut transform, mut sprite) in &mut particles {
        let age = (time.elapsed().as_millis() as u32).wrapping_sub(particle.born) as f32 / 1000.0;
        let spent = age / particle.life;
        if spent >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let thrown = particle.velocity * (1.0 - (-DRAG * age).exp()) / DRAG;
        let fallen = Vec2::Y * particle.gravity * age * age / 3.0;
        *transform = Transform::from_translation(
            to_world(particle.origin + thrown + fallen, &window).extend(1.0),
        )
        .with_rotation(Quat::from_rotation_z(particle.spin * age))
        .with_scale(Vec3::splat(1.0 + particle.growth * spent));
        sprite.color.set_alpha(1.0 - spent * spent);
        next_frame.at_once();
    }
}
