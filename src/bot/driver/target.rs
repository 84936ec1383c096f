//! Picks the game's window by a part of its title.

use crate::bot::desktop::Window;
use crate::text::{Problem, problem};

/// `wanted` is a part of the title in either case, or an id as the errors list them. On Wayland,
/// `windows` has only those that go through X11.
pub(super) fn choose(
    mut windows: Vec<Window>,
    wanted: &str,
    is_wayland: bool,
) -> Result<Window, Problem> {
    windows.retain(|window| !window.title.is_empty() && window.visible.area() > 0);
    let part = wanted.to_lowercase();
    let is_named = |window: &Window| window.title.to_lowercase() == part || id(window) == part;
    let matches =
        |window: &&Window| window.title.to_lowercase().contains(&part) || is_named(window);
    let mut found: Vec<_> = windows.iter().filter(matches).cloned().collect();
    // A game's dialogs often repeat its name, and a terminal's title may hold this very command.
    narrow(&mut found, |window| !window.is_dialog);
    narrow(&mut found, is_named);
    let missing = match windows.is_empty() {
        true => problem!("bot-no-windows", title = wanted),
        false => problem!("bot-no-match", title = wanted, windows = list(&windows)),
    };
    match found.len() {
        0 if is_wayland => {
            Err(problem!("bot-two-lines", first = missing, second = problem!("bot-wayland")))
        }
        0 => Err(missing),
        1 => Ok(found.remove(0)),
        _ => Err(problem!("bot-several-match", title = wanted, windows = list(&found))),
    }
}

fn narrow(windows: &mut Vec<Window>, is_better: impl Fn(&Window) -> bool) {
    if windows.iter().any(&is_better) {
        windows.retain(is_better);
    }
}

fn id(window: &Window) -> String {
    format!("{:#x}", window.id)
}

fn list(windows: &[Window]) -> String {
    let entry = |window: &Window| format!("\"{}\" ({})", window.title, id(window));
    windows.iter().map(entry).collect::<Vec<_>>().join(", ")
}
