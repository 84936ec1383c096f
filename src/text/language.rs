//! The languages that the program speaks.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
}

/// The index of the user's language in [`Language::ALL`].
static USERS: AtomicUsize = AtomicUsize::new(0);

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// The language that this process speaks to its user, and English until one is adopted.
    pub fn of_user() -> Self {
        Self::ALL[USERS.load(Ordering::Relaxed)]
    }

    /// Makes this the language [of the user](Self::of_user).
    pub fn adopt(self) {
        USERS.store(self as usize, Ordering::Relaxed);
    }

    #[cfg(feature = "cli")]
    pub fn of_system() -> Self {
        sys_locale::get_locale().and_then(|locale| Self::named(&locale)).unwrap_or_default()
    }

    /// The language of a tag such as `zh-CN`, of a locale such as `en_GB.UTF-8`, or of its own name.
    pub fn named(name: &str) -> Option<Self> {
        match name.trim().to_lowercase().split(['-', '_', '.']).next()? {
            "en" | "english" => Some(Self::English),
            "zh" | "chinese" | "中文" | "简体中文" => Some(Self::Chinese),
            _ => None,
        }
    }
}
