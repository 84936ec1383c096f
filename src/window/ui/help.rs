//! The help dialog: the rules in a sentence, and every control.

use bevy::prelude::{App, IntoScheduleConfigs, ResMut};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Key, Label, RichText, ScrollArea, Ui, vec2};

use super::UiSystems;
use super::dialog::{Dialog, is_open};
use super::kit::Kit;
use crate::ecs::{Command, shortcut};
use crate::text::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(is_open(Command::Help)).in_set(UiSystems::Dialogs),
    );
}

fn show(mut kit: Kit, mut dialog: ResMut<Dialog>) {
    dialog.show(&mut kit, phrase!("guide"), 800.0, |kit, ui, height| {
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
            ui.scroll_with_delta(vec2(
                0.0,
                80.0 * (presses(Key::ArrowUp) - presses(Key::ArrowDown)),
            ));
            ui.label(kit.say(phrase!("guide-rules")));
            ui.columns_const(|[left, right]| {
                playing(kit, left);
                shortcuts(kit, right);
            });
        });
    });
}

fn playing(kit: &Kit, ui: &mut Ui) {
    let said = |(control, effect)| (kit.say(control), effect);
    let mouse = [
        (phrase!("guide-left"), phrase!("guide-open")),
        (phrase!("guide-right"), phrase!("guide-flag")),
        (phrase!("guide-both"), phrase!("guide-chord")),
        (phrase!("guide-release"), phrase!("guide-cancel")),
        (phrase!("guide-wheel"), phrase!("guide-zoom")),
        (phrase!("guide-drag"), phrase!("guide-pan")),
    ];
    section(kit, ui, phrase!("guide-mouse"), 150.0, mouse.map(said));
    let keyboard = [
        (kit.say(phrase!("guide-arrows")), phrase!("guide-move")),
        (kit.say(phrase!("guide-space")), phrase!("guide-open-or-chord")),
        ("F".to_owned(), phrase!("guide-flag")),
        ("C".to_owned(), phrase!("guide-chord")),
        (
            keys(&[Command::ZoomIn, Command::ZoomOut, Command::ZoomToFit]),
            phrase!("guide-zoom-keys"),
        ),
        (kit.say(phrase!("guide-control-arrows")), phrase!("guide-pan")),
    ];
    section(kit, ui, phrase!("guide-keyboard"), 150.0, keyboard);
}

fn keys(commands: &[Command]) -> String {
    commands.iter().filter_map(|&command| shortcut(command)).collect::<Vec<_>>().join("   ")
}

fn shortcuts(kit: &Kit, ui: &mut Ui) {
    use Command::*;
    let game = [
        (keys(&[Restart]), phrase!("menu-restart")),
        (keys(&[SameBoard]), phrase!("menu-same-board")),
        ("1   2   3".to_owned(), phrase!("guide-levels")),
        (keys(&[Pause]), phrase!("pause")),
        (keys(&[Menu]), phrase!("guide-menu")),
        (keys(&[Copy]), phrase!("copy")),
        (keys(&[Paste]), phrase!("guide-paste")),
    ];
    section(kit, ui, phrase!("guide-game"), 70.0, game);
    let aids = [
        (Hint, phrase!("menu-hint")),
        (Chances, phrase!("menu-chances")),
        (Autoplay, phrase!("menu-autoplay")),
        (Undo, phrase!("menu-undo")),
    ];
    section(
        kit,
        ui,
        phrase!("guide-aids"),
        70.0,
        aids.map(|(command, effect)| (keys(&[command]), effect)),
    );
    let watching = [
        (keys(&[StepBack, Step]), phrase!("guide-step")),
        (keys(&[Slower, Faster]), phrase!("guide-speed")),
        (keys(&[Leave]), phrase!("leave")),
    ];
    section(kit, ui, phrase!("guide-watching"), 70.0, watching);
}

fn section<const ROWS: usize>(
    kit: &Kit,
    ui: &mut Ui,
    title: Phrase,
    indent: f32,
    rows: [(String, Phrase); ROWS],
) {
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.spacing_mut().interact_size.y = 0.0;
    ui.add_space(6.0);
    ui.label(kit.strong(kit.say(title), 15.0));
    for (control, effect) in rows {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(indent);
                ui.add(
                    Label::new(
                        RichText::new(control)
                            .size(14.0)
                            .color(super::kit::ink(kit.palette().accent)),
                    )
                    .wrap(),
                );
            });
            ui.add(Label::new(RichText::new(kit.say(effect)).size(14.0)).wrap());
        });
    }
}
