//! The tools of the analysis board, and the solver's sentence under it.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut};
use bevy_egui::egui::{Sense, Shape, Stroke, StrokeKind, Ui, Vec2};

use crate::art::{Face, Still};
use crate::ecs::Game;
use crate::ecs::aids::aid::UseAid;
use crate::ecs::files::FileCommand;
use crate::ecs::modes::analysis::{Edit, Editor};
use crate::ecs::modes::mode::Mode;
use crate::game::{Side, Tile};
use crate::session::Aid;
use crate::text::phrase;
use crate::window::ui::button::{Button, Emphasis};
use crate::window::ui::choose_board::size_fields;
use crate::window::ui::context::{UiContext, ink, rectangle};
use crate::window::ui::explanation::card::Card;
use crate::window::ui::pen::Pen;
use crate::window::ui::pictures::{on_ground, still};
use crate::window::ui::regions::{AddPanel, Panel};

pub(super) fn plugin(app: &mut App) {
    let panel = Panel {
        title: Some(phrase!("mode-analysis")),
        has_side: true,
        extra_footer: 0.0,
        gutter: 0.0,
    };
    app.add_panel(Mode::Analysis, panel, (draw_open_edges, show).chain());
}

fn show(mut cx: UiContext, mut card: Card, mut editor: ResMut<Editor>, game: Res<Game>) {
    card.show(&mut cx, phrase!("status-thinking"));
    let Some(rect) = card.regions.side else { return };
    cx.side_panel(rect, phrase!("analysis-position"), |cx, ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        brushes(cx, ui, &mut editor.brush);
        ui.label(cx.faint(phrase!("analysis-how")));
        let mut spec = game.spec();
        ui.columns_const(|columns| size_fields(cx, columns.each_mut(), &mut spec));
        if spec != game.spec() {
            cx.send(Edit::Resize(spec));
            if spec.mines() != game.spec().mines() {
                cx.send(Edit::KnowTotal(true));
            }
        }
        unknowns(cx, ui, &editor);
        ui.add_space(2.0);
        actions(cx, ui);
        if let Some(solution) = &editor.solution {
            let analysis = &solution.analysis;
            if solution.position.mines().is_some() {
                let done = editor.exact.progress().map(|share| (share * 100.0) as u32);
                let text = done.map_or(phrase!("analysis-exact"), |done| {
                    phrase!("analysis-exact-stop", done = done)
                });
                let button = cx.wide_button(ui, text, Emphasis::Normal);
                cx.on_click(button, phrase!("analysis-exact-tip"), Edit::SolveExactly);
            }
            ui.spacing_mut().item_spacing.y = 0.0;
            cx.pair(ui, phrase!("analysis-safe"), &analysis.safe.len().to_string());
            cx.pair(ui, phrase!("analysis-mined"), &analysis.mined.len().to_string());
            let estimated = (!analysis.exact).then(|| phrase!("status-chances-estimated"));
            for note in solution.assumptions.iter().cloned().chain(estimated) {
                ui.label(cx.faint(note));
            }
        }
    });
}

/// What a crop does not show: the mine total, and where the board ends.
fn unknowns(cx: &mut UiContext, ui: &mut Ui, editor: &Editor) {
    let toggle = |cx: &UiContext, ui: &mut Ui, name, is_on| {
        let emphasis = if is_on { Emphasis::Chosen } else { Emphasis::Normal };
        let width = Some(ui.available_width());
        cx.button(ui, Button { text: cx.say(name), emphasis, width, icon: None }).clicked()
    };
    let is_unknown = !editor.knows_total || !editor.open_edges.is_empty();
    if toggle(cx, ui, phrase!("analysis-total-unknown"), is_unknown) {
        cx.send(Edit::KnowTotal(is_unknown));
        if is_unknown {
            cx.send(Edit::OpenEdges(Default::default()));
        }
    }
    ui.label(cx.faint(phrase!("analysis-open-edges")));
    ui.columns(Side::ALL.len(), |columns| {
        for (ui, side) in columns.iter_mut().zip(Side::ALL) {
            let (mut edges, is_open) = (editor.open_edges, editor.open_edges.contains(side));
            if toggle(cx, ui, side.name(), is_open) {
                edges.set(side, !is_open);
                cx.send(Edit::OpenEdges(edges));
            }
        }
    });
}

fn draw_open_edges(mut pen: Pen, editor: Res<Editor>) {
    let board = rectangle(pen.viewport.board_rect()).expand(5.0);
    for side in editor.open_edges.sides() {
        let ends = match side {
            Side::Top => [board.left_top(), board.right_top()],
            Side::Right => [board.right_top(), board.right_bottom()],
            Side::Bottom => [board.left_bottom(), board.right_bottom()],
            Side::Left => [board.left_top(), board.left_bottom()],
        };
        let stroke = Stroke::new(3.0, ink(pen.cx.palette().accent));
        pen.painter().extend(Shape::dashed_line(&ends, stroke, 9.0, 6.0));
    }
}

fn brushes(cx: &UiContext, ui: &mut Ui, brush: &mut Tile) {
    let side = ((ui.available_width() + 4.0) / 6.0 - 4.0).floor();
    ui.horizontal_wrapped(|ui| {
        for tile in (0..=8).map(Tile::Open).chain([Tile::Flagged, Tile::Covered, Tile::Question]) {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::CLICK);
            let palette = on_ground(cx.palette(), cx.palette().panel);
            still(ui.painter(), &palette, &Still::of_face(Face::of(tile)), rect.center(), side);
            if response.clicked() {
                *brush = tile;
            }
            let stroke = if *brush == tile {
                Stroke::new(3.5, ink(palette.proof[1]))
            } else {
                Stroke::new(1.0, ink(palette.outline))
            };
            ui.painter().rect_stroke(rect, cx.radius(0.3 * side), stroke, StrokeKind::Inside);
        }
    });
}

fn actions(cx: &mut UiContext, ui: &mut Ui) {
    ui.columns_const(|[left, right]| {
        let paste = cx.wide_button(left, phrase!("analysis-paste"), Emphasis::Normal);
        cx.on_click(paste, phrase!("menu-paste"), FileCommand::Paste);
        let open = cx.wide_button(right, phrase!("analysis-open"), Emphasis::Normal);
        cx.on_click(open, phrase!("open-title"), FileCommand::Open);
        let copy = cx.wide_button(left, phrase!("analysis-copy"), Emphasis::Normal);
        cx.on_click(copy, Aid::Copy.name(), UseAid(Aid::Copy));
        if cx.wide_button(right, phrase!("analysis-clear"), Emphasis::Normal).clicked() {
            cx.send(Edit::Clear);
        }
    });
}
