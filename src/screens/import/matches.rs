//! The imported matches, newest first.

use bevy::prelude::*;

use super::{files::Import, summary::MatchSummary};
use crate::{
    app::states::Screen,
    screens::{dialog::ask, queries::Queries},
    store::{Database, ImportedMatch, MatchId},
    text::{figures, name},
    theme::colours,
    ui::{
        AppScreenExt, Control, Element, Page, Pager, ScreenData, TextStyle, Ui, column, edit_with, open, row, run_with,
        shorten, spacer, text,
    },
};

const ROW_HEIGHT: f32 = 66.0;
const GAP: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Matches, _>(page).add_systems(OnEnter(Screen::Matches), load);
}

#[derive(Resource, Clone, Default)]
pub(super) struct Matches {
    page: usize,
    /// None until it has loaded.
    list: Option<Vec<ImportedMatch>>,
}

impl ScreenData for Matches {
    const SCREEN: Screen = Screen::Matches;
}

fn load(mut queries: Queries) {
    let show = |In(list): In<Vec<ImportedMatch>>, mut matches: If<ResMut<Matches>>| matches.list = Some(list);
    queries.load(Database::imported_matches, show);
}

fn delete(In(id): In<MatchId>, mut queries: Queries) {
    let forget = |In(id): In<MatchId>, import: Option<ResMut<Import>>, mut commands: Commands| {
        import.into_iter().for_each(|mut import| import.forget(id));
        commands.run_system_cached(load);
    };
    queries.change(move |database: &crate::store::Database| database.delete_imported_match(id).map(|()| id), forget);
}

/// Such as "ann 5 – 3 bo", or the name alone for a solo game.
pub(super) fn standing(ui: &Ui, imported: &ImportedMatch) -> String {
    let shown = |name: &str| shorten(&player_name(ui, name), TextStyle::STRONG, 220.0);
    match &imported.names()[..] {
        [name] => shown(name),
        [one, other] => format!("{} {} – {} {}", shown(one), imported.wins(one), imported.wins(other), shown(other)),
        names => {
            Vec::from_iter(names.iter().map(|name| format!("{} {}", shown(name), imported.wins(name)))).join(" · ")
        }
    }
}

pub(super) fn player_name(ui: &Ui, name: &str) -> String {
    if name.is_empty() { ui.text("anonymous") } else { name::shown(name) }
}

fn page(ui: Ui, matches: Res<Matches>) -> Page {
    let ui = &ui;
    let Some(list) = &matches.list else { return Page::menu(ui, ui.headed(ui.text("matches"), [], spacer())) };
    let pager = Pager::new(matches.page, list.len(), ((ui.content().y + GAP) / (ROW_HEIGHT + GAP)) as usize);
    let rows = list[pager.range()].iter().enumerate().map(|(place, imported)| match_row(ui, place, imported));
    let content = column(GAP).children(rows).children(list.is_empty().then(|| ui.nothing_here("matches-none")));
    let turn = edit_with(move |matches: &mut Matches, by| matches.page = pager.turned(by));
    Page::menu(ui, ui.headed(ui.text("matches"), [spacer()].into_iter().chain(ui.pager(pager, turn)), content))
        .focus(if list.is_empty() { "hint-back" } else { "match-0" })
}

fn match_row(ui: &Ui, place: usize, imported: &ImportedMatch) -> Element {
    let title = shorten(&standing(ui, imported), TextStyle::STRONG, ui.content().x - 180.0);
    let rounds = ui.locale.with("match-rounds", [("count", imported.rounds.len().into())]);
    let is_verified = imported.rounds.iter().flatten().all(|game| game.verified);
    let warning = (!is_verified).then(|| text(ui.text("match-unverified"), TextStyle::SMALL.coloured(colours::GOLD)));
    let detail = text(format!("{} · {rounds}", figures::date(imported.date)), TextStyle::SMALL);
    let words = column(2.0).children([text(&title, TextStyle::STRONG), row(14.0).child(detail).children(warning)]);
    let card = ui.card(Control::new(&format!("match-{place}"), open(MatchSummary::of(imported.id)))).share();
    let question = ui.locale.with("match-delete-question", [("match", title.into())]);
    let delete = ui.small_button(
        &format!("delete-{place}"),
        ui.text("delete"),
        ask(question, "delete", run_with(delete, imported.id)),
    );
    row(GAP).children([card.child(words), delete].map(|control| control.height(ROW_HEIGHT)))
}
