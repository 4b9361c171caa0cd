//! The unfinished games, to continue or discard.

use bevy::prelude::*;

use super::{dialog::ask, game, players::portrait};
use crate::{
    app::states::Screen,
    record::Record,
    rules::BoardIndex,
    store::{Database, GameId, Save, SaveLock, SavedGame, StoreError, StoreJobs, StoreQuery, saving_recovered},
    text::figures,
    theme::FieldPicture,
    ui::{
        AppScreenExt, Control, Element, Page, Pager, ScreenData, TextStyle, Ui, action, column, is_showing, row,
        spacer, text,
    },
};

const ROWS: usize = 6;
const ROW_HEIGHT: f32 = 72.0;
const GAP: f32 = 8.0;
const TALLEST_PICTURE: f32 = 472.0;
/// The height of the picture where it stands above the list.
const NARROW_PICTURE: f32 = 240.0;
const WIDEST_NAME: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Saves, _>(page)
        .add_observer(act)
        .add_systems(OnEnter(Screen::Saves), load)
        .add_systems(Update, load.run_if(saving_recovered.and_then(is_showing::<Saves>)));
}

/// The page of unfinished games that the player has turned to.
#[derive(Resource, Clone, Default)]
pub(super) struct Saves {
    page: usize,
    /// None until the first page has loaded.
    list: Option<SaveList>,
}

impl ScreenData for Saves {
    const SCREEN: Screen = Screen::Saves;
}

impl Saves {
    fn turn_page(&mut self, by: i32) {
        if let Some(list) = &self.list {
            self.page = list.pager.turned(by);
        }
    }
}

#[derive(Event, Clone, Copy)]
enum SavesAction {
    TurnPage(i32),
    Resume(GameId),
    Discard(GameId),
}

fn act(action: On<SavesAction>, mut saves: If<ResMut<Saves>>, mut store: StoreJobs) {
    match *action {
        SavesAction::TurnPage(by) => {
            saves.turn_page(by);
            store.load(ListSaves { page: saves.page }, show_list);
        }
        SavesAction::Resume(id) => store.fetch(OpenSave(id), game::resume),
        SavesAction::Discard(id) => store.change(DiscardSave(id), load_again),
    }
}

fn load(saves: Res<Saves>, mut store: StoreJobs) {
    store.load(ListSaves { page: saves.page }, show_list);
}

fn load_again(In(()): In<()>, saves: Option<Res<Saves>>, store: StoreJobs) {
    if let Some(saves) = saves {
        load(saves, store);
    }
}

fn show_list(In(list): In<SaveList>, mut saves: ResMut<Saves>) {
    saves.list = Some(list);
}

/// Reads one page of the unfinished games, newest first.
struct ListSaves {
    page: usize,
}

#[derive(Clone, Default)]
struct SaveList {
    pager: Pager,
    shown: Vec<ShownSave>,
}

impl StoreQuery for ListSaves {
    type Answer = SaveList;

    fn run(self, database: &Database) -> Result<SaveList, StoreError> {
        let all = database.saves()?;
        let pager = Pager::new(self.page, all.len(), ROWS);
        let shown = all[pager.range()].iter().map(|save| ShownSave::read(database, save)).collect();
        Ok(SaveList { pager, shown })
    }
}

/// Reads an unfinished game, and locks it so that no other window resumes it too.
pub(super) struct OpenSave(pub GameId);

impl StoreQuery for OpenSave {
    type Answer = (SavedGame, SaveLock);

    fn run(self, database: &Database) -> Result<Self::Answer, StoreError> {
        let lock = database.claim(self.0)?;
        Ok((database.saved_game(self.0)?, lock))
    }
}

struct DiscardSave(GameId);

impl StoreQuery for DiscardSave {
    type Answer = ();

    fn run(self, database: &Database) -> Result<(), StoreError> {
        database.discard_save(self.0)
    }
}

/// An unfinished game, with all that is shown of it.
#[derive(Clone)]
pub(super) struct ShownSave {
    pub save: Save,
    /// The field as it was left, unless the game is ranked and so hidden. None if the game cannot be read.
    pub field: Option<FieldPicture>,
    /// In a match, the rounds that each side has won.
    wins: Option<Vec<u32>>,
}

impl ShownSave {
    pub fn read(database: &Database, save: &Save) -> Self {
        let Ok(SavedGame { game, snapshot }) = database.saved_game(save.id) else {
            return Self { save: save.clone(), field: None, wins: None };
        };
        let shown = game.record.first_person().0;
        let rules = &game.record.boards[shown].start.rules;
        let field = if game.is_ranked() {
            FieldPicture::paused(rules)
        } else {
            FieldPicture::of(rules, &snapshot.boards[shown])
        };
        Self { save: save.clone(), field: Some(field), wins: game.record.versus.map(|_| wins_by_side(&game.record)) }
    }

    /// The game in a line: its mode, with its lines and time or with the standing of its match.
    pub fn summary(&self, ui: &Ui) -> String {
        let mode = ui.shorten(&ui.mode_name(&self.save.mode), TextStyle::STRONG, WIDEST_NAME);
        let Some(wins) = &self.wins else {
            let lines = ui.locale.with("count-lines", [("lines", self.save.lines.into())]);
            return [mode, lines, figures::time(self.save.time, 0)].join(" · ");
        };
        let wins = Vec::from_iter(wins.iter().map(u32::to_string)).join("–");
        [mode, ui.locale.with("match-standing", [("wins", wins.into())])].join(" · ")
    }
}

fn wins_by_side(record: &Record) -> Vec<u32> {
    let boards = record.boards.iter().enumerate();
    let leads_its_side = |index: usize| record.side_of(BoardIndex(index)).first() == Some(&BoardIndex(index));
    boards.filter(|&(index, _)| leads_its_side(index)).map(|(_, board)| board.wins).collect()
}

fn page(ui: Ui, saves: Res<Saves>) -> Page {
    let ui = &ui;
    let heading = ui.text("saves");
    let Some(SaveList { pager, shown }) = &saves.list else { return Page::menu(ui, ui.headed(heading, [], spacer())) };
    if shown.is_empty() {
        return Page::menu(ui, ui.headed(heading, [], ui.nothing_here("saves-none"))).focus("hint-back");
    }
    let focused = ui.focused_index("save").or(ui.focused_index("discard")).and_then(|index| shown.get(index));
    let field = focused.or(shown.first()).and_then(|shown| shown.field.as_ref());
    let list = column(GAP).children(shown.iter().enumerate().map(|(index, shown)| save_row(ui, index, shown)));
    let content = if ui.is_narrow() {
        let size = Vec2::new(ui.content().x, NARROW_PICTURE);
        let picture = column(0.0).height(size.y).children(field.map(|field| ui.field(size, field)));
        column(16.0).children([picture, list])
    } else {
        // The list scrolls by itself, so that the picture stays in view.
        let size = Vec2::new(0.53, 1.0) * ui.visible_height().min(TALLEST_PICTURE);
        let list = list.share().height(ui.visible_height()).scrolling();
        row(24.0).align(AlignItems::Start).child(list).children(field.map(|field| ui.field(size, field)))
    };
    let beside = [spacer()].into_iter().chain(ui.pager(*pager, action(SavesAction::TurnPage)));
    Page::menu(ui, ui.headed(heading, beside, content)).focus(("save", 0))
}

fn save_row(ui: &Ui, index: usize, shown: &ShownSave) -> Element {
    let save = &shown.save;
    let player = ui.shorten(&ui.locale.player(&save.player), TextStyle::SMALL, WIDEST_NAME);
    let score = shown.wins.is_none().then(|| figures::number(save.score));
    let detail =
        Vec::from_iter([Some(player), score, Some(figures::date(save.date))].into_iter().flatten()).join(" · ");
    let lines = [text(shown.summary(ui), TextStyle::STRONG), text(detail, TextStyle::SMALL)];
    let words = column(2.0).share().padding(0.0, 8.0).children(lines.map(Element::wrapping));
    let card = ui.card(Control::new(("save", index), SavesAction::Resume(save.id))).share();
    let card = card.children([portrait(ui, &save.player, 44.0), words]);
    let question = ui.locale.with("discard-question", [("game", shown.summary(ui).into())]);
    let discard = ask(question, "discard", SavesAction::Discard(save.id));
    let discard = ui.small_button(("discard", index), ui.text("discard"), discard);
    row(GAP).min_height(ROW_HEIGHT).align(AlignItems::Stretch).children([card, discard])
}
