//! The room's list of members, and their pings.

use bevy::prelude::*;

use super::{
    options,
    room::{RoomAction, RoomScreen},
};
use crate::{
    app::frame::FrameSystems,
    online::{Guest, MemberId, MemberRole, MemberView, Ping, RoomStage, RoomView},
    play::Visit,
    rules::{Help, MAX_BOARDS},
    text::{locale::Locale, name::numbered},
    theme::colours,
    ui::{
        Control, Element, TextStyle, Ui, action, column, cycled, label, live_text, panel, row, set_text, spacer, text,
    },
};

const GAP: f32 = 6.0;
const TALLEST_ROW: f32 = 64.0;
/// The height of a row where the page has no room for all eight seats.
const COMPACT_ROW: f32 = 44.0;
const STATE_WIDTH: f32 = 84.0;
const PING_WIDTH: f32 = 48.0;
const TEAM_WIDTH: f32 = 24.0;
const NARROWEST_NAME: f32 = 70.0;
/// The room under the list, for the buttons.
const FOOT: f32 = 64.0;
/// From this ping on, it is shown in a colour of warning.
const HIGH_PING: u16 = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, write_pings.in_set(FrameSystems::Show));
}

#[derive(Component, PartialEq)]
struct PingText(MemberId);

/// A member's ping. It changes often, so it is written without declaring the page again.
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

/// A member's name. Bots of one skill are numbered.
pub(super) fn name_of(ui: &Ui, view: &RoomView, member: &MemberView) -> String {
    let names: Vec<String> = view.members.iter().map(|member| plain_name(ui, view, member)).collect();
    let place = view.members.iter().position(|other| other.id == member.id);
    place.map_or_else(|| plain_name(ui, view, member), |place| numbered(&names, place))
}

fn plain_name(ui: &Ui, view: &RoomView, member: &MemberView) -> String {
    match (member.name.get(), member.bot, view.seated().position(|seated| seated.id == member.id)) {
        (Some(name), ..) => name.into(),
        (None, Some(skill), _) => ui.locale.driver(skill.driver()),
        (None, None, Some(seat)) => ui.locale.with("seat-number", [("number", (seat + 1).into())]),
        (None, None, None) => ui.text("anonymous"),
    }
}

/// All that the list of members is declared from.
pub(super) struct SeatList<'a> {
    pub ui: &'a Ui<'a>,
    pub screen: &'a RoomScreen,
    pub view: &'a RoomView,
    pub me: &'a MemberView,
    pub visit: &'a Visit,
    pub width: f32,
}

impl SeatList<'_> {
    pub fn element(&self) -> Element {
        let ui = self.ui;
        let mut rows: Vec<Element> =
            self.view.seated().enumerate().map(|(seat, member)| self.seat(seat, member)).collect();
        let add = options::add_bot(ui, self.screen, self.view);
        rows.extend(add.map(|add| ui.small_button("add-bot", ui.text("add-bot"), add).height(self.row_height())));
        while !self.is_compact() && rows.len() < MAX_BOARDS {
            let outline =
                row(0.0).height(self.row_height()).centred().ground(Color::NONE, ui.look.corner_radius.min(10.0));
            rows.push(
                outline.edge(colours::EDGE.with_alpha(0.6), 1.0).child(text(ui.text("empty-seat"), TextStyle::SMALL)),
            );
        }
        column(GAP).width(self.width).children(rows).children(self.spectators())
    }

    /// Whether empty seats are left out, so that the page scrolls no more than it must.
    fn is_compact(&self) -> bool {
        self.ui.is_narrow() || self.ui.is_short()
    }

    /// The seats fill the list's height, with one more row while there are spectators.
    fn row_height(&self) -> f32 {
        if self.is_compact() {
            return COMPACT_ROW;
        }
        let rows = MAX_BOARDS + usize::from(self.view.members.iter().any(|member| !member.has_seat));
        ((self.ui.content().y - FOOT + GAP) / rows as f32 - GAP).min(TALLEST_ROW).floor()
    }

    /// The ground of a row that cannot be chosen.
    fn plate(&self) -> Element {
        panel(0.0).across(8.0).padding(16.0, 0.0).height(self.row_height())
    }

    fn seat(&self, seat: usize, member: &MemberView) -> Element {
        let card = if self.me.role == MemberRole::Host {
            let edit = RoomAction::EditMember(member.id, options::first_option(self.view, member));
            let control = Control::new(("seat", seat), edit);
            let card = self.ui.card(control.on_arrival(RoomAction::SelectMember(member.id)));
            card.chosen(member.id == self.screen.selected).across(8.0).height(self.row_height())
        } else {
            self.plate()
        };
        let wins = (member.wins > 0).then(|| {
            let dot = column(0.0).size(10.0, 10.0).ground(colours::GOLD, 5.0);
            row(4.0).children([dot, text(member.wins.to_string(), TextStyle::STRONG.coloured(colours::GOLD))])
        });
        let team = member.team.map(|team| {
            let mark = text(self.ui.locale.team_mark(team), TextStyle::LABEL.coloured(colours::WELL));
            row(0.0).size(TEAM_WIDTH, TEAM_WIDTH).centred().ground(colours::team(team), 6.0).child(mark)
        });
        let extras = wins.as_ref().map_or(0.0, |_| 34.0) + team.as_ref().map_or(0.0, |_| TEAM_WIDTH + 8.0);
        // The rest is the card's padding, the seat's number and the gaps.
        let room = self.width - STATE_WIDTH - PING_WIDTH - 82.0 - extras;
        let (tag, tag_width) = self.tag(member, room - NARROWEST_NAME);
        let style =
            TextStyle::STRONG.coloured(if member.id == self.me.id { self.ui.look.accent } else { colours::TEXT });
        let name = self.ui.shorten(&name_of(self.ui, self.view, member), style, room - tag_width);
        card.child(label((seat + 1).to_string()))
            .children(team)
            .children([text(name, style), tag, spacer()])
            .children(wins)
            .children([ping(member.id), self.state(member)])
    }

    /// What stands after a name, and its width: the member's latest phrase if it fits `room`, or else their role and
    /// help.
    fn tag(&self, member: &MemberView, room: f32) -> (Element, f32) {
        let ui = self.ui;
        if let Some(&(_, phrase, _)) = self.visit.phrases.iter().find(|(speaker, ..)| *speaker == member.id) {
            let words = ui.locale.word("phrase", phrase.word());
            let width = ui.width_of(&words, TextStyle::LABEL) + 18.0;
            if width <= room {
                let words = text(words, TextStyle::LABEL.coloured(colours::WELL));
                return (row(0.0).padding(9.0, 2.0).ground(colours::TEXT, 11.0).child(words), width);
            }
        }
        let mut tags = Vec::new();
        tags.extend((member.role == MemberRole::Host).then(|| ui.text("seat-host")));
        tags.extend((member.help != Help::NONE && !self.view.is_race).then(|| ui.locale.help_short(member.help)));
        let words = tags.join(" · ");
        let width = ui.width_of(&words, TextStyle::LABEL);
        (label(words), width)
    }

    /// Whether a member is ready, or playing.
    fn state(&self, member: &MemberView) -> Element {
        let (key, ground, ink) = match self.view.stage {
            RoomStage::Playing if member.is_in_match => ("seat-playing", colours::EDGE, colours::TEXT),
            RoomStage::Playing | RoomStage::BetweenRounds if !member.is_in_match => {
                ("seat-next", Color::NONE, colours::DIM)
            }
            _ if member.is_ready => ("seat-ready", colours::ACCENT, colours::WELL),
            _ => ("seat-not-ready", Color::NONE, colours::DIM),
        };
        let words = text(self.ui.text(key), TextStyle::LABEL.coloured(ink));
        row(0.0).size(STATE_WIDTH, 26.0).centred().ground(ground, 13.0).child(words)
    }

    /// The row of those who only watch. The host steps through them, to remove one.
    fn spectators(&self) -> Option<Element> {
        let Self { ui, screen, view, width, .. } = *self;
        let all: Vec<&MemberView> = view.members.iter().filter(|member| !member.has_seat).collect();
        let first = all.first()?;
        let heading = ui.locale.with("spectators", [("count", all.len().into())]);
        if self.me.role != MemberRole::Host {
            let names = Vec::from_iter(all.iter().map(|member| name_of(ui, view, member))).join(", ");
            let names = ui.shorten(&names, TextStyle::BODY, width - 40.0 - ui.width_of(&heading, TextStyle::LABEL));
            return Some(self.plate().children([label(heading), text(names, TextStyle::BODY)]));
        }
        let shown = all.iter().find(|member| member.id == screen.selected).unwrap_or(first);
        let ids: Vec<MemberId> = all.iter().map(|member| member.id).collect();
        let selected = screen.selected;
        let step = action(move |by| RoomAction::SelectMember(cycled(&ids, &selected, by)));
        let value_width = (width - 220.0).min(220.0);
        Some(ui.choice("spectators", heading, &name_of(ui, view, shown), value_width, step).height(self.row_height()))
    }
}
