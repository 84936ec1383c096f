//! Time and 3BV/s, win by win.

use bevy_egui::egui::{FontId, Ui};
use egui_plot::{AxisHints, GridInput, GridMark, Line, Plot, Points};

use super::games::Games;
use crate::text::phrase;
use crate::window::ui::kit::{Kit, ink};

/// The trend at a win is the mean of this many up to it.
const TREND: usize = 10;

/// A plot to look at, not to handle. Its x axis counts games.
pub(in crate::window::ui) fn plot(
    kit: &Kit,
    name: &'static str,
    unit: &'static str,
    height: f32,
) -> Plot<'static> {
    let dress = |axis: AxisHints<'static>| {
        let axis = axis.tick_label_font(FontId::proportional(12.0)).label_spacing(8.0..=9.0);
        axis.tick_label_color(ink(kit.palette().faint))
    };
    let count = |mark: GridMark, _: &_| {
        let is_a_game = mark.value >= 1.0 && mark.value.fract() == 0.0;
        if is_a_game { mark.value.to_string() } else { String::new() }
    };
    let measure = move |mark: GridMark, _: &_| {
        let decimals = (-mark.step_size.log10()).ceil().max(0.0) as usize;
        format!("{:.decimals$}{unit}", mark.value)
    };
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
        .grid_color(ink(kit.palette().faint).gamma_multiply(0.45))
        .x_grid_spacer(round_marks)
        .y_grid_spacer(round_marks)
        .grid_spacing(8.0..=9.0)
        .custom_x_axes(vec![dress(AxisHints::new_x()).formatter(count)])
        .custom_y_axes(vec![dress(AxisHints::new_y()).formatter(measure).min_thickness(30.0)])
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

pub(super) fn show(kit: &Kit, ui: &mut Ui, games: &Games, height: f32) {
    if games.times.is_empty() {
        ui.vertical_centered(|ui| ui.label(kit.faint(phrase!("history-no-wins"))));
        return;
    }
    let palette = kit.palette();
    let series = [
        ("times", phrase!("history-time-plot"), &games.times, ink(palette.accent)),
        ("speeds", phrase!("history-speed-plot"), &games.speeds, ink(palette.good)),
    ];
    ui.columns(series.len(), |columns| {
        for (ui, (name, title, points, colour)) in columns.iter_mut().zip(series) {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(kit.faint(title));
            let trend = (0..points.len()).map(|last| {
                let recent = &points[(last + 1).saturating_sub(TREND)..=last];
                [
                    points[last][0],
                    recent.iter().map(|point| point[1]).sum::<f64>() / recent.len() as f64,
                ]
            });
            plot(kit, name, "", height - 22.0).include_y(0.0).include_x(0.5).include_x(5.0).show(
                ui,
                |plot| {
                    plot.points(
                        Points::new("", points.clone())
                            .radius(2.2)
                            .color(colour.gamma_multiply(0.5)),
                    );
                    plot.line(Line::new("", trend.collect::<Vec<_>>()).width(2.0).color(colour));
                },
            );
        }
    });
}
