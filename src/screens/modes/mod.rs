//! The choice of a mode: the main ones on the first page, the challenges on the second, and then the player's own.

mod details;
mod picture;

use std::collections::BTreeMap;

use bevy::prelude::*;

pub(super) use self::{details::level_choice, picture::sample_field};
use super::{custom::CustomMode, lobby, progress::Today, queries::Queries};
use crate::{
    app::states::Screen,
    controls::Nav,
    files::{
        modes::{CHALLENGES, Catalogue, MASTERY, MODERN, Mode, OLD_SCHOOL},
        text_file::FileError,
    },
    rules::{Measure, ModePart},
    store::{Database, Entry, settings::Settings},
    text::figures,
    theme::{Theme, ThemePreview, colours},
    ui::{
        AppScreenExt, Control, Element, Handler, MoveFocus, Page, ScreenData, Shortcut, TextStyle, Ui, column, edit,
        edit_with, label, open, panel, row, run_with, shorten, spacer, stepped, text,
    },
};

const PANEL_WIDTH: f32 = 330.0;
const ON_A_PAGE: usize = 12;
/// The card's edge, which shows the focus, lies around its picture.
const PICTURE_INSET: f32 = 4.0;
const LEADERS: u32 = 3;
/// Each card shows a scene from further along its mode's journey than the card before.
const LEVELS_A_CARD: u32 = 3;
const LINES_A_CARD: u32 = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Modes, _>(page)
        .add_systems(OnEnter(Screen::Modes), load)
        .add_systems(Update, load.run_if(resource_changed::<Catalogue>.and_then(in_state(Screen::Modes))));
}

#[derive(Resource, Clone, Default)]
pub(super) struct Modes {
    /// The page that the player has turned to. Until then, the one with the mode last played shows.
    page: Option<usize>,
    leaders: Leaders,
    /// The part of each mode that is to be practised, by the mode's id.
    parts: BTreeMap<String, Option<ModePart>>,
}

impl ScreenData for Modes {
    const SCREEN: Screen = Screen::Modes;
}

/// The best games of each mode, by its id.
type Leaders = BTreeMap<String, Vec<Entry>>;

#[derive(Clone, Copy)]
enum Card<'a> {
    Mode(&'a Mode, &'a [Entry]),
    Broken(&'a FileError),
    New,
}

/// Cards under a heading, which is given by its key.
type Group<'a> = (&'static str, Vec<Card<'a>>);

impl<'a> Card<'a> {
    fn mode(self) -> Option<&'a Mode> {
        if let Self::Mode(mode, _) = self { Some(mode) } else { None }
    }
}

fn load(catalogue: Res<Catalogue>, mut queries: Queries) {
    let all = catalogue.modes.clone();
    let query = move |database: &Database| {
        all.into_iter()
            .map(|mode| Ok((mode.id.clone(), database.leaders(&mode.id, &mode.rules, None, LEADERS)?)))
            .collect()
    };
    queries.load(query, |In(leaders): In<Leaders>, mut modes: ResMut<Modes>| modes.leaders = leaders);
}

impl Modes {
    fn pages<'a>(&'a self, catalogue: &'a Catalogue) -> Vec<Vec<Group<'a>>> {
        let card = |mode: &'a Mode| Card::Mode(mode, self.leaders.get(&mode.id).map_or(&[], Vec::as_slice));
        let built_in = |ids: &[&str]| {
            ids.iter().filter_map(|id| catalogue.find(id).ok().filter(|mode| mode.path.is_none())).map(card).collect()
        };
        let own = catalogue.modes.iter().filter(|mode| mode.path.is_some()).map(card);
        let own: Vec<Card> = own.chain(catalogue.problems.iter().map(Card::Broken)).chain([Card::New]).collect();
        let first = [
            vec![("modes-modern", built_in(&MODERN)), ("modes-old-school", built_in(&OLD_SCHOOL))],
            vec![("modes-mastery", built_in(&MASTERY)), ("modes-challenges", built_in(&CHALLENGES))],
        ];
        first.into_iter().chain(own.chunks(ON_A_PAGE).map(|cards| vec![("modes-own", cards.to_vec())])).collect()
    }
}

fn page(ui: Ui, modes: Res<Modes>, today: Res<Today>) -> Page {
    let (ui, pages) = (&ui, modes.pages(&ui.catalogue));
    let last_played_in = |groups: &Vec<Group>| {
        let mut cards = groups.iter().flat_map(|(_, cards)| cards);
        cards.position(|card| card.mode().is_some_and(|mode| mode.id == ui.settings.play.mode))
    };
    let with_last_played = pages.iter().position(|groups| last_played_in(groups).is_some());
    let (shown, count) = (modes.page.or(with_last_played).unwrap_or(0).min(pages.len() - 1), pages.len());
    let cards: Vec<Card> = pages[shown].iter().flat_map(|(_, cards)| cards).copied().collect();
    let first_focus = last_played_in(&pages[shown]).unwrap_or(0);
    let chosen = ui.focused_index("card-").filter(|&index| index < cards.len()).unwrap_or(first_focus);

    let size =
        Vec2::new((ui.content().x - PANEL_WIDTH - 24.0 - 20.0) / 3.0, ((ui.content().y - 110.0) / 4.0).min(116.0));
    let mut indexes = 0..;
    let groups = pages[shown].iter().map(|(heading, cards)| {
        let cards = cards
            .iter()
            .zip(&mut indexes)
            .map(|(&each, index)| card(ui, each, index, size, &today).chosen(index == chosen));
        column(8.0).children([label(ui.text(heading)), row(10.0).flowing(10.0).children(cards)])
    });
    let groups = column(16.0).share().children(groups);
    let card = cards.get(chosen).copied().unwrap_or(Card::New);
    let side = panel(8.0).size(PANEL_WIDTH, size.y * 4.0 + 70.0).style(|node| node.margin.top = px(26));
    let content = row(20.0).align(AlignItems::Start).children([groups, side.children(side_of(ui, card, &modes))]);

    let turn = edit_with(move |modes: &mut Modes, by| modes.page = Some(stepped(shown, by, count)));
    let name = match shown {
        0 => ui.text("modes-page-main"),
        1 => ui.text("modes-page-more"),
        _ if count == 3 => ui.text("modes-page-own"),
        _ => format!("{} {}", ui.text("modes-page-own"), shown - 1),
    };
    let pager = ui.choice("page", String::new(), &name, 120.0, turn.clone()).padding(4.0, 0.0);
    let medal = card.mode().and_then(|mode| today.next_medal(ui, mode, PANEL_WIDTH));
    let versus = card.mode().filter(|mode| mode.can_be_contested());
    Page::menu(ui, ui.headed(ui.text("modes"), [spacer(), pager].into_iter().chain(medal), content))
        .and([
            Shortcut::unlisted(Nav::Previous, turn.given(-1)),
            Shortcut::new(Nav::Next, ui.text("modes-more"), turn.given(1)),
        ])
        .and(versus.map(|mode| Shortcut::new(Nav::Extra, ui.text("versus"), run_with(lobby::open_in, mode.clone()))))
        .and(card.mode().map(|mode| Shortcut::new(Nav::Erase, ui.text("customise"), open(CustomMode::of(ui, mode)))))
        .focus(format!("card-{first_focus}"))
}

fn side_of(ui: &Ui, card: Card, modes: &Modes) -> Vec<Element> {
    let (heading, words) = match card {
        Card::Mode(mode, leaders) => {
            let part = modes.parts.get(&mode.id).copied().flatten();
            return details::about(ui, mode, leaders).into_iter().chain(details::options(ui, mode, part)).collect();
        }
        Card::Broken(problem) => (
            text(ui.text("mode-broken"), TextStyle::BUTTON.coloured(colours::GOLD)),
            shorten(&problem.to_string(), TextStyle::BODY, 3400.0),
        ),
        Card::New => (text(ui.text("new-mode"), TextStyle::VALUE), ui.text("new-mode-about")),
    };
    vec![heading.wrapping(), text(words, TextStyle::BODY.dim()).wrapping()]
}

fn choose(mode: &Mode) -> Handler {
    let id = mode.id.clone();
    edit(move |settings: &mut Settings| settings.play.choose_mode(&id))
}

fn card(ui: &Ui, card: Card, index: usize, size: Vec2, today: &Today) -> Element {
    let (key, medal) = (format!("card-{index}"), card.mode().and_then(|mode| today.earned_medal(ui, mode)));
    let (control, name, under, picture) = match card {
        Card::New => {
            let start = open(CustomMode::of(ui, &ui.catalogue.modes[0]));
            let words =
                [text("+", TextStyle::TITLE.coloured(ui.look.accent)), text(ui.text("new-mode"), TextStyle::STRONG)];
            return ui.card(Control::new(&key, start)).size(size.x.floor(), size.y).centred().children(words);
        }
        Card::Broken(problem) => {
            let name = problem.path.file_name().unwrap_or_default().to_string_lossy().into();
            let note = text(ui.text("mode-broken-short"), TextStyle::LABEL.coloured(colours::GOLD));
            (Control::focusable(&key), name, Some(note), None)
        }
        Card::Mode(mode, leaders) => {
            let control = Control::new(&key, choose(mode).then(MoveFocus("start".into()))).on_arrival(choose(mode));
            let best = leaders.first().filter(|_| mode.rules.ranked_by != Measure::Nothing).map(|best| {
                text(figures::result(&best.outcome, mode.rules.ranked_by), TextStyle::LABEL.coloured(colours::GOLD))
            });
            (control, ui.mode_name(&mode.id), best, Some(picture(ui, mode, index as u32)))
        }
    };
    let name = text(shorten(&name, TextStyle::STRONG, size.x - 34.0), TextStyle::STRONG);
    let caption = panel(0.0).padding(8.0, 2.0).child(name).children(under);
    let card = ui.card(control).size(size.x.floor(), size.y).padding(9.0, 9.0).align(AlignItems::End);
    card.children(picture).child(caption).children(medal)
}

/// The mode's scene, and a field of its size with its pieces.
fn picture(ui: &Ui, mode: &Mode, index: u32) -> Element {
    let theme = Theme::of_round(&ui.settings, &mode.id, 1 + index * LEVELS_A_CARD, index * LINES_A_CARD);
    let preview = ThemePreview { theme, field: Some(sample_field(&mode.rules, index.into())), field_position: 1.0 };
    let picture = column(0.0).covering().ground(theme.ground(), (ui.look.corner_radius - PICTURE_INSET).max(0.0));
    picture.style(|node| node.margin = UiRect::all(px(PICTURE_INSET))).with(preview)
}
