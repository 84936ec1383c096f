use super::observe::{Observed, observe};
use super::peers::Peers;
use super::planted::plant;
use super::simulated::{Weakness, game};
use super::split::Split;
use super::{Cause, Level, Part};
use crate::deal::Seed;
use crate::game::{Recording, Spec};
use crate::replay::samples::{random_game, recording};
use crate::replay::{Choices, Figures};

fn split(recording: &Recording) -> Option<Split> {
    Split::of(recording, &Choices::of(recording))
}

/// Simulated wins, in which `lose` has added time. The patterns are left out.
fn wins(count: u64, lose: impl Fn(u64, &mut Recording)) -> Vec<Observed> {
    let played = game(Weakness::None, Seed { run: 1, index: 0 }).unwrap();
    let win = |index| {
        let mut recording = played.clone();
        lose(index, &mut recording);
        let (uses, misses, split) = (Vec::new(), Vec::new(), split(&recording));
        Observed { uses, misses, split, board: Spec::EXPERT, id: index as i64 }
    };
    (0..count).map(win).collect()
}

fn level(games: &[Observed]) -> Level {
    Level::of(games, Peers::of_tournament()).unwrap()
}

#[test]
fn the_parts_of_a_win_add_up_to_its_time() {
    let mut won = 0;
    for game in (0..200).map(random_game) {
        let (figures, split) = (Figures::of(&game), split(&game));
        let found = split.map(|split| (split.ms.iter().sum(), split.bbbv as usize));
        assert_eq!(found, figures.won().then_some((figures.time_ms, figures.bbbv)));
        won += usize::from(figures.won());
    }
    assert!(won > 10, "{won}");
}

#[test]
fn planted_seconds_are_found_under_their_cause_and_named_first() {
    let before = level(&wins(5, |_, _| {}));
    for (part, each) in [(Part::Pauses, (40, 3000)), (Part::Waste, (150, 400))] {
        let random = |index| Seed { run: 2, index }.random();
        let after = level(&wins(5, |index, game| _ = plant(game, part, each, &mut random(index))));
        let found = (after.parts[part] - before.parts[part]) / (after.mean_s - before.mean_s);
        assert!((0.75..1.25).contains(&found), "{part:?}: {found}");
        assert_eq!(after.findings[0].id, Cause::Part(part));
    }
}

#[test]
fn a_finding_leads_to_its_moment_and_tells_of_improvement() {
    let stall = |index, game: &mut Recording| {
        let ms = if index < 10 { 300_000 + 1000 * index as u32 } else { 0 };
        game.inputs[100..].iter_mut().for_each(|later| later.ms += ms);
    };
    let pauses = level(&wins(20, stall)).findings.remove(0);
    let inputs = game(Weakness::None, Seed { run: 1, index: 0 }).unwrap().inputs;
    let time_s = f64::from(inputs[99].ms - inputs[0].ms) / 1000.0;
    assert_eq!((pauses.moments[0].game, pauses.moments[0].time_s), (9, time_s));
    assert_eq!(pauses.phrases.last().unwrap().key(), "finding-better");
    assert_eq!(Level::of(&wins(4, stall), Peers::of_tournament()), None);
}

#[test]
fn faster_players_take_a_tenth_less_at_any_pace() {
    let peers = Peers::of_tournament();
    for board in [Spec::RANKED_BEGINNER, Spec::INTERMEDIATE, Spec::EXPERT] {
        for pace in [0.05, 0.3, 0.4, 5.0] {
            assert!(
                (peers.one_step_faster(board, pace).unwrap().total() - 0.9 * pace).abs() < 1e-9
            );
        }
    }
    assert_eq!(peers.one_step_faster(Spec::EVIL, 0.3), None);
}

#[test]
fn clicking_for_an_opening_overlooks_nothing() {
    // The first open shows a 1-2-1, and the second is far from it.
    let rows = [".*......*.", "..*....*..", ".*.*..*..*", "..........", ".........."];
    let mut game = recording(&rows, "o40 o00");
    assert_eq!(observe(&game).misses, []);
    game.inputs[1].ms = 5000;
    assert_eq!(observe(&game).misses.len(), 1);
}
