//! The mode screen's page: the cards, with the chosen one's panel beside or under them.

use bevy::prelude::*;

use super::{
    Modes, ModesAction, details,
    model::{Card, ModePage},
    sample_field,
};
use crate::{
    controls::Nav,
    files::modes::Mode,
    rules::Measure,
    screens::{custom::CustomMode, lobby::OpenLobby, progress::Today},
    text::figures,
    theme::{Theme, ThemePreview, colours},
    ui::{Control, Element, Page, Shortcut, TextStyle, Ui, action, column, label, open, panel, row, spacer, text},
};

const PANEL_WIDTH: f32 = 330.0;
const PANEL_GAP: f32 = 20.0;
const CARDS_IN_A_ROW: usize = 3;
/// A full page has two groups, of two rows each.
const ROWS_OF_CARDS: f32 = 4.0;
const CARD_GAP: f32 = 10.0;
/// The height of a group's heading, with the gap under it.
const GROUP_HEADING: f32 = 26.0;
const GROUP_GAP: f32 = 16.0;
/// What a full page's headings and gaps take of its height.
const SPACING: f32 = 2.0 * (GROUP_HEADING + CARD_GAP) + GROUP_GAP;
/// A card that is narrower or lower than this has a smaller caption.
const SMALL_CARD: Vec2 = Vec2::new(160.0, 70.0);
/// The card's edge, which shows the focus, lies around its picture.
const PICTURE_INSET: f32 = 4.0;
/// Each card shows a scene from further along its mode's journey than the card before.
const LEVELS_A_CARD: u32 = 3;
const LINES_A_CARD: u32 = 12;
const PAGER_WIDTH: f32 = 190.0;

pub(super) fn page(ui: Ui, modes: Res<Modes>, today: Res<Today>) -> Page {
    let ui = &ui;
    let shown = modes.page(&ui.catalogue, &ui.settings.play().mode);
    let cards = shown.cards();
    let first_focus = shown.place_of(&ui.settings.play().mode).unwrap_or(0);
    // The way to a panel under the cards leads over other modes' cards, so there only a press chooses a mode.
    let is_previewed = |card: &Card| !ui.is_narrow() || card.mode().is_none();
    let focused = ui.focused_index("card").filter(|&index| cards.get(index).is_some_and(is_previewed));
    let chosen = focused.unwrap_or(first_focus);
    let card = cards.get(chosen).copied().unwrap_or(Card::New);
    let medal = |width: f32| card.mode().and_then(|mode| today.next_medal(ui, mode, width));
    let heading = ui.text("modes");
    let room = ui.content();

    let body = if ui.is_narrow() {
        let size = Vec2::new(card_width(room.x), card_width(room.x).min(160.0) * 0.6);
        let grid = CardGrid { ui, modes: &modes, today: &today, size, chosen };
        let panel = details::panel_of(ui, card, &modes, room.x).grow();
        let content = column(CARD_GAP).children([page_choice(ui, &shown), grid.groups(&shown), panel]);
        ui.headed(heading, [], content.children(medal(room.x)))
    } else {
        let height = ui.visible_height();
        let card_height = ((height - SPACING) / ROWS_OF_CARDS).clamp(52.0, 116.0).floor();
        let size = Vec2::new(card_width(room.x - PANEL_WIDTH - PANEL_GAP), card_height);
        let grid = CardGrid { ui, modes: &modes, today: &today, size, chosen };
        // Where there is room, the panel is level with the first row of cards.
        let top = if ui.is_short() { 0.0 } else { GROUP_HEADING };
        let panel = details::panel_of(ui, card, &modes, PANEL_WIDTH).height(ROWS_OF_CARDS * size.y + SPACING - top);
        let panel = panel.style(|node| node.margin.top = px(top));
        let content = row(PANEL_GAP).align(AlignItems::Start).children([grid.groups(&shown).share(), panel]);
        // The heading's row has a gap on each side of the spacer and of the pager.
        let spare = room.x - ui.width_of(&heading, TextStyle::TITLE) - PAGER_WIDTH - 52.0;
        let beside = [spacer(), page_choice(ui, &shown).width(PAGER_WIDTH)];
        ui.headed(heading, beside.into_iter().chain(medal(spare.min(PANEL_WIDTH))), content)
    };

    let versus = card.mode().filter(|mode| mode.can_be_contested());
    let customise = card.mode().map(|mode| open(CustomMode::of(mode, &ui.locale, &ui.catalogue)));
    Page::menu(ui, body)
        .and([
            Shortcut::unlisted(Nav::Previous, ModesAction::TurnPage(-1)),
            Shortcut::new(Nav::Next, ui.text("modes-more"), ModesAction::TurnPage(1)),
        ])
        .and(versus.map(|mode| Shortcut::new(Nav::Extra, ui.text("versus"), OpenLobby::in_mode(mode.clone()))))
        .and(customise.map(|customise| Shortcut::new(Nav::Erase, ui.text("customise"), customise)))
        .focus(("card", first_focus))
}

fn card_width(row_width: f32) -> f32 {
    (row_width + CARD_GAP) / CARDS_IN_A_ROW as f32 - CARD_GAP
}

fn page_choice(ui: &Ui, page: &ModePage) -> Element {
    let name = match page.number {
        0 => ui.text("modes-page-main"),
        1 => ui.text("modes-page-more"),
        _ if page.page_count == 3 => ui.text("modes-page-own"),
        number => format!("{} {}", ui.text("modes-page-own"), number - 1),
    };
    let turn = action(ModesAction::TurnPage);
    if ui.is_narrow() {
        ui.choice("page", ui.text("page"), &name, 200.0, turn)
    } else {
        ui.choice("page", String::new(), &name, 120.0, turn).padding(4.0, 0.0)
    }
}

/// What every card of a page is drawn with.
struct CardGrid<'a> {
    ui: &'a Ui<'a>,
    modes: &'a Modes,
    today: &'a Today,
    size: Vec2,
    /// The place of the card whose panel shows.
    chosen: usize,
}

impl CardGrid<'_> {
    fn groups(&self, page: &ModePage) -> Element {
        let mut indexes = 0..;
        let mut groups = column(GROUP_GAP);
        for group in &page.groups {
            let mut rows = column(CARD_GAP);
            for cards in group.cards.chunks(CARDS_IN_A_ROW) {
                let cards = cards.iter().zip(&mut indexes).map(|(&card, index)| self.card(card, index));
                rows = rows.child(row(CARD_GAP).children(cards));
            }
            groups =
                groups.child(column(0.0).children([label(self.ui.text(group.heading)).height(GROUP_HEADING), rows]));
        }
        groups
    }

    fn card(&self, card: Card, index: usize) -> Element {
        let ui = self.ui;
        let key = ("card", index);
        let element = match card {
            Card::New => {
                let custom = CustomMode::of(&ui.catalogue.modes[0], &ui.locale, &ui.catalogue);
                let plus = text("+", TextStyle::TITLE.coloured(ui.look.accent));
                let words = text(ui.text("new-mode"), self.name_style()).shrinking();
                ui.card(Control::new(key, open(custom))).across(8.0).padding(8.0, 0.0).centred().children([plus, words])
            }
            Card::Broken(problem) => {
                let name = problem.path.file_name().unwrap_or_default().to_string_lossy();
                self.captioned(ui.card(Control::focusable(key)), &name, Some(ui.text("mode-broken-short")))
            }
            Card::Mode(mode) => {
                let measure = mode.rules.ranked_by;
                let best =
                    if measure == Measure::Nothing { None } else { self.modes.leaders(mode, &ui.settings).first() };
                let best = best.map(|best| figures::result(&best.outcome, measure));
                let mut control = Control::new(key, ModesAction::Choose(mode.clone()));
                if !ui.is_narrow() {
                    control = control.on_arrival(ModesAction::Visit(mode.clone()));
                }
                let card = ui.card(control);
                let card = self.captioned(card.child(picture(ui, mode, index as u32)), &ui.mode_name(&mode.id), best);
                card.children(self.today.earned_medal(ui, mode))
            }
        };
        element.size(self.size.x, self.size.y).chosen(index == self.chosen)
    }

    fn is_small(&self) -> bool {
        self.size.cmplt(SMALL_CARD).any()
    }

    fn name_style(&self) -> TextStyle {
        if self.is_small() { TextStyle::LABEL.coloured(colours::TEXT) } else { TextStyle::STRONG }
    }

    /// Puts a name in a card's lower corner, with a note in gold under it.
    fn captioned(&self, card: Element, name: &str, note: Option<String>) -> Element {
        const CAPTION_PADDING: f32 = 8.0;
        let inset = if self.is_small() { 6.0 } else { 9.0 };
        let width = self.size.x - 2.0 * (inset + CAPTION_PADDING);
        let line = |words: &str, style| text(self.ui.shorten(words, style, width), style);
        let caption = panel(0.0).padding(CAPTION_PADDING, 2.0).child(line(name, self.name_style()));
        let caption = caption.children(note.map(|note| line(&note, TextStyle::LABEL.coloured(colours::GOLD))));
        card.padding(inset, inset).align(AlignItems::End).child(caption)
    }
}

/// The mode's scene, and a field of its size with its pieces.
fn picture(ui: &Ui, mode: &Mode, index: u32) -> Element {
    let theme = Theme::of_round(&ui.settings, &mode.id, 1 + index * LEVELS_A_CARD, index * LINES_A_CARD);
    let preview = ThemePreview { theme, field: Some(sample_field(&mode.rules, index.into())), field_position: 1.0 };
    let picture = column(0.0).covering().ground(theme.background(), (ui.look.corner_radius - PICTURE_INSET).max(0.0));
    picture.style(|node| node.margin = UiRect::all(px(PICTURE_INSET))).with(preview)
}
