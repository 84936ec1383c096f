//! The new-game dialog: the size of the board, and the kind.

use bevy::prelude::{App, IntoScheduleConfigs, Local, ResMut};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, DragValue, Label, Layout, RichText, ScrollArea, Ui};

use super::UiSystems;
use super::dialog::{Dialog, is_open};
use super::kit::{Kit, ink};
use super::style::SMALL;
use super::widgets::{Button, Emphasis};
use crate::deal::{self, DealRules, Logic};
use crate::ecs::Command;
use crate::game::{FirstClick, Grid, Spec};
use crate::text::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(is_open(Command::ChooseBoard)).in_set(UiSystems::Dialogs),
    );
}

const FOOT: f32 = 58.0;

fn show(mut draft: Local<Option<(Spec, DealRules)>>, mut kit: Kit, mut dialog: ResMut<Dialog>) {
    draft.take_if(|_| dialog.is_fresh);
    let (spec, rules) = draft.get_or_insert((kit.preferences.board, kit.preferences.rules));
    dialog.show(&mut kit, phrase!("choose-board"), 560.0, |kit, ui, height| {
        ScrollArea::vertical().max_height(height - FOOT).min_scrolled_height(height - FOOT).show(
            ui,
            |ui| {
                kit.choice(ui, spec, &Spec::LEVELS.map(|level| (level, level.name())));
                ui.columns_const(|columns| size_fields(kit, columns.each_mut(), spec));
                ui.separator();
                kind(kit, ui, rules);
            },
        );
        ui.add_space(4.0);
        let refusal = deal::check(*spec, *rules).err();
        ui.allocate_ui_with_layout(
            [ui.available_width(), 38.0].into(),
            Layout::right_to_left(Align::Center),
            |ui| {
                let start = Button {
                    text: kit.say(phrase!("choose-start")),
                    emphasis: Emphasis::Primary,
                    width: Some(120.0),
                    icon: None,
                };
                if ui.add_enabled_ui(refusal.is_none(), |ui| kit.button(ui, start)).inner.clicked()
                {
                    kit.command(Command::Deal(*spec, *rules));
                }
                if let Some(problem) = refusal {
                    let text = RichText::new(kit.say(problem.into()))
                        .size(SMALL)
                        .color(ink(kit.palette().bad));
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        ui.add(Label::new(text).wrap())
                    });
                }
            },
        );
    });
}

/// Width, height and mines, each in its own column. They always make a valid board.
pub(super) fn size_fields(kit: &Kit, columns: [&mut Ui; 3], spec: &mut Spec) {
    let grid = spec.grid();
    let mut numbers = [grid.width().into(), grid.height().into(), spec.mines()];
    let side = 1..=usize::from(Grid::MAX_SIDE);
    let fields = [
        (phrase!("choose-width"), side.clone()),
        (phrase!("choose-height"), side),
        (phrase!("choose-mines"), 0..=grid.area() - 1),
    ];
    for ((ui, number), (name, range)) in columns.into_iter().zip(&mut numbers).zip(fields) {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(kit.faint(name));
        let field = DragValue::new(number).range(range).speed(0.2).update_while_editing(false);
        ui.add_sized([ui.available_width(), 30.0], field);
    }
    let [width, height, mines] = numbers;
    *spec = Grid::new(width, height)
        .and_then(|grid| Spec::new(grid, mines.min(grid.area() - 1)))
        .unwrap_or(*spec);
}

fn kind(kit: &Kit, ui: &mut Ui, rules: &mut DealRules) {
    let mut no_guess = rules.no_guess.is_some();
    kit.switch(ui, &mut no_guess, phrase!("choose-no-guess"), phrase!("choose-no-guess-meaning"));
    rules.no_guess = no_guess.then(|| rules.no_guess.unwrap_or_default());
    let meaning = match &mut rules.no_guess {
        Some(logic) => {
            rules.first_click = FirstClick::Opening;
            kit.choice(
                ui,
                logic,
                &[Logic::Any, Logic::Easy, Logic::Medium, Logic::Hard]
                    .map(|logic| (logic, logic.name())),
            );
            match logic {
                Logic::Any => phrase!("choose-logic-any"),
                Logic::Easy => phrase!("choose-logic-easy"),
                Logic::Medium => phrase!("choose-logic-medium"),
                Logic::Hard => phrase!("choose-logic-hard"),
            }
        }
        None => {
            first_click(kit, ui, rules);
            match rules.first_click {
                FirstClick::Opening => phrase!("choose-opening-meaning"),
                FirstClick::Safe => phrase!("choose-safe-meaning"),
            }
        }
    };
    ui.label(kit.faint(meaning));
    ui.separator();
    kit.switch(ui, &mut rules.spaced, phrase!("choose-spaced"), phrase!("choose-spaced-meaning"));
    let mut is_limited = rules.max_cluster.is_some();
    kit.switch(ui, &mut is_limited, phrase!("choose-cluster"), phrase!("choose-cluster-meaning"));
    rules.max_cluster = is_limited.then(|| rules.max_cluster.unwrap_or(4));
    if let Some(most) = &mut rules.max_cluster {
        kit.choice(
            ui,
            most,
            &[1, 2, 3, 4, 5, 6].map(|most| (most, phrase!("choose-cluster-most", mines = most))),
        );
    }
}

pub(super) fn first_click(kit: &Kit, ui: &mut Ui, rules: &mut DealRules) -> bool {
    let name =
        |first_click| (first_click, DealRules { first_click, ..DealRules::default() }.name());
    kit.choice(ui, &mut rules.first_click, &[FirstClick::Opening, FirstClick::Safe].map(name))
}
