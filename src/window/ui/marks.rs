//! What is drawn over the board: the keyboard's cursor, hints, guesses, a replay's pointer and the pause.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{
    Align, Align2, Color32, FontId, LayerId, Layout, Painter, Rect, Stroke, StrokeKind, Vec2, vec2,
};

use super::UiSystems;
use super::kit::{Kit, Relief, ink, point, rectangle};
use super::transport::verdict_colour;
use super::widgets::{Button, Emphasis};
use crate::ecs::{Autoplay, Command, Game, KeyboardCursor, Playback, Role, Viewport};
use crate::game::{Cell, Move, Outcome, Pressed};
use crate::solver::percent;
use crate::text::phrase;
use crate::window::hint::{Hint, Spotlight, Tone};
use crate::window::{analysis::Editor, report::Report};

pub(super) fn plugin(app: &mut App) {
    let marks = (frame_board, light_advice, mark_autoplay, follow_replay, show_cursor, veil);
    app.add_systems(EguiPrimaryContextPass, marks.chain().in_set(UiSystems::Board));
}

const TRAIL_MS: u32 = 1500;
const GUESSES_SHOWN: usize = 40;

#[derive(SystemParam)]
struct Pen<'w, 's> {
    kit: Kit<'w, 's>,
    viewport: Res<'w, Viewport>,
}

impl Pen<'_, '_> {
    fn painter(&mut self) -> Painter {
        Painter::new(self.kit.context(), LayerId::background(), rectangle(self.viewport.area))
    }

    /// Large enough to be found, even from afar.
    fn rect(&self, cell: Cell) -> Rect {
        let rect = rectangle(self.viewport.cell_rect(cell));
        Rect::from_center_size(rect.center() + Vec2::splat(0.5), rect.size().max(Vec2::splat(10.0)))
    }

    fn ring(&mut self, cell: Cell, colour: Color32) {
        let (painter, rect) = (self.painter(), self.rect(cell));
        let (width, radius) =
            ((rect.width() / 11.0).clamp(2.5, 4.5), self.kit.radius(rect.width() / 6.0));
        let halo = Stroke::new(width + 3.0, ink(self.kit.palette().panel));
        painter.rect_stroke(rect, radius, halo, StrokeKind::Middle);
        painter.rect_stroke(rect, radius, Stroke::new(width, colour), StrokeKind::Middle);
    }

    fn light(&mut self, cell: Cell, tone: Tone, numbers: &[Cell]) {
        let (palette, painter) = (self.kit.palette(), self.painter());
        for rect in numbers.iter().map(|&number| self.rect(number).shrink(1.0)) {
            let (colour, radius) = (ink(palette.accent), self.kit.radius(rect.width() / 6.0));
            painter.rect(
                rect,
                radius,
                colour.gamma_multiply(0.14),
                Stroke::new(2.0, colour),
                StrokeKind::Inside,
            );
        }
        let colour = match tone {
            Tone::Safe => palette.good,
            Tone::Guess => palette.warning,
            Tone::Danger => palette.bad,
        };
        self.ring(cell, ink(colour));
        if tone == Tone::Safe {
            let rect = self.rect(cell);
            painter.rect_filled(rect, self.kit.radius(rect.width() / 6.0), ink(colour));
            self.kit.picture(
                &painter,
                "icon-check",
                rect.center(),
                rect.width().floor().min(48.0),
                ink(palette.panel),
            );
        }
    }
}

fn frame_board(mut pen: Pen) {
    const WIDTH: f32 = 4.0;
    let painter = pen.painter();
    pen.kit.bevel(
        &painter,
        rectangle(pen.viewport.board_rect()).expand(WIDTH),
        Relief::Sunken,
        WIDTH,
    );
}

fn light_advice(
    mut pen: Pen,
    game: Res<Game>,
    hint: Res<Hint>,
    report: Res<Report>,
    editor: Option<Res<Editor>>,
) {
    let spotlight = match editor {
        Some(editor) => editor.spotlight(),
        None if game.outcome() == Some(Outcome::Lost) => report.spotlight(),
        None => hint.spotlight(&game),
    };
    if let Some(spotlight) = spotlight {
        pen.light(spotlight.cell, spotlight.tone, &spotlight.numbers);
    }
}

fn mark_autoplay(mut pen: Pen, autoplay: Res<Autoplay>) {
    let next = autoplay.plan.as_ref().map(|(plan, _)| plan).filter(|_| autoplay.is_watched());
    if let Some(plan) = next {
        let tone = match (plan.risk, plan.moves.last()) {
            (Some(_), _) => Tone::Guess,
            (None, Some(Move::Flag(_))) => Tone::Danger,
            _ => Tone::Safe,
        };
        pen.light(plan.cell, tone, &plan.numbers);
    }
    let (painter, palette) = (pen.painter(), pen.kit.palette());
    let coming = next.and_then(|plan| Some((plan.cell, plan.risk?)));
    for (cell, risk) in autoplay.guesses.iter().copied().rev().take(GUESSES_SHOWN).chain(coming) {
        let (rect, colour) = (pen.rect(cell), ink(palette.warning));
        painter.rect_stroke(
            rect,
            pen.kit.radius(4.0),
            Stroke::new(2.0, colour),
            StrokeKind::Inside,
        );
        let label = painter.layout_no_wrap(
            format!("{}%", percent(risk)),
            FontId::proportional(11.0),
            ink(palette.panel),
        );
        let tag = Align2::CENTER_BOTTOM
            .anchor_size(rect.center_top() + vec2(0.0, 3.0), vec2(label.size().x + 7.0, 14.0));
        painter.rect_filled(tag, pen.kit.radius(5.0), colour);
        painter.galley(tag.center() - label.size() / 2.0, label, colour);
    }
}

fn follow_replay(
    mut pen: Pen,
    playback: Option<Res<Playback>>,
    game: Res<Game>,
    report: Res<Report>,
) {
    let Some(playback) = playback else { return };
    if let Some(mark) = report.upcoming(&playback).filter(|_| !playback.playing) {
        let colour = verdict_colour(&pen.kit, mark.verdict);
        pen.ring(mark.cell, colour);
        if let Some(better) = Spotlight::instead_of(mark.verdict) {
            pen.light(better.cell, better.tone, &[]);
        }
    }
    let (painter, grid, now) = (pen.painter(), game.spec.grid(), playback.ms());
    let recent = game.inputs.iter().rev().take_while(|timed| timed.ms + TRAIL_MS > now).take(2000);
    let trail: Vec<_> = recent.filter_map(|timed| Some((timed.input.place()?, timed.ms))).collect();
    let accent = ink(pen.kit.palette().accent);
    for pair in
        trail.windows(2).filter(|pair| pair.iter().all(|(place, _)| place.cell(grid).is_some()))
    {
        let freshness = 1.0 - now.saturating_sub(pair[0].1) as f32 / TRAIL_MS as f32;
        let ends = [pair[0].0, pair[1].0].map(|place| point(pen.viewport.place(place)));
        painter.line_segment(
            ends,
            Stroke::new(1.0 + 2.0 * freshness, accent.gamma_multiply(freshness)),
        );
    }
    let last = game.inputs.iter().rev().find_map(|timed| timed.input.place());
    if let Some(place) = last.filter(|place| place.cell(grid).is_some()) {
        let tip = point(pen.viewport.place(place));
        if game.controller.mouse.pressed() != Pressed::Nothing {
            painter.circle_filled(tip, 11.0, accent.gamma_multiply(0.4));
        }
        pen.kit.picture(&painter, "pointer", tip + vec2(9.0, 11.0), 26.0, Color32::WHITE);
    }
}

fn show_cursor(mut pen: Pen, cursor: Res<KeyboardCursor>, game: Res<Game>) {
    if cursor.visible && !game.paused && matches!(game.role, Role::Player | Role::Analysis) {
        let colour = ink(pen.kit.palette().text);
        pen.ring(cursor.cell, colour);
    }
}

/// The shader hides the cells. This says why, and offers to go on.
fn veil(mut pen: Pen, game: Res<Game>) {
    if !game.paused {
        return;
    }
    let board = rectangle(pen.viewport.board_rect().intersect(pen.viewport.area));
    pen.painter().rect_filled(board, 0, ink(pen.kit.palette().background).gamma_multiply(0.6));
    let kit = &mut pen.kit;
    let ui = &mut kit.card(
        "paused",
        Rect::from_center_size(board.center(), vec2(340.0, 128.0)),
        Layout::top_down(Align::Center),
    );
    ui.add_space(10.0);
    ui.label(kit.strong(kit.say(phrase!("paused")), 20.0));
    ui.label(kit.faint(phrase!("paused-detail")));
    ui.add_space(4.0);
    ui.columns_const(|[left, right]| {
        let width = Some(left.available_width());
        let new = Button { text: kit.say(phrase!("menu-restart")), width, ..Button::default() };
        kit.command_button(left, new, phrase!("menu-restart"), Command::Restart);
        let resume = Button {
            text: kit.say(phrase!("resume")),
            width,
            emphasis: Emphasis::Primary,
            icon: None,
        };
        kit.command_button(right, resume, phrase!("resume"), Command::Pause);
    });
}
