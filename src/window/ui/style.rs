//! Gives egui's own widgets the theme's look.

use bevy::prelude::{App, IntoScheduleConfigs, Local};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{self, Color32, FontId, Shadow, Stroke, TextStyle, Visuals, vec2};

use super::context::{UiContext, ink};
use super::fonts::{SMALL, TEXT};
use super::regions::UiSystems;
use crate::art::Palette;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, apply_theme.in_set(UiSystems::Style));
}

pub(super) const CONTROL_HEIGHT: f32 = 36.0;

fn apply_theme(mut applied: Local<Option<(Palette, bool)>>, mut cx: UiContext) {
    let wanted = (cx.palette(), cx.preferences.animations);
    if applied.replace(wanted) == Some(wanted) {
        return;
    }
    let visuals = visuals(&cx);
    cx.context().all_styles_mut(|style| {
        style.visuals = visuals.clone();
        style.animation_time = if cx.preferences.animations { 0.1 } else { 0.0 };
        style.spacing.item_spacing = vec2(8.0, 8.0);
        style.spacing.button_padding = vec2(10.0, 5.0);
        style.spacing.interact_size = vec2(56.0, 26.0);
        style.spacing.menu_margin = 9.into();
        style.spacing.slider_rail_height = 5.0;
        style.spacing.tooltip_width = 340.0;
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.scroll_animation = match cx.preferences.animations {
            true => ScrollAnimation::default(),
            false => ScrollAnimation::none(),
        };
        style.interaction.selectable_labels = false;
        for (kind, size) in
            [(TextStyle::Body, TEXT), (TextStyle::Button, TEXT), (TextStyle::Small, SMALL)]
        {
            style.text_styles.insert(kind, FontId::proportional(size));
        }
    });
    // The board has its own zoom on these keys.
    cx.context().options_mut(|options| options.zoom_with_keyboard = false);
}

fn visuals(cx: &UiContext) -> Visuals {
    let (palette, radius) = (cx.palette(), cx.radius(9.0));
    let mut visuals = if palette.panel.is_dark() { Visuals::dark() } else { Visuals::light() };
    let shadow =
        Shadow { offset: [0, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(50) };
    let widgets = &mut visuals.widgets;
    for (widget, lit) in [
        (&mut widgets.noninteractive, false),
        (&mut widgets.inactive, false),
        (&mut widgets.hovered, true),
        (&mut widgets.active, true),
        (&mut widgets.open, true),
    ] {
        widget.corner_radius = radius.into();
        widget.weak_bg_fill = ink(palette.control);
        widget.bg_fill = ink(if lit { palette.accent } else { palette.outline });
        widget.bg_stroke = Stroke::new(1.0, widget.bg_fill);
        widget.fg_stroke.color = ink(palette.text);
        widget.expansion = 0.0;
    }
    visuals.selection.bg_fill = ink(palette.accent);
    visuals.selection.stroke = Stroke::new(1.5, ink(palette.on_accent));
    // A blinking cursor would keep the window awake.
    visuals.text_cursor.blink = false;
    Visuals {
        window_fill: ink(palette.panel),
        window_stroke: Stroke::new(1.0, ink(palette.outline)),
        window_shadow: shadow,
        popup_shadow: shadow,
        menu_corner_radius: radius.into(),
        extreme_bg_color: ink(palette.control),
        weak_text_color: Some(ink(palette.faint)),
        slider_trailing_fill: true,
        ..visuals
    }
}
