//! The top bar: the menu, the level, the two counters with the restart button between them, and pause.

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Align2, Color32, FontId, Layout, Rect, Sense, Ui, Vec2, vec2};

use super::UiSystems;
use super::counter::Counter;
use super::kit::{Kit, Relief, ink};
use super::regions::Regions;
use super::style::TEXT;
use super::widgets::{Button, Emphasis};
use crate::ecs::{Clock, Command, Game, Phase, Role};
use crate::game::{Outcome, Pressed, Spec};
use crate::text::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Bars));
}

const FACE: f32 = 46.0;
const GAP: f32 = 10.0;
/// What the level's button needs besides its text.
const CHEVRON: f32 = 40.0;

fn show(mut kit: Kit, regions: Res<Regions>, game: Res<Game>, clock: Res<Clock>) {
    let bar = regions.header;
    let free_until = match game.role {
        Role::Analysis => bar.right(),
        _ => scoreboard(&mut kit, bar, &game, &clock),
    };
    let ui = &mut kit.ui(
        "header-left",
        bar.with_max_x(free_until),
        Layout::left_to_right(Align::Center),
    );
    ui.spacing_mut().item_spacing.x = 2.0;
    kit.icon_button(ui, "icon-menu", Emphasis::Quiet, phrase!("menu"), Command::Menu);
    if game.is_players() {
        let text = level_name(&kit, ui, game.spec);
        let level =
            Button { text, icon: Some("icon-down"), emphasis: Emphasis::Quiet, width: None };
        kit.command_button(ui, level, phrase!("menu-choose-board"), Command::ChooseBoard);
    } else {
        let title = match game.role {
            Role::Showcase => phrase!("mode-showcase"),
            Role::Replay => phrase!("mode-replay"),
            _ => phrase!("mode-analysis"),
        };
        ui.add_space(6.0);
        ui.label(kit.strong(kit.say(title), 17.0));
    }

    let ui = &mut kit.ui("header-right", bar, Layout::right_to_left(Align::Center));
    ui.spacing_mut().item_spacing.x = 2.0;
    if !game.is_players() {
        return kit.text_button(
            ui,
            phrase!("leave"),
            Emphasis::Primary,
            phrase!("leave-tip"),
            Command::Leave,
        );
    }
    ui.add_enabled_ui(game.phase == Phase::Playing, |ui| {
        let (icon, tip) = if game.paused {
            ("icon-play", phrase!("resume"))
        } else {
            ("icon-pause", phrase!("pause"))
        };
        kit.icon_button(ui, icon, Emphasis::Quiet, tip, Command::Pause);
    });
    ui.add_enabled_ui(game.can_be_aided(), |ui| {
        kit.icon_button(ui, "icon-hint", Emphasis::Quiet, phrase!("hint-tip"), Command::Hint);
    });
}

/// As much of the board's name as there is room for.
fn level_name(kit: &Kit, ui: &Ui, spec: Spec) -> String {
    let is_named = Spec::LEVELS[..3].contains(&spec);
    let whole = if is_named { kit.say(spec.name()) } else { spec.to_string() };
    let size = format!("{}x{}", spec.grid().width(), spec.grid().height());
    let fits = |text: &String| {
        let label =
            ui.painter().layout_no_wrap(text.clone(), FontId::proportional(TEXT), Color32::BLACK);
        label.size().x + CHEVRON <= ui.available_width()
    };
    [whole, size].into_iter().find(fits).unwrap_or_default()
}

/// Returns its left edge.
fn scoreboard(kit: &mut Kit, bar: Rect, game: &Game, clock: &Clock) -> f32 {
    let ui = &mut kit.ui("scoreboard", bar, Layout::default());
    let face = Rect::from_center_size(bar.center(), Vec2::splat(FACE));
    let mines = Counter::new(kit, "icon-flag", game.mines_left());
    let timer = Counter::new(kit, "icon-clock", (game.time_ms(clock) / 1000).into());
    mines.paint(
        kit,
        ui.painter(),
        Align2::RIGHT_CENTER.anchor_size(face.left_center() - vec2(GAP, 0.0), mines.size()),
    );
    timer.paint(
        kit,
        ui.painter(),
        Align2::LEFT_CENTER.anchor_size(face.right_center() + vec2(GAP, 0.0), timer.size()),
    );

    let sense = if game.role == Role::Showcase { Sense::hover() } else { Sense::CLICK };
    let response = ui.interact(face, ui.id().with("face"), sense);
    let is_down = response.is_pointer_button_down_on();
    let fill = ink(kit.palette().panel)
        .lerp_to_gamma(ink(kit.palette().accent), if response.hovered() { 0.15 } else { 0.0 });
    kit.plate(
        ui.painter(),
        face,
        fill,
        if is_down { Relief::Sunken } else { Relief::Raised },
        14.0,
    );
    let mood = match game.outcome() {
        Some(Outcome::Won) => "face-won",
        Some(Outcome::Lost) => "face-lost",
        None if game.controller.mouse.pressed() != Pressed::Nothing => "face-tense",
        None => "face-calm",
    };
    kit.picture(
        ui.painter(),
        mood,
        face.center(),
        if is_down { 31.0 } else { 34.0 },
        Color32::WHITE,
    );
    match game.role {
        Role::Player => kit.obey(response, phrase!("menu-restart"), Command::Restart),
        Role::Replay => kit.obey(response, phrase!("replay-restart"), Command::Restart),
        Role::Showcase | Role::Analysis => {}
    }
    face.left() - GAP - mines.size().x
}
