//! The card under the board when the player's game is over.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Layout, RichText, Ui};

use super::context::{UiContext, duration, ink};
use super::explanation::card::Card;
use super::regions::UiSystems;
use super::widgets::Emphasis;
use crate::daily;
use crate::ecs::aids::aid::UseAid;
use crate::ecs::daily::{Dailies, DailyCommand};
use crate::ecs::modes::mode::Mode;
use crate::ecs::modes::play::PlayCommand;
use crate::ecs::modes::replay::ReviewGame;
use crate::ecs::report::{FiguresShown, Report, ToggleFigures};
use crate::ecs::{Clock, Game};
use crate::game::Outcome;
use crate::session::Aid;
use crate::store::Category;
use crate::text::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Mode::Play)).in_set(UiSystems::Bars),
    );
}

/// Until a player has won this often on a board, the card uses no jargon.
const WINS_OF_A_NEWCOMER: u32 = 3;

fn show(
    mut cx: UiContext,
    mut card: Card,
    (game, clock): (Res<Game>, Res<Clock>),
    (report, figures): (Res<Report>, Res<FiguresShown>),
    dailies: Res<Dailies>,
) {
    let Some(outcome) = game.outcome() else { return };
    let (mut row, rest) = card.begin(&mut cx, 0.0);
    let ui = &mut row;
    cx.text_button(
        ui,
        phrase!("play-again"),
        Emphasis::Primary,
        phrase!("menu-restart"),
        PlayCommand::Restart,
    );
    cx.text_button(ui, phrase!("review"), Emphasis::Normal, phrase!("menu-review"), ReviewGame);
    let emphasis = if figures.now { Emphasis::Chosen } else { Emphasis::Normal };
    cx.icon_button(ui, "icon-figures", emphasis, phrase!("menu-figures"), ToggleFigures);
    if game.can_undo() {
        cx.icon_button(ui, "icon-undo", Emphasis::Normal, phrase!("undo-tip"), UseAid(Aid::Undo));
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 8.0;
        headline(&cx, ui, outcome, &game, game.time_ms(&clock), &report);
    });
    let ui = &mut cx.ui("suggestions", rest, Layout::right_to_left(Align::Center));
    ui.spacing_mut().item_spacing.x = 4.0;
    for suggestion in report.suggestions(&game) {
        let command = PlayCommand::Deal(suggestion.spec, suggestion.rules);
        cx.text_button(ui, suggestion.name, Emphasis::Normal, suggestion.meaning, command);
    }
    if let Some(daily) = game.daily() {
        let share = DailyCommand::Share(daily.date, cx.language.current);
        cx.text_button(
            ui,
            phrase!("daily-copy"),
            Emphasis::Normal,
            phrase!("daily-copy-tip"),
            share,
        );
    }
    let rest = rest.with_max_x(ui.available_rect_before_wrap().right());
    let luck = report.luck().map(|luck| luck.spent).filter(|spent| spent.guesses > 0);
    let streak = game.daily().map(|_| dailies.calendar.summary(daily::today()));
    let more = luck.map(|spent| spent.phrase()).into_iter().chain(streak);
    let pace = pace(&report).filter(|_| outcome == Outcome::Won).map(|pace| more.fold(pace, join));
    card.below(&mut cx, rest, pace.unwrap_or(phrase!("status-thinking")), true);
}

fn headline(
    cx: &UiContext,
    ui: &mut Ui,
    outcome: Outcome,
    game: &Game,
    time_ms: u32,
    report: &Report,
) {
    let palette = cx.palette();
    let (title, colour) = match outcome {
        Outcome::Won => (phrase!("result-won"), palette.good),
        Outcome::Lost => (phrase!("result-lost"), palette.bad),
    };
    ui.label(cx.strong(cx.say(title), 18.0).color(ink(colour)));
    ui.label(RichText::new(cx.say(duration(time_ms))).size(18.0));
    if report.saved.value.is_some_and(|saved| saved.new_record) {
        cx.badge(ui, phrase!("result-record"), ink(palette.warning));
    } else if !game.is_ranked() {
        cx.badge(ui, phrase!("unranked"), ink(palette.faint))
            .on_hover_text(cx.say(phrase!("unranked-tip")));
    }
}

fn pace(report: &Report) -> Option<Phrase> {
    let (figures, saved) = (report.figures.value.as_ref()?, report.saved.value);
    let clicks = figures.clicks.total();
    let speed = figures.bbbv_per_second().map_or("-".to_owned(), |speed| format!("{speed:.2}"));
    let pace = match saved.is_none_or(|saved| saved.summary.wins <= WINS_OF_A_NEWCOMER) {
        true => phrase!("result-clicks", clicks = clicks),
        false => phrase!("result-pace", bbbv = figures.bbbv, speed = speed, clicks = clicks),
    };
    let Some(saved) = saved else { return Some(pace) };
    let before =
        saved.previous.get(Category::Time).map(|best| (best.value * 1000.0).round() as u32);
    let time = match (saved.new_record, before, saved.best_ms) {
        (true, Some(before), Some(now)) => {
            Some(phrase!("result-improved", time = duration(before.saturating_sub(now))))
        }
        (false, _, Some(best)) => Some(phrase!("status-best", time = duration(best))),
        _ => None,
    };
    let is_news = |best: &Category| !saved.new_record || !best.is_time();
    let others =
        saved.new_bests().filter(is_news).filter(|_| saved.summary.wins > WINS_OF_A_NEWCOMER);
    let others = others.map(|best| phrase!("result-new-best", category = best.name()));
    Some(time.into_iter().chain(others).fold(pace, join))
}

fn join(first: Phrase, second: Phrase) -> Phrase {
    phrase!("one-beside-another", first = first, second = second)
}
