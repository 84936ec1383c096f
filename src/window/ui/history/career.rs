//! The career on one kind of board. Each figure is a button that leads to its replay.

use bevy_egui::egui::{ScrollArea, Ui};
use jiff::tz::TimeZone;

use crate::ecs::history::{HistoryCommand, Listing};
use crate::store::Win;
use crate::text::{Phrase, phrase};
use crate::window::ui::button::Emphasis;
use crate::window::ui::context::UiContext;

pub(super) fn show(cx: &mut UiContext, ui: &mut Ui, listing: &Listing, height: f32) {
    let career = &listing.career;
    let time = |time_s: f64| format!("{time_s:.3}");
    let chip =
        |name: String, value: String, id| (phrase!("career-chip", name = name, value = value), id);
    let by_bbbv = |wins: &[Win]| -> Vec<_> {
        wins.iter().map(|win| chip(win.bbbv.to_string(), time(win.time_s), win.id)).collect()
    };
    let averages = career.averages.iter().filter_map(|rolling| {
        rolling.best.map(|best| chip(rolling.name(), time(best.time_s), best.last_id))
    });
    let mastery = career
        .mastery
        .map(|best| chip(cx.say(phrase!("session-mastery")), best.wins.to_string(), best.last_id));
    let under = career.under.iter().map(|under| {
        (phrase!("stats-under", time = under.time_s, wins = under.wins), under.first_id)
    });
    let steps = career.progression.iter().rev().map(|win| {
        chip(win.started.to_zoned(TimeZone::system()).date().to_string(), time(win.time_s), win.id)
    });
    let sums = listing.sums.iter().map(|sum| {
        let bests = sum.bests.map(|(spec, win)| chip(spec.to_string(), time(win.time_s), win.id));
        (phrase!("career-sum-title", sum = time(sum.time_s())), bests.to_vec())
    });
    let mut sections: Vec<(Phrase, Vec<(Phrase, i64)>)> = vec![
        (phrase!("career-averages"), averages.chain(mastery).collect()),
        (phrase!("career-under"), under.collect()),
    ];
    sections.extend(sums.chain([
        (phrase!("career-steps"), steps.collect()),
        (phrase!("career-by-bbbv"), by_bbbv(&career.by_bbbv)),
        (phrase!("career-by-bbbv-no-flags"), by_bbbv(&career.by_bbbv_no_flags)),
    ]));
    sections.retain(|section| !section.1.is_empty());
    let area =
        ScrollArea::vertical().id_salt("career").max_height(height).min_scrolled_height(height);
    area.auto_shrink(false).show(ui, |ui| {
        if sections.is_empty() {
            ui.label(cx.faint(phrase!("stats-no-games")));
        }
        for (title, figures) in sections {
            cx.section(ui, title);
            ui.horizontal_wrapped(|ui| {
                for (text, id) in figures {
                    let tip = phrase!("history-watch", result = text.clone());
                    cx.text_button(ui, text, Emphasis::Normal, tip, HistoryCommand::Watch(id));
                }
            });
        }
    });
}
