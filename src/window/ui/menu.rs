//! The main menu. It lists what can be done just now.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, FontId, Id, Modal, ScrollArea, Ui, vec2};

use super::UiSystems;
use super::dialog::{Dialog, is_open};
use super::kit::{Kit, ink};
use super::regions::Regions;
use super::style::{SMALL, TEXT};
use crate::ecs::{Autoplay, Command, Game, Role, shortcut};
use crate::text::{Phrase, phrase};
use crate::window::{chances::Overlay, report::Report};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(is_open(Command::Menu)).in_set(UiSystems::Dialogs),
    );
}

struct Entry {
    name: Phrase,
    command: Command,
    is_ticked: bool,
}

fn entry(is_offered: bool, name: Phrase, command: Command, is_ticked: bool) -> Option<Entry> {
    is_offered.then_some(Entry { name, command, is_ticked })
}

fn show(
    mut kit: Kit,
    mut dialog: ResMut<Dialog>,
    regions: Res<Regions>,
    game: Res<Game>,
    overlay: Res<Overlay>,
    autoplay: Res<Autoplay>,
    report: Res<Report>,
) {
    let (playing, role, has_report) = (game.is_players(), game.role, report.replay.is_some());
    let groups = [
        vec![
            entry(!playing, phrase!("leave"), Command::Leave, false),
            entry(playing, phrase!("menu-restart"), Command::Restart, false),
            entry(
                playing && game.has_started(),
                phrase!("menu-same-board"),
                Command::SameBoard,
                false,
            ),
            entry(true, phrase!("menu-choose-board"), Command::ChooseBoard, false),
        ],
        vec![
            entry(game.can_undo(), phrase!("menu-undo"), Command::Undo, false),
            entry(game.can_be_aided(), phrase!("menu-hint"), Command::Hint, false),
            entry(
                role != Role::Analysis,
                phrase!("menu-chances"),
                Command::Chances,
                overlay.wanted,
            ),
            entry(
                game.can_be_aided(),
                phrase!("menu-autoplay"),
                Command::Autoplay,
                autoplay.active,
            ),
            entry(playing && has_report, phrase!("menu-review"), Command::Review, false),
            entry(has_report, phrase!("menu-export"), Command::Export, false),
        ],
        vec![
            entry(true, phrase!("menu-history"), Command::History, false),
            entry(
                playing || role == Role::Replay,
                phrase!("menu-figures"),
                Command::Figures,
                regions.side.is_some(),
            ),
            entry(role != Role::Showcase, phrase!("menu-showcase"), Command::Showcase, false),
            entry(role != Role::Analysis, phrase!("menu-analyse"), Command::Analyse, false),
            entry(true, phrase!("menu-open"), Command::Open, false),
        ],
        vec![
            entry(true, phrase!("menu-settings"), Command::Settings, false),
            entry(true, phrase!("menu-help"), Command::Help, false),
        ],
    ];
    let (id, corner) = (Id::new("menu"), regions.header.left_bottom());
    let height = kit.context().content_rect().bottom() - corner.y - 24.0;
    let area = Modal::default_area(id).anchor(Align2::LEFT_TOP, corner.to_vec2());
    dialog.frame(
        &mut kit,
        Modal::new(id).area(area).backdrop_color(Color32::TRANSPARENT),
        7.0,
        |kit, ui| {
            ui.set_width(300.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                let groups = groups.into_iter().filter(|group| group.iter().any(Option::is_some));
                for (place, group) in groups.enumerate() {
                    if place > 0 {
                        ui.add(bevy_egui::egui::Separator::default().spacing(9.0));
                    }
                    group.into_iter().flatten().for_each(|entry| show_entry(kit, ui, entry));
                }
            });
        },
    );
}

fn show_entry(kit: &mut Kit, ui: &mut Ui, entry: Entry) {
    let (response, palette) = (kit.row(ui, 30.0), kit.palette());
    let (left, right) = (response.rect.left_center(), response.rect.right_center());
    if entry.is_ticked {
        kit.picture(ui.painter(), "icon-check", left + vec2(16.0, 0.0), 17.0, ink(palette.accent));
    }
    let (name, keys) = (kit.say(entry.name), shortcut(entry.command).unwrap_or_default());
    ui.painter().text(
        left + vec2(30.0, 0.0),
        Align2::LEFT_CENTER,
        name,
        FontId::proportional(TEXT),
        ink(palette.text),
    );
    ui.painter().text(
        right - vec2(10.0, 0.0),
        Align2::RIGHT_CENTER,
        keys,
        FontId::proportional(SMALL),
        ink(palette.faint),
    );
    if response.clicked() {
        kit.command(entry.command);
    }
}
