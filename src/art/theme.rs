//! The built-in themes, and the player's own.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, de};
use toml::Table;

use super::palette::Palette;
use crate::text::{Phrase, Problem, phrase, problem};

/// A built-in theme, from `assets/themes`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    Light,
    Dark,
    Classic,
    Contrast,
}

/// The version of the theme file's format.
const VERSION: i64 = 1;

impl Theme {
    pub const ALL: [Self; 4] = [Self::Light, Self::Dark, Self::Classic, Self::Contrast];

    pub fn palette(self) -> &'static Palette {
        static PALETTES: LazyLock<[Palette; 4]> = LazyLock::new(|| {
            [
                include_str!("../../assets/themes/light.toml"),
                include_str!("../../assets/themes/dark.toml"),
                include_str!("../../assets/themes/classic.toml"),
                include_str!("../../assets/themes/contrast.toml"),
            ]
            .map(|source| toml::from_str(source).expect("the embedded themes are valid"))
        });
        &PALETTES[self as usize]
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Light => phrase!("theme-light"),
            Self::Dark => phrase!("theme-dark"),
            Self::Classic => phrase!("theme-classic"),
            Self::Contrast => phrase!("theme-contrast"),
        }
    }

    /// Reads a player's theme file: the built-in theme that `base` names, with some keys changed.
    pub fn read(text: &str) -> Result<Palette, Problem> {
        let mut changes: Table = text.parse().map_err(|error: toml::de::Error| {
            let before = &text[..error.span().map_or(0, |span| span.start)];
            problem!("theme-syntax", line = before.split('\n').count())
        })?;
        if changes.remove("version").is_some_and(|version| version != VERSION.into()) {
            return Err(problem!("theme-version", version = VERSION));
        }
        let base = changes.remove("base").map_or(Ok(Self::default()), toml::Value::try_into);
        base.map_err(|_| problem!("theme-bad-base"))?.palette().changed(changes)
    }
}

/// The theme that the settings name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum ThemeChoice {
    BuiltIn(Theme),
    /// One of the player's own, by the name of its file.
    #[serde(deserialize_with = "file_name")]
    File(String),
}

impl ThemeChoice {
    /// The theme in a file of this name, if it is a theme's name.
    pub fn file(name: &str) -> Option<Self> {
        is_theme_file(name).then(|| Self::File(name.to_owned()))
    }
}

impl From<Theme> for ThemeChoice {
    fn from(theme: Theme) -> Self {
        Self::BuiltIn(theme)
    }
}

/// A name that starts with a dot is an editor's or the system's own file.
fn is_theme_file(name: &str) -> bool {
    name.to_lowercase().ends_with(".toml") && !name.starts_with('.')
}

fn file_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let name = Some(String::deserialize(deserializer)?).filter(|name| is_theme_file(name));
    name.ok_or_else(|| de::Error::custom("not a theme file"))
}
