//! The room: its code, its seats, and the button that starts a match.

use bevy::prelude::*;

use super::{game, lobby::reach_key, options, phrases, rounds::RoundList, seats};
use crate::{
    app::{
        frame::FrameSystems,
        navigation::{GoBack, OpenScreen, ScreenClosed},
        states::Screen,
        tasks::BackgroundTask,
    },
    controls::{Clipboard, Nav},
    game::{AudioEvent, Sound},
    online::{
        Connection, Destination, Guest, HostOrder, MemberId, MemberRole, MemberView, Participation, RelayState,
        RoomError, RoomSetup, RoomStage, RoomView,
    },
    play::{self, LeaveRoom, NetworkFlags, RoomEntry, Visit},
    screens::dialog::ask_if,
    ui::{
        AppScreenExt, CommandsScreenExt, Control, Element, Handler, Page, PageSystems, ScreenData, Shortcut, TextStyle,
        Ui, column, edit, is_showing, label, open, panel, refresh_page, row, run, run_with, shorten, spacer, text,
    },
};

const BUTTON_HEIGHT: f32 = 52.0;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_exists_and_changed::<Visit>;
    let is_shown = is_showing::<RoomScreen>.or_else(is_showing::<game::OnlineGame>);
    app.add_screen::<RoomScreen, _>(page)
        .add_observer(enter_room)
        .add_observer(leave_with_screen)
        .add_systems(Update, greet_newcomers.run_if(has_changed).in_set(FrameSystems::Receive))
        .add_systems(Update, refresh_page.run_if(has_changed.and_then(is_shown)).in_set(PageSystems::Watch));
}

#[derive(Resource, Default)]
pub struct RoomScreen {
    /// Only the host has it.
    pub(super) setup: Option<RoomSetup>,
    /// The member whose options the host sees.
    pub(super) selected: MemberId,
    /// The last round that has been put on screen.
    pub(super) shown_round: Option<u32>,
    /// The key of the words that say how copying the code went.
    copy_note: Option<&'static str>,
}

impl ScreenData for RoomScreen {
    const SCREEN: Screen = Screen::Room;
}

/// Opens or joins a room. Closing its screen leaves it.
#[derive(Event, Clone)]
pub struct EnterRoom(pub RoomEntry);

impl EnterRoom {
    /// Joins another's room, to play.
    pub fn joining(destination: Destination) -> Self {
        Self(RoomEntry::joining(destination, Participation::Play))
    }
}

fn enter_room(entering: On<EnterRoom>, mut commands: Commands) {
    commands.run_system_cached_with(enter, entering.0.clone());
}

pub fn enter(In(entry): In<RoomEntry>, mut commands: Commands) {
    commands.open_screen(RoomScreen { setup: entry.own_room.as_ref().map(|own| own.setup.clone()), ..default() });
    commands.run_system_cached_with(play::enter_room, entry);
}

fn leave_with_screen(closed: On<ScreenClosed>, mut commands: Commands) {
    if closed.0 == Screen::Room {
        commands.trigger(LeaveRoom);
    }
}

fn try_again(visit: Res<Visit>, guest: Res<Guest>, mut commands: Commands) {
    commands.trigger(LeaveRoom);
    commands.run_system_cached_with(enter, RoomEntry { participation: guest.participation(), ..visit.entry.clone() });
}

/// A room is known by its code or, to a guest from the list, by its host.
pub(super) fn name_of(ui: &Ui, destination: &Destination) -> String {
    match destination {
        Destination::Code { code, .. } => code.grouped(),
        Destination::Listed { host, .. } => host.get().map_or_else(|| ui.text("anonymous"), String::from),
    }
}

fn greet_newcomers(guest: Res<Guest>, mut known: Local<usize>, mut sounds: MessageWriter<AudioEvent>) {
    let guests = guest.view().map_or(0, |view| {
        view.waiting.len() + view.members.iter().filter(|member| member.role == MemberRole::Guest).count()
    });
    if std::mem::replace(&mut *known, guests) < guests
        && guest.view().is_some_and(|view| view.stage == RoomStage::Waiting)
    {
        sounds.write(AudioEvent { board: None, sound: Sound::MenuSelect });
    }
}

pub(super) fn order(order: HostOrder) -> Handler {
    run_with(|In(order): In<HostOrder>, connection: If<Res<Connection>>| connection.order(order), order)
}

/// The page shows the change in this frame, before the host has heard of it.
pub(super) fn tell_room(change: impl Fn(&mut Guest) + Send + Sync + 'static) -> Handler {
    edit(change).then(run(refresh_page))
}

fn copy_code(visit: Res<Visit>, clipboard: Res<Clipboard>, mut commands: Commands) {
    let Some(code) = visit.entry.destination.code() else { return };
    let (code, clipboard) = (code.grouped(), clipboard.clone());
    let copy = move || if clipboard.set_text(code).is_ok() { "code-copied" } else { "code-not-copied" };
    let note = |In(key): In<&'static str>, mut screen: If<ResMut<RoomScreen>>| screen.copy_note = Some(key);
    commands.spawn(BackgroundTask::new(copy, note).on_io_pool());
}

fn page(ui: Ui, screen: Res<RoomScreen>, (guest, visit): (Res<Guest>, Res<Visit>), flags: Res<NetworkFlags>) -> Page {
    let ui = &ui;
    let (None, false, Some(view), Some(me)) = (guest.error(), guest.is_at_door(), guest.view(), guest.me()) else {
        return waiting_page(ui, &visit, &guest);
    };
    let code = visit.entry.destination.code().map(|code| {
        let card = ui.card(Control::new("copy-code", run(copy_code))).height(BUTTON_HEIGHT);
        card.children([
            label(ui.text("room-code")),
            text(code.grouped(), TextStyle::VALUE.coloured(ui.look.accent)),
            label(ui.text(screen.copy_note.unwrap_or("copy-code"))),
        ])
    });
    let say = ui.small_button("say", ui.text("say"), open(phrases::Phrases));
    let middle = row(20.0)
        .share()
        .align(AlignItems::Stretch)
        .children([seats::list(ui, &screen, view, me, &visit), options::panel_for(ui, &screen, view)]);
    let content = column(12.0).children([middle, row(12.0).children(buttons(ui, &guest, view, me, &visit))]);

    let has_guests = view.members.iter().any(|member| member.role == MemberRole::Guest);
    let leave = match me.role {
        MemberRole::Host => ask_if(has_guests, ui.text("close-room-question"), "close-room", GoBack),
        _ => ask_if(me.is_in_match, ui.text("leave-match-question"), "leave-room", GoBack),
    };
    let shortcuts = [
        Shortcut::hint(Nav::Confirm, ui.text("hint-select")),
        Shortcut::new(Nav::Back, ui.text("leave-room"), leave),
        Shortcut::new(Nav::Extra, ui.text("say"), open(phrases::Phrases)),
        Shortcut::unlisted(Nav::Copy, run(copy_code)),
    ];
    let relay = visit.reach.as_ref().map(|reach| reach.relay);
    let reach = relay.map(|relay| match relay {
        RelayState::Connecting => ui.text("room-reach-connecting"),
        RelayState::Unreachable => ui.text("room-reach-local"),
        RelayState::Unused | RelayState::Connected => {
            ui.locale.word("room-reach", reach_key(&flags.options(&ui.settings).relay))
        }
    });
    let alert = match relay {
        _ if guest.is_reconnecting() => Some(ui.text("reconnecting")),
        Some(RelayState::Unreachable) => Some(ui.text("room-unreachable")),
        _ => None,
    };
    let beside_heading = code.into_iter().chain([addresses(&visit), spacer(), say]);
    Page::new(ui.headed(ui.text("room"), beside_heading, content), shortcuts)
        .and(options::add_bot(ui, &screen, view).map(|add| Shortcut::unlisted(Nav::Next, add)))
        .footnote(phrases::latest(ui, &visit, view).or(reach))
        .alert(alert)
        .focus("ready")
}

/// The host's first addresses, for a guest whose game does not find the room by itself.
fn addresses(visit: &Visit) -> Element {
    let short = visit.reach.iter().flat_map(|reach| &reach.addresses).filter(|address| address.is_ipv4());
    column(0.0).children(short.take(2).map(|address| text(address.to_string(), TextStyle::SMALL)))
}

/// The words and the handler of the button that says whether the player is ready. `key` has its words before that.
pub(super) fn ready_button(ui: &Ui, guest: &Guest, view: &RoomView, key: &str) -> (String, Handler) {
    let me = guest.me().map(|me| me.id);
    let others = || {
        view.seated().filter(|member| Some(member.id) != me && (view.stage == RoomStage::Waiting || member.is_in_match))
    };
    let needed = match view.quorum.filter(|_| view.stage == RoomStage::Waiting) {
        Some(quorum) => usize::from(quorum).saturating_sub(1),
        None => others().count().max(1),
    };
    let missing = needed.saturating_sub(others().filter(|member| member.is_ready).count());
    let is_ready = guest.is_ready();
    let words = match missing {
        _ if !is_ready => ui.text(key),
        0 => ui.text("seat-ready"),
        _ => ui.locale.with("waiting-for", [("count", missing.into())]),
    };
    (words, tell_room(move |guest| guest.set_ready(!is_ready)))
}

fn buttons(ui: &Ui, guest: &Guest, view: &RoomView, me: &MemberView, visit: &Visit) -> Vec<Element> {
    let small = |key: &str, press: Handler| ui.small_button(key, ui.text(key), press).height(BUTTON_HEIGHT);
    let participation = |participation| tell_room(move |guest| guest.set_participation(participation));
    let can_be_ready = me.has_seat && (view.stage == RoomStage::Waiting || me.is_in_match);
    let main = match view.stage {
        RoomStage::Playing => Some((ui.text("watch-round"), run(game::open))),
        RoomStage::BetweenRounds if can_be_ready => Some(ready_button(ui, guest, view, "next-round")),
        RoomStage::Waiting if can_be_ready => Some(ready_button(ui, guest, view, "i-am-ready")),
        _ => None,
    };
    let main = match main {
        Some((words, press)) => ui.blank_button("ready", press).child(text(words, TextStyle::BUTTON).on_button()),
        None => {
            let key = if me.has_seat {
                "next-match"
            } else if guest.participation() == Participation::Play {
                "seats-full"
            } else {
                "watching"
            };
            ui.card(Control::focusable("ready")).height(BUTTON_HEIGHT).child(text(ui.text(key), TextStyle::BODY.dim()))
        }
    };
    let ready = || view.seated().filter(|member| member.is_ready);
    let can_start = view.stage == RoomStage::Waiting
        && ready().count() >= 2
        && ready().any(|member| member.role != MemberRole::RoomBot);
    let all = [
        Some(main.share().centred()),
        (me.role == MemberRole::Host && (me.is_ready || !me.has_seat) && can_start)
            .then(|| small("start-now", order(HostOrder::Start))),
        Some(if guest.participation() == Participation::Play {
            small("only-watch", participation(Participation::Watch))
        } else {
            small("take-seat", participation(Participation::Play))
        }),
        (!visit.rounds.is_empty()).then(|| small("past-rounds", open(RoundList))),
    ];
    all.into_iter().flatten().collect()
}

/// What is shown until the room has answered, and when the guest is out of it.
fn waiting_page(ui: &Ui, visit: &Visit, guest: &Guest) -> Page {
    let error = guest.error();
    let (heading, words) = match error {
        None if guest.is_at_door() => (ui.text("at-door"), ui.text("at-door-about")),
        None => (ui.text("connecting"), ui.text("connecting-about")),
        Some(error) => (ui.locale.word("room-error", error.word()), ui.locale.word("room-error-help", error.word())),
    };
    let can_retry = error.is_some_and(|error| {
        !matches!(
            error,
            RoomError::OtherVersion
                | RoomError::Removed
                | RoomError::BadHost
                | RoomError::OtherHost
                | RoomError::NeedsCode
                | RoomError::TurnedAway
        )
    });
    let way_back = if error.is_some() { "hint-back" } else { "cancel" };
    let buttons = [
        Some(ui.button(way_back, ui.text(way_back), GoBack)),
        can_retry.then(|| ui.button("connect-again", ui.text("connect-again"), run(try_again))),
        (!visit.rounds.is_empty()).then(|| ui.button("past-rounds", ui.text("past-rounds"), open(RoundList))),
    ];
    let dialog = panel(14.0).width(660.0).padding(32.0, 28.0).children([
        text(
            shorten(&name_of(ui, &visit.entry.destination), TextStyle::STRONG, 590.0),
            TextStyle::STRONG.coloured(ui.look.accent),
        ),
        text(heading, TextStyle::VALUE).wrapping(),
        text(words, TextStyle::BODY.dim()).wrapping(),
        row(12.0).children(buttons.into_iter().flatten().map(|button| button.share().centred())),
    ]);
    Page::menu(ui, ui.veil().child(dialog)).focus(way_back)
}

/// Closes whatever lies over the room.
pub(super) fn back_to_room() -> OpenScreen {
    OpenScreen(Screen::Room)
}
