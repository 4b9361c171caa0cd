//! "What have you played before?" It is put to each new player before their name, and on the title screen to a player
//! who has not yet answered it.

use bevy::prelude::*;

use super::{PlayerDetails, SavePlayer, Whom};
use crate::{
    app::{navigation::GoBack, states::Screen},
    controls::Nav,
    rules::Tint,
    screens::name_entry::NameEntry,
    store::settings::{Experience, Settings},
    text::player::Player,
    theme::{Painter, colours, mix},
    ui::{
        AppScreenExt, CommandsScreenExt, Control, Element, Focus, FocusKey, Page, ScreenData, Shortcut, TextStyle, Ui,
        column, label, panel, row, spacer, text,
    },
};

const ANSWERS: [Experience; 3] = [Experience::New, Experience::Handheld, Experience::Experienced];
const GAP: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Welcome, _>(page).add_observer(ask_new_player).add_observer(take_answer);
}

/// Asks someone new what they have played, and for a name and a picture.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum NewPlayer {
    /// They become the current player.
    ToPlay,
    /// The current player stays, the screen that asked comes back, and [`super::PlayerAdded`] tells who has come.
    ForSeat,
}

/// Whom the question's own screen asks.
#[derive(Resource, Clone)]
pub struct Welcome(pub Whom);

impl ScreenData for Welcome {
    const SCREEN: Screen = Screen::Welcome;
}

/// An answer to the question. To skip it is to answer `Unknown`.
#[derive(Event, Clone, Copy)]
struct WelcomeAnswer(Experience);

fn ask_new_player(new_player: On<NewPlayer>, mut commands: Commands) {
    commands.open_screen(Welcome(Whom::New(*new_player)));
}

fn take_answer(
    answer: On<WelcomeAnswer>,
    welcome: Option<Res<Welcome>>,
    settings: Res<Settings>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let WelcomeAnswer(experience) = *answer;
    let save = |player: &Player| SavePlayer {
        whom: Whom::Existing(player.clone()),
        details: PlayerDetails { name: player.clone(), portrait: None, experience: Some(experience) },
    };
    let Some(welcome) = welcome else {
        // The title's focus returns to where its page suggests, which for a beginner is their first step.
        focus.reset();
        if settings.player.is_anonymous() && experience != Experience::Unknown {
            commands.open_screen(NameEntry::after_welcome(Whom::Existing(Player::default()), experience));
        } else {
            commands.trigger(save(&settings.player));
        }
        return;
    };
    commands.trigger(GoBack);
    match &welcome.0 {
        Whom::New(_) => commands.open_screen(NameEntry::after_welcome(welcome.0.clone(), experience)),
        Whom::Existing(player) => commands.trigger(save(player)),
    }
}

fn key_of(experience: Experience) -> FocusKey {
    FocusKey::named("welcome", experience.word())
}

fn skip_button(ui: &Ui) -> Element {
    ui.small_button("welcome-skip", ui.text("welcome-skip"), WelcomeAnswer(Experience::Unknown))
}

/// The question as the title screen puts it, and the key of its first answer.
pub fn welcome_panel(ui: &Ui) -> (Element, FocusKey) {
    let answers = ANSWERS.map(|experience| {
        let about = ui.text(&format!("welcome-{experience}-about"));
        answer_row(ui, experience, 34.0, about).padding(10.0, 3.0).grow()
    });
    let heading = row(0.0).children([label(ui.text("welcome")), spacer(), skip_button(ui).min_height(32.0)]);
    let question = text(ui.text("welcome-question"), TextStyle::STRONG).wrapping();
    (panel(6.0).padding(12.0, 10.0).children([heading, question]).children(answers), key_of(ANSWERS[0]))
}

/// The one press that skips the question on the title screen.
pub fn welcome_shortcut(ui: &Ui) -> Shortcut {
    Shortcut::new(Nav::Back, ui.text("welcome-skip"), WelcomeAnswer(Experience::Unknown))
}

fn answer_row(ui: &Ui, experience: Experience, picture_size: f32, about: String) -> Element {
    let lines = [text(ui.locale.word("welcome", experience.word()), TextStyle::STRONG), text(about, TextStyle::SMALL)];
    let words = column(0.0).share().children(lines.map(Element::wrapping));
    let card = ui.card(Control::new(key_of(experience), WelcomeAnswer(experience))).across(10.0).min_height(50.0);
    card.children([experience_picture(ui, experience, picture_size), words])
}

fn page(ui: Ui, welcome: Res<Welcome>) -> Page {
    let ui = &ui;
    let about = |experience: Experience| ui.text(&format!("welcome-{experience}-in-full"));
    let answers = if ui.is_narrow() {
        column(GAP).children(ANSWERS.map(|answer| answer_row(ui, answer, 72.0, about(answer)).padding(14.0, 14.0)))
    } else {
        row(GAP).align(AlignItems::Stretch).children(ANSWERS.map(|answer| answer_tile(ui, answer, about(answer))))
    };
    let (skip, earlier) = match &welcome.0 {
        Whom::New(_) => (Some(skip_button(ui)), Experience::Unasked),
        Whom::Existing(player) => (None, ui.settings.experience_of(player)),
    };
    let skip = skip.map(|skip| row(0.0).centred().child(skip.width(220.0)));
    let content = column(GAP).justify(JustifyContent::Center).child(answers).children(skip);
    let focus = key_of(if ANSWERS.contains(&earlier) { earlier } else { ANSWERS[0] });
    Page::menu(ui, ui.headed(ui.text("welcome-question"), [], content)).focus(focus)
}

fn answer_tile(ui: &Ui, experience: Experience, about: String) -> Element {
    let (picture_size, padding, about_style) =
        if ui.is_short() { (84.0, 12.0, TextStyle::SMALL) } else { (160.0, 24.0, TextStyle::BODY.dim()) };
    let lines = [text(ui.locale.word("welcome", experience.word()), TextStyle::BUTTON), text(about, about_style)];
    let content = column(8.0).share().align(AlignItems::Center).child(experience_picture(ui, experience, picture_size));
    let card = ui.card(Control::new(key_of(experience), WelcomeAnswer(experience))).share().align(AlignItems::Start);
    card.padding(padding, padding).child(content.children(lines.map(|line| line.wrapping().centre_lines())))
}

/// The picture of an answer: a seedling, a handheld or a bolt of lightning.
pub fn experience_picture(ui: &Ui, experience: Experience, size: f32) -> Element {
    let colour = |tint| ui.look.palette.colour(tint);
    ui.picture(Vec2::splat(size), |painter| match experience {
        Experience::Handheld => paint_handheld(painter),
        Experience::Experienced => paint_bolt(painter, colour(Tint::Yellow)),
        _ => paint_seedling(painter, colour(Tint::Green), colour(Tint::Orange)),
    })
}

fn paint_seedling(painter: &mut Painter, leaf: Color, pot: Color) {
    let side = painter.size().x;
    let part =
        |left: f32, top: f32, right: f32, bottom: f32| Rect::new(left * side, top * side, right * side, bottom * side);
    let round = 0.3 * side;
    painter.rect(part(0.47, 0.32, 0.53, 0.72), 0.0, mix(leaf, Color::BLACK, 0.25));
    painter.rounded(part(0.12, 0.2, 0.5, 0.52), [0.0, round, 0.0, round], leaf);
    painter.rounded(part(0.5, 0.04, 0.92, 0.42), [round, 0.0, round, 0.0], mix(leaf, Color::WHITE, 0.2));
    painter.rounded(part(0.29, 0.72, 0.71, 0.98), [0.0, 0.0, 0.1 * side, 0.1 * side], mix(pot, Color::BLACK, 0.2));
    painter.rect(part(0.23, 0.64, 0.77, 0.76), 0.04 * side, pot);
}

fn paint_handheld(painter: &mut Painter) {
    const CASE: Color = Color::srgb_u8(0xd8, 0xd4, 0xc6);
    const GLASS: Color = Color::srgb_u8(0x9e, 0xad, 0x86);
    let side = painter.size().x;
    let at = |x: f32, y: f32| Vec2::new(x, y) * side;
    painter.rect(Rect::from_corners(at(0.19, 0.0), at(0.81, 1.0)), 0.1 * side, CASE);
    painter.rect(Rect::from_corners(at(0.27, 0.08), at(0.73, 0.56)), 0.03 * side, GLASS);
    for (x, y) in [(1, 0), (2, 0), (3, 0), (2, 1), (0, 3), (4, 3), (0, 4), (1, 4), (3, 4), (4, 4)] {
        let centre = at(0.34 + 0.08 * x as f32, 0.16 + 0.085 * y as f32);
        painter.rect(Rect::from_center_size(centre, Vec2::splat(0.068 * side)), 0.0, colours::PANEL);
    }
    for arms in [at(0.24, 0.08), at(0.08, 0.24)] {
        painter.rect(Rect::from_center_size(at(0.38, 0.77), arms), 0.015 * side, colours::PANEL);
    }
    painter.dot(at(0.66, 0.77), 0.085 * side, colours::ALARM);
}

fn paint_bolt(painter: &mut Painter, colour: Color) {
    let side = painter.size().x;
    let corners = [(0.64, 0.02), (0.18, 0.57), (0.45, 0.57), (0.36, 0.98), (0.82, 0.4), (0.55, 0.4)];
    painter.polygon(corners.map(|(x, y)| Vec2::new(x, y) * side), colour);
}
