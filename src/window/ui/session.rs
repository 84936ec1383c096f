//! The session beside the board: the clicks so far, today's totals and results, and the averages.

use bevy_egui::egui::{Label, Separator, Ui};

use super::context::{UiContext, seconds};
use crate::ecs::session_stats::{Day, SessionStats};
use crate::replay::Clicks;
use crate::store::{Average, Ending};
use crate::text::{Phrase, phrase};

/// The history has the earlier ones.
const LISTED: usize = 100;

pub(super) fn show(cx: &UiContext, ui: &mut Ui, stats: &SessionStats) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let count = |it: Clicks| format!("{} ({}+{}+{})", it.total(), it.left, it.right, it.double);
    cx.pair(ui, phrase!("figure-clicks"), &stats.clicks.map_or("-".to_owned(), count))
        .on_hover_text(cx.say(phrase!("figure-clicks-meaning")));
    let Some(Day { totals, career, games }) = &stats.day else { return };
    ui.add(Separator::default().spacing(11.0));
    cx.pair(ui, phrase!("session-won"), &format!("{} / {}", totals.won, totals.started));
    let played = totals.played_s as u64;
    let played = format!("{}:{:02}:{:02}", played / 3600, played / 60 % 60, played % 60);
    cx.pair(ui, phrase!("session-played"), &played);
    let time = |time_s: Option<f64>| time_s.map_or("-".to_owned(), |it| format!("{it:.3}"));
    cx.pair(ui, phrase!("session-best"), &time(totals.best().map(|win| win.time_s)));
    ui.add(Separator::default().spacing(11.0));
    ui.add(Label::new(cx.faint(phrase!("session-now-and-best"))).truncate());
    let both = |name: Phrase, ui: &mut Ui, [now, best]: [String; 2]| {
        cx.pair(ui, name, &format!("{now} / {best}"))
    };
    for rolling in &career.averages[..2] {
        let times = [rolling.now, rolling.best].map(|it| time(it.map(|it: Average| it.time_s)));
        both(phrase!("session-average", name = rolling.name()), ui, times)
            .on_hover_text(cx.say(phrase!("session-average-meaning", wins = rolling.of)));
    }
    let wins = [career.mastery_now, career.mastery];
    both(
        phrase!("session-mastery"),
        ui,
        wins.map(|it| it.map_or("-".to_owned(), |it| it.wins.to_string())),
    )
    .on_hover_text(cx.say(phrase!("session-mastery-meaning")));
    ui.add(Separator::default().spacing(11.0));
    for game in games.iter().take(LISTED) {
        let result = match game.ending() {
            Ending::Won => phrase!("session-win", bbbv = game.bbbv),
            _ => phrase!("session-loss", solved = game.bbbv_solved, bbbv = game.bbbv),
        };
        cx.pair(ui, result, &seconds(game.time_ms));
    }
}
