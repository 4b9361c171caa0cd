//! A stage's words, which the map and the stage both show.

use super::pictures;
use crate::{
    coach::journey::{self, Stage, StageGoal, StarRule},
    screens::{learn::exercise, progress::bot_name},
    theme::colours,
    ui::{Element, TextStyle, Ui, column, row, text},
};

const STAR_SIZE: f32 = 17.0;

pub(super) fn name(ui: &Ui, stage: &Stage) -> String {
    ui.locale.word("stage", &stage.id)
}

/// Its scene's number and its own, as in "2-5".
pub(super) fn number(stage: &Stage) -> String {
    let first = &journey::scenes()[stage.scene].stages()[0];
    format!("{}-{}", stage.scene + 1, stage.index - first.index + 1)
}

/// The sentence that says what the stage is about, with the player's own buttons.
pub(super) fn story(ui: &Ui, stage: &Stage) -> String {
    with_buttons(ui, &format!("stage-{}-story", stage.id))
}

pub(super) fn with_buttons(ui: &Ui, key: &str) -> String {
    exercise::with_buttons(key, &ui.labels, &ui.settings, &ui.locale)
}

pub(super) fn scene_name(ui: &Ui, scene: usize) -> String {
    ui.locale.word("scene", &journey::scenes()[scene].theme)
}

pub(super) fn goal(ui: &Ui, stage: &Stage, goal: StageGoal) -> String {
    let key = match goal {
        StageGoal::Lines(_) => "journey-goal-lines",
        StageGoal::Garbage(_) => "journey-goal-garbage",
        StageGoal::Seconds(_) => "journey-goal-seconds",
        StageGoal::Quads(_) => "journey-goal-quads",
        StageGoal::Spins(_) => "journey-goal-spins",
        StageGoal::Combo(_) => "journey-goal-combo",
        StageGoal::Perfect(_) => "journey-goal-perfect",
        StageGoal::KnockOut => "journey-goal-knock-out",
    };
    ui.locale.with(key, [("count", goal.target().unwrap_or(0).into()), ("rival", rival(ui, stage).into())])
}

/// The name of the stage's bot. It is empty if there is none.
pub(super) fn rival(ui: &Ui, stage: &Stage) -> String {
    stage.rival.as_ref().map(|rival| bot_name(ui, rival.level)).unwrap_or_default()
}

/// What wins the whole stage.
pub(super) fn stage_goal(ui: &Ui, stage: &Stage) -> String {
    if stage.has_puzzles() {
        return ui.locale.with("journey-goal-puzzles", [("count", stage.fields.len().into())]);
    }
    goal(ui, stage, stage.fields[0].goal)
}

/// What one mark of a star rule asks for.
pub(super) fn star_mark(ui: &Ui, rule: StarRule, mark: u32) -> String {
    ui.locale.with(&format!("journey-star-{}", figure_word(rule)), [("count", mark.into())])
}

/// The figure that the stars go by, such as "Pieces used: 7".
pub(super) fn star_figure(ui: &Ui, rule: StarRule, figure: u32) -> String {
    ui.locale.with(&format!("journey-figure-{}", figure_word(rule)), [("count", figure.into())])
}

fn figure_word(rule: StarRule) -> &'static str {
    match rule {
        StarRule::Misses(_) => "misses",
        StarRule::Pieces(_) => "pieces",
        StarRule::Seconds(_) => "seconds",
        StarRule::Lines(_) => "lines",
    }
}

/// A line that says what earns this many stars. One that is out of reach is dim.
pub(super) fn star_line(ui: &Ui, stars: u32, words: String, is_in_reach: bool) -> Element {
    let style = TextStyle::SMALL.coloured(if is_in_reach { colours::TEXT } else { colours::DIM });
    let stars = pictures::stars(ui, STAR_SIZE, if is_in_reach { stars } else { 0 });
    row(8.0).children([stars, column(0.0).share().child(text(words, style).wrapping())])
}
