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
    play::{Countdown, CurrentRound, ForfeitRound, HeardRound, OnlineRound, OpenOnlineRound, RoundResult, Visit},
    rules::{Action, BoardIndex, Input},
    screens::{
        boards::{RoundLayout, RoundMenu},
        ceremony, game, match_end,
    },
    store::settings::Command,
    theme::colours,
    ui::{
        AppScreenExt, CommandsScreenExt, Page, ScreenData, Shortcut, TextStyle, Ui, column, is_showing,
        open as open_screen, panel, stepped, text,
    },
    view::hud::ShownBoards,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<OnlineGame, _>(page)
        .add_observer(act)
        .add_systems(Update, open_new_round.run_if(resource_exists::<Visit>).before(FrameSystems::React))
        .add_systems(Update, follow_another_board.run_if(is_showing::<OnlineGame>).in_set(FrameSystems::React));
}

/// How the player is looking at an online round.
#[derive(Resource, Default)]
pub(super) struct OnlineGame {
    /// The board that is shown large.
    followed: BoardIndex,
    /// Whether the menu is open. The round goes on behind it.
    has_menu: bool,
    /// Whether the player has given up. A board cannot go out during the countdown, so the page says that it will.
    has_given_up: bool,
}

impl ScreenData for OnlineGame {
    const SCREEN: Screen = Screen::OnlineGame;
}

#[derive(Event, Clone, Copy)]
enum OnlineGameAction {
    OpenMenu,
    CloseMenu,
    GiveUp,
}

fn act(action: On<OnlineGameAction>, mut screen: If<ResMut<OnlineGame>>, mut commands: Commands) {
    match *action {
        OnlineGameAction::OpenMenu => screen.has_menu = true,
        OnlineGameAction::CloseMenu => screen.has_menu = false,
        OnlineGameAction::GiveUp => {
            screen.has_menu = false;
            screen.has_given_up = true;
            commands.trigger(ForfeitRound);
        }
    }
}

/// Shows each round as it begins. A player's round takes the window from any screen, but a spectator who is busy with a
/// replay is left to it.
fn open_new_round(
    guest: Res<Guest>,
    heard: Option<Res<HeardRound>>,
    mut room: If<ResMut<RoomScreen>>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let is_showing_round = *screen.get() == Screen::OnlineGame;
    let (Some(live), Some(_)) = (guest.round(), guest.view()) else {
        if is_showing_round {
            commands.trigger(back_to_room());
        }
        return;
    };
    let is_new = room.shown_round != Some(live.number) && (is_showing_round || !live.is_over());
    let is_at_hand = matches!(screen.get(), Screen::Room | Screen::OnlineGame | Screen::Phrases);
    if is_new && (live.own.is_some() || is_at_hand) {
        open(&guest, heard.as_deref(), room.reborrow(), &mut commands);
    }
}

/// Puts the guest's latest round on screen, if it has been played as far as it has been heard.
pub(super) fn open(guest: &Guest, heard: Option<&HeardRound>, mut room: Mut<RoomScreen>, commands: &mut Commands) {
    let Some(live) = guest.round().filter(|live| heard.is_some_and(|heard| heard.has_caught_up_with(live))) else {
        return;
    };
    room.shown_round = Some(live.number);
    commands.trigger(back_to_room());
    commands.trigger(OpenOnlineRound);
    commands.open_screen(OnlineGame { followed: live.own.unwrap_or_default(), ..default() });
}

/// Lets one who is out, or only watches, step through the boards that still stand. On their own board left and right
/// catch stars, so there hold steps on.
fn follow_another_board(
    round: Single<&Boards, With<OnlineRound>>,
    phases: Query<&Phase>,
    guest: Res<Guest>,
    intents: Res<Intents>,
    mut screen: ResMut<OnlineGame>,
) {
    let stands = |index: &BoardIndex| phases.get(round[index.0]).is_ok_and(|phase| phase.end().is_none());
    let own = guest.round().and_then(|live| live.own).filter(|own| own.0 < round.len());
    if own.as_ref().is_some_and(stands) {
        return;
    }
    for intent in intents.iter() {
        let is_at_own = own == Some(screen.followed);
        let by = match intent {
            Intent::Play(_, Input::Press(Action::Left)) if !is_at_own => -1,
            Intent::Play(_, Input::Press(Action::Right)) if !is_at_own => 1,
            Intent::Play(_, Input::Press(Action::Hold | Action::Target)) => 1,
            _ => continue,
        };
        let mut others =
            (1..round.len() as i32).map(|steps| BoardIndex(stepped(screen.followed.0, by * steps, round.len())));
        screen.followed = others.find(|index| stands(index) || own == Some(*index)).unwrap_or(screen.followed);
    }
}

fn page(
    ui: Ui,
    round: Single<(&OnlineRound, &Countdown, Option<&RoundResult>, Has<ceremony::Guard>), With<CurrentRound>>,
    screen: Res<OnlineGame>,
    state: Res<State<RoundState>>,
    guest: Res<Guest>,
    visit: Res<Visit>,
    boards: ShownBoards,
    pads: PluggedPads,
    world: &World,
) -> Page {
    let (ui, boards) = (&ui, boards.all());
    let (round, countdown, result, is_guarded) = *round;
    let live = guest.round().filter(|live| live.number == round.number);
    let under_name = |index: BoardIndex, width: f32| match live.map(|live| &live.boards[index.0]) {
        None => column(0.0),
        Some(heard) => heard.ruling.map_or_else(
            || seats::ping(heard.member),
            |ruling| {
                let words = ui.shorten(&ui.locale.word("ruling", ruling.word()), TextStyle::SMALL, width + 8.0);
                text(words, TextStyle::SMALL.coloured(colours::ALARM))
            },
        ),
    };
    let own = live.and_then(|live| live.own);
    let is_playing = own.is_some_and(|own| boards[own.0].phase.end().is_none());
    let layout = RoundLayout::new(ui, &round.record, &boards, &pads, world)
        .following(if result.is_some() { own.unwrap_or(screen.followed) } else { screen.followed })
        .with_details(&under_name)
        .counting(result.map_or(&[][..], |result| &result.winners[..]));
    let menu = match result {
        Some(_) if is_guarded && match_end::is_decided(&layout) => None,
        Some(result) => Some(results::menu(ui, &guest, live, &layout, result)),
        None => screen.has_menu.then(|| menu(ui, is_playing)),
    };
    let is_counting_down = *state.get() == RoundState::CountingDown;
    let beat = || is_counting_down.then(|| game::countdown(ui, countdown));
    // The boards stay in view for the first moments of the results.
    let rounds = match live {
        Some(live) if result.is_some() && !is_guarded => visit.latest_match.rounds_up_to(live),
        _ => None,
    };
    let body = match (&rounds, menu) {
        (Some(rounds), Some(menu)) => match_end::summary_page(&layout, rounds, menu),
        (_, menu) => layout.element(ui.size(), menu, beat),
    };
    let page = Page::new(body, []).full_width();

    let ruling = live.zip(own).and_then(|(live, own)| live.boards[own.0].ruling);
    let can_let_in = visit.entry.own_setup().is_some() && !is_playing;
    let waiting_guest = if can_let_in { guest.view().and_then(|view| view.waiting.first()) } else { None };
    let alert = (guest.is_reconnecting().then(|| ui.text("reconnecting")))
        .or_else(|| (is_counting_down && screen.has_given_up).then(|| ui.text("giving-up")))
        .or_else(|| guest.view().and_then(|view| phrases::latest(ui, &visit, view)))
        .or_else(|| ruling.map(|ruling| ui.locale.word("ruling-about", ruling.word())))
        .or_else(|| waiting_guest.map(|guest| options::who_asks(ui, guest)));
    let page = page.alert(alert);
    let select = Shortcut::hint(Nav::Confirm, ui.text("hint-select"));
    match result {
        Some(_) if is_guarded => page.and(ceremony::shortcuts()).focus("ready").ignoring_controls(),
        Some(_) => page
            .and([select, Shortcut::new(Nav::Back, ui.text("to-room"), GoBack)])
            .and(guest.error().is_none().then(|| Shortcut::new(Nav::Extra, ui.text("say"), open_screen(Phrases))))
            .and(rounds.is_some().then(|| match_end::figures_shortcut(&layout, Nav::Erase)))
            .focus("ready"),
        None if screen.has_menu => page
            .and([select, Shortcut::new(Nav::Back, ui.text("go-on"), OnlineGameAction::CloseMenu)])
            .and([Shortcut::unlisted(Command::Pause, OnlineGameAction::CloseMenu)])
            .focus("go-on"),
        None => {
            let hint = |action, key: &str| Shortcut::hint(Command::Act(action), ui.text(key));
            let next = if own == Some(screen.followed) { Action::Hold } else { Action::Right };
            page.and([Shortcut::new(Command::Pause, ui.text("online-menu"), OnlineGameAction::OpenMenu)])
                .and((is_playing && layout.marks_targets()).then(|| hint(Action::Target, "command-target")))
                .and((!is_playing && boards.len() > 2).then(|| hint(next, "follow-board")))
                .listening(Listening::Board)
        }
    }
}

fn menu(ui: &Ui, is_playing: bool) -> RoundMenu {
    let go_on = RoundMenu::button(ui, "go-on", ui.text("go-on"), OnlineGameAction::CloseMenu);
    let way_out = if is_playing {
        RoundMenu::button(ui, "give-up", ui.text("give-up"), OnlineGameAction::GiveUp)
    } else {
        RoundMenu::button(ui, "to-room", ui.text("to-room"), GoBack)
    };
    let words = [
        text(ui.text("online-menu"), TextStyle::TITLE),
        text(ui.text("nothing-pauses"), TextStyle::BODY.dim()).wrapping(),
    ];
    RoundMenu::new(panel(4.0).padding(16.0, 12.0).children(words), [go_on, way_out])
}
