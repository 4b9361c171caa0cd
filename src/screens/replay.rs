//! The replay viewer.

use bevy::prelude::*;

use super::{boards::RoundLayout, game, learn};
use crate::{
    app::{
        frame::FrameSystems,
        navigation::GoBack,
        states::{RoundState, Screen},
    },
    coach,
    controls::{Nav, PluggedPads},
    play::{self, Playback, RoundClock, Seek, TogglePlayback, Visit},
    record::Record,
    rules::{BoardIndex, Ticks},
    text::{figures, locale::Locale},
    theme::Icon,
    ui::{
        AppScreenExt, CommandsScreenExt, Control, Element, Handler, Page, ScreenData, Shortcut, TextStyle, Ui, column,
        cycled, live_text, row, run, set_fill, set_text, stepped, takes_input, text,
    },
    view::hud::{ShownBoards, SoloLayout},
};

const BAR_HEIGHT: f32 = 60.0;
const SEEK_STEP: i32 = 5000;
const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<ReplayScreen, _>(page)
        .add_observer(open_replay)
        .add_systems(Update, show_position.in_set(FrameSystems::Show));
}

#[derive(Resource)]
struct ReplayScreen;

impl ScreenData for ReplayScreen {
    const SCREEN: Screen = Screen::Replay;
}

#[derive(Component, PartialEq)]
struct PositionFill;

#[derive(Component, PartialEq)]
struct PositionText;

/// Opens the replay viewer.
#[derive(Event, Clone)]
pub struct WatchReplay {
    pub record: Record,
    /// The board to follow. None for the first that a person played.
    pub board: Option<BoardIndex>,
}

/// Receives a record from a query, and opens its replay.
pub fn watch(In(record): In<Record>, mut commands: Commands) {
    commands.trigger(WatchReplay { record, board: None });
}

fn open_replay(watch: On<WatchReplay>, mut commands: Commands) {
    let follow = |In(board): In<BoardIndex>, mut playback: Single<&mut Playback>| playback.replay.followed = board;
    commands.trigger(play::OpenPlayback { record: watch.record.clone(), followed: None });
    if let Some(board) = watch.board {
        commands.run_system_cached_with(follow, board);
    }
    commands.open_screen(ReplayScreen);
}

/// Past the fastest speed comes the slowest.
fn speed_up(mut clock: Single<&mut RoundClock, With<Playback>>, mut screen: ResMut<ReplayScreen>) {
    clock.speed = cycled(&SPEEDS, &clock.speed, 1);
    screen.set_changed();
}

fn skip(In(by): In<i32>, round: Single<(&Playback, &RoundClock)>, mut commands: Commands) {
    commands.trigger(Seek::To(round.0.position(round.1).saturating_add_signed(by * SEEK_STEP)));
}

fn drag(In(share): In<f32>, playback: Single<&Playback>, mut commands: Commands) {
    commands.trigger(Seek::To((f64::from(share) * f64::from(playback.replay.length())) as Ticks));
}

fn take_over(round: Single<(&mut Playback, &RoundClock)>, mut commands: Commands) {
    let (mut playback, clock) = round.into_inner();
    if let Some(plan) = playback.take_over(clock.now) {
        commands.trigger(game::StartGame(plan));
    }
}

fn follow_next_board(mut playback: Single<&mut Playback>, mut screen: ResMut<ReplayScreen>) {
    playback.replay.followed.0 = stepped(playback.replay.followed.0, 1, playback.replay.record.boards.len());
    screen.set_changed();
}

fn review(playback: Single<&Playback>, mut commands: Commands) {
    commands.trigger(GoBack);
    commands
        .run_system_cached_with(learn::open_board_review, (playback.replay.record.clone(), playback.replay.followed));
}

fn page(
    ui: Ui,
    round: Single<(&Playback, &RoundClock)>,
    boards: ShownBoards,
    state: Res<State<RoundState>>,
    pads: PluggedPads,
    visit: Option<Res<Visit>>,
    world: &World,
) -> Page {
    let (ui, (playback, clock), boards) = (&ui, *round, boards.all());
    let (record, room) = (&playback.replay.record, ui.size() - Vec2::Y * BAR_HEIGHT);
    let boards = match &boards[..] {
        [board] => SoloLayout::new(ui, board, room, &record.mode)
            .caption(game::caption(ui, record, ui.text("replay")))
            .with_keys()
            .element(),
        boards => RoundLayout::new(ui, record, boards, &pads, world)
            .following(playback.replay.followed)
            .with_keys()
            .element(room, None, || None),
    };
    let extras = [
        // Starting a game would close the room.
        visit.is_none().then(|| ui.small_button("play-from-here", ui.text("play-from-here"), run(take_over))),
        (record.boards.len() > 2)
            .then(|| ui.small_button("follow-board", ui.text("follow-board"), run(follow_next_board))),
    ];
    let controls = controls(ui, extras.into_iter().flatten(), clock.speed, *state.get() == RoundState::Running);
    let bar = row(0.0).grow().align(AlignItems::End).justify(JustifyContent::Center).child(controls);
    let shortcuts = [
        Shortcut::new(Nav::Back, ui.text("hint-back"), GoBack),
        Shortcut::new(Nav::Previous, ui.text("piece-back"), Seek::PieceBefore),
        Shortcut::new(Nav::Next, ui.text("piece-on"), Seek::PieceAfter),
        Shortcut::new(Nav::Extra, ui.text("play-pause"), TogglePlayback),
    ];
    Page::new(column(0.0).children([boards, bar]), shortcuts)
        .and(coach::can_review(record.rules()).then(|| Shortcut::new(Nav::Erase, ui.text("review"), run(review))))
        .focus("play-pause")
}

fn controls(ui: &Ui, extras: impl Iterator<Item = Element>, speed: f32, is_playing: bool) -> Element {
    let button = |key: &str, press: Handler, width: f32, content: Element| {
        ui.blank_button(key, press).size(width, 44.0).padding(0.0, 0.0).centred().child(content.on_button())
    };
    let icon = |icon| ui.icon(icon, 22.0, Color::WHITE);
    let speed = if speed < 1.0 { format!("1/{}×", speed.recip()) } else { format!("{speed}×") };
    let track = ui.track(ui.fill(0.0).with(PositionFill), takes_input(drag));
    let seek = ui.card(Control::new("seek", TogglePlayback).on_adjust(takes_input(skip))).share().across(18.0);
    // Left and right seek on the bar, so it comes last.
    row(8.0).width(ui.content().x).children(extras).children([
        button("speed", run(speed_up), 76.0, text(speed, TextStyle::STRONG)),
        button("piece-back", Seek::PieceBefore.into(), 52.0, icon(Icon::StepBack)),
        button("play-pause", TogglePlayback.into(), 52.0, icon(if is_playing { Icon::Pause } else { Icon::Play })),
        button("piece-on", Seek::PieceAfter.into(), 52.0, icon(Icon::StepOn)),
        seek.padding(20.0, 0.0).children([track.share(), live_text(TextStyle::SMALL).with(PositionText)]),
    ])
}

fn show_position(
    round: Single<(&Playback, &RoundClock)>,
    fill: Single<&mut Node, With<PositionFill>>,
    words: Single<&mut Text, With<PositionText>>,
    locale: Res<Locale>,
) {
    let (now, length) = (round.0.position(round.1), round.0.replay.length());
    set_fill(fill.into_inner(), now as f32 / length.max(1) as f32);
    // The board stays where it was until a moment that was sought has loaded, so the wait is shown.
    let position = match round.0.replay.loading_towards(now).filter(|_| now != round.1.now) {
        Some(share) => locale.with("replay-loading", [("percent", ((100.0 * share) as u32).into())]),
        None => format!("{} / {}", figures::time(now, 0), figures::time(length, 0)),
    };
    set_text(words.into_inner(), position);
}
