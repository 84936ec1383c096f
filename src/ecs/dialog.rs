//! Which dialog is open. While one is, the board gets no input, and a game behind it is paused.

use bevy::prelude::*;

use super::board::game::{Clock, Game};
use super::board::start::{BoardStarted, start_board};
use super::frame::{AddCommand, GameSystems};
use super::input::bindings::{Bind, Binding, Group};
use super::input::shortcut::ctrl;
use super::input::viewport::Viewport;
use super::modes::mode::Mode;
use crate::session::Aid;
use crate::text::phrase;

pub(super) fn plugin(app: &mut App) {
    use KeyCode::*;
    let row = |id, group, name, dialog: Dialog| Binding::new(id, group, name, dialog);
    let is_outdated = in_state(Mode::Play).and_then(on_message::<BoardStarted>);
    app.init_state::<Dialog>()
        .add_command::<Dialog>()
        .bind([
            row("choose_board", Group::Game, phrase!("menu-choose-board"), Dialog::ChooseBoard)
                .key(ctrl('N'))
                .atop_menu("icon-board"),
            row("daily", Group::Game, phrase!("menu-daily"), Dialog::Daily)
                .key(F9)
                .atop_menu("icon-calendar"),
            row("learn", Group::Study, phrase!("menu-learn"), Dialog::Learn)
                .key(ctrl('L'))
                .atop_menu("icon-book")
                .leading(),
            row("history", Group::Study, phrase!("menu-history"), Dialog::History)
                .key(F4)
                .atop_menu("icon-figures")
                .leading(),
            row("menu", Group::Program, phrase!("menu"), Dialog::Menu).key(Escape).key(F10),
            row("settings", Group::Program, phrase!("menu-settings"), Dialog::Settings)
                .key(F5)
                .atop_menu("icon-sliders"),
            row("help", Group::Program, phrase!("menu-help"), Dialog::Help)
                .key(F1)
                .key('?')
                .atop_menu("icon-help"),
        ])
        .add_systems(PreUpdate, toggle.in_set(GameSystems::Commands))
        .add_systems(
            Update,
            (close.run_if(is_outdated.or_eager(state_changed::<Mode>)), cover_the_board)
                .in_set(GameSystems::Layout)
                .after(start_board),
        );
}

/// The dialog that is open. As a message it opens that dialog, or closes it if it is open.
#[derive(States, Message, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Dialog {
    #[default]
    None,
    Menu,
    ChooseBoard,
    Daily,
    /// Asks for the kind of file to save a replay as.
    Export,
    Help,
    History,
    Learn,
    /// Asks which of the names in imported games are the player's.
    Names,
    Settings,
    /// Says what this aid costs, and lets the player back out.
    AidWarning(Aid),
}

fn toggle(
    mut requests: MessageReader<Dialog>,
    mut next: ResMut<NextState<Dialog>>,
    open: Res<State<Dialog>>,
) {
    let toggled = |open, &asked| if asked == open { Dialog::None } else { asked };
    let wanted = requests.read().fold(**open, toggled);
    if wanted != **open {
        next.set(wanted);
    }
}

fn close(mut requests: MessageWriter<Dialog>, open: Res<State<Dialog>>) {
    requests.write_batch((**open != Dialog::None).then_some(Dialog::None));
}

/// Keeps input from the board while a dialog is open, and pauses the game. The menu and the warning
/// about a hint do not pause it, since they are small and their aids need the game to go on.
fn cover_the_board(
    mut has_paused: Local<bool>,
    mut started: MessageReader<BoardStarted>,
    mut viewport: ResMut<Viewport>,
    mut game: ResMut<Game>,
    (dialog, mode): (Res<State<Dialog>>, Res<State<Mode>>),
    clock: Res<Clock>,
) {
    viewport.under_dialog = **dialog != Dialog::None;
    *has_paused &= started.read().count() == 0;
    let is_small = matches!(**dialog, Dialog::None | Dialog::Menu | Dialog::AidWarning(Aid::Hint));
    let hides = **mode == Mode::Play && !is_small;
    if hides && game.is_in_progress() && !game.is_paused() || !hides && *has_paused {
        game.set_paused(hides, clock.0);
        *has_paused = hides;
    }
}
