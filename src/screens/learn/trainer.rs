//! The finesse trainer: a target on an open field, to be reached in the fewest presses.

use std::sync::Arc;

use bevy::prelude::*;

use super::exercise::{self, ExerciseLayout, SandboxLocks};
use crate::{
    app::{frame::FrameSystems, states::Screen},
    coach::{self, FinesseCount, FinesseCounts, FinesseTarget, Moment},
    controls::Listening,
    play::FinesseLog,
    record::fumen::Diagram,
    rules::{Finesse, Placement, Rules, Stream},
    store::{
        ReadFinesseCounts, StoreJobs,
        settings::{Command, Settings},
    },
    text::figures,
    theme::colours,
    ui::{AppScreenExt, Element, Page, ScreenData, Shortcut, TextStyle, Ui, is_showing, spacer, text},
    view::hud::ShownBoards,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Trainer, _>(page)
        .add_observer(show_keys)
        .add_systems(OnEnter(Screen::Trainer), begin)
        .add_systems(Update, judge_piece.run_if(is_showing::<Trainer>).in_set(FrameSystems::Receive));
}

/// The model of the finesse trainer.
#[derive(Resource)]
pub struct Trainer {
    rules: Arc<Rules>,
    /// The player's counts, from the database and from this visit.
    counts: FinesseCounts,
    pub target: FinesseTarget,
    /// The target that the player came for, which every second piece has.
    chosen: Option<FinesseTarget>,
    /// Why the fewest presses are showing, if they are.
    keys_shown: Option<KeysShown>,
    this_visit: FinesseCount,
    /// The clean placements in a row.
    pub streak: u32,
    chance: Stream,
}

#[derive(Clone, Copy)]
enum KeysShown {
    OnRequest,
    AfterFault,
    AfterMiss,
}

impl ScreenData for Trainer {
    const SCREEN: Screen = Screen::Trainer;
}

impl Trainer {
    /// Starts on the chosen target, or on any: the first does not wait for the player's counts.
    pub fn new(chosen: Option<FinesseTarget>, mut chance: Stream) -> Self {
        let mut rules = Rules::clone(&coach::practice_rules());
        rules.moves.hold = false;
        let counts = FinesseCounts::new();
        let target = chosen.unwrap_or_else(|| FinesseTarget::draw(&rules, &counts, None, |bound| chance.below(bound)));
        Self { rules: rules.into(), counts, target, chosen, keys_shown: None, this_visit: default(), streak: 0, chance }
    }

    /// An open field with the target's piece.
    fn moment(&self) -> Moment {
        Moment::first(self.rules.clone(), 0, Diagram { queue: vec![self.target.0.letter], ..default() })
    }

    /// Counts a placement, and moves on to another target if it was clean. Returns whether it was on the target.
    pub fn judge(&mut self, placement: Placement, finesse: Finesse) -> bool {
        let is_on_target = FinesseTarget::of(placement) == self.target;
        let is_clean = is_on_target && finesse != Finesse::Fault;
        self.this_visit.add(!is_clean);
        if is_on_target {
            self.counts.entry(self.target.name()).or_default().add(!is_clean);
        }
        if is_clean {
            self.streak += 1;
            self.keys_shown = None;
            self.target = self.next_target();
        } else {
            self.streak = 0;
            self.keys_shown = Some(if is_on_target { KeysShown::AfterFault } else { KeysShown::AfterMiss });
        }
        is_on_target
    }

    fn next_target(&mut self) -> FinesseTarget {
        match self.chosen {
            Some(chosen) if chosen != self.target => chosen,
            _ => FinesseTarget::draw(&self.rules, &self.counts, Some(self.target), |bound| self.chance.below(bound)),
        }
    }
}

/// The trainer's one action: shows the fewest presses for the target.
#[derive(Event, Clone, Copy)]
struct ShowKeys;

fn show_keys(_: On<ShowKeys>, mut trainer: If<ResMut<Trainer>>) {
    trainer.keys_shown = Some(KeysShown::OnRequest);
}

fn begin(trainer: Res<Trainer>, settings: Res<Settings>, mut store: StoreJobs, mut commands: Commands) {
    commands.queue(exercise::position(Screen::Trainer, trainer.moment()));
    store.load(ReadFinesseCounts(settings.player.clone()), take_counts);
}

fn take_counts(In(counts): In<FinesseCounts>, mut trainer: ResMut<Trainer>) {
    trainer.counts = counts;
}

fn judge_piece(
    mut locks: SandboxLocks,
    mut trainer: ResMut<Trainer>,
    mut log: ResMut<FinesseLog>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let Some((lock, _)) = locks.last() else { return };
    let is_on_target = trainer.judge(lock.placement, lock.finesse);
    if is_on_target {
        log.note(&settings.player, &lock);
    }
    commands.queue(exercise::position(Screen::Trainer, trainer.moment()));
}

fn page(ui: Ui, trainer: Res<Trainer>, boards: ShownBoards) -> Page {
    let ui = &ui;
    let goal = exercise::note(ui.text("coach-goal"), ui.text("trainer-goal"), exercise::goal_style(ui))
        .child(text(ui.text("trainer-rule"), TextStyle::BODY.dim()).wrapping());
    let mut side = vec![goal];
    side.extend(keys_panel(ui, &trainer));
    side.extend([spacer(), figure_row(ui, &trainer)]);
    let layout = ExerciseLayout {
        heading: ui.text("trainer"),
        outline: trainer.rules.cells(trainer.target.0).collect(),
        pieces: Some(1),
        side,
        ..default()
    };
    let shortcuts = [Shortcut::new(Command::Hint, ui.text("command-hint"), ShowKeys), exercise::leave(ui)];
    Page::new(layout.build(ui, &boards), shortcuts).listening(Listening::Board)
}

fn keys_panel(ui: &Ui, trainer: &Trainer) -> Option<Element> {
    let why = match trainer.keys_shown? {
        KeysShown::OnRequest => "trainer-keys",
        KeysShown::AfterFault => "trainer-fault",
        KeysShown::AfterMiss => "trainer-missed",
    };
    let why = text(ui.text(why), TextStyle::STRONG.coloured(colours::GOLD)).wrapping();
    Some(exercise::side_panel(10.0).children([why, exercise::key_list(ui, &trainer.target.keys(&trainer.rules))]))
}

fn figure_row(ui: &Ui, trainer: &Trainer) -> Element {
    let FinesseCount { tries, faults } = trainer.this_visit;
    let clean_share = (100 * u64::from(tries - faults)).checked_div(tries.into());
    let figures = [
        ("trainer-streak", figures::number(trainer.streak), ui.look.accent),
        ("review-finesse", clean_share.map_or(figures::BLANK.into(), |share| format!("{share}%")), colours::TEXT),
        ("trainer-pieces", figures::number(tries), colours::TEXT),
    ];
    exercise::figure_row(ui, figures)
}
