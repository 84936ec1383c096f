//! Shares the window out among the bars and the board.
//!
//! The footer keeps its height whatever it shows, so the board never jumps under the pointer.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, vec2};

use super::kit::bevy_rectangle;
use crate::ecs::{Command, Game, GameSystems, Role, Viewport};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Regions>()
        .add_systems(Update, share_out.in_set(GameSystems::Layout))
        // Each control that lies over the board says so again as it is drawn.
        .add_systems(
            Update,
            (|mut viewport: ResMut<Viewport>| viewport.covered.clear()).after(GameSystems::Intent),
        );
}

const HEADER: f32 = 58.0;
const FOOTER: f32 = 92.0;
const SIDE: f32 = 272.0;
const MARGIN: f32 = 12.0;
const WIDEST_CARD: f32 = 940.0;

#[derive(Resource)]
pub(super) struct Regions {
    pub header: egui::Rect,
    pub footer: egui::Rect,
    pub side: Option<egui::Rect>,
    /// Whether the figures stand beside the board: in play, and in a replay.
    wants_figures: [bool; 2],
}

impl Default for Regions {
    fn default() -> Self {
        Self {
            header: egui::Rect::ZERO,
            footer: egui::Rect::ZERO,
            side: None,
            wants_figures: [false, true],
        }
    }
}

fn share_out(
    mut regions: ResMut<Regions>,
    mut viewport: ResMut<Viewport>,
    mut requests: MessageReader<Command>,
    window: Single<&Window>,
    game: Res<Game>,
) {
    let wants_figures = &mut regions.wants_figures[usize::from(game.role == Role::Replay)];
    *wants_figures ^= requests.read().any(|&command| command == Command::Figures);
    let has_side = *wants_figures || matches!(game.role, Role::Showcase | Role::Analysis);

    let whole = egui::Rect::from_min_size(Pos2::ZERO, vec2(window.width(), window.height()));
    let (header, rest) = whole.split_top_bottom_at_y(HEADER);
    let (middle, footer) = rest.split_top_bottom_at_y(whole.bottom() - FOOTER);
    let (board, side) =
        middle.split_left_right_at_x(whole.right() - if has_side { SIDE + MARGIN } else { 0.0 });
    let footer = footer.with_max_y(footer.bottom() - MARGIN);
    let beside_footer =
        if has_side { MARGIN } else { MARGIN.max((footer.width() - WIDEST_CARD) / 2.0) };
    regions.header = header.with_min_y(MARGIN).shrink2(vec2(MARGIN, 0.0));
    regions.footer = footer.shrink2(vec2(beside_footer, 0.0));
    regions.side =
        has_side.then(|| side.with_max_x(side.right() - MARGIN).shrink2(vec2(0.0, MARGIN)));
    viewport.set_area(bevy_rectangle(board));
    viewport.scale = window.scale_factor();
}
