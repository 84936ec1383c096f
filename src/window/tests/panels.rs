//! Every panel and dialog, clicked through in both languages, in the smallest window and a usual one.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

use super::screen::Screen;
use crate::art::Theme;
use crate::deal::{Level, Luck};
use crate::ecs::aids::explanation::Explanation;
use crate::ecs::dialog::Dialog;
use crate::ecs::input::bindings::{Binding, Bindings};
use crate::ecs::input::shortcut::{Platform, ctrl};
use crate::ecs::menu::{MenuAction, MenuPage};
use crate::ecs::modes::analysis::Editor;
use crate::ecs::modes::mode::Mode;
use crate::ecs::modes::play::PlayCommand;
use crate::ecs::modes::replay::{Viewer, Watch};
use crate::ecs::notice::Notices;
use crate::ecs::preferences::Preferences;
use crate::ecs::series::AVERAGED;
use crate::ecs::tests::app::ONE_TWO_ONE;
use crate::ecs::tests::random::monkey;
use crate::ecs::{Autoplay, Viewport};
use crate::game::{Outcome, Side, Spec};
use crate::session::{Aid, Phase};
use crate::solver::Strategy;
use crate::text::{Language, phrase};

pub(super) fn on_each_screen(test: impl Fn(&mut Screen)) {
    for (language, size) in Language::ALL
        .into_iter()
        .zip([(640, 480), (960, 700)])
        .chain([(Language::Chinese, (640, 480))])
    {
        test(&mut Screen::new(language, size));
    }
}

#[test]
fn the_menu_lists_what_can_be_done_and_does_it() {
    on_each_screen(|screen| {
        screen.click(phrase!("menu")).sees(phrase!("menu-restart"));
        assert!(screen.find(phrase!("leave")).is_none());
        assert!(screen.click(phrase!("menu-aids")).find(Aid::Undo.name()).is_none());
        screen.click(Aid::Analysis.name());
        assert_eq!((screen.mode(), screen.dialog()), (Mode::Analysis, Dialog::None));
        screen.press(KeyCode::Escape);
        screen.click(phrase!("menu-choose-board"));
        assert_eq!(screen.dialog(), Dialog::ChooseBoard);
        assert_eq!(screen.press(KeyCode::Escape).frames(3).dialog(), Dialog::None);
    });
}

#[test]
fn the_menu_warns_of_aids_only_while_there_is_a_ranking_to_lose() {
    on_each_screen(|screen| {
        screen.press('3').open(8, 15);
        screen.click(phrase!("menu")).click(phrase!("menu-aids")).sees(phrase!("menu-aids-unrank"));
        screen.click(Aid::Hint.name()).settle();
        screen.click(phrase!("aid-warning-accept")).settle();
        screen.click(phrase!("menu")).click(phrase!("menu-aids")).sees(Aid::Hint.name());
        assert!(screen.find(phrase!("menu-aids-unrank")).is_none());
        screen.click(phrase!("menu-aids")).sees(phrase!("menu-daily"));
    });
}

#[test]
fn a_text_and_the_button_beside_it_share_their_middle() {
    on_each_screen(|screen| {
        screen.press(KeyCode::F1);
        let [text, button] = [phrase!("rule-goal"), phrase!("rule-lessons")]
            .map(|phrase| screen.sees(phrase).center().y);
        assert!((text - button).abs() < 2.0, "{text} and {button}");
    });
}

#[test]
fn the_help_has_every_shortcut() {
    for language in Language::ALL {
        let mut screen = Screen::new(language, (1000, 1400));
        screen.press(KeyCode::F1);
        let listed = screen
            .get::<Bindings>()
            .iter()
            .filter(|row| !row.keys.is_empty() && row.group.title().is_some());
        for name in listed.map(|row| row.name.clone()).collect::<Vec<_>>() {
            screen.sees(name);
        }
        assert_eq!(screen.click(phrase!("close")).dialog(), Dialog::None);
    }
}

#[test]
fn a_board_is_chosen_by_its_size_and_its_luck_with_the_rest_folded_away() {
    on_each_screen(|screen| {
        screen.click(phrase!("menu-choose-board")).sees(phrase!("choose-classic-meaning"));
        assert!(screen.find(phrase!("choose-width")).is_none());
        screen
            .click(Level::Expert.name())
            .click(phrase!("choose-fair"))
            .click(phrase!("choose-more"));
        screen.sees(phrase!("choose-width"));
        screen.click(phrase!("choose-start"));
        assert_eq!(
            (screen.game().spec(), screen.game().rules().luck, screen.dialog()),
            (Spec::EXPERT, Luck::Fair, Dialog::None)
        );
    });
}

#[test]
fn settings_take_effect_at_once() {
    on_each_screen(|screen| {
        screen.press(KeyCode::F5);
        screen.click(phrase!("theme-classic")).click(phrase!("settings-fade"));
        let settings = screen.get::<Preferences>();
        assert!(settings.theme == Some(Theme::Classic.into()) && settings.fade_finished);
    });
}

#[test]
fn a_replay_is_saved_as_the_chosen_kind_with_its_ending_and_replaces_nothing_unasked() {
    on_each_screen(|screen| {
        let (typed, saved) =
            (screen.folder.path().join("game"), screen.folder.path().join("game.gif"));
        *screen.desktop.chosen.lock().unwrap() = Some(typed);
        screen.lay(&["..*"]).open(0, 0).settle().press(ctrl('S'));
        screen.click(phrase!("file-kind-gif")).settle();
        assert!(std::fs::read(&saved).unwrap().starts_with(b"GIF89a"));
        std::fs::write(&saved, "mine").unwrap();
        screen.press(ctrl('S'));
        screen.click(phrase!("file-kind-gif")).settle();
        assert_eq!(std::fs::read(&saved).unwrap(), b"mine");
    });
}

#[test]
fn the_help_names_the_keys_of_a_mac() {
    let mut screen = Screen::new(Language::English, (1000, 1400));
    screen.insert_resource(Platform::Mac);
    screen.press(KeyCode::F1);
    screen.sees(phrase!("guide-right-mac"));
    screen.sees(ctrl(KeyCode::ArrowUp).label(Platform::Mac));
    assert_eq!(
        [ctrl('Z'), ctrl('H')].map(|key| key.label(Platform::Mac).say(default())),
        ["Cmd+Z", "Ctrl+H"]
    );
}

#[test]
fn the_warning_about_aids_has_a_way_back_and_a_way_on_and_comes_once() {
    on_each_screen(|screen| {
        screen.press('3').open(8, 15).press(KeyCode::F7);
        screen.click(phrase!("aid-warning-back"));
        assert!(screen.game().is_ranked() && !screen.game().is_paused());
        screen.press(KeyCode::F7);
        assert_eq!(screen.click(phrase!("aid-warning-accept")).mode(), Mode::Analysis);
        assert!(!screen.click(phrase!("leave")).game().is_ranked());
        assert_eq!(screen.press('3').open(8, 15).press(KeyCode::F7).mode(), Mode::Analysis);
    });
}

#[test]
fn a_game_is_paused_replaced_by_the_face_and_brought_back() {
    on_each_screen(|screen| {
        let rows = screen.press('3').open(8, 15).rows();
        screen.click(phrase!("pause")).sees(phrase!("paused-detail"));
        assert!(!screen.click(phrase!("resume")).game().is_paused());
        assert_eq!(screen.click(phrase!("menu-restart")).game().phase(), Phase::Ready);
        assert_eq!(screen.click(phrase!("menu-bring-back")).rows(), rows);
    });
}

#[test]
fn a_hint_is_paged_through_and_autoplay_is_taken_over() {
    on_each_screen(|screen| {
        screen.lay(&ONE_TWO_ONE).open(0, 0);
        screen.click(phrase!("hint-tip")).settle();
        screen.sees(phrase!("hint-where"));
        screen
            .click(phrase!("page-next"))
            .click(phrase!("page-next"))
            .click(phrase!("page-previous"));
        assert_eq!(screen.get::<Explanation>().place().0, 2);
        screen.press(ctrl('G')).press('P');
        assert!(!screen.click(phrase!("autoplay-stop")).get::<Autoplay>().active);
    });
}

#[test]
fn the_verdict_on_a_loss_is_whole_and_leads_to_the_review_and_back_into_the_game() {
    on_each_screen(|screen| {
        screen.lay(&ONE_TWO_ONE).open(0, 0).frames(9).open(2, 1).settle();
        let (verdict, world) = (screen.sees(phrase!("verdict-mine")), screen.world_mut());
        let window =
            Rect::from_corners(Vec2::ZERO, world.query::<&Window>().single(world).unwrap().size());
        assert!(
            window.union(verdict) == window && verdict.min.y >= screen.get::<Viewport>().area.max.y
        );
        screen.click(phrase!("menu-figures")).sees(phrase!("menu-export"));
        screen.click(phrase!("figures-hide")).click(phrase!("menu-review")).settle();
        screen.click(phrase!("faster")).click(phrase!("step"));
        assert_eq!(
            (screen.get::<Viewer>().playback.speed, screen.game().outcome()),
            (2.0, Some(Outcome::Lost))
        );
        screen.click(phrase!("try-from-here"));
        assert_eq!((screen.mode(), screen.game().phase()), (Mode::Play, Phase::Playing));
    });
}

#[test]
fn a_first_win_has_a_plain_card_and_the_history_lists_it() {
    on_each_screen(|screen| {
        screen.press(KeyCode::F4);
        screen.sees(phrase!("history-empty"));
        screen.lay(&[".*"]).frames(2).open(0, 0).settle();
        screen.sees(phrase!("result-clicks", clicks = 1));
        screen.press(KeyCode::F4).settle();
        screen.click(phrase!("history-delete")).settle();
        screen.click(phrase!("history-undo-delete")).settle();
        screen.click(phrase!("history-won")).settle();
        assert_eq!(screen.mode(), Mode::Replay);
    });
}

#[test]
fn after_an_import_a_name_can_be_claimed() {
    on_each_screen(|screen| {
        screen.import_a_win_by("Bob");
        screen.sees(phrase!("names-title"));
        screen.click(phrase!("names-name", name = "Bob")).settle();
        assert_eq!(screen.click(phrase!("names-done")).totals(), (1, 1));
    });
}

#[test]
fn the_calendar_starts_todays_board() {
    on_each_screen(|screen| {
        screen.press(KeyCode::F9);
        screen.click(phrase!("daily-play-today")).settle();
        screen.sees(phrase!("status-start-marked"));
        assert!(screen.game().daily().is_some() && screen.dialog() == Dialog::None);
    });
}

#[test]
fn the_showcase_is_steered_from_its_panel() {
    for language in Language::ALL {
        let mut screen = Screen::new(language, (960, 700));
        screen.press(KeyCode::F8);
        screen.click(phrase!("showcase-options"));
        screen
            .click(phrase!("showcase-safest"))
            .click(phrase!("showcase-options"))
            .click(phrase!("pause"));
        let autoplay = screen.get::<Autoplay>();
        assert!(autoplay.strategy == Strategy::Safest && autoplay.held);
        assert_eq!(screen.click(phrase!("leave")).mode(), Mode::Play);
    }
}

#[test]
fn a_pasted_position_is_analysed_and_its_edges_are_switched() {
    for language in Language::ALL {
        let mut screen = Screen::new(language, (960, 700));
        screen.set_clipboard("3x2/1\n1..\n1..\n").press(ctrl('V')).settle();
        screen.sees(phrase!("analysis-safe"));
        assert!(screen.click(Side::Left.name()).get::<Editor>().open_edges.contains(Side::Left));
        assert_eq!(screen.click(phrase!("analysis-clear")).rows(), ["...", "..."]);
    }
}

#[test]
fn a_notice_covers_no_cell_and_goes_at_a_click() {
    on_each_screen(|screen| {
        screen.press('3').press(ctrl('V')).settle();
        let notice = screen.sees(phrase!("paste-empty"));
        assert!(notice.intersect(screen.get::<Viewport>().area).is_empty());
        assert_eq!(screen.click(phrase!("paste-empty")).get::<Notices>().shown(), None);
    });
}

#[test]
fn the_menu_starts_with_nine_rows_at_most_and_has_every_command_one_level_down() {
    let mut screen = Screen::new(Language::English, (640, 480));
    screen.lay(&ONE_TWO_ONE).open(0, 0).open(2, 1).settle();
    for key in [KeyCode::F6, KeyCode::F7, KeyCode::F8] {
        let world = screen.press(key).settle().world();
        let [top, aids, more] =
            [MenuPage::Top, MenuPage::Aids, MenuPage::More].map(|page| page.rows(world));
        let is_listed =
            |binding: &&Binding| binding.in_menu.is_some() && (binding.is_offered)(world);
        let offered = world.resource::<Bindings>().iter().filter(is_listed).count();
        let sent = [&top, &aids, &more]
            .into_iter()
            .flatten()
            .filter(|row| matches!(row.action, MenuAction::Send(_)));
        assert!(top.len() <= 9 && sent.count() == offered, "{key:?}: {}", top.len());
    }
}

#[test]
fn no_input_crashes_the_interface() {
    let trips = Language::ALL
        .map(|language| monkey(&mut Screen::new(language, (800, 600)), language as u64 + 100, 700));
    assert!(trips.iter().sum::<usize>() > 0);
}

#[test]
fn the_board_stays_put_in_mid_game_and_a_replay_shows_all_of_its_own() {
    let mut screen = Screen::new(Language::English, (960, 700));
    screen.world_mut().resource_mut::<Preferences>().cell_size = Some(30);
    let place = screen.press('3').open(8, 15).middle_of(0, 0);
    assert_eq!(screen.press(KeyCode::F6).frames(3).middle_of(0, 0), place);
    let replay = screen.replay();
    let viewport = screen.send(Watch::from(replay)).frames(3).get::<Viewport>();
    assert_eq!(viewport.area.union(viewport.board_rect()), viewport.area);
    screen.click(phrase!("figures-pace")).settle();
    screen.sees(phrase!("pace-hesitations"));
}

#[test]
fn a_long_time_has_minutes_and_the_plots_have_a_legend() {
    on_each_screen(|screen| {
        screen.send(PlayCommand::Deal("3x3/8".parse().unwrap(), default())).open(1, 1).settle();
        screen.press(KeyCode::F4).settle();
        if screen.find(phrase!("history-plots")).is_some() {
            screen.click(phrase!("history-plots"));
        }
        screen.sees(phrase!("history-legend", wins = AVERAGED));
        screen.lay(&[".*."]).frames(2).open(0, 0);
        screen.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(166_883)));
        screen.open(0, 2);
        screen.sees(phrase!("time-minutes", time = "2:46.883"));
    });
}

#[test]
fn enter_presses_the_main_button_but_not_with_the_stroke_that_brings_it_up() {
    on_each_screen(|screen| {
        let place = screen.lay(&["..*"]).frames(2).middle_of(0, 0);
        screen.point_at(place).press(KeyCode::Enter).settle();
        assert_eq!(screen.game().outcome(), Some(Outcome::Won));
        assert_eq!(screen.press(KeyCode::Enter).frames(2).game().phase(), Phase::Ready);
        screen.press(KeyCode::F9).frames(3).press(KeyCode::Enter).settle();
        assert!(screen.game().daily().is_some());
        screen.press(ctrl('N')).frames(3).press(KeyCode::Enter).settle();
        assert!(screen.game().daily().is_none() && screen.dialog() == Dialog::None);
    });
}

#[test]
fn a_key_is_chosen_in_the_settings_and_the_help_shows_it() {
    let mut screen = Screen::new(Language::English, (1000, 1400));
    screen.press(KeyCode::F5);
    screen.click(phrase!("settings-keys")).click(phrase!("keys-add", name = phrase!("guide-flag")));
    screen.press('C');
    screen.sees(phrase!("keys-clash", key = "C", name = phrase!("guide-chord")));
    screen.click(phrase!("keys-take")).press(KeyCode::F1);
    screen.sees(phrase!("say-list", first = "C", second = "F"));
}
