//! The look that the plots share.

use std::ops::RangeInclusive;

use bevy_egui::egui::FontId;
use egui_plot::{AxisHints, GridInput, GridMark, Plot};

use super::context::{UiContext, ink};

/// A plot to look at, not to handle. Its x axis counts games.
pub(super) fn plot(
    cx: &UiContext,
    name: &'static str,
    unit: &'static str,
    height: f32,
) -> Plot<'static> {
    plot_along(cx, name, unit, height, |mark| {
        let is_a_game = mark.value >= 1.0 && mark.value.fract() == 0.0;
        if is_a_game { short(mark) } else { String::new() }
    })
}

/// A plot whose x axis is marked by `label`.
pub(super) fn plot_along(
    cx: &UiContext,
    name: &'static str,
    unit: &'static str,
    height: f32,
    label: fn(GridMark) -> String,
) -> Plot<'static> {
    let styled = |axis: AxisHints<'static>| {
        let axis = axis.tick_label_font(FontId::proportional(12.0)).label_spacing(8.0..=9.0);
        axis.tick_label_color(ink(cx.palette().faint))
    };
    let count = move |mark: GridMark, range: &RangeInclusive<f64>| {
        // A label at the very end would be cut.
        let has_room = range.end() - mark.value > 0.07 * (range.end() - range.start());
        if has_room { label(mark) } else { String::new() }
    };
    let measure = move |mark: GridMark, _: &_| short(mark) + unit;
    Plot::new(name)
        .height(height)
        .sense(bevy_egui::egui::Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .show_x(false)
        .show_y(false)
        .show_crosshair(false)
        .show_background(false)
        .show_grid([false, true])
        .grid_color(ink(cx.palette().faint).gamma_multiply(0.45))
        .x_grid_spacer(round_marks)
        .y_grid_spacer(round_marks)
        .grid_spacing(8.0..=9.0)
        .custom_x_axes(vec![styled(AxisHints::new_x()).formatter(count)])
        .custom_y_axes(vec![styled(AxisHints::new_y()).formatter(measure).min_thickness(34.0)])
}

/// A mark's value with no more digits than its axis needs: `0.5`, `20`, `60k`.
fn short(GridMark { value, step_size }: GridMark) -> String {
    let (unit, letter) = match step_size {
        1e6.. if value != 0.0 => (1e6, "M"),
        1e3.. if value != 0.0 => (1e3, "k"),
        _ => (1.0, ""),
    };
    let decimals = (-step_size.log10()).ceil().max(0.0) as usize;
    format!("{:.decimals$}{letter}", value / unit)
}

/// Two to five marks, at round values. egui_plot's own fade away on a small plot.
fn round_marks(input: GridInput) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    let least = ((high - low) / 4.5).max(f64::EPSILON);
    let decade = 10f64.powf(least.log10().floor());
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * decade);
    let step_size = steps.find(|&step| step >= least).unwrap_or(10.0 * decade);
    let multiples = (low / step_size).ceil() as i64..=(high / step_size).floor() as i64;
    multiples.map(|multiple| GridMark { value: multiple as f64 * step_size, step_size }).collect()
}
