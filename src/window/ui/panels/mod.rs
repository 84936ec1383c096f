//! What each mode shows besides the board. Each has a file, and a line here.

mod analysis;
mod duel;
mod learn;
mod play;
mod race;
mod replay;
mod screenshot;
mod showcase;

use bevy::prelude::App;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        play::plugin,
        showcase::plugin,
        replay::plugin,
        analysis::plugin,
        screenshot::plugin,
        learn::plugin,
        race::plugin,
        duel::plugin,
    ));
}
