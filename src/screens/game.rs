//! The game, from its countdown to its results.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    boards::RoundLayout,
    ceremony, help, pause,
    progress::{CopyNote, Report, ShownPacer},
    results,
};
use crate::{
    app::{
        frame::FrameSystems,
        navigation::{GoToTitle, ScreenClosed},
        states::{RoundState, Screen},
    },
    controls::{Listening, PluggedPads},
    play::{
        self, Best, Countdown, CountdownKind, CurrentRound, EndGame, Game, GamePlan, LeaveGame, Pause, Placing,
        PlayTime, Race, RetryHold, RoundClock, RoundResult, Saved, UndoHistory,
    },
    record::Record,
    rules::Action,
    store::{SaveLock, SavedGame, settings::Command},
    ui::{
        AppScreenExt, CommandsScreenExt, Element, Entrance, Page, PageSystems, ScreenData, Shortcut, TextStyle, Ui,
        backing, column, panel, refresh_page, set_fill, shorten, text,
    },
    view::hud::{Hud, ShownBoardItem, ShownBoards},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<GameScreen, _>(page)
        .add_observer(start_game)
        .add_observer(resume_game)
        .add_observer(leave_with_screen)
        .add_systems(
            Update,
            refresh_page
                .run_if(any_match_filter::<Or<(Added<Best>, Added<Placing>, Added<Race>)>>.or_eager(has_beat_changed))
                .in_set(PageSystems::Watch),
        )
        .add_systems(Update, fill_retry_meter.in_set(FrameSystems::Show));
}

#[derive(Resource)]
struct GameScreen;

impl ScreenData for GameScreen {
    const SCREEN: Screen = Screen::Game;
}

/// The current round, when it is a game.
#[derive(QueryData)]
pub(super) struct GameRound {
    pub entity: Entity,
    pub game: &'static Game,
    pub clock: &'static RoundClock,
    pub has_begun: Has<Saved>,
    pub result: Option<&'static RoundResult>,
    pub placing: Option<&'static Placing>,
    pub report: Option<&'static Report>,
    is_guarded: Has<ceremony::Guard>,
    countdown: Option<&'static Countdown>,
    best: Option<&'static Best>,
    has_undo: Has<UndoHistory>,
}

/// The panel that shows while the retry key is being held.
#[derive(Component, PartialEq)]
struct RetryPanel;

#[derive(Component, PartialEq)]
struct RetryFill;

/// Starts a game from any screen. Leaving the game leads to the title screen.
#[derive(Event, Clone)]
pub struct StartGame(pub GamePlan);

/// Opens a saved game from any screen, paused.
#[derive(Event)]
pub struct ResumeGame(Option<(SavedGame, SaveLock)>);

impl ResumeGame {
    pub fn new(saved: SavedGame, lock: SaveLock) -> Self {
        Self(Some((saved, lock)))
    }
}

pub fn start(In(plan): In<GamePlan>, mut commands: Commands) {
    commands.trigger(StartGame(plan));
}

/// Receives a saved game from a query of the database, and opens it.
pub fn resume(In((saved, lock)): In<(SavedGame, SaveLock)>, mut commands: Commands) {
    commands.trigger(ResumeGame::new(saved, lock));
}

fn start_game(start: On<StartGame>, mut commands: Commands) {
    commands.trigger(GoToTitle);
    commands.run_system_cached_with(play::start_game, (start.0.clone(), CountdownKind::NewGame));
    commands.open_screen(GameScreen);
}

fn resume_game(mut resume: On<ResumeGame>, mut commands: Commands) {
    let Some(saved) = resume.event_mut().0.take() else { return };
    commands.trigger(GoToTitle);
    commands.run_system_cached_with(play::resume_game, saved);
    commands.open_screen(GameScreen);
}

fn leave_with_screen(closed: On<ScreenClosed>, mut commands: Commands) {
    if closed.0 == Screen::Game {
        commands.trigger(LeaveGame);
    }
}

fn page(
    ui: Ui,
    round: Single<GameRound, With<CurrentRound>>,
    boards: ShownBoards,
    pacer: ShownPacer,
    (state, play_time, copy_note): (Res<State<RoundState>>, Res<PlayTime>, Res<CopyNote>),
    pads: PluggedPads,
    world: &World,
) -> Page {
    let (state, boards, record) = (*state.get(), boards.all(), &round.game.stored.record);
    let layout = RoundLayout::new(&ui, record, &boards, &pads, world);
    let (menu, shortcuts) = match state {
        RoundState::Paused => (Some(pause::menu(&ui, &round, &boards)), pause::shortcuts(&ui, &round)),
        RoundState::Over if round.is_guarded => (Some(results::menu(&ui, &round, &layout)), ceremony::shortcuts()),
        RoundState::Over => (Some(results::menu(&ui, &round, &layout)), results::shortcuts(&ui, &round, *copy_note)),
        RoundState::CountingDown | RoundState::Running => (None, hints_in_play(&ui, &round, &boards)),
    };
    let over_field = || round.countdown.filter(|_| state == RoundState::CountingDown).map(|left| countdown(&ui, left));
    let body = match &boards[..] {
        [board] => {
            let is_new = round.countdown.is_some_and(|countdown| countdown.kind == CountdownKind::NewGame);
            let hud = Hud::new(&ui, board, ui.size());
            let left = match state {
                RoundState::Over => results::figures(&ui, board),
                RoundState::CountingDown if is_new && play_time.games == 1 => {
                    let controls = help::controls(&ui, Some(record.rules())).width(262.0);
                    column(0.0).justify(JustifyContent::End).child(controls)
                }
                _ => hud.left(&record.mode),
            };
            let right = menu.unwrap_or_else(|| hud.right(&record.mode, round.best.map(|best| best.0)));
            let caption = caption(&ui, record, ui.locale.player(&round.game.stored.player));
            let over_field = over_field().or_else(|| (state == RoundState::Running).then(|| retry_meter(&ui)));
            let over_field = over_field.or_else(|| round.report?.why(&ui, hud.well_size()));
            let is_playing = matches!(state, RoundState::CountingDown | RoundState::Running);
            let pacer = pacer.element(&ui, hud.well_size()).filter(|_| is_playing);
            column(0.0).children([hud.between(left, over_field, right), caption]).children(pacer)
        }
        _ => layout.counting(round.result.and_then(|result| result.winner)).element(ui.size(), menu, over_field),
    };
    let quit = (!round.is_guarded).then(|| Shortcut::unlisted(Command::SaveAndQuit, GoToTitle));
    let page = Page::new(body, shortcuts.into_iter().chain(quit)).full_width();
    let reminder = (state == RoundState::Over && play_time.needs_rest(&ui.settings)).then(|| ui.text("rest-reminder"));
    match state {
        RoundState::Paused => page.focus("go-on"),
        RoundState::Over if round.is_guarded => page.footnote(reminder).focus("play-again").ignoring_controls(),
        RoundState::Over => page.footnote(reminder).focus("play-again"),
        RoundState::CountingDown | RoundState::Running => page.listening(Listening::Board),
    }
}

/// Whether the round goes on among the bots alone, though people were in it.
pub(super) fn are_people_out(boards: &[ShownBoardItem]) -> bool {
    let mut people = boards.iter().filter(|board| board.person.is_some()).peekable();
    people.peek().is_some() && people.all(|board| board.phase.end().is_some())
}

fn hints_in_play(ui: &Ui, round: &GameRoundItem, boards: &[ShownBoardItem]) -> Vec<Shortcut> {
    let (are_out, hint) =
        (are_people_out(boards), |command: Command| Shortcut::hint(command, ui.locale.word("command", command.word())));
    let hints = [
        Some(Shortcut::clickable(Command::Pause, ui.text("command-pause"), Pause)),
        (!round.game.is_versus()).then(|| hint(Command::Retry)),
        round.has_undo.then(|| hint(Command::Undo)),
        (boards.len() > 2 && !are_out).then(|| hint(Command::Act(Action::Target))),
        are_out.then(|| Shortcut::new(Command::Retry, ui.text("end-round"), EndGame)),
    ];
    hints.into_iter().flatten().collect()
}

/// The mode's name in the corner, with a few words beside it.
pub(super) fn caption(ui: &Ui, record: &Record, detail: String) -> Element {
    let detail = if record.assisted { format!("{} · {detail}", ui.text("assisted")) } else { detail };
    let parts = [(ui.mode_name(&record.mode), TextStyle::STRONG), (detail, TextStyle::SMALL)];
    let parts = parts.map(|(words, style)| text(shorten(&words, style, 150.0), style));
    backing(0.0).across(10.0).padding(14.0, 5.0).floating(18.0, 8.0).children(parts)
}

pub(super) fn countdown(ui: &Ui, countdown: &Countdown) -> Element {
    let style = TextStyle::HUGE.coloured(ui.look.accent).lettered(ui.look.theme.lettering);
    let beat = text(countdown.beat().to_string(), style).style(|node| node.margin.top = px(-10));
    let stamp = Entrance::STAMP.again_for(countdown.beat());
    let ring = column(0.0).covering().ground(Color::NONE, 62.0).edge(ui.look.accent, 3.0).with(stamp);
    let disc = column(0.0).size(124.0, 124.0).centred().ground(ui.look.panel, 62.0);
    disc.children([text(ui.text("get-ready"), TextStyle::LABEL), beat.with(stamp), ring])
}

fn has_beat_changed(countdown: Query<&Countdown, With<CurrentRound>>, mut shown: Local<Option<u32>>) -> bool {
    let beat = countdown.single().ok().map(|countdown| countdown.beat());
    std::mem::replace(&mut *shown, beat) != beat
}

fn retry_meter(ui: &Ui) -> Element {
    let parts = [text(ui.text("hold-to-retry"), TextStyle::LABEL), ui.meter(ui.fill(0.0).with(RetryFill))];
    panel(8.0).padding(16.0, 12.0).with(RetryPanel).children(parts)
}

fn fill_retry_meter(
    hold: Single<&RetryHold>,
    mut panel: Single<&mut Visibility, With<RetryPanel>>,
    fill: Single<&mut Node, With<RetryFill>>,
) {
    panel.set_if_neq(if hold.0.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    set_fill(fill.into_inner(), hold.0.unwrap_or(0.0));
}
