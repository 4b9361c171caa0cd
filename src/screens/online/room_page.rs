//! The room's page: its code, its seats, and the button that starts a match.

use bevy::prelude::*;

use super::{
    lobby::reach_key,
    options,
    phrases::{self, Phrases},
    room::{RoomAction, RoomScreen, name_of},
    rounds::RoundList,
    seats::SeatList,
};
use crate::{
    app::navigation::GoBack,
    controls::Nav,
    online::{
        Guest, HostOrder, MemberRole, MemberView, Participation, RelayState, RoomError, RoomStage, RoomTeams, RoomView,
    },
    play::{NetworkFlags, Visit},
    rules::has_two_sides,
    screens::dialog::ask_if,
    store::settings::Command,
    ui::{Control, Element, Handler, Page, Shortcut, TextStyle, Ui, column, label, open, panel, row, spacer, text},
};

const BUTTON_HEIGHT: f32 = 52.0;
const WIDEST_LIST: f32 = 500.0;
const WIDEST_DIALOG: f32 = 660.0;

pub(super) fn page(
    ui: Ui,
    screen: Res<RoomScreen>,
    guest: Res<Guest>,
    visit: Res<Visit>,
    flags: Res<NetworkFlags>,
) -> Page {
    let ui = &ui;
    let (None, false, Some(view), Some(me)) = (guest.error(), guest.is_at_door(), guest.view(), guest.me()) else {
        return waiting_page(ui, &visit, &guest);
    };
    let width = ui.content().x;
    let gap = if ui.is_narrow() { 10.0 } else { 20.0 };
    let list_width = if ui.is_narrow() { width } else { (0.56 * width).min(WIDEST_LIST) };
    let panel_width = if ui.is_narrow() { width } else { width - list_width - gap };
    let list = SeatList { ui, screen: &screen, view, me, visit: &visit, width: list_width }.element();
    let middle = ui.columns(gap, [list, options::panel_for(ui, &screen, view, me, panel_width)]).grow();
    let code = code_card(ui, &screen, &visit);
    let say = ui.small_button("say", ui.text("say"), open(Phrases));
    let buttons = buttons(ui, &guest, view, me, &visit);
    let body = if ui.is_narrow() {
        let content = column(10.0).children(code).children([addresses(&visit).across(16.0), middle, buttons]);
        ui.headed(ui.text("room"), [spacer(), say], content)
    } else {
        let beside_heading = code.into_iter().chain([addresses(&visit), spacer(), say]);
        // On a low page a long list would push the buttons out of view.
        let parts = if ui.is_short() { [buttons, middle] } else { [middle, buttons] };
        ui.headed(ui.text("room"), beside_heading, column(12.0).children(parts))
    };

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
        _ => lack_of_rivals(ui, view),
    };
    // A pad's Start says "ready" wherever the focus is, as it starts a match in the lobby.
    let can_be_ready = ui.uses_pad() && me.has_seat && view.stage == RoomStage::Waiting;
    let ready = can_be_ready.then(|| Shortcut::unlisted(Command::Pause, RoomAction::SetReady(!guest.is_ready())));
    Page::new(body, shortcuts(ui, view, me))
        .and(ready)
        .and(options::add_bot(ui, &screen, view).map(|add| Shortcut::unlisted(Nav::Next, add)))
        .footnote(phrases::latest(ui, &visit, view).or(reach))
        .alert(alert)
        .focus("ready")
}

/// Why no match can start, if all who have seats are on one team.
fn lack_of_rivals(ui: &Ui, view: &RoomView) -> Option<String> {
    let is_one_team = view.seated().count() > 1 && !has_two_sides(view.seated().map(|member| member.team));
    let key = if view.teams == RoomTeams::AgainstBots { "room-needs-both-kinds" } else { "room-needs-two-teams" };
    (is_one_team && view.stage == RoomStage::Waiting).then(|| ui.text(key))
}

fn shortcuts(ui: &Ui, view: &RoomView, me: &MemberView) -> [Shortcut; 4] {
    let has_guests = view.members.iter().any(|member| member.role == MemberRole::Guest);
    let leave = match me.role {
        MemberRole::Host => ask_if(has_guests, ui.text("close-room-question"), "close-room", GoBack),
        _ => ask_if(me.is_in_match, ui.text("leave-match-question"), "leave-room", GoBack),
    };
    [
        Shortcut::hint(Nav::Confirm, ui.text("hint-select")),
        Shortcut::new(Nav::Back, ui.text("leave-room"), leave),
        Shortcut::new(Nav::Extra, ui.text("say"), open(Phrases)),
        Shortcut::unlisted(Nav::Copy, RoomAction::CopyCode),
    ]
}

/// The room's code, which a press copies. A guest from the list has none.
fn code_card(ui: &Ui, screen: &RoomScreen, visit: &Visit) -> Option<Element> {
    let style = if ui.content().x < 900.0 { TextStyle::BUTTON } else { TextStyle::VALUE };
    let code = text(visit.entry.code()?.grouped(), style.coloured(ui.look.accent));
    let note = match screen.has_copied {
        None => "copy-code",
        Some(true) => "code-copied",
        Some(false) => "code-not-copied",
    };
    let card = ui.card(Control::new("copy-code", RoomAction::CopyCode)).min_height(BUTTON_HEIGHT);
    Some(card.justify(JustifyContent::SpaceBetween).children([
        label(ui.text("room-code")),
        code,
        label(ui.text(note)).shrinking(),
    ]))
}

/// The host's first addresses, for a guest whose game does not find the room by itself.
fn addresses(visit: &Visit) -> Element {
    let short = visit.reach.iter().flat_map(|reach| &reach.addresses).filter(|address| address.is_ipv4());
    column(0.0).children(short.take(2).map(|address| text(address.to_string(), TextStyle::SMALL)))
}

/// The words and the action of the button that says whether the player is ready. `key` has its words before that.
pub(super) fn ready_button(ui: &Ui, guest: &Guest, view: &RoomView, key: &str) -> (String, RoomAction) {
    let me = guest.me().map(|me| me.id);
    let is_waiting = view.stage == RoomStage::Waiting;
    let others = || view.seated().filter(|member| Some(member.id) != me && (is_waiting || member.is_in_match));
    let needed = match view.quorum {
        Some(quorum) if is_waiting => usize::from(quorum).saturating_sub(1),
        _ => others().count().max(1),
    };
    let missing = needed.saturating_sub(others().filter(|member| member.is_ready).count());
    let is_ready = guest.is_ready();
    let words = match missing {
        _ if !is_ready => ui.text(key),
        0 => ui.text("seat-ready"),
        _ => ui.locale.with("waiting-for", [("count", missing.into())]),
    };
    (words, RoomAction::SetReady(!is_ready))
}

fn buttons(ui: &Ui, guest: &Guest, view: &RoomView, me: &MemberView, visit: &Visit) -> Element {
    let small = |key: &str, words: String, press: Handler| {
        let button = ui.small_button(key, words, press);
        if ui.is_narrow() { button.share().padding(6.0, 0.0) } else { button.min_height(BUTTON_HEIGHT) }
    };
    let ready = || view.seated().filter(|member| member.is_ready);
    let can_start = view.stage == RoomStage::Waiting
        && has_two_sides(ready().map(|member| member.team))
        && ready().any(|member| member.role != MemberRole::RoomBot);
    let mut others = Vec::new();
    if me.role == MemberRole::Host && (me.is_ready || !me.has_seat) && can_start {
        others.push(small("start-now", ui.text("start-now"), RoomAction::Order(HostOrder::Start).into()));
    }
    others.push(match guest.participation() {
        Participation::Play => {
            small("only-watch", ui.text("only-watch"), RoomAction::SetParticipation(Participation::Watch).into())
        }
        Participation::Watch => {
            small("take-seat", ui.text("take-seat"), RoomAction::SetParticipation(Participation::Play).into())
        }
    });
    if !visit.rounds.is_empty() {
        others.push(small("past-rounds", ui.text("past-rounds"), open(RoundList)));
    }
    let main = main_button(ui, guest, view, me).share().centred();
    ui.columns(10.0, [main, row(10.0).align(AlignItems::Stretch).children(others)])
}

/// The button that takes the player into the next round, or words on why they are not in it.
fn main_button(ui: &Ui, guest: &Guest, view: &RoomView, me: &MemberView) -> Element {
    let can_be_ready = me.has_seat && (view.stage == RoomStage::Waiting || me.is_in_match);
    let (words, press) = match view.stage {
        RoomStage::Playing => (ui.text("watch-round"), RoomAction::WatchRoundInPlay),
        RoomStage::BetweenRounds if can_be_ready => ready_button(ui, guest, view, "next-round"),
        RoomStage::Waiting if can_be_ready => ready_button(ui, guest, view, "i-am-ready"),
        _ => {
            let reason = match guest.participation() {
                _ if me.has_seat => "next-match",
                Participation::Play => "seats-full",
                Participation::Watch => "watching",
            };
            let words = text(ui.text(reason), TextStyle::BODY.dim()).shrinking();
            return ui.card(Control::focusable("ready")).min_height(BUTTON_HEIGHT).child(words);
        }
    };
    ui.button("ready", words, press)
}

/// What is shown until the room has answered, and when the guest is out of it.
fn waiting_page(ui: &Ui, visit: &Visit, guest: &Guest) -> Page {
    let error = guest.error();
    let (heading, words) = match error {
        None if guest.is_at_door() => (ui.text("at-door"), ui.text("at-door-about")),
        None => (ui.text("connecting"), ui.text("connecting-about")),
        Some(error) => (ui.locale.word("room-error", error.word()), ui.locale.word("room-error-help", error.word())),
    };
    let way_back = if error.is_some() { "hint-back" } else { "cancel" };
    let mut buttons = vec![ui.button(way_back, ui.text(way_back), GoBack)];
    if error.is_some_and(may_pass) {
        buttons.push(ui.button("connect-again", ui.text("connect-again"), RoomAction::ConnectAgain));
    }
    if !visit.rounds.is_empty() {
        buttons.push(ui.button("past-rounds", ui.text("past-rounds"), open(RoundList)));
    }
    let width = ui.content().x.min(WIDEST_DIALOG);
    let name = ui.shorten(&name_of(ui, &visit.entry.destination()), TextStyle::STRONG, width - 70.0);
    let dialog = panel(14.0).width(width).padding(32.0, 28.0).children([
        text(name, TextStyle::STRONG.coloured(ui.look.accent)),
        text(heading, TextStyle::VALUE).wrapping(),
        text(words, TextStyle::BODY.dim()).wrapping(),
        ui.columns(12.0, buttons.into_iter().map(|button| button.share().centred())),
    ]);
    Page::menu(ui, ui.veil().child(dialog)).focus(way_back)
}

/// Whether trying again could get past this error.
fn may_pass(error: RoomError) -> bool {
    use RoomError::*;
    !matches!(error, OtherVersion | Removed | BadHost | OtherHost | NeedsCode | TurnedAway)
}
