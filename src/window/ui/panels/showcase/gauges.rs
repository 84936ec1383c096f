//! The showcase's gauges: the chance of winning, the latest results, and the win rate closing in.

use bevy_egui::egui::{
    Align2, Color32, CornerRadius, Id, Painter, Rect, Stroke, Vec2, pos2, remap_clamp, vec2,
};

use super::options::score;
use crate::art::Colour;
use crate::ecs::modes::showcase::Showcase;
use crate::sim::Tally;
use crate::text::phrase;
use crate::window::ui::context::{UiContext, ink};
use crate::window::ui::fonts::SMALL;
use crate::window::ui::text::Type;

/// The bar beside the board, green up to the chance of winning. Ticks mark where it has been.
pub(super) fn chance(cx: &UiContext, painter: &Painter, place: Rect, chances: &[f64]) {
    let Some(&now) = chances.last() else { return };
    let (palette, seconds) = (cx.palette(), if cx.preferences.animations { 0.45 } else { 0.0 });
    let shown = painter.ctx().animate_value_with_time(Id::new("chance"), now as f32, seconds);
    let (top, rest) = place.split_top_bottom_at_y(place.top() + 28.0);
    let (rest, foot) = rest.split_top_bottom_at_y(rest.bottom() - 20.0);
    Type::bold(20.0, ink(palette.text)).write(
        painter,
        format!("{:.0}%", 100.0 * shown),
        top,
        Align2::CENTER_TOP,
    );
    Type::plain(12.0, ink(palette.text)).write(
        painter,
        cx.say(phrase!("showcase-to-win")),
        foot,
        Align2::CENTER_BOTTOM,
    );
    let (bar, round) =
        (Rect::from_center_size(rest.center(), vec2(26.0, rest.height())), cx.radius(13.0));
    let level = |chance: f32| bar.bottom() - chance * bar.height();
    painter.rect_filled(bar, round, ink(palette.mine.mix(palette.storm, 0.6)));
    let green = ink(palette.grass.mix(palette.good, 0.35));
    painter.with_clip_rect(bar.with_min_y(level(shown))).rect_filled(bar, round, green);
    for &earlier in &chances[..chances.len() - 1] {
        painter.hline(
            bar.x_range().shrink(7.0),
            level(earlier as f32),
            Stroke::new(2.0, Color32::WHITE.gamma_multiply(0.6)),
        );
    }
    if shown > 0.02 && shown < 0.98 {
        painter.rect_filled(
            Rect::from_center_size(pos2(bar.center().x, level(shown)), vec2(34.0, 5.0)),
            cx.radius(2.0),
            ink(Colour::GOLD),
        );
    }
}

/// A token for each of the latest games, with their tally and the viewer's score at the other end.
pub(super) fn results(cx: &UiContext, painter: &Painter, row: Rect, showcase: &Showcase) {
    const STEP: f32 = 24.0;
    let (palette, mut tally) = (cx.palette(), score(showcase.watched.tally));
    let [good, all] = showcase.telling.score;
    if all > 0 {
        tally = phrase!(
            "one-beside-another",
            first = phrase!("quiz-score", good = good, all = all),
            second = tally
        );
    }
    let words = Type::bold(14.0, ink(palette.text)).write(
        painter,
        cx.say(tally),
        row,
        Align2::RIGHT_CENTER,
    );
    let room = ((words.left() - row.left() - 8.0) / STEP) as usize;
    let latest = showcase.latest.iter().skip(showcase.latest.len().saturating_sub(room));
    for (place, &is_won) in (0_u8..).zip(latest) {
        let middle = row.left_center() + Vec2::X * STEP * (f32::from(place) + 0.5);
        let (colour, icon) =
            if is_won { (palette.good, "icon-check") } else { (palette.bad, "icon-close") };
        painter.circle_filled(middle, 10.0, ink(colour));
        cx.picture(painter, icon, middle, 15.0, ink(palette.panel));
    }
}

/// The 95 % interval of the win rate on a scale that closes in with it, beside the published record.
pub(super) fn interval(
    cx: &UiContext,
    painter: &Painter,
    place: Rect,
    tally: Tally,
    record: Option<f64>,
) {
    let (palette, rate, [low, high]) = (cx.palette(), tally.win_rate(), tally.ci95());
    let middle = record.unwrap_or(rate);
    let reach = (1.5 * (high - middle).max(middle - low)).max(0.015).sqrt() * 0.35;
    let seconds = if cx.preferences.animations { 0.3 } else { 0.0 };
    let x = |name: &str, value: f64| {
        let x = remap_clamp(
            (value - middle) as f32,
            -reach as f32..=reach as f32,
            place.x_range().shrink(8.0),
        );
        painter.ctx().animate_value_with_time(Id::new(("interval", name)), x, seconds)
    };
    let y = place.bottom() - 9.0;
    let track = Rect::from_x_y_ranges(place.x_range(), y - 7.0..=y + 7.0);
    let round = CornerRadius::same(cx.radius(7.0) as u8);
    painter.rect_filled(track, round, ink(palette.control));
    painter.rect_filled(
        track.with_min_x(x("low", low)).with_max_x(x("high", high)),
        round,
        ink(palette.panel.mix(palette.accent, 0.45)),
    );
    let words = place.with_max_y(track.top() - 4.0);
    let (left, right) = words.split_left_right_at_fraction(0.5);
    let text = phrase!(
        "showcase-between",
        low = format!("{:.1}", 100.0 * low),
        high = format!("{:.1}", 100.0 * high)
    );
    Type::plain(SMALL, ink(palette.accent)).write(
        painter,
        cx.say(text),
        left.with_max_x(left.right() - 10.0),
        Align2::LEFT_BOTTOM,
    );
    if let Some(record) = record {
        painter.vline(
            place.center().x,
            words.bottom() - 12.0..=track.bottom() + 2.0,
            Stroke::new(2.5, ink(palette.warning)),
        );
        let text = cx.say(phrase!("showcase-published", rate = format!("{:.2}", 100.0 * record)));
        Type::bold(SMALL, ink(palette.warning)).write(
            painter,
            text,
            right.with_min_x(right.left() + 7.0),
            Align2::LEFT_BOTTOM,
        );
    }
    painter.circle(
        pos2(x("rate", rate), y),
        8.0,
        ink(palette.accent),
        Stroke::new(2.0, ink(palette.panel)),
    );
}
