//! The system's file dialogs and its clipboard.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use arboard::Clipboard;
use bevy::prelude::*;

use super::ui::UiLanguage;
use crate::ecs::files::{Desktop, Pasted, SystemDesktop};
use crate::text::{Language, Problem, phrase, problem};

pub(super) fn plugin(app: &mut App) {
    let clipboard = Arc::<Mutex<_>>::default();
    let follow_language = move |mut commands: Commands, language: Res<UiLanguage>| {
        let desktop = Native { language: language.current, clipboard: clipboard.clone() };
        commands.insert_resource(SystemDesktop(Arc::new(desktop)));
    };
    app.add_systems(First, follow_language.run_if(resource_changed::<UiLanguage>));
}

struct Native {
    language: Language,
    /// On X11, what was copied lasts only for as long as this does.
    clipboard: Arc<Mutex<Option<Clipboard>>>,
}

impl Native {
    fn with_clipboard<T>(&self, work: impl FnOnce(&mut Clipboard) -> Option<T>) -> Option<T> {
        let mut clipboard = self.clipboard.lock().ok()?;
        *clipboard = clipboard.take().or_else(|| Clipboard::new().ok());
        work(clipboard.as_mut()?)
    }
}

impl Desktop for Native {
    fn choose_file(&self) -> Option<PathBuf> {
        rfd::FileDialog::new().set_title(phrase!("open-title").say(self.language)).pick_file()
    }

    fn choose_replays(&self) -> Vec<PathBuf> {
        let dialog = rfd::FileDialog::new().set_title(phrase!("menu-import").say(self.language));
        dialog.pick_files().unwrap_or_default()
    }

    fn choose_replay_name(&self) -> Option<PathBuf> {
        rfd::FileDialog::new()
            .set_title(phrase!("menu-export").say(self.language))
            .set_file_name("minesweeper.evf")
            .add_filter(phrase!("file-kind-evf").say(self.language), &["evf"])
            .add_filter(phrase!("file-kind-gif").say(self.language), &["gif"])
            .add_filter(phrase!("file-kind-mbf").say(self.language), &["mbf"])
            .save_file()
    }

    fn paste(&self) -> Option<Pasted> {
        self.with_clipboard(|clipboard| {
            let file = clipboard.get().file_list().ok().and_then(|files| files.into_iter().next());
            file.map(Pasted::File)
                .or_else(|| picture(clipboard).map(Pasted::Picture))
                .or_else(|| clipboard.get_text().ok().map(Pasted::Text))
        })
    }

    fn copy(&self, text: String) -> Result<(), Problem> {
        let copied = self.with_clipboard(|clipboard| clipboard.set_text(text).ok());
        copied.ok_or_else(|| problem!("copy-failed"))
    }
}

fn picture(clipboard: &mut Clipboard) -> Option<image::RgbImage> {
    let shot = clipboard.get_image().ok()?;
    let image =
        image::RgbaImage::from_raw(shot.width as u32, shot.height as u32, shot.bytes.into())?;
    Some(image::DynamicImage::from(image).into_rgb8())
}
