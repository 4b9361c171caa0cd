//! Carries out the practice screen's actions: changes its model, and has the live board and the searches follow.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Answer, Practice, PracticeOptions, editor::Editor};
use crate::{
    app::{
        clipboard::CopyText,
        jobs::RunningJob,
        navigation::DespawnOnClose,
        states::{RoundState, Screen},
    },
    coach::{Advice, FindHint, FindPerfectClear, Moment, PerfectOutlook, PracticeBoard, Situation},
    game::Snapshot,
    platform::{Clipboard, ClipboardError},
    play::{GoOn, Gravity, Pause, RoundStatus, SetSandbox},
    position::Spot,
    record::fumen::{self, FumenPage},
    screens::learn::{
        clipboard::{self, PasteFumen},
        exercise::{self, HintJobs},
    },
    store::settings::Settings,
    ui::{CommandsScreenExt, Focus},
};

/// Marks the job that looks for a perfect clear.
#[derive(Component)]
pub(super) struct PerfectClearJob;

/// The practice screen's model, with what its actions need.
///
/// Some methods take `live`, the live board. That is ahead of the model by any hold since the last lock.
#[derive(SystemParam)]
pub(super) struct PracticeControl<'w, 's> {
    board: ResMut<'w, PracticeBoard>,
    screen: ResMut<'w, Practice>,
    options: ResMut<'w, PracticeOptions>,
    settings: Res<'w, Settings>,
    clipboard: Res<'w, Clipboard>,
    focus: ResMut<'w, Focus>,
    status: RoundStatus<'w>,
    hints: HintJobs<'w, 's>,
    perfect_clear_jobs: Query<'w, 's, Entity, With<PerfectClearJob>>,
    commands: Commands<'w, 's>,
}

impl PracticeControl<'_, '_> {
    pub fn follow_lock(&mut self, spot: Option<Spot>, live: Option<Snapshot>) {
        if spot.is_some_and(|spot| self.board.leads_to_next_page(spot)) {
            self.turn_page(1);
        } else if let Some(moment) = self.moment_of(live) {
            self.board.play_on(moment);
            self.set_answer(None);
            self.seek_perfect_clear();
        }
    }

    pub fn open_menu(&mut self) {
        if self.status.get() == Some(RoundState::Running) {
            self.focus.reset();
            self.commands.trigger(Pause);
        }
    }

    /// With nothing to undo, it still puts the piece in play back where it appeared.
    pub fn undo(&mut self) {
        let has_undone = self.board.undo();
        self.show_new_position();
        if !has_undone {
            self.say("practice-no-undo");
        }
    }

    pub fn redo(&mut self) {
        if self.board.redo() {
            self.show_new_position();
        } else {
            self.say("practice-no-redo");
        }
    }

    pub fn turn_page(&mut self, by: i32) {
        self.board.turn_page(by);
        self.show_new_position();
    }

    pub fn empty_field(&mut self) {
        self.board.empty_field();
        self.show_new_position();
    }

    pub fn switch_gravity(&mut self) {
        self.options.has_gravity = !self.options.has_gravity;
        self.set_live_board(self.round_state());
    }

    pub fn switch_perfect_clear(&mut self) {
        self.options.seeks_perfect_clear = !self.options.seeks_perfect_clear;
        self.seek_perfect_clear();
    }

    /// The hint is the first piece of a perfect clear if one has been found, and otherwise the coach's choice.
    pub fn find_hint(&mut self, live: Option<Snapshot>) {
        if let Some(PerfectOutlook::Possible { first, .. }) = &self.screen.outlook {
            let hint = Answer::Hint(first.clone());
            // Its keys start from a new piece, with hold still to use.
            self.set_live_board(self.round_state());
            self.set_answer(Some(hint));
        } else if let Some(live) = live {
            let mut situation = Situation::in_mid_turn(self.board.moment().start.clone(), live);
            // Practice has gentle gravity or none, whatever the game that the position came from had.
            situation.lands_at_once = false;
            self.hints.start(RunningJob::new(FindHint::Best(situation), take_hint), Screen::Practice);
        }
    }

    pub fn paste(&mut self) {
        let job = RunningJob::new(PasteFumen(self.clipboard.clone()), take_pasted);
        self.commands.spawn((job, DespawnOnExit(Screen::Practice)));
    }

    pub fn copy(&mut self, live: Option<Snapshot>) {
        let Some(moment) = self.moment_of(live) else { return };
        let job = CopyText { clipboard: self.clipboard.clone(), text: fumen::write(&moment.whole_diagram()) };
        self.commands.spawn((RunningJob::new(job, report_copy), DespawnOnExit(Screen::Practice)));
    }

    pub fn open_editor(&mut self, live: Option<Snapshot>) {
        let Some(moment) = self.moment_of(live) else { return };
        self.board.begin_edit(moment);
        self.commands.trigger(Pause);
        self.commands.open_screen(Editor::default());
    }

    pub fn finish_edit(&mut self) {
        if self.board.finish_edit() {
            self.show_new_position_in(RoundState::Running);
        } else {
            self.commands.trigger(GoOn);
        }
    }

    /// Has the live board and the solver follow the model to another position, with the round in this state.
    pub fn show_new_position_in(&mut self, state: RoundState) {
        self.set_live_board(state);
        self.seek_perfect_clear();
    }

    /// Follows the model to another position, and leaves the menu open or shut.
    fn show_new_position(&mut self) {
        self.show_new_position_in(self.round_state());
    }

    fn round_state(&self) -> RoundState {
        self.status.get().unwrap_or(RoundState::Running)
    }

    fn moment_of(&self, live: Option<Snapshot>) -> Option<Moment> {
        Some(Moment::new(self.board.moment().start.clone(), live?))
    }

    fn set_live_board(&mut self, state: RoundState) {
        let gravity = if self.options.has_gravity { Gravity::On } else { Gravity::Off };
        let position = exercise::position(Screen::Practice, self.board.moment().clone());
        self.commands.queue(SetSandbox { gravity, state, ..position });
        self.set_answer(None);
    }

    /// Forgets the outlook for a perfect clear, and looks for a new one if the player wants it.
    fn seek_perfect_clear(&mut self) {
        for job in &self.perfect_clear_jobs {
            self.commands.entity(job).try_despawn();
        }
        self.screen.outlook = None;
        if self.options.seeks_perfect_clear {
            let moveset = exercise::players_moveset(&self.settings);
            let job = RunningJob::new(FindPerfectClear { moment: self.board.moment().clone(), moveset }, take_outlook);
            self.commands.spawn((job, PerfectClearJob, DespawnOnClose(Screen::Practice)));
        }
    }

    fn say(&mut self, key: &'static str) {
        self.set_answer(Some(Answer::Message(key)));
    }

    /// Replaces any earlier answer, even a hint that is still being looked for.
    fn set_answer(&mut self, answer: Option<Answer>) {
        self.screen.answer = answer;
        self.hints.cancel();
    }
}

fn take_hint(In(hint): In<Option<Advice>>, mut screen: ResMut<Practice>) {
    screen.answer = hint.map(Answer::Hint);
}

fn take_outlook(In(outlook): In<PerfectOutlook>, mut screen: ResMut<Practice>) {
    screen.outlook = Some(outlook);
}

fn report_copy(In(result): In<Result<(), ClipboardError>>, mut control: PracticeControl) {
    control.say(clipboard::copied_key(result, false));
}

fn take_pasted(In(pasted): In<Result<Vec<FumenPage>, &'static str>>, mut control: PracticeControl) {
    let pages = match pasted {
        Ok(pages) => pages,
        Err(key) => return control.say(key),
    };
    // A comment or a page number shows by itself that the code has been read.
    let needs_message = matches!(&pages[..], [page] if page.comment.is_empty());
    control.board.open_pages(pages);
    if control.board.has_pages_to_turn() {
        control.focus.reset();
        control.show_new_position_in(RoundState::Paused);
    } else {
        control.show_new_position();
    }
    if needs_message {
        control.say("fumen-pasted");
    }
}
