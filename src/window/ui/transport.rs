//! The cards under the board that steer autoplay and a replay.

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res, ResMut};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Label, Layout, Rect, RichText, Sense, Stroke, Ui, pos2,
    remap_clamp, vec2,
};

use super::UiSystems;
use super::footer::sentence;
use super::kit::{Kit, ink, seconds};
use super::regions::Regions;
use super::widgets::Emphasis;
use crate::ecs::{Autoplay, Command, Game, Playback, Speed};
use crate::game::Outcome;
use crate::replay::{Mark, Verdict};
use crate::text::{Phrase, phrase};
use crate::window::report::Report;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (steer_autoplay, steer_replay).in_set(UiSystems::Bars));
}

/// How near to a mark the pointer has to be, in pixels, to mean it.
const MARK_REACH: f32 = 6.0;

fn steer_autoplay(
    mut said: Local<Option<Phrase>>,
    mut kit: Kit,
    regions: Res<Regions>,
    game: Res<Game>,
    autoplay: Res<Autoplay>,
) {
    if !autoplay.active || game.is_players() && game.outcome().is_some() {
        *said = None;
        return;
    }
    let ui = &mut kit.card("autoplay", regions.footer, Layout::right_to_left(Align::Center));
    ui.spacing_mut().item_spacing.x = 4.0;
    if game.is_players() {
        kit.text_button(
            ui,
            phrase!("autoplay-stop"),
            Emphasis::Primary,
            phrase!("autoplay-stop-tip"),
            Command::Autoplay,
        );
    }
    let speed = match autoplay.speed {
        Speed::FLAT_OUT => phrase!("speed-flat-out"),
        Speed(moves) => phrase!("speed-moves", moves = moves.to_string()),
    };
    speed_control(&mut kit, ui, speed, 84.0);
    kit.icon_button(ui, "icon-forward", Emphasis::Normal, phrase!("step"), Command::Step);
    play_button(&mut kit, ui, !autoplay.held);
    // A sentence stays up until the next one is ready, or the card would flicker between moves.
    let next = match (game.outcome(), &autoplay.plan) {
        _ if !autoplay.is_watched() => Some(phrase!("autoplay-fast")),
        (Some(Outcome::Won), _) => Some(phrase!("autoplay-won", guesses = autoplay.guesses.len())),
        (Some(Outcome::Lost), _) => Some(phrase!("autoplay-lost")),
        (None, plan) => plan.as_ref().and_then(|(plan, _)| plan.reason.clone()),
    };
    *said = next.or(said.take());
    sentence(&kit, ui, said.clone().unwrap_or(phrase!("status-thinking")));
}

fn play_button(kit: &mut Kit, ui: &mut Ui, playing: bool) {
    let (icon, tip) =
        if playing { ("icon-pause", phrase!("pause")) } else { ("icon-play", phrase!("resume")) };
    kit.icon_button(ui, icon, Emphasis::Normal, tip, Command::Pause);
}

/// For a row that runs from right to left.
fn speed_control(kit: &mut Kit, ui: &mut Ui, speed: Phrase, width: f32) {
    kit.icon_button(ui, "icon-plus", Emphasis::Normal, phrase!("faster"), Command::Faster);
    ui.add_sized(vec2(width, 30.0), Label::new(RichText::new(kit.say(speed)).size(14.0)).extend());
    kit.icon_button(ui, "icon-minus", Emphasis::Normal, phrase!("slower"), Command::Slower);
    ui.add_space(8.0);
}

fn steer_replay(
    mut kit: Kit,
    playback: Option<ResMut<Playback>>,
    regions: Res<Regions>,
    game: Res<Game>,
    report: Res<Report>,
) {
    let Some(mut playback) = playback else { return };
    let marks = report.review.value.as_ref().map_or(&[][..], |review| &review.marks);
    let card = kit.card("replay", regions.footer, Layout::default());
    let (above, below) = card.max_rect().split_top_bottom_at_y(card.max_rect().top() + 24.0);
    timeline(&mut kit, above, &mut playback, marks);

    let ui = &mut kit.ui(
        "replay-controls",
        below.with_max_y(below.bottom() + 4.0),
        Layout::right_to_left(Align::Center),
    );
    ui.spacing_mut().item_spacing.x = 4.0;
    kit.text_button(
        ui,
        phrase!("try-from-here"),
        Emphasis::Normal,
        phrase!("try-from-here-tip"),
        Command::TryFromHere,
    );
    ui.add_space(8.0);
    speed_control(&mut kit, ui, phrase!("speed-times", factor = playback.speed.to_string()), 42.0);
    kit.icon_button(ui, "icon-forward", Emphasis::Normal, phrase!("step"), Command::Step);
    play_button(&mut kit, ui, playback.playing);
    kit.icon_button(ui, "icon-back", Emphasis::Normal, phrase!("step-back"), Command::StepBack);
    let verdict = match (game.outcome(), &report.loss.value) {
        (Some(Outcome::Lost), Some(loss)) => Some(loss.beside_board.clone()),
        _ if playback.playing => Some(phrase!("replay-how")),
        _ => report
            .upcoming(&playback)
            .map(|mark| phrase!("replay-next", verdict = mark.verdict.beside_board())),
    };
    if let Some(verdict) = verdict {
        let room = ui.available_rect_before_wrap();
        let ui = &mut kit.ui("replay-verdict", room, Layout::left_to_right(Align::Center));
        ui.add(Label::new(kit.two_lines(ui, verdict, room.width() - 6.0)));
    }
}

pub(super) fn verdict_colour(kit: &Kit, verdict: Verdict) -> Color32 {
    let palette = kit.palette();
    ink(match verdict {
        Verdict::Safe => palette.good,
        Verdict::Forced { .. } => palette.warning,
        Verdict::Needless { .. } | Verdict::KnownMine => palette.bad,
        Verdict::Start | Verdict::Unclear => palette.faint,
    })
}

/// Safe moves are ticks, forced guesses dots, and needless ones squares, so that colour is not the only sign.
fn timeline(kit: &mut Kit, rect: Rect, playback: &mut Playback, marks: &[Mark]) {
    let ui = kit.ui("timeline", rect, Layout::default());
    let (palette, painter) = (kit.palette(), ui.painter());
    let (start, end) = playback.span();
    let time =
        format!("{} / {}", seconds(playback.ms().clamp(start, end) - start), seconds(end - start));
    painter.text(
        rect.right_center(),
        Align2::RIGHT_CENTER,
        time,
        FontId::proportional(13.0),
        ink(palette.faint),
    );
    let track = rect.with_max_x(rect.right() - 122.0).shrink2(vec2(6.0, 0.0));
    let times = start as f32..=end.max(start + 1) as f32;
    let place =
        |ms: u32| pos2(remap_clamp(ms as f32, times.clone(), track.x_range()), track.center().y);
    let now = place(playback.ms());
    painter.hline(track.x_range(), now.y, Stroke::new(4.0, ink(palette.outline)));
    painter.hline(
        track.left()..=now.x,
        now.y,
        Stroke::new(4.0, ink(palette.accent).gamma_multiply(0.5)),
    );

    // A long game has far more moves than the line has pixels.
    let is_notable = |mark: &&Mark| !matches!(mark.verdict, Verdict::Safe | Verdict::Start);
    for mark in marks.iter().step_by(marks.len() / 1000 + 1).filter(|mark| !is_notable(mark)) {
        painter.vline(
            place(mark.ms).x,
            now.y - 4.0..=now.y + 4.0,
            Stroke::new(1.0, verdict_colour(kit, mark.verdict)),
        );
    }
    for mark in marks.iter().filter(is_notable).rev().take(1000) {
        let (side, round) =
            (if mark.fatal { 14.0 } else { 10.0 }, matches!(mark.verdict, Verdict::Forced { .. }));
        let spot = Rect::from_center_size(place(mark.ms), vec2(side, side));
        painter.rect_filled(spot, if round { 7 } else { 1 }, verdict_colour(kit, mark.verdict));
    }
    painter.rect_filled(
        Rect::from_center_size(now, vec2(4.0, 22.0)),
        kit.radius(2.0),
        ink(palette.text),
    );

    let response = ui.interact(
        track.expand2(vec2(8.0, 2.0)),
        ui.id().with("track"),
        Sense::CLICK | Sense::DRAG,
    );
    let Some(pointer) = response.interact_pointer_pos().or(response.hover_pos()) else { return };
    let gap = |mark: &Mark| (place(mark.ms).x - pointer.x).abs();
    let pointed = marks
        .iter()
        .filter(is_notable)
        .filter(|mark| gap(mark) <= MARK_REACH)
        .min_by_key(|mark| gap(mark).to_bits());
    match pointed {
        Some(mark) if response.clicked() => playback.stop_before(mark.input),
        _ if response.clicked() || response.dragged() => {
            playback.seek(remap_clamp(pointer.x, track.x_range(), times) as u32)
        }
        Some(mark) => response.show_tooltip_text(kit.say(mark.verdict.beside_board())),
        None => {}
    }
}
