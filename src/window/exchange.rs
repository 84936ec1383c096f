//! Files and the clipboard: what comes in is told apart by its content, and goes where it belongs.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::analysis::Editor;
use super::report::{Report, Watch};
use super::ui::Speech;
use crate::ecs::{Command, Game, GameSystems, Job, Looks, NewGame, Noticed, Preferences, Waker};
use crate::game::{FirstClick, Grid, Layout, Spec, Tile, View};
use crate::replay::{self, Replay};
use crate::text::{Phrase, Problem, phrase, problem};
use crate::{bot, notation};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Errand>().add_systems(
        Update,
        ((fetch, export, copy), receive).chain().before(GameSystems::Commands),
    );
}

enum Arrival {
    Replay(Box<Replay>),
    Layout(Layout),
    /// With a word to the player if its mine total is only a guess.
    Position(View, Option<Phrase>),
    Word(Phrase),
    Nothing,
}

#[derive(Resource, Default)]
struct Errand(Option<Job<Result<Arrival, Problem>>>);

fn fetch(
    mut errand: ResMut<Errand>,
    mut requests: MessageReader<Command>,
    mut drops: MessageReader<FileDragAndDrop>,
    speech: Res<Speech>,
    waker: Res<Waker>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            errand.0 = Some(waker.spawn(move || read(&path_buf)));
        }
    }
    for command in requests.read() {
        let title = phrase!("open-title").say(speech.language);
        let choose = || rfd::FileDialog::new().set_title(title).pick_file();
        match command {
            Command::Paste => errand.0 = Some(waker.spawn(paste)),
            Command::Open => {
                errand.0 =
                    Some(waker.spawn(|| choose().map_or(Ok(Arrival::Nothing), |path| read(&path))))
            }
            _ => {}
        }
    }
}

fn read(path: &Path) -> Result<Arrival, Problem> {
    recognise(&notation::read_file(Some(path))?)
        .map_err(|problem| notation::in_file(Some(path), problem))
}

fn paste() -> Result<Arrival, Problem> {
    let empty = || problem!("paste-empty");
    let mut clipboard = arboard::Clipboard::new().map_err(|_| empty())?;
    if let Ok(shot) = clipboard.get_image() {
        let image = image::RgbaImage::from_raw(
            shot.width as u32,
            shot.height as u32,
            shot.bytes.into_owned(),
        );
        let mut file = Cursor::new(Vec::new());
        image
            .ok_or_else(empty)?
            .write_to(&mut file, image::ImageFormat::Png)
            .map_err(|_| empty())?;
        return recognise(file.get_ref());
    }
    match clipboard.get().file_list().ok().and_then(|files| files.into_iter().next()) {
        Some(path) => read(&path),
        None => recognise(clipboard.get_text().map_err(|_| empty())?.as_bytes()),
    }
}

fn recognise(bytes: &[u8]) -> Result<Arrival, Problem> {
    if bot::is_image(bytes) {
        let (grid, tiles) = bot::read_tiles(bytes)?;
        return without_total(grid, tiles);
    }
    let not_a_replay = match replay::read(bytes) {
        Ok(replay) if replay.recording.inputs.is_empty() => {
            return Ok(Arrival::Layout(replay.recording.layout));
        }
        Ok(replay) => return Ok(Arrival::Replay(Box::new(replay))),
        Err(problem) => problem,
    };
    let not_a_position = match notation::position(bytes, None) {
        Ok(view) => return Ok(Arrival::Position(view, None)),
        Err(problem) => problem,
    };
    if let Ok(view) = notation::position(bytes, Some(0)) {
        return without_total(view.grid(), view.tiles().to_vec());
    }
    let is_recording =
        notation::is_binary(bytes) || notation::decode(bytes).to_lowercase().contains("board:");
    notation::layout(bytes)
        .map(Arrival::Layout)
        .map_err(|_| if is_recording { not_a_replay } else { not_a_position })
}

fn without_total(grid: Grid, tiles: Vec<Tile>) -> Result<Arrival, Problem> {
    let standard = Spec::standard(grid);
    let spec = standard.map_or_else(|| Spec::new(grid, grid.area() / 5), Ok)?;

    let word = standard.is_none().then(|| phrase!("analysis-total-unknown", mines = spec.mines()));
    Ok(Arrival::Position(View::new(spec, FirstClick::default(), tiles), word))
}

fn export(
    mut errand: ResMut<Errand>,
    mut requests: MessageReader<Command>,
    report: Res<Report>,
    preferences: Res<Preferences>,
    speech: Res<Speech>,
    waker: Res<Waker>,
) {
    let asked = requests.read().any(|&command| command == Command::Export);
    let Some(replay) = report.replay.clone().filter(|_| asked) else { return };
    let (theme, language) = (preferences.theme, speech.language);
    errand.0 = Some(waker.spawn(move || {
        let dialog = rfd::FileDialog::new()
            .set_title(phrase!("menu-export").say(language))
            .set_file_name("minesweeper.evf")
            .add_filter(phrase!("file-kind-evf").say(language), &["evf"])
            .add_filter(phrase!("file-kind-gif").say(language), &["gif"])
            .add_filter(phrase!("file-kind-mbf").say(language), &["mbf"]);
        let Some(path) = dialog.save_file() else { return Ok(Arrival::Nothing) };
        replay::export(&replay, &path, theme)?;
        Ok(Arrival::Word(phrase!("export-done", file = path.as_path())))
    }));
}

fn copy(
    mut requests: MessageReader<Command>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notices: MessageWriter<Noticed>,
    mut game: ResMut<Game>,
    looks: Looks,
    editor: Option<Res<Editor>>,
) {
    if requests.read().any(|&command| command == Command::Copy) {
        let view =
            editor.map_or_else(|| game.take_position(&looks), |editor| editor.view().clone());
        clipboard.set_text(&notation::position_text(&view));
        notices.write(Noticed(phrase!("copy-done")));
    }
}

fn receive(
    mut commands: Commands,
    mut errand: ResMut<Errand>,
    mut notices: MessageWriter<Noticed>,
) {
    let word = match Job::finished(&mut errand.0) {
        None | Some(Ok(Arrival::Nothing)) => None,
        Some(Err(problem)) => Some(problem.into()),
        Some(Ok(Arrival::Word(word))) => Some(word),
        Some(Ok(Arrival::Position(view, word))) => {
            commands.insert_resource(Editor::new(view));
            word
        }
        Some(Ok(Arrival::Layout(layout))) => {
            commands.write_message(NewGame::with_layout(layout));
            None
        }
        Some(Ok(Arrival::Replay(replay))) => {
            commands.write_message(Watch(Arc::from(replay)));
            None
        }
    };
    notices.write_batch(word.map(Noticed));
}
