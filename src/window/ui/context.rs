//! What every part of the interface needs: the language, the theme, pictures, and a way to give commands.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Commands, Message, Res, ResMut, Single};
use bevy_egui::EguiContext;
use bevy_egui::egui::{
    self, Color32, ColorImage, Context, Id, LayerId, Layout, Painter, Pos2, Rect, RichText, Shape,
    Stroke, StrokeKind, TextureHandle, TextureOptions, Ui, UiBuilder, pos2,
};

use super::fonts::{SMALL, UiLanguage, bold};
use crate::art::{self, Colour, Palette, Theme};
use crate::ecs::input::bindings::Bindings;
use crate::ecs::input::shortcut::Platform;
use crate::ecs::preferences::Preferences;
use crate::text::{Phrase, phrase};

/// A tiling window manager ignores the window's least size. Below this, the interface is cut off.
pub(super) const SMALLEST_LAYOUT: egui::Vec2 = egui::vec2(480.0, 400.0);

#[derive(SystemParam)]
pub(super) struct UiContext<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    pub commands: Commands<'w, 's>,
    pub bindings: Res<'w, Bindings>,
    pub platform: Res<'w, Platform>,
    pub language: ResMut<'w, UiLanguage>,
    pub preferences: ResMut<'w, Preferences>,
}

/// How a surface stands in the classic theme. The modern ones are flat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Relief {
    Raised,
    Sunken,
}

pub(super) fn ink(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub(super) fn point(position: bevy::math::Vec2) -> Pos2 {
    pos2(position.x, position.y)
}

pub(super) fn rectangle(rect: bevy::math::Rect) -> Rect {
    Rect::from_min_max(point(rect.min), point(rect.max))
}

pub(super) fn bevy_rectangle(rect: Rect) -> bevy::math::Rect {
    bevy::math::Rect::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
}

/// `59.000`, and from a minute on `2:46.883`.
pub(super) fn seconds(ms: u32) -> String {
    match (ms / 60_000, ms / 1000 % 60, ms % 1000) {
        (0, seconds, ms) => format!("{seconds}.{ms:03}"),
        (minutes, seconds, ms) => format!("{minutes}:{seconds:02}.{ms:03}"),
    }
}

/// [`seconds`], with the unit where there are no minutes to show it.
pub(super) fn duration(ms: u32) -> Phrase {
    match ms < 60_000 {
        true => phrase!("time-seconds", time = seconds(ms)),
        false => phrase!("time-minutes", time = seconds(ms)),
    }
}

impl UiContext<'_, '_> {
    pub fn context(&mut self) -> Context {
        self.context.get_mut().clone()
    }

    /// The window, as the dialogs take it to be.
    pub fn room(&mut self) -> Rect {
        self.context().content_rect() | Rect::from_min_size(Pos2::ZERO, SMALLEST_LAYOUT)
    }

    pub fn theme(&self) -> Theme {
        self.preferences.theme()
    }

    pub fn palette(&self) -> &'static Palette {
        self.theme().palette()
    }

    pub fn send(&mut self, command: impl Message) {
        self.commands.write_message(command);
    }

    pub fn say(&self, phrase: Phrase) -> String {
        phrase.say(self.language.current)
    }

    pub fn faint(&self, phrase: Phrase) -> RichText {
        RichText::new(self.say(phrase)).size(SMALL).color(ink(self.palette().faint))
    }

    pub fn strong(&self, text: impl Into<String>, size: f32) -> RichText {
        RichText::new(text).size(size).family(bold()).color(ink(self.palette().text))
    }

    pub fn radius(&self, modern: f32) -> f32 {
        if self.theme() == Theme::Classic { 0.0 } else { modern }
    }

    /// A place for widgets, straight on the window.
    pub fn ui(&mut self, name: &str, rect: Rect, layout: Layout) -> Ui {
        let builder =
            UiBuilder::new().layer_id(LayerId::background()).max_rect(rect).layout(layout);
        Ui::new(self.context(), Id::new(name), builder)
    }

    /// A card that fills `rect`, and a place for widgets within its margins.
    pub fn card(&mut self, name: &str, rect: Rect, layout: Layout) -> Ui {
        let ui = self.ui(name, rect.shrink2(egui::vec2(16.0, 8.0)), layout);
        let painter = self.context().layer_painter(LayerId::background());
        self.plate(&painter, rect, ink(self.palette().panel), Relief::Raised, 12.0);
        ui
    }

    /// The card beside the board, with its title. It scrolls in a small window.
    pub fn side_panel(
        &mut self,
        rect: Rect,
        title: Phrase,
        content: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let ui = &mut self.card("side", rect, Layout::top_down(egui::Align::Min));
        ui.add_space(4.0);
        ui.label(self.strong(self.say(title), 16.0));
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| content(self, ui));
    }

    pub fn plate(&self, painter: &Painter, rect: Rect, fill: Color32, relief: Relief, radius: f32) {
        painter.rect_filled(rect, self.radius(radius), fill);
        self.bevel(painter, rect, relief, 2.0);
    }

    /// An edge inside `rect`, in the classic theme only.
    pub fn bevel(&self, painter: &Painter, rect: Rect, relief: Relief, width: f32) {
        if self.theme() != Theme::Classic {
            return;
        }
        let (light, dark) = (Color32::WHITE, ink(self.palette().outline));
        let (top, bottom) = if relief == Relief::Raised { (light, dark) } else { (dark, light) };
        painter.rect_stroke(rect, 0, Stroke::new(width, bottom), StrokeKind::Inside);
        let inner = rect.shrink(width);
        let top_edge = vec![rect.left_top(), rect.right_top(), inner.right_top(), inner.left_top()];
        let left_edge =
            vec![rect.left_bottom(), rect.left_top(), inner.left_top(), inner.left_bottom()];
        painter.extend(
            [top_edge, left_edge].map(|edge| Shape::convex_polygon(edge, top, Stroke::NONE)),
        );
    }

    /// A part of the art, drawn for exactly the pixels that it will cover.
    pub fn picture(&self, painter: &Painter, id: &str, middle: Pos2, side: f32, tint: Color32) {
        let (context, theme) = (painter.ctx(), self.theme());
        let scale = context.pixels_per_point();
        let pixels = (side * scale).round().max(1.0);
        let key = Id::new((id, theme, pixels as u32));
        let texture =
            context.data(|data| data.get_temp::<TextureHandle>(key)).unwrap_or_else(|| {
                let image = ColorImage::from_rgba_premultiplied(
                    [pixels as usize; 2],
                    &art::picture(theme, id, pixels as u32),
                );
                let texture = context.load_texture(id, image, TextureOptions::LINEAR);
                context.data_mut(|data| data.insert_temp(key, texture.clone()));
                texture
            });
        let corner = (middle * scale - egui::Vec2::splat(pixels / 2.0)).round() / scale;
        let rect = Rect::from_min_size(corner, egui::Vec2::splat(pixels / scale));
        painter.image(texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), tint);
    }
}
