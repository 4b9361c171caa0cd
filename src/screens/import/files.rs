//! The replay files that can be imported, each with what became of it.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use jiff::Timestamp;

use super::{matches::Matches, reading::Downloads, summary::MatchSummary};
use crate::{
    app::states::Screen,
    platform::Abilities,
    screens::dialog::Dialog,
    store::{MatchId, StoreError},
    text::figures,
    theme::colours,
    ui::{
        AppScreenExt, Control, Element, Page, Pager, ScreenData, TextStyle, Ui, column, edit, edit_with, open, panel,
        row, shorten, spacer, text,
    },
};

const ROW_HEIGHT: f32 = 62.0;
const GAP: f32 = 8.0;
const TOP_HEIGHT: f32 = 56.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Import, _>(page);
}

#[derive(Resource, Clone, Default)]
pub struct Import {
    files: Vec<ListedFile>,
    has_listed: bool,
    page: usize,
    /// How many files have been asked for since none was waiting.
    pub(super) batch: usize,
}

impl ScreenData for Import {
    const SCREEN: Screen = Screen::Import;
}

#[derive(Clone)]
pub(super) struct ListedFile {
    pub path: PathBuf,
    pub date: Option<Timestamp>,
    pub status: Status,
}

#[derive(Clone, PartialEq)]
pub(super) enum Status {
    Unread,
    Waiting,
    Reading,
    Stored {
        first: MatchId,
        new_rounds: usize,
        is_verified: bool,
    },
    /// It is a folder or a device.
    NoFile,
    Refused(String),
    NotStored(StoreError),
}

impl Status {
    fn is_pending(&self) -> bool {
        matches!(self, Self::Waiting | Self::Reading)
    }

    fn has_failed(&self) -> bool {
        matches!(self, Self::NoFile | Self::Refused(_) | Self::NotStored(_))
    }
}

impl Import {
    fn count(&self, is_counted: impl Fn(&Status) -> bool) -> usize {
        self.files.iter().filter(|file| is_counted(&file.status)).count()
    }

    /// Files that are listed already keep their places and their results.
    pub(super) fn add_found(&mut self, mut found: Vec<ListedFile>) {
        let listed: HashSet<&Path> = self.files.iter().map(|file| &*file.path).collect();
        found.retain(|file| !listed.contains(&*file.path));
        self.files.extend(found);
        self.has_listed = true;
    }

    pub(super) fn add_dropped(&mut self, path: PathBuf) {
        let known = self.files.iter().position(|file| file.path == path).map(|index| self.files.remove(index));
        self.files.insert(0, known.unwrap_or(ListedFile { path, date: None, status: Status::Unread }));
        self.page = 0;
        self.ask_for([0]);
    }

    fn ask_for(&mut self, indexes: impl IntoIterator<Item = usize>) {
        if self.count(Status::is_pending) == 0 {
            self.batch = 0;
        }
        for index in indexes {
            if let Some(file) = self.files.get_mut(index).filter(|file| !file.status.is_pending()) {
                file.status = Status::Waiting;
                self.batch += 1;
            }
        }
    }

    fn ask_for_all(&mut self) {
        self.ask_for(Vec::from_iter((0..self.files.len()).filter(|&index| self.files[index].status == Status::Unread)));
    }

    /// The next file to read. None while another is being read.
    pub(super) fn begin_next(&mut self) -> Option<PathBuf> {
        let is_busy = self.count(|status| *status == Status::Reading) > 0;
        let file = self.files.iter_mut().find(|file| file.status == Status::Waiting).filter(|_| !is_busy)?;
        file.status = Status::Reading;
        Some(file.path.clone())
    }

    /// The files of a match that has been deleted can be imported again.
    pub(super) fn forget(&mut self, deleted: MatchId) {
        let is_its = |file: &&mut ListedFile| matches!(file.status, Status::Stored { first, .. } if first == deleted);
        self.files.iter_mut().filter(is_its).for_each(|file| file.status = Status::Unread);
    }

    pub(super) fn finish(&mut self, path: &Path, status: Status) {
        if let Some(file) = self.files.iter_mut().find(|file| file.path == path) {
            file.status = status;
        }
    }
}

fn page(ui: Ui, import: Res<Import>, downloads: Res<Downloads>, abilities: Res<Abilities>) -> Page {
    let ui = &ui;
    let on_a_page = ((ui.content().y - TOP_HEIGHT) / (ROW_HEIGHT + GAP)) as usize;
    let pager = Pager::new(import.page, import.files.len(), on_a_page);
    let rows = pager.range().map(|index| file_row(ui, index, index - pager.range().start, &import.files[index]));
    let advice = (import.has_listed && import.files.is_empty()).then(|| how_to(ui, &downloads, &abilities));
    let content = column(GAP).child(top(ui, &import, &abilities)).children(rows).children(advice);
    let turn = edit_with(move |import: &mut Import, by| import.page = pager.turned(by));
    let matches = ui.small_button("matches", ui.text("matches"), open(Matches::default()));
    let beside = [spacer()].into_iter().chain(ui.pager(pager, turn)).chain([matches]);
    Page::menu(ui, ui.headed(ui.text("import"), beside, content)).focus(if import.files.is_empty() {
        "matches"
    } else {
        "file-0"
    })
}

/// The progress of the files that are being imported, or else what came of the last ones.
fn top(ui: &Ui, import: &Import, abilities: &Abilities) -> Element {
    let (top, pending) = (row(20.0).height(TOP_HEIGHT - GAP), import.count(Status::is_pending));
    if pending > 0 {
        let done = import.batch.saturating_sub(pending);
        let words = ui.locale.with("import-progress", [("number", (done + 1).into()), ("total", import.batch.into())]);
        let meter = ui.meter(ui.fill(done as f32 / import.batch.max(1) as f32));
        return top.children([text(words, TextStyle::STRONG), meter.share()]);
    }
    let (stored, failed) =
        (import.count(|status| matches!(status, Status::Stored { .. })), import.count(Status::has_failed));
    let words = match stored + failed {
        0 => ui.text(if abilities.can_drop_files { "import-about-drop" } else { "import-about" }),
        _ => ui.locale.with("import-done", [("stored", stored.into()), ("failed", failed.into())]),
    };
    let has_several = import.count(|status| *status == Status::Unread) > 1;
    let all = has_several.then(|| ui.small_button("import-all", ui.text("import-all"), edit(Import::ask_for_all)));
    top.child(text(words, TextStyle::BODY.dim()).wrapping()).children(all)
}

fn how_to(ui: &Ui, Downloads(folder): &Downloads, abilities: &Abilities) -> Element {
    let how = ui.text(if abilities.can_drop_files { "import-how-drop" } else { "import-how" });
    let folder = folder.as_ref().map(|folder| shorten(&folder.display().to_string(), TextStyle::SMALL, 780.0));
    let words = [text(ui.text("import-none"), TextStyle::BUTTON), text(how, TextStyle::BODY).wrapping()];
    panel(10.0).children(words).children(folder.map(|folder| text(folder, TextStyle::SMALL)))
}

/// `place` is the row's number on its page.
fn file_row(ui: &Ui, index: usize, place: usize, file: &ListedFile) -> Element {
    let (ask, room) = (edit(move |import: &mut Import| import.ask_for([index])), ui.content().x - 240.0);
    let name = file.path.file_name().unwrap_or(file.path.as_os_str()).to_string_lossy();
    let date = file.date.map(figures::date).unwrap_or_default();
    let refusal = |cause: String| {
        let cut = |words: &str, width| shorten(words, TextStyle::BUTTON, width).into();
        let whole = ui.locale.with("import-refusal", [("file", cut(&name, 500.0)), ("cause", cut(&cause, 3000.0))]);
        (ui.text("import-refused"), colours::ALARM, cause, open(Dialog::message(whole)))
    };
    let (state, colour, detail, press) = match &file.status {
        Status::Unread => (String::new(), colours::DIM, date, ask),
        Status::Waiting | Status::Reading => (ui.text("import-waiting"), colours::DIM, date, ask),
        &Status::Stored { first, new_rounds, is_verified } => {
            let state = ui.locale.with("import-stored", [("count", new_rounds.into())]);
            let detail = if is_verified { date } else { ui.text("match-unverified") };
            (state, ui.look.accent, detail, open(MatchSummary::of(first)))
        }
        Status::NoFile => refusal(ui.text("import-no-file")),
        Status::Refused(cause) => refusal(cause.clone()),
        Status::NotStored(problem) => (ui.text("import-refused"), colours::ALARM, problem.in_words(&ui.locale), ask),
    };
    let line = |words: &str, style| text(shorten(words, style, room), style);
    let words = column(2.0).children([line(&name, TextStyle::STRONG), line(&detail, TextStyle::SMALL)]);
    let card = ui.card(Control::new(&format!("file-{place}"), press)).height(ROW_HEIGHT);
    card.children([words, spacer(), text(state, TextStyle::STRONG.coloured(colour))])
}
