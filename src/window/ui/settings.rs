//! The settings dialog. Each change takes effect at once.

use bevy::prelude::{App, Res};
use bevy_egui::egui::{Slider, TextEdit, Ui};

use super::context::UiContext;
use super::dialog::AddDialog;
use super::theme_picker;
use super::widgets::{control_row, scrolling};
use crate::ecs::Viewport;
use crate::ecs::dialog::Dialog;
use crate::store::Settings;
use crate::text::{Language, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Settings, show);
}

const CELL_SIZES: std::ops::RangeInclusive<u16> = 12..=80;

fn show(mut cx: UiContext, viewport: Res<Viewport>) {
    let mut settings = cx.preferences.settings.clone();
    cx.dialog(phrase!("settings"), 520.0, |cx, ui, height| {
        scrolling(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            appearance(cx, ui, &mut settings);
            cx.section(ui, phrase!("settings-board"));
            board(cx, ui, &mut settings, viewport.cell_size() as u16);
            cx.section(ui, phrase!("settings-controls"));
            controls(cx, ui, &mut settings);
            cx.section(ui, phrase!("settings-program"));
            sound(cx, ui, &mut settings);
            control_row(ui, |ui| {
                ui.add_space(6.0);
                ui.label(cx.say(phrase!("settings-player")));
                ui.add(
                    TextEdit::singleline(&mut settings.player)
                        .char_limit(40)
                        .margin(6.0)
                        .desired_width(f32::INFINITY),
                );
            });
        });
    });
    cx.preferences.settings = settings;
}

fn appearance(cx: &mut UiContext, ui: &mut Ui, settings: &mut Settings) {
    theme_picker::show(cx, ui, &mut settings.theme);
    let language_name = |language| match language {
        Language::English => phrase!("language-english"),
        Language::Chinese if cx.language.has_chinese_font => phrase!("language-chinese"),
        Language::Chinese => phrase!("language-chinese-unwritable"),
    };
    let mut language = cx.language.current;
    if cx.choice(
        ui,
        &mut language,
        &Language::ALL.map(|language| (language, language_name(language))),
    ) {
        (settings.language, cx.language.current) = (Some(language), language);
    }
}

fn sound(cx: &UiContext, ui: &mut Ui, settings: &mut Settings) {
    let mut is_on = !settings.muted;
    cx.switch(ui, &mut is_on, phrase!("settings-sound"), phrase!("settings-sound-meaning"));
    settings.muted = !is_on;
    if is_on {
        ui.spacing_mut().slider_width = ui.available_width() - 80.0;
        ui.add(Slider::new(&mut settings.volume, 0..=100).suffix("%"));
    }
}

fn controls(cx: &UiContext, ui: &mut Ui, settings: &mut Settings) {
    let controls = &mut settings.controls;
    cx.switch(
        ui,
        &mut controls.click_chords,
        phrase!("settings-click-chords"),
        phrase!("settings-click-chords-meaning"),
    );
    cx.switch(
        ui,
        &mut controls.question_marks,
        phrase!("settings-marks"),
        phrase!("settings-marks-meaning"),
    );
    cx.switch(
        ui,
        &mut settings.flagging,
        phrase!("settings-flagging"),
        phrase!("settings-flagging-meaning"),
    );
}

fn board(cx: &UiContext, ui: &mut Ui, settings: &mut Settings, present_size: u16) {
    cx.switch(
        ui,
        &mut settings.fade_finished,
        phrase!("settings-fade"),
        phrase!("settings-fade-meaning"),
    );
    let mut marks = cx.preferences.marks_overflagged();
    cx.switch(
        ui,
        &mut marks,
        phrase!("settings-overflagged"),
        phrase!("settings-overflagged-meaning"),
    );
    if marks != cx.preferences.marks_overflagged() {
        settings.mark_overflagged = Some(marks);
    }
    cx.switch(
        ui,
        &mut settings.animations,
        phrase!("settings-animations"),
        phrase!("settings-animations-meaning"),
    );
    let mut is_fixed = settings.cell_size.is_some();
    cx.switch(
        ui,
        &mut is_fixed,
        phrase!("settings-cell-size"),
        phrase!("settings-cell-size-meaning"),
    );
    let present_size = present_size.clamp(*CELL_SIZES.start(), *CELL_SIZES.end());
    settings.cell_size = is_fixed.then(|| settings.cell_size.unwrap_or(present_size));
    if let Some(size) = &mut settings.cell_size {
        ui.spacing_mut().slider_width = ui.available_width() - 80.0;
        ui.add(Slider::new(size, CELL_SIZES));
    }
}
