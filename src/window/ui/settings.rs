//! The settings dialog. Each change takes effect at once.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{ScrollArea, Slider, TextEdit, Ui};

use super::UiSystems;
use super::dialog::{Dialog, is_open};
use super::kit::Kit;
use crate::art::Theme;
use crate::ecs::{Command, Viewport};
use crate::store::Settings;
use crate::text::{Language, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(is_open(Command::Settings)).in_set(UiSystems::Dialogs),
    );
}

const CELL_SIZES: std::ops::RangeInclusive<u16> = 12..=80;

fn show(mut kit: Kit, mut dialog: ResMut<Dialog>, viewport: Res<Viewport>) {
    let mut settings = kit.preferences.0.clone();
    dialog.show(&mut kit, phrase!("settings"), 480.0, |kit, ui, height| {
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            looks(kit, ui, &mut settings);
            ui.separator();
            play(kit, ui, &mut settings, viewport.cell_size() as u16);
            ui.separator();
            ui.horizontal(|ui| {
                ui.add_space(6.0);
                ui.label(kit.say(phrase!("settings-player")));
                ui.add(
                    TextEdit::singleline(&mut settings.player)
                        .char_limit(40)
                        .margin(6.0)
                        .desired_width(f32::INFINITY),
                );
            });
        });
    });
    kit.preferences.0 = settings;
}

fn looks(kit: &mut Kit, ui: &mut Ui, settings: &mut Settings) {
    let theme_name = |theme| match theme {
        Theme::Light => phrase!("theme-light"),
        Theme::Dark => phrase!("theme-dark"),
        Theme::Classic => phrase!("theme-classic"),
    };
    kit.choice(ui, &mut settings.theme, &Theme::ALL.map(|theme| (theme, theme_name(theme))));
    let language_name = |language| match language {
        Language::English => phrase!("language-english"),
        Language::Chinese if kit.speech.has_chinese_font => phrase!("language-chinese"),
        Language::Chinese => phrase!("language-chinese-unwritable"),
    };
    let mut language = kit.speech.language;
    if kit.choice(
        ui,
        &mut language,
        &Language::ALL.map(|language| (language, language_name(language))),
    ) {
        (settings.language, kit.speech.language) = (Some(language), language);
    }
}

fn play(kit: &Kit, ui: &mut Ui, settings: &mut Settings, present_size: u16) {
    let controls = &mut settings.controls;
    kit.switch(
        ui,
        &mut controls.click_chords,
        phrase!("settings-click-chords"),
        phrase!("settings-click-chords-meaning"),
    );
    kit.switch(
        ui,
        &mut controls.question_marks,
        phrase!("settings-marks"),
        phrase!("settings-marks-meaning"),
    );
    kit.switch(
        ui,
        &mut settings.animations,
        phrase!("settings-animations"),
        phrase!("settings-animations-meaning"),
    );
    let mut is_fixed = settings.cell_size.is_some();
    kit.switch(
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
