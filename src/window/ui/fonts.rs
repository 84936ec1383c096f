//! The system's own fonts, and the language that they allow. egui's font has no Chinese.

use std::sync::Arc;
use std::thread::JoinHandle;

use bevy::prelude::*;
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily};
use bevy_egui::{EguiContext, EguiPreUpdateSet};
use fontdb::{Database, Family, Weight};

use crate::ecs::Noticed;
use crate::text::{Language, phrase};

pub(super) fn plugin(app: &mut App) {
    let before_any_text =
        install.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, before_any_text).add_systems(Update, fall_back_to_english);
}

const LATIN: &[&str] =
    &["Segoe UI", "Inter", "Adwaita Sans", "Noto Sans", "Helvetica Neue", "Roboto", "Open Sans"];
const CHINESE: &[&str] = &[
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "Microsoft YaHei UI",
    "Microsoft YaHei",
    "PingFang SC",
    "Hiragino Sans GB",
    "Heiti SC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "Droid Sans Fallback",
    "SimHei",
    "SimSun",
];

pub(super) fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// The language in use, which `--lang` or a missing font can make differ from the setting.
#[derive(Resource)]
pub(in crate::window) struct Speech {
    pub language: Language,
    pub(super) has_chinese_font: bool,
}

impl Speech {
    pub fn new(language: Language) -> Self {
        Self { language, has_chinese_font: true }
    }
}

/// It runs while the graphics start up.
#[derive(Resource)]
pub(in crate::window) struct FontSearch(Option<JoinHandle<(FontDefinitions, bool)>>);

impl FontSearch {
    pub fn start() -> Self {
        Self(Some(std::thread::spawn(search)))
    }
}

fn search() -> (FontDefinitions, bool) {
    let mut installed = Database::new();
    installed.load_system_fonts();
    let mut fonts = FontDefinitions::default();
    let built_in = fonts.families[&FontFamily::Proportional].clone();
    let mut has_chinese = false;
    for (family, weight) in [(FontFamily::Proportional, Weight::NORMAL), (bold(), Weight::BOLD)] {
        let [latin, chinese] =
            [LATIN, CHINESE].map(|names| load(&installed, names, weight, &mut fonts));
        has_chinese |= chinese.is_some();
        fonts
            .families
            .insert(family, latin.into_iter().chain(chinese).chain(built_in.clone()).collect());
    }
    (fonts, has_chinese)
}

fn load(
    installed: &Database,
    names: &[&str],
    weight: Weight,
    fonts: &mut FontDefinitions,
) -> Option<String> {
    let families: Vec<_> = names.iter().map(|name| Family::Name(name)).collect();
    let id = installed.query(&fontdb::Query { families: &families, weight, ..default() })?;
    let name = installed.face(id)?.post_script_name.clone();
    let data = installed.with_face_data(id, |bytes, index| FontData {
        index,
        ..FontData::from_owned(bytes.to_vec())
    })?;
    fonts.font_data.insert(name.clone(), Arc::new(data));
    Some(name)
}

fn install(
    mut search: ResMut<FontSearch>,
    mut speech: ResMut<Speech>,
    mut context: Single<&mut EguiContext>,
) {
    if let Some(Ok((fonts, has_chinese))) = search.0.take().map(JoinHandle::join) {
        context.get_mut().set_fonts(fonts);
        speech.has_chinese_font = has_chinese;
    }
}

fn fall_back_to_english(mut speech: ResMut<Speech>, mut notices: MessageWriter<Noticed>) {
    if speech.language == Language::Chinese && !speech.has_chinese_font {
        speech.language = Language::English;
        notices.write(Noticed(phrase!("font-missing")));
    }
}
