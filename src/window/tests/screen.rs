//! Runs the real interface on an egui context that no window shows, and reads what it would paint.

use std::sync::Arc;

use bevy::ecs::message::MessageCursor;
use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui::{self, Shape};
use bevy_egui::{EguiContext, EguiPrimaryContextPass};

use super::layout;
use crate::ecs::program::Start;
use crate::ecs::tests::app::TestApp;
use crate::text::{Language, Phrase, lookup};
use crate::window::{board, ui};

/// Each piece of text in the last frame, and each button by its name, with its place.
#[derive(Resource, Default)]
struct Painted {
    texts: Vec<(String, egui::Rect)>,
    buttons: Vec<(String, egui::Rect)>,
    /// Each text that is cut off or lies under something else.
    flaws: Vec<String>,
}

#[derive(Deref, DerefMut)]
pub(super) struct Screen {
    #[deref]
    app: TestApp,
    language: Language,
}

impl Screen {
    pub fn new(language: Language, size: (u32, u32)) -> Self {
        let app = TestApp::start(Arc::new(tempfile::tempdir().unwrap()), Start::Usual, |app| {
            app.world_mut()
                .spawn((Window { resolution: size.into(), ..default() }, EguiContext::default()));
            app.insert_resource(ui::FontSearch::skip())
                .insert_resource(ui::UiLanguage::new(language))
                .init_resource::<Painted>()
                .add_plugins((board::plugin, ui::plugin))
                .add_systems(PostUpdate, run_egui);
        });
        Self { app, language }
    }

    fn say(&self, phrase: &Phrase) -> String {
        phrase.say(self.language)
    }

    /// Where `phrase` is written, alone or as part of a longer text.
    pub fn find(&self, phrase: Phrase) -> Option<Rect> {
        let (said, painted) = (self.say(&phrase), self.get::<Painted>());
        // The last is on top.
        let all = || painted.buttons.iter().chain(&painted.texts).rev();
        let found = all()
            .find(|(text, _)| *text == said)
            .or_else(|| all().find(|(text, _)| text.contains(&said)));
        found.map(|(_, rect)| Rect::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y))
    }

    #[track_caller]
    pub fn sees(&mut self, phrase: Phrase) -> Rect {
        let found = self
            .frames(3)
            .world()
            .resource::<Painted>()
            .texts
            .iter()
            .map(|(text, _)| text.clone())
            .collect::<Vec<_>>();
        self.find(phrase.clone())
            .unwrap_or_else(|| panic!("no {:?} among {found:?}", self.say(&phrase)))
    }

    /// Clicks the first of several buttons with the same text.
    pub fn click_first(&mut self, phrase: Phrase) -> &mut Self {
        self.sees(phrase.clone());
        let (said, buttons) = (self.say(&phrase), &self.get::<Painted>().buttons);
        let named = buttons.iter().filter(|(text, _)| *text == said);
        let middle = named.map(|(_, rect)| rect.center()).min_by_key(|it| it.y as i32).unwrap();
        let place = Vec2::new(middle.x, middle.y);
        self.point_at(place).frames(1).click_at(place, MouseButton::Left).frames(3);
        self
    }

    pub fn flaws(&mut self) -> Vec<String> {
        self.frames(4).get::<Painted>().flaws.clone()
    }

    #[track_caller]
    pub fn click(&mut self, phrase: Phrase) -> &mut Self {
        let place = self.sees(phrase).center();
        self.point_at(place).frames(1).click_at(place, MouseButton::Left).frames(3);
        self
    }
}

/// Does what bevy_egui does in a window, for the pointer and the Escape key.
fn run_egui(
    world: &mut World,
    mut cursor: Local<MessageCursor<WindowEvent>>,
    mut pointer: Local<egui::Pos2>,
) {
    let mut convert = |event: &WindowEvent| match event {
        WindowEvent::CursorMoved(moved) => {
            *pointer = egui::pos2(moved.position.x, moved.position.y);
            Some(egui::Event::PointerMoved(*pointer))
        }
        WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
            Some(egui::Event::PointerButton {
                pos: *pointer,
                button: egui::PointerButton::Primary,
                pressed: click.state == ButtonState::Pressed,
                modifiers: default(),
            })
        }
        WindowEvent::KeyboardInput(key) if key.key_code == KeyCode::Escape => {
            Some(egui::Event::Key {
                key: egui::Key::Escape,
                physical_key: None,
                pressed: key.state.is_pressed(),
                repeat: false,
                modifiers: default(),
            })
        }
        _ => None,
    };
    let events = cursor.read(world.resource()).filter_map(&mut convert).collect();
    let (window, mut context) =
        world.query::<(&Window, &mut EguiContext)>().single_mut(world).unwrap();
    let screen =
        egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(window.width(), window.height()));
    let context = context.get_mut().clone();
    context.enable_accesskit();
    let time = Some(world.resource::<Time<Real>>().elapsed_secs_f64());
    let input = egui::RawInput { screen_rect: Some(screen), time, events, ..default() };
    let mut output = context.run_ui(input, |_| world.run_schedule(EguiPrimaryContextPass));
    output.textures_delta.clear();

    let text = |shape: &egui::epaint::ClippedShape| match &shape.shape {
        Shape::Text(text) => {
            Some((text.galley.text().to_owned(), text.galley.rect.translate(text.pos.to_vec2())))
        }
        _ => None,
    };
    let button = |(_, node): &(_, egui::accesskit::Node)| {
        let (bounds, name) = (node.bounds()?, node.label().or(node.value())?.to_owned());
        let corner = |x: f64, y: f64| egui::pos2(x as f32, y as f32);
        Some((
            name,
            egui::Rect::from_min_max(corner(bounds.x0, bounds.y0), corner(bounds.x1, bounds.y1)),
        ))
    };
    let nodes = output.platform_output.accesskit_update.unwrap().nodes;
    let painted = Painted {
        texts: output.shapes.iter().filter_map(text).collect(),
        flaws: layout::flaws(&output.shapes, screen),
        buttons: nodes.iter().filter_map(button).collect(),
    };
    painted.texts.iter().chain(&painted.buttons).for_each(|(text, _)| assert_translated(text));
    world.insert_resource(painted);
}

/// A phrase with no translation comes out as its key, and a missing value as `{$name}`.
fn assert_translated(text: &str) {
    let is_key = |word: &str| word.contains('-') && lookup(Language::English, word, None).is_some();
    assert!(!text.contains("{$") && !text.split(' ').any(is_key), "{text}");
}
