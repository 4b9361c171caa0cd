//! The page of the map: a picture of each scene, the path through the chosen one, and the chosen stage's card.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    map::{JourneyMap, MapAction},
    pictures, theme_of, words,
};
use crate::{
    app::navigation::GoBack,
    coach::journey::{self, JourneyProgress, MOST_STARS, Stage},
    controls::Nav,
    record::Driver,
    rules::{Facing, GridPos, Placement},
    screens::{players::portrait, progress::bot_face},
    theme::{BlockStyle, FieldPicture, ThemePreview, colours},
    ui::{Control, Element, Entrance, Page, Shortcut, TextStyle, Ui, backing, column, panel, row, spacer, text},
};

const GAP: f32 = 8.0;
/// The stepping stones between two stages.
const STONES: usize = 6;
/// The width of a stage's place on the path, which holds its disc and its stars.
const PLACE_WIDTH: f32 = 110.0;
const STAR_RULES_WIDTH: f32 = 230.0;

/// The sizes that depend on the room.
#[derive(Clone, Copy)]
struct Sizes {
    scene_height: f32,
    disc: f32,
    star: f32,
    card_height: f32,
}

impl Sizes {
    fn of(ui: &Ui) -> Self {
        if ui.is_short() {
            Self { scene_height: 40.0, disc: 46.0, star: 16.0, card_height: 124.0 }
        } else if ui.is_narrow() {
            Self { scene_height: 50.0, disc: 52.0, star: 18.0, card_height: 280.0 }
        } else {
            Self { scene_height: 80.0, disc: 80.0, star: 26.0, card_height: 160.0 }
        }
    }
}

pub(super) fn page(ui: Ui, map: Res<JourneyMap>) -> Page {
    let ui = &ui;
    let back = Shortcut::new(Nav::Back, ui.text("hint-back"), GoBack);
    let Some(chosen) = map.chosen else { return Page::new(column(0.0), [back]) };
    let progress = &map.progress;
    let parts = [
        heading(ui, progress, chosen),
        scenes(ui, progress, chosen),
        path(ui, progress, chosen),
        card(ui, progress, chosen),
    ];
    let body = column(GAP).grow().width(ui.content().x).padding(0.0, GAP).children(parts);

    let confirm =
        Shortcut::hint(Nav::Confirm, ui.text(if progress.is_open(chosen) { "journey-play" } else { "journey-return" }));
    let scene_steps = [
        Shortcut::new(Nav::Previous, ui.text("journey-scene-before"), MapAction::StepScene(-1)),
        Shortcut::new(Nav::Next, ui.text("journey-scene-after"), MapAction::StepScene(1)),
    ];
    let stage_steps = [(Nav::Left, -1), (Nav::Up, -1), (Nav::Right, 1), (Nav::Down, 1)]
        .map(|(nav, by)| Shortcut::unlisted(nav, MapAction::StepStage(by)));
    Page::new(column(0.0).align(AlignItems::Center).child(body), [confirm, back])
        .and(scene_steps)
        .and(stage_steps)
        .focus("play-stage")
}

/// The scene's name, and all the player's stars.
fn heading(ui: &Ui, progress: &JourneyProgress, chosen: &Stage) -> Element {
    let style = if ui.is_short() || ui.is_narrow() { TextStyle::BUTTON } else { TextStyle::TITLE };
    let plate = || backing(0.0).across(10.0).padding(16.0, 3.0);
    let journey = (!ui.is_narrow()).then(|| text(ui.text("journey"), TextStyle::BODY.dim()));
    let name = plate().child(text(words::scene_name(ui, chosen.scene), style)).children(journey);

    let player = ui.shorten(&ui.locale.player(&ui.settings.player), TextStyle::BODY, 160.0);
    let player = (!ui.is_narrow()).then(|| text(player, TextStyle::BODY));
    let total = star_count(progress, journey::stages());
    let stars = plate().children(player).children([pictures::star(ui, 26.0, true), text(total, TextStyle::STRONG)]);
    row(GAP).align(AlignItems::Stretch).children([name, spacer(), stars])
}

fn star_count(progress: &JourneyProgress, stages: &[Stage]) -> String {
    format!("{} / {}", progress.stars_in(stages), MOST_STARS * stages.len() as u32)
}

/// A picture of each scene, with its stars or a padlock.
fn scenes(ui: &Ui, progress: &JourneyProgress, chosen: &Stage) -> Element {
    let scenes = journey::scenes();
    let in_a_row = if ui.is_narrow() { scenes.len().div_ceil(2) } else { scenes.len() };
    let width = ((ui.content().x + GAP) / in_a_row as f32 - GAP).floor();
    let radius = ui.look.corner_radius;
    let tiles = scenes.iter().enumerate().map(|(index, scene)| {
        let theme = theme_of(scene);
        let picture = column(0.0).covering().ground(theme.background(), radius);
        let picture = picture.with(ThemePreview { theme, field: None, field_position: 0.5 });
        let cover = column(0.0).covering().align(AlignItems::Center);
        let cover = if scene.stages().iter().any(|stage| progress.is_open(stage)) {
            let count = text(star_count(progress, scene.stages()), TextStyle::LABEL.coloured(colours::TEXT));
            let badge = row(3.0).padding(6.0, 0.0).ground(colours::WELL.with_alpha(0.85), 10.0);
            let badge = badge.children([pictures::star(ui, 14.0, true), count]);
            cover.justify(JustifyContent::End).padding(0.0, 4.0).ground(Color::NONE, radius).child(badge)
        } else {
            cover.centred().ground(colours::WELL.with_alpha(0.6), radius).child(pictures::padlock(ui, 24.0))
        };
        let cover = if index == chosen.scene { cover.edge(colours::TEXT, 3.0) } else { cover.edge(colours::WELL, 1.0) };
        let tile = column(0.0).size(width, Sizes::of(ui).scene_height);
        tile.control(Control::clickable(MapAction::ChooseScene(index))).children([picture, cover])
    });
    row(GAP).flowing(GAP).justify(JustifyContent::SpaceBetween).children(tiles)
}

/// The chosen scene's stages, on a winding path of stepping stones.
fn path(ui: &Ui, progress: &JourneyProgress, chosen: &Stage) -> Element {
    let stages = journey::scenes()[chosen.scene].stages();
    let Sizes { disc, .. } = Sizes::of(ui);
    let at = |along: f32, size: Vec2, element: Element| {
        let place = place_on_path(ui, chosen.scene, along / (stages.len() - 1) as f32);
        element.width(size.x).style(|node| {
            node.position_type = PositionType::Absolute;
            node.left = percent(100.0 * place.x);
            node.top = percent(100.0 * place.y);
            node.margin = UiRect { left: px(-size.x / 2.0), top: px(-size.y / 2.0), ..UiRect::ZERO };
        })
    };
    let stones = (0..(stages.len() - 1) * (STONES + 1)).map(|index| {
        let is_walked = progress.is_open(&stages[index / (STONES + 1) + 1]);
        let colour = if is_walked { colours::GOLD } else { colours::TEXT.with_alpha(0.45) };
        let stone = column(0.0).height(disc / 7.0).ground(colour, disc);
        at(index as f32 / (STONES + 1) as f32, Vec2::splat(disc / 7.0), stone)
    });
    let places = stages.iter().enumerate().map(|(index, stage)| {
        at(index as f32, Vec2::new(PLACE_WIDTH, disc), place(ui, progress, stage, stage.index == chosen.index))
    });
    column(0.0).grow().min_height(2.2 * disc).children(stones).children(places)
}

/// A point of the path, in shares of its room. `along` runs from 0 to 1, and each scene's path winds in its own way.
fn place_on_path(ui: &Ui, scene: usize, along: f32) -> Vec2 {
    let swing_from = |phase: f32| (PI * (2.5 * along + phase)).sin();
    if ui.is_narrow() {
        // Two stages in a row are too close to stand one over the other, so the path only changes sides.
        Vec2::new(0.5 + 0.32 * swing_from(scene as f32), 0.12 + 0.74 * along)
    } else {
        let swing = swing_from(0.75 * scene as f32 + 0.25);
        Vec2::new(0.07 + 0.86 * along, if ui.is_short() { 0.42 + 0.13 * swing } else { 0.53 + 0.19 * swing })
    }
}

/// A stage's disc with its stars. The player's picture stands beside the chosen one.
fn place(ui: &Ui, progress: &JourneyProgress, stage: &'static Stage, is_chosen: bool) -> Element {
    let Sizes { disc: size, star, .. } = Sizes::of(ui);
    let is_open = progress.is_open(stage);
    let (ground, ink) = match (is_chosen, is_open) {
        (true, true) if stage.rival.is_none() => (ui.look.accent, colours::WELL),
        _ => (ui.look.panel.with_alpha(1.0), colours::TEXT),
    };
    let style = if size > 60.0 { TextStyle::VALUE } else { TextStyle::STRONG };
    let face = match &stage.rival {
        Some(rival) => bot_face(ui, Driver::Bot(rival.level), 0.68 * size),
        None if is_open => text(words::number(stage), style.coloured(ink)),
        None => pictures::padlock(ui, 0.42 * size),
    };
    let (edge, edge_width) = match (is_chosen, is_open) {
        (true, _) => (colours::TEXT, 4.0),
        (false, true) => (ui.look.accent, 3.0),
        (false, false) => (colours::EDGE, 2.0),
    };
    let disc = column(0.0).size(size, size).centred().ground(ground, size).edge(edge, edge_width).child(face);
    let stars = is_open.then(|| {
        let plate = row(0.0).padding(5.0, 1.0).ground(ui.look.panel, star);
        plate.child(pictures::stars(ui, star, progress.stars(stage)))
    });
    let traveller = is_chosen.then(|| {
        let corner = if size > 60.0 { Vec2::new(-0.35, -0.78) } else { Vec2::new(-1.1, -0.2) } * size;
        let stand = column(0.0).floating(PLACE_WIDTH / 2.0 + corner.x, corner.y).with(Entrance::RISE);
        stand.child(portrait(ui, &ui.settings.player, 0.7 * size))
    });
    let place = column(2.0).align(AlignItems::Center).control(Control::clickable(MapAction::PressStage(stage)));
    place.child(disc).children(stars).children(traveller)
}

/// The chosen stage: its first field, its words, what its stars take, and the way in, or back from a locked one.
fn card(ui: &Ui, progress: &JourneyProgress, stage: &'static Stage) -> Element {
    let Sizes { card_height, .. } = Sizes::of(ui);
    let name = format!("{}  {}", words::number(stage), words::name(ui, stage));
    let name = text(name, TextStyle::BUTTON.coloured(ui.look.accent)).wrapping();
    let story_style = if ui.is_short() { TextStyle::SMALL.coloured(colours::TEXT) } else { TextStyle::BODY };
    let story = column(2.0).share().children([name, text(words::story(ui, stage), story_style).wrapping()]);

    let marks = stage.stars.marks().map(|mark| words::star_mark(ui, stage.stars, mark));
    let lines = [words::stage_goal(ui, stage)].into_iter().chain(marks).zip(1..);
    let rules = column(4.0).children(lines.map(|(line, stars)| words::star_line(ui, stars, line, true)));

    let way_in = if progress.is_open(stage) {
        ui.button("play-stage", ui.text("journey-play"), MapAction::PressStage(stage)).centred()
    } else {
        let next = MapAction::ChooseScene(progress.next_stage().scene);
        ui.small_button("play-stage", ui.text("journey-return"), next).padding(8.0, 4.0)
    };
    let picture = first_field(ui, stage, Vec2::splat(card_height.min(160.0) - 20.0) * Vec2::new(0.84, 1.0));
    let card = panel(10.0).min_height(card_height).padding(16.0, 10.0);
    if ui.is_narrow() {
        card.justify(JustifyContent::SpaceBetween).children([row(14.0).children([picture, story]), rules, way_in])
    } else {
        card.across(16.0).children([picture, story, rules.width(STAR_RULES_WIDTH), way_in.width(120.0)])
    }
}

/// The bottom of the field on which the stage opens, under its first piece.
fn first_field(ui: &Ui, stage: &Stage, size: Vec2) -> Element {
    const ROWS: i32 = 12;
    let record = stage.record(0);
    let start = &record.first().start;
    let rules = &start.rules;
    let piece = start.queue.first().into_iter().flat_map(|&letter| {
        let origin = GridPos::new((rules.width() - 1) / 2, ROWS - 2);
        let cells = rules.cells(Placement { letter, facing: Facing::North, origin });
        cells.map(move |pos| (pos, letter))
    });
    let cells = start.blocks.iter().copied().chain(piece).filter(|(pos, _)| pos.y < ROWS);
    let blocks = cells.map(|(pos, letter)| (pos, BlockStyle::of(letter, &rules.pieces.set))).collect();
    ui.field(size, &FieldPicture { size: IVec2::new(rules.width(), ROWS).as_uvec2(), blocks, ghosts: Vec::new() })
}
