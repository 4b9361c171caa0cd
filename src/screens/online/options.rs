//! The panel beside the room's seats: what is played, and for the host the choices that go with it.

use bevy::prelude::*;

use super::{
    room::{RoomScreen, order},
    seats::name_of,
};
use crate::{
    online::{Connection, HostOrder, MemberRole, MemberView, RoomSetup, RoomStage, RoomView, WaitingGuest},
    rules::{MAX_BOARDS, Within},
    screens::{
        dialog::ask_if,
        lobby::{HANDICAPS, about_contest, contests},
        modes::sample_field,
    },
    ui::{Element, Handler, TextStyle, Ui, cycled, edit_with, panel, row, run, shorten, spacer, text},
};

const ROW_HEIGHT: f32 = 42.0;
const VALUE_WIDTH: f32 = 150.0;

/// None unless the player is the host, and there is a seat that a bot could take.
pub(super) fn add_bot(ui: &Ui, screen: &RoomScreen, view: &RoomView) -> Option<Handler> {
    let has_room = view.stage == RoomStage::Waiting && view.seated().count() < MAX_BOARDS;
    let last_level = view.members.iter().rfind(|member| member.role == MemberRole::RoomBot).and_then(|bot| bot.bot);
    (has_room && screen.setup.as_ref()?.suits_bots())
        .then(|| order(HostOrder::AddBot(last_level.unwrap_or(ui.settings.versus.bot_level))))
}

pub(super) fn panel_for(ui: &Ui, screen: &RoomScreen, view: &RoomView) -> Element {
    let rows = match screen.setup.as_ref().filter(|_| view.stage == RoomStage::Waiting) {
        Some(setup) => setup_choices(ui, setup),
        None => setup_lines(ui, view),
    };
    let about = match (screen.setup.as_ref(), view.stage) {
        (_, RoomStage::Playing | RoomStage::BetweenRounds) => ui.text("match-is-on"),
        (Some(_), _) if view.members.len() == 1 => ui.text("invite-friends"),
        (Some(_), _) if !view.suits_bots && view.members.iter().any(|member| member.bot.is_some()) => {
            ui.text("bots-sit-out")
        }
        (Some(setup), _) => about_contest(ui, &setup.mode),
        (None, _) => ui.text(if view.is_race { "room-about-race" } else { "versus-about" }),
    };
    let selected = view.member(screen.selected).filter(|_| screen.setup.is_some());
    let below = match (view.waiting.first().filter(|_| screen.setup.is_some()), selected) {
        (Some(guest), _) => request_to_join(ui, guest),
        (None, Some(member)) => [spacer()].into_iter().chain(member_choices(ui, view, member)).collect(),
        (None, None) => {
            let about = text(about, TextStyle::BODY.dim()).wrapping();
            vec![row(18.0).grow().children(picture(ui, screen, view)).child(about)]
        }
    };
    panel(6.0).share().padding(18.0, 14.0).children(rows).children(below)
}

/// The words that tell the host who waits to be let in.
pub(super) fn who_asks(ui: &Ui, guest: &WaitingGuest) -> String {
    let name = guest.name.get().map_or_else(|| ui.text("anonymous"), |name| shorten(name, TextStyle::BUTTON, 220.0));
    ui.locale.with("asks-to-join", [("name", name.into())])
}

/// Each guest's buttons have keys of their own, so that a press meant for one never answers the next.
fn request_to_join(ui: &Ui, guest: &WaitingGuest) -> Vec<Element> {
    let answer = |key: &str, answer: HostOrder| {
        ui.small_button(&format!("{key}-{}", guest.id.0), ui.text(key), order(answer)).share().height(ROW_HEIGHT)
    };
    vec![
        spacer(),
        text(who_asks(ui, guest), TextStyle::BUTTON.coloured(ui.look.accent)).wrapping(),
        row(10.0).children([
            answer("let-in", HostOrder::LetIn(guest.id)),
            answer("turn-away", HostOrder::TurnAway(guest.id)),
        ]),
    ]
}

/// A guest does not know a mode of the host's own until a round begins.
fn picture(ui: &Ui, screen: &RoomScreen, view: &RoomView) -> Option<Element> {
    let built_in = || ui.catalogue.find(view.mode.get()?).ok().filter(|_| view.mode_name.get().is_none());
    let mode = screen.setup.as_ref().map(|setup| &setup.mode).or_else(built_in)?;
    let size = Vec2::new((ui.content().x - 560.0) / 3.0, ui.content().y - 260.0);
    Some(ui.field(size, &sample_field(&mode.rules, 0)))
}

fn send_setup(screen: Res<RoomScreen>, connection: If<Res<Connection>>) {
    screen.setup.iter().for_each(|setup| connection.order(HostOrder::Configure(setup.clone())));
}

fn choice(ui: &Ui, key: &str, value: String, turn: Handler<i32>) -> Element {
    ui.choice(key, ui.text(key), &value, VALUE_WIDTH, turn).height(ROW_HEIGHT)
}

fn setup_choices(ui: &Ui, setup: &RoomSetup) -> Vec<Element> {
    fn turn(change: impl Fn(&mut RoomSetup, i32) + Send + Sync + 'static) -> Handler<i32> {
        let change =
            edit_with(move |screen: &mut RoomScreen, by| screen.setup.iter_mut().for_each(|setup| change(setup, by)));
        change.then(run(send_setup))
    }
    let (modes, levels) = (contests(&ui.catalogue), Vec::from_iter(setup.mode.rules.levels.starts()));
    let turn_mode = turn(move |setup, by| *setup = RoomSetup::new(&cycled(&modes, &setup.mode, by), setup.first_to));
    let turn_rounds =
        turn(|setup, by| setup.first_to = Within::clamped(setup.first_to.get().saturating_add_signed(by).min(9)));
    let all = [
        Some(choice(ui, "versus-mode", ui.mode_name(&setup.mode.id), turn_mode)),
        Some(choice(ui, "first-to", setup.first_to.get().to_string(), turn_rounds)),
        (levels.len() > 1).then(|| {
            choice(
                ui,
                "room-level",
                setup.level.to_string(),
                turn(move |setup, by| setup.level = cycled(&levels, &setup.level, by)),
            )
        }),
    ];
    all.into_iter().flatten().collect()
}

fn setup_lines(ui: &Ui, view: &RoomView) -> Vec<Element> {
    let mode = view.mode_name.get().map_or_else(|| ui.mode_name(view.mode.get().unwrap_or_default()), String::from);
    let lines = [("versus-mode", mode), ("first-to", view.first_to.get().to_string())];
    let level = view.level.map(|level| ("room-level", level.to_string()));
    let line = |(key, value): (&str, String)| {
        let value = text(shorten(&value, TextStyle::STRONG, 190.0), TextStyle::STRONG);
        row(10.0).height(34.0).children([text(ui.text(key), TextStyle::BODY.dim()), spacer(), value])
    };
    lines.into_iter().chain(level).map(line).collect()
}

fn member_choices(ui: &Ui, view: &RoomView, member: &MemberView) -> Vec<Element> {
    let (id, name) = (member.id, shorten(&name_of(ui, view, member), TextStyle::BUTTON, 300.0));
    let ordering = |make: Box<dyn Fn(i32) -> HostOrder + Send + Sync>| {
        Handler::new(move |commands, by| order(make(by)).call(commands, ()))
    };
    let handicap = member.handicap.get();
    let turn_handicap =
        ordering(Box::new(move |by| HostOrder::Handicap(id, Within::clamped(cycled(&HANDICAPS, &handicap, by)))));
    let level = member.bot.filter(|_| member.role == MemberRole::RoomBot).map(|level| {
        let turn = ordering(Box::new(move |by| {
            HostOrder::BotLevel(id, Within::clamped(level.get().saturating_add_signed(by)))
        }));
        choice(ui, "room-bot-level", level.get().to_string(), turn)
    });
    let question = ui.locale.with("remove-question", [("name", name.clone().into())]);
    let remove = ask_if(member.role == MemberRole::Guest, question, "remove-member", order(HostOrder::Remove(id)));
    let all = [
        Some(text(name, TextStyle::BUTTON)),
        level,
        Some(choice(ui, "handicap", format!("{handicap}%"), turn_handicap)),
        (member.role != MemberRole::Host)
            .then(|| ui.small_button("remove-member", ui.text("remove-member"), remove).height(38.0)),
    ];
    all.into_iter().flatten().collect()
}
