//! The player's settings, as a resource. Changes are saved as they are made.

use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowTheme};

use super::frame::GameSystems;
use crate::art::Theme;
use crate::store::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>()
        .add_systems(Update, follow_the_system.in_set(GameSystems::Setup));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Preferences {
    #[deref]
    pub settings: Settings,
    system_theme: Theme,
}

impl Preferences {
    pub fn theme(&self) -> Theme {
        self.theme.unwrap_or(self.system_theme)
    }
}

fn follow_the_system(mut events: MessageReader<WindowEvent>, mut preferences: ResMut<Preferences>) {
    for event in events.read() {
        if let WindowEvent::WindowThemeChanged(change) = event {
            preferences.system_theme = match change.theme {
                WindowTheme::Light => Theme::Light,
                WindowTheme::Dark => Theme::Dark,
            };
        }
    }
}
