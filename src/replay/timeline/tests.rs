use super::*;
use crate::game::{Cell, Outcome};
use crate::replay::Figures;
use crate::replay::samples::{random_game, recording};

const BOARD: [&str; 3] = ["..*..", ".....", "....*"];

#[test]
fn the_curve_is_the_solved_3bv_of_the_game_so_far() {
    for index in 0..25 {
        let game = random_game(index);
        let (curve, whole) = (Pace::of(&game).curve, Figures::of(&game));
        let so_far = game.moves().map(|(input, _)| Figures::until(&game, input + 1));
        let mut expected: Vec<_> = so_far
            .filter(|figures| figures.bbbv_solved > 0)
            .map(|figures| (figures.time_ms, figures.bbbv_solved))
            .collect();
        expected.dedup_by_key(|&mut (_, solved)| solved);
        let mut rises: Vec<_> = curve.iter().copied().filter(|&(_, solved)| solved > 0).collect();
        rises.dedup_by_key(|&mut (_, solved)| solved);
        assert_eq!(rises, expected);
        assert_eq!((curve[0].0, curve.last()), (0, Some(&(whole.time_ms, whole.bbbv_solved))));
    }
}

#[test]
fn a_hesitation_runs_from_one_change_of_the_board_to_the_next() {
    let game = recording(&BOARD, "f24 -- -- -- -- -- o00 -- f02 o00 -- -- o03 o04");
    let found = Pace::of(&game).hesitations;
    let spans: Vec<_> = found.iter().map(|found| (found.ms, found.length_ms)).collect();
    assert_eq!(spans, [(800, 400), (600, 200), (1200, 100)]);
    assert_eq!((found[0].input, found[0].cell), (12, Cell::new(0, 3)));
}

#[test]
fn each_wasted_click_has_its_kind() {
    let script = "o00 00 L l R r L R l r f03 f03 f24 f02 c12 -- L l";
    let kinds: Vec<_> = wasted_clicks(&recording(&BOARD, script))
        .into_iter()
        .map(|click| (click.input, click.kind))
        .collect();
    let expected = [
        (3, Waste::IdleLeft),
        (4, Waste::IdleRight),
        (8, Waste::IdleChord),
        (10, Waste::WrongFlag),
        (11, Waste::ChangedFlag),
        (12, Waste::UnusedFlag),
        (17, Waste::IdleLeft),
    ];
    assert_eq!(kinds, expected);
}

#[test]
fn the_wasted_clicks_are_those_that_the_figures_do_not_call_effective() {
    for index in 0..100 {
        let game = random_game(index);
        let (figures, wasted) = (Figures::of(&game), wasted_clicks(&game));
        let count = wasted.iter().filter(|click| click.kind != Waste::UnusedFlag).count();
        let ineffective = figures.clicks.total() - figures.effective.total();
        // The click on a mine is neither.
        let is_lost = figures.outcome == Some(Outcome::Lost);
        assert!(count == ineffective || is_lost && count + 1 == ineffective, "game {index}");
    }
}
