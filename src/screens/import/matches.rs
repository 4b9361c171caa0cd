//! The imported matches, newest first.

use bevy::prelude::*;

use super::{Import, summary::MatchSummary};
use crate::{
    app::states::Screen,
    screens::dialog::ask,
    store::{DeleteMatch, ImportedMatch, ListMatches, MatchId, StoreJobs},
    text::{figures, name},
    theme::colours,
    ui::{
        AppScreenExt, Control, Element, Page, Pager, ScreenData, TextStyle, Ui, action, column, open, row, spacer, text,
    },
};

const ROW_HEIGHT: f32 = 66.0;
const GAP: f32 = 8.0;
/// What the edges of a row's card and button take of its width.
const ROW_FRAME: f32 = 64.0 + GAP;
/// The most room that one player's name takes in a match's standing.
const NAME_WIDTH: f32 = 260.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<MatchList, _>(page).add_observer(act).add_systems(OnEnter(Screen::Matches), load);
}

#[derive(Resource, Clone, Default)]
pub(super) struct MatchList {
    page: usize,
    /// None until they have loaded.
    matches: Option<Vec<ImportedMatch>>,
}

impl ScreenData for MatchList {
    const SCREEN: Screen = Screen::Matches;
}

#[derive(Event, Clone, Copy)]
enum MatchListAction {
    ShowPage(usize),
    Delete(MatchId),
}

fn load(mut store_jobs: StoreJobs) {
    store_jobs.load(ListMatches, take_matches);
}

fn take_matches(In(matches): In<Vec<ImportedMatch>>, mut list: If<ResMut<MatchList>>) {
    list.matches = Some(matches);
}

fn act(action: On<MatchListAction>, mut list: If<ResMut<MatchList>>, mut store_jobs: StoreJobs) {
    match *action {
        MatchListAction::ShowPage(page) => list.page = page,
        MatchListAction::Delete(id) => store_jobs.change(DeleteMatch(id), take_deleted),
    }
}

fn take_deleted(In(id): In<MatchId>, import: Option<ResMut<Import>>, store_jobs: StoreJobs) {
    if let Some(mut import) = import {
        import.forget(id);
    }
    load(store_jobs);
}

/// Such as "ann 5 – 3 bo", or the name alone for a solo game. Names are cut to fit `width`, so that the wins show.
pub(super) fn standing(ui: &Ui, imported: &ImportedMatch, style: TextStyle, width: f32) -> String {
    let shown = |name: &str, room: f32| ui.shorten(&player_name(ui, name), style, room.min(NAME_WIDTH));
    match &imported.names()[..] {
        [name] => shown(name, width),
        [one, other] => {
            let wins = format!(" {} – {} ", imported.wins(one), imported.wins(other));
            let room = width - ui.width_of(&wins, style);
            // A short name leaves the rest of its half to the other.
            let one = shown(one, room - ui.width_of(&shown(other, room / 2.0), style));
            let other = shown(other, room - ui.width_of(&one, style));
            format!("{one}{wins}{other}")
        }
        names => {
            let each = names.iter().map(|name| format!("{} {}", shown(name, width / 2.0), imported.wins(name)));
            ui.shorten(&each.collect::<Vec<_>>().join(" · "), style, width)
        }
    }
}

pub(super) fn player_name(ui: &Ui, name: &str) -> String {
    if name.is_empty() { ui.text("anonymous") } else { name::shown(name) }
}

fn page(ui: Ui, list: Res<MatchList>) -> Page {
    let ui = &ui;
    let heading = ui.text("matches");
    let Some(matches) = &list.matches else { return Page::menu(ui, ui.headed(heading, [], spacer())) };
    if matches.is_empty() {
        return Page::menu(ui, ui.headed(heading, [], ui.nothing_here("matches-none"))).focus("hint-back");
    }
    let pager = Pager::new(list.page, matches.len(), ((ui.content().y + GAP) / (ROW_HEIGHT + GAP)) as usize);
    let rows = matches[pager.range()].iter().enumerate().map(|(place, imported)| match_row(ui, place, imported));
    let mut beside = vec![spacer()];
    beside.extend(ui.pager(pager, action(move |by| MatchListAction::ShowPage(pager.turned(by)))));
    Page::menu(ui, ui.headed(heading, beside, column(GAP).children(rows))).focus(("match", 0))
}

/// `place` is the row's number on its page.
fn match_row(ui: &Ui, place: usize, imported: &ImportedMatch) -> Element {
    let delete_words = ui.text("delete");
    let room = ui.content().x - ROW_FRAME - ui.width_of(&delete_words, TextStyle::STRONG);
    let title = standing(ui, imported, TextStyle::STRONG, room);
    let rounds = ui.locale.with("match-rounds", [("count", imported.rounds.len().into())]);
    let detail = text(format!("{} · {rounds}", figures::date(imported.date)), TextStyle::SMALL);
    let is_verified = imported.rounds.iter().flatten().all(|game| game.verified);
    let warning = (!is_verified).then(|| text(ui.text("match-unverified"), TextStyle::SMALL.coloured(colours::GOLD)));
    let details = row(14.0).flowing(0.0).child(detail).children(warning.map(Element::shrinking));
    let words = column(2.0).share().children([text(&title, TextStyle::STRONG), details]);
    let card = ui.card(Control::new(("match", place), open(MatchSummary::of(imported.id))));

    let question = ui.locale.with("match-delete-question", [("match", title.into())]);
    let delete = ask(question, "delete", MatchListAction::Delete(imported.id));
    row(GAP).align(AlignItems::Stretch).children([
        card.share().min_height(ROW_HEIGHT).padding(16.0, 6.0).child(words),
        ui.small_button(("delete", place), delete_words, delete),
    ])
}
