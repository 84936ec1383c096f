//! Buttons, switches and choices in the theme's own look.

use bevy::prelude::Message;
use bevy_egui::egui::{
    Align2, Color32, FontId, LayerId, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetType, lerp, pos2, vec2,
};

use super::context::{Relief, UiContext, ink};
use super::fonts::{SMALL, TEXT};
use super::style::CONTROL_HEIGHT;
use crate::ecs::input::shortcut::Shortcut;
use crate::text::Phrase;

const ICON: f32 = 21.0;
const PADDING: f32 = 12.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Emphasis {
    /// Only its icon or text, until the pointer is on it.
    Quiet,
    #[default]
    Normal,
    Primary,
    Chosen,
}

#[derive(Default)]
pub(super) struct Button {
    pub text: String,
    pub icon: Option<&'static str>,
    pub emphasis: Emphasis,
    pub width: Option<f32>,
}

/// A message that the bindings may have a shortcut for.
pub(super) trait Command: Message + PartialEq {}
impl<M: Message + PartialEq> Command for M {}

/// Only a dialog's widgets take the keyboard's focus. Elsewhere the keys belong to the board, and
/// every button has a shortcut.
pub(super) fn sense(ui: &Ui) -> Sense {
    if ui.layer_id() == LayerId::background() { Sense::CLICK } else { Sense::click() }
}

/// A row whose widgets share one middle. egui's own row starts lower than a button, and centres each
/// widget in the height that it has reached so far.
pub(super) fn control_row(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = CONTROL_HEIGHT;
        ui.horizontal(add);
    });
}

impl UiContext<'_, '_> {
    pub fn button(&self, ui: &mut Ui, button: Button) -> Response {
        let palette = self.palette();
        let is_lit = matches!(button.emphasis, Emphasis::Primary | Emphasis::Chosen);
        let colour = ink(if is_lit { palette.on_accent } else { palette.text });
        let label = ui.painter().layout_no_wrap(button.text, FontId::proportional(TEXT), colour);
        let content = label.size().x + button.icon.map_or(0.0, |_| ICON);
        let natural = if label.is_empty() { CONTROL_HEIGHT + 4.0 } else { content + 2.0 * PADDING };
        let (rect, response) = ui
            .allocate_exact_size(vec2(button.width.unwrap_or(natural), CONTROL_HEIGHT), sense(ui));
        let is_down = response.is_pointer_button_down_on();
        let fill = match button.emphasis {
            _ if is_lit => ink(palette.accent),
            Emphasis::Quiet => ink(palette.background),
            _ => ink(palette.control),
        };
        let fill = fill.lerp_to_gamma(
            colour,
            if is_down {
                0.18
            } else if response.hovered() {
                0.09
            } else {
                0.0
            },
        );
        if button.emphasis != Emphasis::Quiet || response.hovered() {
            let relief = if is_down || button.emphasis == Emphasis::Chosen {
                Relief::Sunken
            } else {
                Relief::Raised
            };
            self.plate(ui.painter(), rect, fill, relief, 8.0);
        }
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label.text()));
        let left = rect.center().x - content / 2.0;
        if let Some(icon) = button.icon {
            self.picture(
                ui.painter(),
                icon,
                pos2(left + content - ICON / 2.0, rect.center().y),
                ICON,
                colour,
            );
        }
        ui.painter().galley(pos2(left, rect.center().y - label.size().y / 2.0), label, colour);
        self.show_focus(ui, &response);
        response
    }

    /// A button that sends `command`. Its tip adds the shortcut to `tip`.
    pub fn command_button(
        &mut self,
        ui: &mut Ui,
        button: Button,
        tip: Phrase,
        command: impl Command,
    ) {
        let response = self.button(ui, button);
        self.on_click(response, tip, command);
    }

    pub fn on_click(&mut self, response: Response, tip: Phrase, command: impl Command) {
        let key = self.bindings.of(&command).and_then(|binding| binding.keys.first()).copied();
        if self.with_tip(response, tip, key).clicked() {
            self.send(command);
        }
    }

    /// The tip is also the button's name in egui's accessibility tree.
    pub fn with_tip(&self, response: Response, tip: Phrase, key: Option<Shortcut>) -> Response {
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, self.say(tip.clone())));
        response.on_hover_ui(|ui| {
            let key = key.map(|key| format!("  ({})", key.label(*self.platform)));
            ui.label(self.say(tip) + &key.unwrap_or_default());
        })
    }

    pub fn icon_button(
        &mut self,
        ui: &mut Ui,
        icon: &'static str,
        emphasis: Emphasis,
        tip: Phrase,
        command: impl Command,
    ) {
        let button = Button { icon: Some(icon), emphasis, ..Button::default() };
        self.command_button(ui, button, tip, command);
    }

    pub fn text_button(
        &mut self,
        ui: &mut Ui,
        text: Phrase,
        emphasis: Emphasis,
        tip: Phrase,
        command: impl Command,
    ) {
        let button = Button { text: self.say(text), emphasis, ..Button::default() };
        self.command_button(ui, button, tip, command);
    }

    /// A button as wide as the row.
    pub fn wide_button(&mut self, ui: &mut Ui, text: Phrase, emphasis: Emphasis) -> Response {
        let width = Some(ui.available_width());
        self.button(ui, Button { text: self.say(text), emphasis, width, icon: None })
    }

    /// Buttons of equal width across the row, one of them chosen. True if the choice changed.
    pub fn choice<T: Copy + PartialEq>(
        &self,
        ui: &mut Ui,
        chosen: &mut T,
        options: &[(T, Phrase)],
    ) -> bool {
        const GAP: f32 = 4.0;
        let before = *chosen;
        let width = Some((ui.available_width() + GAP) / options.len() as f32 - GAP);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for (option, name) in options {
                let emphasis = if *option == before { Emphasis::Chosen } else { Emphasis::Normal };
                if self
                    .button(
                        ui,
                        Button { text: self.say(name.clone()), emphasis, width, icon: None },
                    )
                    .clicked()
                {
                    *chosen = *option;
                }
            }
        });
        *chosen != before
    }

    /// A full-width row that lights up under the pointer.
    pub fn row(&self, ui: &mut Ui, height: f32) -> Response {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), sense(ui));
        if response.hovered() {
            ui.painter().rect_filled(
                rect,
                self.radius(7.0),
                ink(self.palette().accent).gamma_multiply(0.12),
            );
        }
        self.show_focus(ui, &response);
        response
    }

    /// A switch with its name and a line that explains it.
    pub fn switch(&self, ui: &mut Ui, on: &mut bool, name: Phrase, meaning: Phrase) {
        let (palette, response) = (self.palette(), self.row(ui, 44.0));
        *on ^= response.clicked();
        let (rect, painter) = (response.rect.shrink2(vec2(6.0, 4.0)), ui.painter());
        painter.text(
            rect.left_center() - vec2(0.0, 9.0),
            Align2::LEFT_CENTER,
            self.say(name),
            FontId::proportional(TEXT),
            ink(palette.text),
        );
        painter.text(
            rect.left_center() + vec2(0.0, 10.0),
            Align2::LEFT_CENTER,
            self.say(meaning),
            FontId::proportional(SMALL),
            ink(palette.faint),
        );
        let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(40.0, 22.0), rect);
        let how_far = ui.ctx().animate_bool(response.id, *on);
        let fill = ink(palette.faint)
            .lerp_to_gamma(ink(palette.panel), 0.5)
            .lerp_to_gamma(ink(palette.accent), how_far);
        self.plate(painter, track, fill, Relief::Sunken, 11.0);
        let middle =
            pos2(lerp(track.left() + 11.0..=track.right() - 11.0, how_far), track.center().y);
        self.plate(
            painter,
            Rect::from_center_size(middle, Vec2::splat(16.0)),
            Color32::WHITE,
            Relief::Raised,
            8.0,
        );
    }

    /// A short word on a coloured ground.
    pub fn badge(&self, ui: &mut Ui, text: Phrase, colour: Color32) -> Response {
        let label =
            ui.painter().layout_no_wrap(self.say(text), FontId::proportional(SMALL), colour);
        let (rect, response) =
            ui.allocate_exact_size(vec2(label.size().x + 16.0, 22.0), Sense::hover());
        ui.painter().rect_filled(rect, self.radius(11.0), colour.gamma_multiply(0.15));
        ui.painter().galley(rect.center() - label.size() / 2.0, label, colour);
        response
    }

    /// A name on the left and its value on the right.
    pub fn pair(&self, ui: &mut Ui, name: Phrase, value: &str) -> Response {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
        let (palette, font) = (self.palette(), FontId::proportional(14.0));
        ui.painter().text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            self.say(name),
            font.clone(),
            ink(palette.faint),
        );
        ui.painter().text(
            rect.right_center(),
            Align2::RIGHT_CENTER,
            value,
            font,
            ink(palette.text),
        );
        response
    }

    pub fn show_focus(&self, ui: &Ui, response: &Response) {
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.has_focus() {
            let stroke = Stroke::new(2.0, ink(self.palette().text));
            ui.painter().rect_stroke(response.rect, self.radius(8.0), stroke, StrokeKind::Inside);
        }
    }
}
