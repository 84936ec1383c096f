//! While the player's game is on: a hint or the status line under the board, and the pause.

use bevy::prelude::{App, IntoScheduleConfigs, Res, SystemCondition, in_state};
use bevy_egui::egui::{Align, Layout, Rect, RichText, Vec2, vec2};

use crate::deal::DealRules;
use crate::ecs::aids::chances::{ChanceMap, Chances};
use crate::ecs::daily::Dailies;
use crate::ecs::dialog::Dialog;
use crate::ecs::input::viewport::Zoom;
use crate::ecs::restart::SkippedLoss;
use crate::ecs::learning::Learning;
use crate::ecs::modes::learn::{Activity, Practise};
use crate::ecs::modes::mode::Mode;
use crate::ecs::modes::play::{PlayCommand, PlayersGames};
use crate::ecs::report::Standings;
use crate::ecs::{Autoplay, Game, Viewport};
use crate::session::Phase;
use crate::solver::percent;
use crate::text::{Phrase, phrase};
use crate::window::ui::button::Emphasis;
use crate::window::ui::context::{UiContext, duration, rectangle};
use crate::window::ui::explanation::card::{Card, heading};
use crate::window::ui::fonts::TITLE;
use crate::window::ui::pen::Pen;
use crate::window::ui::regions::{AddPanel, Panel};

pub(super) fn plugin(app: &mut App) {
    let is_on =
        |game: Res<Game>, autoplay: Res<Autoplay>| game.outcome().is_none() && !autoplay.active;
    let has_no_dialog = in_state(Dialog::None).or_else(in_state(Dialog::Menu));
    app.add_panel(
        Mode::Play,
        Panel::default(),
        (footer.run_if(is_on), draw_pause_overlay.run_if(has_no_dialog)),
    );
}

fn footer(
    mut cx: UiContext,
    mut card: Card,
    (game, games): (Res<Game>, Res<PlayersGames>),
    (chances, map): (Res<Chances>, Res<ChanceMap>),
    (standings, learning): (Res<Standings>, Res<Learning>),
    (viewport, dailies, skipped): (Res<Viewport>, Res<Dailies>, Res<SkippedLoss>),
) {
    if let Some(daily) = game.daily().filter(|_| game.phase() == Phase::Ready) {
        let (row, rest) = card.begin(&mut cx, Vec2::ZERO);
        heading(&cx, &row, phrase!("daily-title", date = daily.date.to_string()));
        let (first, second) = (phrase!("status-start-marked"), dailies.calendar.stake(daily));
        return card.plain(
            &mut cx,
            rest,
            phrase!("one-then-another", first = first, second = second),
        );
    }
    if !card.explanation.is_blank() && !game.is_paused() {
        return card.show(&mut cx, phrase!("status-thinking"));
    }
    if cx.notice.0 > 0.0 {
        return;
    }
    let is_newcomer = standings.boards.iter().all(|board| board.wins == 0);
    let advice = match game.phase() {
        Phase::Dealing(_) => Some(phrase!("status-dealing")),
        Phase::Ready if viewport.overflows() => cx.key_of(&Zoom::ToFit).map(|key| phrase!("status-roaming", key = key)),
        Phase::Ready if is_newcomer => Some(phrase!("status-first-steps", key = cx.key_of(&Dialog::Help).unwrap_or(phrase!("menu")))),
        _ => None,
    };
    let best = standings.of(&game).and_then(|board| board.best_ms);
    let facts = [
        skipped.0.map(|(ms, open)| phrase!("status-last-loss", time = duration(ms), open = open)),
        advice,
        rules_name(&game),
        best.map(|ms| phrase!("status-best", time = duration(ms))),
        game.luck
            .forgiven()
            .last()
            .filter(|guess| game.last_cell().is_some_and(|cell| guess.cells.contains(&cell)))
            .and_then(|guess| guess.acknowledgement()),
        (!game.is_ranked() && game.daily().is_none()).then(|| phrase!("unranked")),
        chances.wanted.then(|| chances_note(&map)),
    ];
    let line: Vec<_> = facts.into_iter().flatten().map(|fact| cx.say(fact)).collect();
    let ui = &mut cx.ui("status", card.regions.footer, Layout::top_down(Align::Center));
    ui.add_space(4.0);
    ui.label(RichText::new(line.join("   ·   ")).size(14.0).weak());
    if game.phase() == Phase::Ready && games.can_bring_back() {
        let (text, tip) = (phrase!("menu-bring-back"), phrase!("bring-back-tip"));
        cx.text_button(ui, text, Emphasis::Normal, tip, PlayCommand::BringBack);
    } else if game.phase() == Phase::Ready
        && standings.boards.is_empty()
        && learning.progress.next_lesson() == Some(0)
    {
        let (text, lesson) = (phrase!("learn-offer"), Practise::from(Activity::lesson(0)));
        cx.text_button(ui, text.clone(), Emphasis::Normal, text, lesson);
    }
}

/// The first click's rule means nothing on a board whose mines were given.
fn rules_name(game: &Game) -> Option<Phrase> {
    let rules = game.rules();
    let first_click = if game.is_ranked() { rules.first_click } else { Default::default() };
    (DealRules { first_click, ..rules } != DealRules::default()).then(|| rules.name())
}

fn chances_note(map: &ChanceMap) -> Phrase {
    match (map.is_estimated, map.untouched) {
        (true, _) => phrase!("status-chances-estimated"),
        (false, Some(chance)) => phrase!("status-chances-untouched", risk = percent(chance)),
        (false, None) => phrase!("status-chances"),
    }
}

/// The shader hides the cells. This says why, and offers to go on.
fn draw_pause_overlay(mut pen: Pen, game: Res<Game>) {
    if !game.is_paused() {
        return;
    }
    let board = rectangle(pen.viewport.board_rect().intersect(pen.viewport.area));
    let (cx, card) = (&mut pen.cx, Rect::from_center_size(board.center(), vec2(360.0, 140.0)));
    let ui = &mut cx.card("paused", card, Layout::top_down(Align::Center));
    ui.add_space(10.0);
    ui.label(cx.strong(cx.say(phrase!("paused")), TITLE));
    ui.label(cx.faint(phrase!("paused-detail")));
    ui.add_space(4.0);
    ui.columns_const(|[left, right]| {
        let new = cx.wide_button(left, phrase!("menu-restart"), Emphasis::Normal);
        cx.on_click(new, phrase!("menu-restart"), PlayCommand::Restart);
        let resume = cx.wide_button(right, phrase!("resume"), Emphasis::Primary);
        cx.on_click(resume, phrase!("resume"), PlayCommand::TogglePause);
    });
}
