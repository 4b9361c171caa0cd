//! An online round, from its countdown to its results.

use bevy::prelude::*;

use super::{
    options,
    phrases::{self, Phrases},
    results,
    room::{RoomScreen, back_to_room},
    seats,
};
use crate::{
    app::{
        frame::FrameSystems,
        navigation::GoBack,
        states::{RoundState, Screen},
    },
    controls::{Intent, Intents, Listening, Nav, PluggedPads},
    game::{Boards, Phase},
    online::Guest,
    play::{self, Countdown, CurrentRound, HeardRound, OnlineRound, RoundResult, Visit},
    rules::{Action, BoardIndex, Input},
    screens::{
        boards::{MENU_WIDTH, RoundLayout},
        ceremony, game,
    },
    store::settings::Command,
    theme::colours,
    ui::{
        AppScreenExt, CommandsScreenExt, Element, Handler, Page, ScreenData, Shortcut, TextStyle, Ui, column, edit,
        is_showing, open as open_screen, panel, run, stepped, text,
    },
    view::hud::ShownBoards,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<OnlineGame, _>(page)
        .add_systems(Update, open_new_round.run_if(resource_exists::<Visit>).before(FrameSystems::React))
        .add_systems(Update, follow_another_board.run_if(is_showing::<OnlineGame>).in_set(FrameSystems::React));
}

#[derive(Resource, Default)]
pub(super) struct OnlineGame {
    /// The board that is shown large.
    followed: BoardIndex,
    /// The round goes on behind the menu.
    has_menu: bool,
    /// A board cannot go out during the countdown, so until then the page says that it will.
    has_given_up: bool,
}

impl ScreenData for OnlineGame {
    const SCREEN: Screen = Screen::OnlineGame;
}

/// A player's round takes the window from any screen. A spectator who is busy with a replay is left to it.
fn open_new_round(guest: Res<Guest>, room: If<Res<RoomScreen>>, screen: Res<State<Screen>>, mut commands: Commands) {
    let is_at_hand = matches!(screen.get(), Screen::Room | Screen::OnlineGame | Screen::Phrases);
    match guest.round().filter(|_| guest.view().is_some()) {
        Some(live)
            if room.shown_round == Some(live.number) || live.is_over() && *screen.get() != Screen::OnlineGame => {}
        Some(live) if live.own.is_some() || is_at_hand => commands.run_system_cached(open),
        None if *screen.get() == Screen::OnlineGame => commands.trigger(back_to_room()),
        _ => {}
    }
}

pub(super) fn open(
    guest: Res<Guest>,
    heard: Option<Res<HeardRound>>,
    mut room: ResMut<RoomScreen>,
    mut commands: Commands,
) {
    let Some(live) = guest.round().filter(|live| heard.is_some_and(|heard| heard.has_caught_up_with(live))) else {
        return;
    };
    room.shown_round = Some(live.number);
    commands.trigger(back_to_room());
    commands.run_system_cached(play::open_online_round);
    commands.open_screen(OnlineGame { followed: live.own.unwrap_or_default(), ..default() });
}

/// One who is out, or only watches, steps through the boards that still stand.
fn follow_another_board(
    round: Single<&Boards, With<OnlineRound>>,
    phases: Query<&Phase>,
    (guest, intents): (Res<Guest>, Res<Intents>),
    mut screen: ResMut<OnlineGame>,
) {
    let stands = |index: &BoardIndex| phases.get(round[index.0]).is_ok_and(|phase| phase.end().is_none());
    if guest.round().and_then(|live| live.own).filter(|own| own.0 < round.len()).as_ref().is_some_and(stands) {
        return;
    }
    for intent in intents.iter() {
        let by = match intent {
            Intent::Play(_, Input::Press(Action::Left)) => -1,
            Intent::Play(_, Input::Press(Action::Right | Action::Target)) => 1,
            _ => continue,
        };
        let mut others =
            (1..round.len() as i32).map(|steps| BoardIndex(stepped(screen.followed.0, by * steps, round.len())));
        screen.followed = others.find(stands).unwrap_or(screen.followed);
    }
}

fn page(
    ui: Ui,
    round: Single<(&OnlineRound, &Countdown, Option<&RoundResult>, Has<ceremony::Guard>), With<CurrentRound>>,
    (screen, state): (Res<OnlineGame>, Res<State<RoundState>>),
    (guest, visit): (Res<Guest>, Res<Visit>),
    boards: ShownBoards,
    pads: PluggedPads,
    world: &World,
) -> Page {
    let (ui, (round, countdown, result, is_guarded), boards) = (&ui, *round, boards.all());
    let live = guest.round().filter(|live| live.number == round.number);
    let under_name = |index: BoardIndex| match live.map(|live| &live.boards[index.0]) {
        None => column(0.0),
        Some(heard) => heard.ruling.map_or_else(
            || seats::ping(heard.member),
            |ruling| text(ui.locale.word("ruling", ruling.word()), TextStyle::SMALL.coloured(colours::ALARM)),
        ),
    };
    let own = live.and_then(|live| live.own);
    let is_playing = own.is_some_and(|own| boards[own.0].phase.end().is_none());
    let layout = RoundLayout::new(ui, &round.record, &boards, &pads, world)
        .following(if result.is_some() { own.unwrap_or(screen.followed) } else { screen.followed })
        .with_details(&under_name)
        .counting(result.and_then(|result| result.winner));
    let menu = match result {
        Some(result) => Some(results::menu(ui, &guest, live, &layout, result)),
        None => screen.has_menu.then(|| menu(ui, is_playing)),
    };
    let is_counting_down = *state.get() == RoundState::CountingDown;
    let beat = || is_counting_down.then(|| game::countdown(ui, countdown));
    let page = Page::new(layout.element(ui.size(), menu, beat), []).full_width();

    let ruling = live.zip(own).and_then(|(live, own)| live.boards[own.0].ruling);
    let can_let_in = visit.entry.own_room.is_some() && !is_playing;
    let waiting_guest = guest.view().and_then(|view| view.waiting.first()).filter(|_| can_let_in);
    let alert = (guest.is_reconnecting().then(|| ui.text("reconnecting")))
        .or_else(|| (is_counting_down && screen.has_given_up).then(|| ui.text("giving-up")))
        .or_else(|| guest.view().and_then(|view| phrases::latest(ui, &visit, view)))
        .or_else(|| ruling.map(|ruling| ui.locale.word("ruling-about", ruling.word())))
        .or_else(|| waiting_guest.map(|guest| options::who_asks(ui, guest)));
    let (page, select) = (page.alert(alert), Shortcut::hint(Nav::Confirm, ui.text("hint-select")));
    match result {
        Some(_) if is_guarded => page.and(ceremony::shortcuts()).focus("ready").ignoring_controls(),
        Some(_) => page
            .and([select, Shortcut::new(Nav::Back, ui.text("to-room"), GoBack)])
            .and(guest.error().is_none().then(|| Shortcut::new(Nav::Extra, ui.text("say"), open_screen(Phrases))))
            .focus("ready"),
        None if screen.has_menu => page
            .and([select, Shortcut::new(Nav::Back, ui.text("go-on"), set_menu(false))])
            .and([Shortcut::unlisted(Command::Pause, set_menu(false))])
            .focus("go-on"),
        None => {
            let aims = boards.len() > 2 && !(is_playing && round.record.rules().attack.race);
            let target = ui.text(if is_playing { "command-target" } else { "follow-board" });
            page.and([Shortcut::new(Command::Pause, ui.text("online-menu"), set_menu(true))])
                .and(aims.then(|| Shortcut::hint(Command::Act(Action::Target), target)))
                .listening(Listening::Board)
        }
    }
}

fn set_menu(has_menu: bool) -> Handler {
    edit(move |screen: &mut OnlineGame| screen.has_menu = has_menu)
}

fn menu(ui: &Ui, is_playing: bool) -> Element {
    let way_out = if is_playing {
        let note_it = edit(|screen: &mut OnlineGame| screen.has_given_up = true);
        ui.button("give-up", ui.text("give-up"), set_menu(false).then(note_it).then(run(play::forfeit)))
    } else {
        ui.button("to-room", ui.text("to-room"), GoBack)
    };
    let words = [
        text(ui.text("online-menu"), TextStyle::TITLE),
        text(ui.text("nothing-pauses"), TextStyle::BODY.dim()).wrapping(),
    ];
    let heading = panel(4.0).padding(16.0, 12.0).children(words);
    column(10.0).width(MENU_WIDTH).children([heading, ui.button("go-on", ui.text("go-on"), set_menu(false)), way_out])
}
