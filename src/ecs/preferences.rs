//! The player's settings, as a resource. Changes are saved as they are made.

use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowTheme};

use super::frame::GameSystems;
use crate::art::{Palette, Theme};
use crate::store::{OwnThemes, Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>()
        .add_systems(Update, follow_the_system.in_set(GameSystems::Setup));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Preferences {
    #[deref]
    pub settings: Settings,
    system_theme: Theme,
    /// `None` until the files have been read.
    pub own_themes: Option<OwnThemes>,
}

impl Preferences {
    /// The colours of the chosen theme, or of the system's if that cannot be had.
    pub fn palette(&self) -> Palette {
        let none = OwnThemes::default();
        let own = self.own_themes.as_ref().unwrap_or(&none);
        let chosen = self.theme.as_ref().and_then(|choice| own.palette(choice).ok());
        chosen.unwrap_or(*self.system_theme.palette())
    }

    pub fn marks_overflagged(&self) -> bool {
        self.mark_overflagged.unwrap_or(!self.palette().is_classic())
    }
}

pub(super) fn follow_the_system(
    mut events: MessageReader<WindowEvent>,
    mut preferences: ResMut<Preferences>,
) {
    for event in events.read() {
        if let WindowEvent::WindowThemeChanged(change) = event {
            preferences.system_theme = match change.theme {
                WindowTheme::Light => Theme::Light,
                WindowTheme::Dark => Theme::Dark,
            };
        }
    }
}
