//! The finesse trainer: a target on an open field, to be reached in the fewest presses.

use std::sync::Arc;

use bevy::prelude::*;

use super::exercise::{self, Layout, SandboxLocks};
use crate::{
    app::{frame::FrameSystems, states::Screen},
    coach::{self, Count, FinesseCounts, Moment, Target},
    controls::Listening,
    play::{FinesseLog, SetSandbox},
    record::fumen::Diagram,
    rules::{Finesse, Rules},
    screens::queries::Queries,
    store::settings::{Command, Settings},
    text::figures,
    theme::colours,
    ui::{
        AppScreenExt, CommandsScreenExt, Page, ScreenData, Shortcut, TextStyle, Ui, edit, is_showing, panel, spacer,
        text,
    },
    view::hud::ShownBoards,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Trainer, _>(page)
        .add_systems(OnEnter(Screen::Trainer), load_counts)
        .add_systems(Update, judge_piece.run_if(is_showing::<Trainer>).in_set(FrameSystems::Receive));
}

#[derive(Resource)]
pub struct Trainer {
    rules: Arc<Rules>,
    /// The player's counts, from the database and from this visit.
    counts: FinesseCounts,
    pub target: Target,
    /// The target that the player came for, which every second piece has.
    chosen: Option<Target>,
    /// The key of the words that say why the presses are showing.
    reason: Option<&'static str>,
    this_visit: Count,
    streak: u32,
}

impl ScreenData for Trainer {
    const SCREEN: Screen = Screen::Trainer;
}

impl Trainer {
    fn position(&self) -> SetSandbox {
        let diagram = Diagram { queue: vec![self.target.0.letter], ..default() };
        exercise::position(Screen::Trainer, Moment::first(self.rules.clone(), 0, diagram))
    }
}

fn draw(rules: &Rules, counts: &FinesseCounts, last: Option<Target>) -> Target {
    Target::draw(rules, counts, last, |bound| rand::random_range(0..bound))
}

/// The first target does not wait for the player's counts.
pub(super) fn open(In(chosen): In<Option<Target>>, mut commands: Commands) {
    let mut rules = Rules::clone(&coach::practice_rules());
    rules.moves.hold = false;
    let target = chosen.unwrap_or_else(|| draw(&rules, &default(), None));
    let trainer = Trainer {
        rules: rules.into(),
        counts: default(),
        target,
        chosen,
        reason: None,
        this_visit: default(),
        streak: 0,
    };
    commands.queue(trainer.position());
    commands.open_screen(trainer);
}

fn load_counts(settings: Res<Settings>, mut queries: Queries) {
    let player = settings.player.clone();
    queries.load(
        move |database: &crate::store::Database| database.finesse(&player),
        |In(counts): In<FinesseCounts>, mut trainer: ResMut<Trainer>| trainer.counts = counts,
    );
}

fn judge_piece(
    mut locks: SandboxLocks,
    mut trainer: ResMut<Trainer>,
    mut log: ResMut<FinesseLog>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let Some((lock, _)) = locks.last() else { return };
    let target = trainer.target;
    let is_on_target = Target::of(lock.placement) == target;
    let is_clean = is_on_target && lock.finesse != Finesse::Fault;
    trainer.this_visit.add(!is_clean);
    trainer.streak = if is_clean { trainer.streak + 1 } else { 0 };
    trainer.reason = (!is_clean).then_some(if is_on_target { "trainer-fault" } else { "trainer-missed" });
    if is_on_target {
        trainer.counts.entry(target.name()).or_default().add(!is_clean);
        log.note(&settings.player, &lock);
    }
    if is_clean {
        let chosen = trainer.chosen.filter(|&chosen| chosen != target);
        trainer.target = chosen.unwrap_or_else(|| draw(&trainer.rules, &trainer.counts, Some(target)));
    }
    commands.queue(trainer.position());
}

fn page(ui: Ui, trainer: Res<Trainer>, boards: ShownBoards) -> Page {
    let ui = &ui;
    let keys = trainer.reason.map(|reason| {
        let why = text(ui.text(reason), TextStyle::STRONG.coloured(colours::GOLD)).wrapping();
        panel(10.0).padding(20.0, 16.0).children([why, exercise::key_list(ui, &trainer.target.keys(&trainer.rules))])
    });
    let Count { tries, faults } = trainer.this_visit;
    let clean = (100 * u64::from(tries - faults))
        .checked_div(tries.into())
        .map_or(figures::BLANK.into(), |share| format!("{share}%"));
    let figures = [
        ("trainer-streak", figures::number(trainer.streak), ui.look.accent),
        ("review-finesse", clean, colours::TEXT),
        ("trainer-pieces", figures::number(tries), colours::TEXT),
    ];
    let goal = exercise::note(ui.text("coach-goal"), ui.text("trainer-goal"), TextStyle::BUTTON)
        .child(text(ui.text("trainer-rule"), TextStyle::BODY.dim()).wrapping());
    let layout = Layout {
        heading: ui.text("trainer"),
        outline: trainer.rules.cells(trainer.target.0).collect(),
        pieces: Some(1),
        side: std::iter::once(goal).chain(keys).chain([spacer(), exercise::figure_row(ui, figures)]).collect(),
        ..default()
    };
    let show_keys = edit(|trainer: &mut Trainer| trainer.reason = Some("trainer-keys"));
    let shortcuts = [Shortcut::new(Command::Hint, ui.text("command-hint"), show_keys), exercise::leave(ui)];
    Page::new(layout.build(ui, &boards), shortcuts).listening(Listening::Board)
}
