//! The replay viewer. The round's [`Playback`] holds the record and the moment that is shown.

use bevy::prelude::*;

use super::{
    boards::RoundLayout,
    game,
    learn::{self, OpenReview},
    take_over::PlayFromHere,
};
use crate::{
    app::{
        frame::FrameSystems,
        navigation::GoBack,
        states::{RoundState, Screen},
    },
    controls::{Nav, PluggedPads},
    play::{OpenPlayback, Playback, RoundClock, Seek, TogglePlayback, Visit},
    record::Record,
    rules::{BoardIndex, Ticks},
    text::{figures, locale::Locale},
    theme::Icon,
    ui::{
        AppScreenExt, CommandsScreenExt, Control, Element, Handler, Page, ScreenData, Shortcut, TextStyle, Ui, action,
        column, cycled, live_text, row, set_fill, set_text, stepped, text,
    },
    view::hud::{ShownBoards, SoloLayout},
};

const ROW_HEIGHT: f32 = 44.0;
const GAP: f32 = 8.0;
/// A bar that is narrower than this has narrower buttons.
const ROOMY_WIDTH: f32 = 900.0;
/// The ticks that left or right skips.
const SKIP: i32 = 5000;
const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<ReplayScreen, _>(page)
        .add_observer(open)
        .add_observer(act)
        .add_systems(Update, show_position.in_set(FrameSystems::Show));
}

/// Opens the replay viewer.
#[derive(Event, Clone)]
pub struct WatchReplay {
    pub record: Record,
    /// The board to follow. None for the first that a person played.
    pub board: Option<BoardIndex>,
}

/// How the player has chosen to watch.
#[derive(Resource)]
struct ReplayScreen {
    speed: f32,
    followed: BoardIndex,
}

impl ScreenData for ReplayScreen {
    const SCREEN: Screen = Screen::Replay;
}

#[derive(Event, Clone, Copy)]
enum ReplayAction {
    /// Past the fastest speed comes the slowest.
    NextSpeed,
    /// Goes this many skips on, or back.
    Skip(i32),
    /// Goes to this share of the game's length, from 0 to 1.
    SeekToShare(f32),
    FollowNextBoard,
    Review,
}

/// Marks the filled part of the timeline.
#[derive(Component, PartialEq)]
struct PositionFill;

/// Marks the time beside the timeline.
#[derive(Component, PartialEq)]
struct PositionText;

/// Receives a record from a query, and opens its replay on the board that comes with it.
pub fn watch(In((record, board)): In<(Record, BoardIndex)>, mut commands: Commands) {
    commands.trigger(WatchReplay { record, board: Some(board) });
}

fn open(watch: On<WatchReplay>, mut commands: Commands) {
    let followed = watch.board.unwrap_or(watch.record.first_person());
    commands.trigger(OpenPlayback { record: watch.record.clone(), followed: Some(followed) });
    commands.open_screen(ReplayScreen { speed: 1.0, followed });
}

fn act(
    action: On<ReplayAction>,
    mut screen: If<ResMut<ReplayScreen>>,
    round: Single<(&mut Playback, &mut RoundClock)>,
    mut commands: Commands,
) {
    let (mut playback, mut clock) = round.into_inner();
    match *action {
        ReplayAction::NextSpeed => {
            screen.speed = cycled(&SPEEDS, &screen.speed, 1);
            clock.speed = screen.speed;
        }
        ReplayAction::Skip(by) => {
            commands.trigger(Seek::To(playback.position(&clock).saturating_add_signed(by * SKIP)))
        }
        ReplayAction::SeekToShare(share) => {
            commands.trigger(Seek::To((f64::from(share) * f64::from(playback.replay.length())) as Ticks));
        }
        ReplayAction::FollowNextBoard => {
            screen.followed = BoardIndex(stepped(screen.followed.0, 1, playback.replay.record.boards.len()));
            playback.replay.followed = screen.followed;
        }
        ReplayAction::Review => {
            commands.trigger(GoBack);
            commands.trigger(OpenReview { record: playback.replay.record.clone(), board: Some(screen.followed) });
        }
    }
}

fn page(
    ui: Ui,
    screen: Res<ReplayScreen>,
    playback: Single<&Playback>,
    boards: ShownBoards,
    state: Res<State<RoundState>>,
    pads: PluggedPads,
    visit: Option<Res<Visit>>,
    world: &World,
) -> Page {
    let ui = &ui;
    let record = &playback.replay.record;
    let controls = ControlBar {
        speed: screen.speed,
        is_playing: *state.get() == RoundState::Running,
        // Starting a game would close the room.
        offers_play: visit.is_none(),
        offers_next_board: record.boards.len() > 2,
    };
    let room = ui.size() - Vec2::Y * ControlBar::height(ui);
    let boards = boards.all();
    let boards = match &boards[..] {
        [board] => {
            let caption = game::caption(ui, record, ui.text("replay"));
            SoloLayout::new(ui, board, room, &record.mode).caption(caption).with_keys().element()
        }
        boards => {
            let layout = RoundLayout::new(ui, record, boards, &pads, world).following(screen.followed);
            layout.with_keys().element(room, None, || None)
        }
    };
    let bar = row(0.0).grow().align(AlignItems::End).justify(JustifyContent::Center).child(controls.element(ui));
    let review = learn::has_review(ui, record.rules());
    let review = review.then(|| Shortcut::new(Nav::Erase, ui.text("review"), ReplayAction::Review));
    Page::new(column(0.0).children([boards, bar]), shortcuts(ui)).and(review).focus("play-pause")
}

fn shortcuts(ui: &Ui) -> [Shortcut; 4] {
    [
        Shortcut::new(Nav::Back, ui.text("hint-back"), GoBack),
        Shortcut::new(Nav::Previous, ui.text("piece-back"), Seek::PieceBefore),
        Shortcut::new(Nav::Next, ui.text("piece-on"), Seek::PieceAfter),
        Shortcut::new(Nav::Extra, ui.text("play-pause"), TogglePlayback),
    ]
}

/// The buttons and the timeline under the boards: one row, or on a narrow page two.
struct ControlBar {
    speed: f32,
    is_playing: bool,
    offers_play: bool,
    offers_next_board: bool,
}

impl ControlBar {
    /// With the gap above it.
    fn height(ui: &Ui) -> f32 {
        if ui.is_narrow() {
            2.0 * (ROW_HEIGHT + GAP)
        } else if ui.is_short() {
            ROW_HEIGHT + GAP / 2.0
        } else {
            ROW_HEIGHT + 2.0 * GAP
        }
    }

    fn element(&self, ui: &Ui) -> Element {
        let width = ui.content().x;
        let is_roomy = width >= ROOMY_WIDTH;
        let side_padding = if is_roomy { 16.0 } else { 8.0 };
        let button = |key: &str, words, press: Handler| ui.small_button(key, words, press).padding(side_padding, 0.0);
        let play = self.offers_play.then(|| button("play-from-here", ui.text("play-from-here"), PlayFromHere.into()));
        let next_board = self
            .offers_next_board
            .then(|| button("follow-board", ui.text("follow-board"), ReplayAction::FollowNextBoard.into()));
        let transport = self.transport(ui, is_roomy);
        // Left and right seek on the timeline, so it ends its row.
        if ui.is_narrow() {
            let buttons =
                row(GAP).justify(JustifyContent::Center).children(play.map(Element::grow)).children(transport);
            let top = row(GAP).children(next_board).child(timeline(ui));
            column(GAP).width(width).padding(0.0, GAP / 2.0).children([top, buttons])
        } else {
            row(GAP).width(width).children(play).children(next_board).children(transport).child(timeline(ui))
        }
    }

    /// The speed, and the buttons that step and pause.
    fn transport(&self, ui: &Ui, is_roomy: bool) -> [Element; 4] {
        let button = |key: &str, press: Handler, width: f32, content: Element| {
            let button = ui.blank_button(key, press).size(width, ROW_HEIGHT).padding(0.0, 0.0);
            button.centred().child(content.on_button())
        };
        let icon_width = if is_roomy { 52.0 } else { 46.0 };
        let icon_button = |key, press, icon| button(key, press, icon_width, ui.icon(icon, 22.0, Color::WHITE));
        let speed = if self.speed < 1.0 { format!("1/{}×", self.speed.recip()) } else { format!("{}×", self.speed) };
        let speed_width = if is_roomy { 76.0 } else { 62.0 };
        [
            button("speed", ReplayAction::NextSpeed.into(), speed_width, text(speed, TextStyle::STRONG)),
            icon_button("piece-back", Seek::PieceBefore.into(), Icon::StepBack),
            icon_button("play-pause", TogglePlayback.into(), if self.is_playing { Icon::Pause } else { Icon::Play }),
            icon_button("piece-on", Seek::PieceAfter.into(), Icon::StepOn),
        ]
    }
}

fn timeline(ui: &Ui) -> Element {
    let track = ui.track(ui.fill(0.0).with(PositionFill), action(ReplayAction::SeekToShare));
    let card = ui.card(Control::new("seek", TogglePlayback).on_adjust(action(ReplayAction::Skip)));
    let time = live_text(TextStyle::SMALL).with(PositionText);
    card.share().across(18.0).padding(20.0, 0.0).children([track.share(), time])
}

fn show_position(
    round: Single<(&Playback, &RoundClock)>,
    fill: Single<&mut Node, With<PositionFill>>,
    words: Single<&mut Text, With<PositionText>>,
    locale: Res<Locale>,
) {
    let (playback, clock) = *round;
    let position = playback.position(clock);
    let length = playback.replay.length();
    set_fill(fill.into_inner(), position as f32 / length.max(1) as f32);
    // The board stays where it was until a moment that was sought has loaded, so the wait is shown.
    let shown = match playback.replay.loading_towards(position) {
        Some(share) if position != clock.now => {
            locale.with("replay-loading", [("percent", ((100.0 * share) as u32).into())])
        }
        _ => format!("{} / {}", figures::time(position, 0), figures::time(length, 0)),
    };
    set_text(words.into_inner(), shown);
}
