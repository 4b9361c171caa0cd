//! The room's list of members, and their pings.

use bevy::prelude::*;

use super::{options, room::RoomScreen};
use crate::{
    app::frame::FrameSystems,
    online::{Guest, MemberId, MemberRole, MemberView, Ping, RoomStage, RoomView},
    play::Visit,
    rules::{Handicap, MAX_BOARDS},
    text::{locale::Locale, name::numbered},
    theme::colours,
    ui::{
        Control, Element, MoveFocus, TextStyle, Ui, column, cycled, edit, edit_with, label, live_text, panel, row,
        set_text, shorten, spacer, text,
    },
};

const WIDTH: f32 = 500.0;
const GAP: f32 = 6.0;
const TALLEST_ROW: f32 = 64.0;
/// The room under the list, for the buttons.
const FOOT: f32 = 64.0;
/// From this ping on, it is shown in a colour of warning.
const HIGH_PING: u16 = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, write_pings.in_set(FrameSystems::Show));
}

#[derive(Component, PartialEq)]
struct PingText(MemberId);

/// Pings change often, so they are written without declaring the page again.
pub(super) fn ping(member: MemberId) -> Element {
    live_text(TextStyle::SMALL).with(PingText(member))
}

fn write_pings(mut texts: Query<(&PingText, &mut Text, &mut TextColor)>, guest: If<Res<Guest>>, locale: Res<Locale>) {
    for (&PingText(member), text, mut colour) in &mut texts {
        let (words, wanted) = match guest.ping(member) {
            None => (String::new(), colours::DIM),
            Some(Ping::Broken) => (locale.text("ping-broken"), colours::ALARM),
            Some(Ping::Millis(millis)) => {
                (format!("{} ms", millis.clamp(1, 999)), if millis < HIGH_PING { colours::DIM } else { colours::GOLD })
            }
        };
        set_text(text, words);
        colour.set_if_neq(TextColor(wanted));
    }
}

/// Bots of one level are numbered.
pub(super) fn name_of(ui: &Ui, view: &RoomView, member: &MemberView) -> String {
    let names: Vec<String> = view.members.iter().map(|member| plain_name(ui, view, member)).collect();
    let place = view.members.iter().position(|other| other.id == member.id);
    place.map_or_else(|| plain_name(ui, view, member), |place| numbered(&names, place))
}

fn plain_name(ui: &Ui, view: &RoomView, member: &MemberView) -> String {
    match (member.name.get(), member.bot, view.seated().position(|seated| seated.id == member.id)) {
        (Some(name), ..) => name.into(),
        (None, Some(level), _) => ui.locale.with("bot-of-level", [("level", level.get().into())]),
        (None, None, Some(seat)) => ui.locale.with("seat-number", [("number", (seat + 1).into())]),
        (None, None, None) => ui.text("anonymous"),
    }
}

pub(super) fn list(ui: &Ui, screen: &RoomScreen, view: &RoomView, me: &MemberView, visit: &Visit) -> Element {
    let seats = view.seated().enumerate().map(|(seat, member)| {
        let select = member.id;
        let select = edit(move |screen: &mut RoomScreen| screen.selected = select);
        let control =
            Control::new(&format!("seat-{seat}"), select.clone().then(MoveFocus("handicap".into()))).on_arrival(select);
        let card = if me.role == MemberRole::Host {
            ui.card(control).chosen(member.id == screen.selected)
        } else {
            plate(ui, view)
        };
        card.height(row_height(ui, view))
            .across(10.0)
            .child(label((seat + 1).to_string()))
            .children(details(ui, view, member, me, visit))
    });
    let add = options::add_bot(ui, screen, view)
        .map(|add| ui.small_button("add-bot", ui.text("add-bot"), add).height(row_height(ui, view)));
    let empty = std::iter::repeat_with(|| {
        let outline =
            row(0.0).height(row_height(ui, view)).centred().ground(Color::NONE, ui.look.corner_radius.min(10.0));
        outline.edge(colours::EDGE.with_alpha(0.6), 1.0).child(text(ui.text("empty-seat"), TextStyle::SMALL))
    });
    let all = seats.chain(add).chain(empty).take(MAX_BOARDS);
    column(GAP).width(WIDTH).children(all).children(spectators(ui, screen, view, me))
}

/// The seats fill the list's height, with one more row while there are spectators.
fn row_height(ui: &Ui, view: &RoomView) -> f32 {
    let rows = MAX_BOARDS + usize::from(view.members.iter().any(|member| !member.has_seat));
    ((ui.content().y - FOOT + GAP) / rows as f32 - GAP).min(TALLEST_ROW).floor()
}

/// The ground of a row that cannot be chosen.
fn plate(ui: &Ui, view: &RoomView) -> Element {
    panel(0.0).across(10.0).padding(16.0, 0.0).height(row_height(ui, view))
}

fn details(ui: &Ui, view: &RoomView, member: &MemberView, me: &MemberView, visit: &Visit) -> Vec<Element> {
    let style = if member.id == me.id { TextStyle::STRONG.coloured(ui.look.accent) } else { TextStyle::STRONG };
    let phrase = visit.phrases.iter().find(|(speaker, ..)| *speaker == member.id).map(|&(_, phrase, _)| {
        let words = text(ui.locale.word("phrase", phrase.word()), TextStyle::LABEL.coloured(colours::WELL));
        row(0.0).padding(9.0, 2.0).ground(colours::TEXT, 11.0).child(words)
    });
    let tags = [
        (member.role == MemberRole::Host).then(|| ui.text("seat-host")),
        (member.handicap != Handicap::NONE).then(|| format!("{}%", member.handicap.get())),
    ];
    let is_crowded = phrase.is_some() || tags.iter().all(Option::is_some);
    let tags = phrase.unwrap_or_else(|| label(Vec::from_iter(tags.into_iter().flatten()).join(" · ")));
    let wins = (member.wins > 0).then(|| {
        let dot = column(0.0).size(10.0, 10.0).ground(colours::GOLD, 5.0);
        row(4.0).children([dot, text(member.wins.to_string(), TextStyle::STRONG.coloured(colours::GOLD))])
    });
    let (key, ground, ink) = match view.stage {
        RoomStage::Playing if member.is_in_match => ("seat-playing", colours::EDGE, colours::TEXT),
        RoomStage::Playing | RoomStage::BetweenRounds if !member.is_in_match => {
            ("seat-next", Color::NONE, colours::DIM)
        }
        _ if member.is_ready => ("seat-ready", colours::ACCENT, colours::WELL),
        _ => ("seat-not-ready", Color::NONE, colours::DIM),
    };
    let state = row(0.0)
        .size(84.0, 26.0)
        .centred()
        .ground(ground, 13.0)
        .child(text(ui.text(key), TextStyle::LABEL.coloured(ink)));
    let room = if is_crowded { 150.0 } else { 180.0 };
    let name = text(shorten(&name_of(ui, view, member), style, room), style);
    [name, tags, spacer()].into_iter().chain(wins).chain([ping(member.id), state]).collect()
}

/// The host steps through them, to remove one.
fn spectators(ui: &Ui, screen: &RoomScreen, view: &RoomView, me: &MemberView) -> Option<Element> {
    let all: Vec<&MemberView> = view.members.iter().filter(|member| !member.has_seat).collect();
    let (first, heading) = (all.first()?, ui.locale.with("spectators", [("count", all.len().into())]));
    if me.role != MemberRole::Host {
        let names = Vec::from_iter(all.iter().map(|member| name_of(ui, view, member))).join(", ");
        return Some(
            plate(ui, view).children([label(heading), text(shorten(&names, TextStyle::BODY, 340.0), TextStyle::BODY)]),
        );
    }
    let shown = all.iter().find(|member| member.id == screen.selected).unwrap_or(first);
    let ids: Vec<MemberId> = all.iter().map(|member| member.id).collect();
    let turn = edit_with(move |screen: &mut RoomScreen, by| screen.selected = cycled(&ids, &screen.selected, by));
    Some(ui.choice("spectators", heading, &name_of(ui, view, shown), 220.0, turn).height(row_height(ui, view)))
}
