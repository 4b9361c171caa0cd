//! Shows the theme's scene behind everything. Scenes are painted in the background, the next before it is needed.

pub mod danger;
mod living;

use std::time::Duration;

use bevy::{prelude::*, render::renderer::RenderDevice};

use super::Depth;
use crate::{
    app::{
        frame::FrameSystems,
        pace::{Animating, Scenery},
        tasks::BackgroundTask,
    },
    store::settings::Settings,
    theme::{ComingTheme, CurrentTheme, SceneLimit, Theme},
};
use living::LayerImage;

const FADE: Duration = Duration::from_millis(1200);
/// Each frame of a fade redraws the whole window, which is slow where scenery is still.
const BRIEF_FADE: Duration = Duration::from_millis(180);
/// A whole still does not fit the gaps that earlier ones leave among glyph sheets, so graphics memory would keep growing.
const STILL_BANDS: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    let systems = (change_scene, fade_in, fit_to_window, living::move_layers, danger::redden_sky);
    app.init_resource::<Scenes>()
        .add_systems(PreUpdate, paint_again.run_if(resource_exists_and_changed::<RenderDevice>))
        .add_systems(Update, systems.chain().in_set(FrameSystems::Show));
}

/// A graphics device that has been replaced took the scene's only pixels with it.
fn paint_again(mut scenes: ResMut<Scenes>) {
    scenes.shown = None;
}

/// Whether a scene drifts and answers the play, or is a still.
pub(super) fn is_living(scenery: Scenery, settings: &Settings) -> bool {
    scenery == Scenery::Moving && !settings.video.reduced_motion
}

/// All that decides a scene's pictures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SceneKey {
    pub theme: &'static Theme,
    pub pixels: UVec2,
    pub is_living: bool,
}

struct SceneImages {
    key: SceneKey,
    /// In bands, from the top down.
    still: Vec<Image>,
    layers: Vec<LayerImage>,
    size: Vec2,
}

#[derive(Resource, Default)]
struct Scenes {
    shown: Option<SceneKey>,
    /// One scene is painted at a time, so dragging the window's corner does not pile up work.
    is_painting: bool,
    ready: Option<SceneImages>,
}

/// A scene on screen, in whose space its own units hold. During a change there are two.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct ShownScene {
    pub key: SceneKey,
    size: Vec2,
}

/// A scene whose still picture is fading in over the last scene. Its layers then take the still's place.
#[derive(Component)]
#[require(Animating)]
struct FadingIn {
    since: Duration,
    still: Entity,
    layers: Vec<LayerImage>,
}

fn change_scene(
    current: Res<CurrentTheme>,
    coming: Res<ComingTheme>,
    window: Single<&Window>,
    (settings, scenery, limit): (Res<Settings>, Res<Scenery>, Res<SceneLimit>),
    shown: Query<(Entity, Has<FadingIn>), With<ShownScene>>,
    time: Res<Time<Real>>,
    mut scenes: ResMut<Scenes>,
    mut ground: ResMut<ClearColor>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    // Windows gives a minimised window no pixels, and the scene is kept for when it comes back.
    if window.physical_size().min_element() == 0 {
        return;
    }
    let (pixels, is_living) = (limit.apply(window.physical_size()), is_living(*scenery, &settings));
    let [wanted, next] = [current.theme, coming.0].map(|theme| SceneKey { theme, pixels, is_living });
    if shown.is_empty() && ground.0 != wanted.theme.ground() {
        ground.0 = wanted.theme.ground();
    }
    if scenes.shown != Some(wanted) && wanted.theme.scene.is_none() {
        shown.iter().for_each(|(scene, _)| commands.entity(scene).despawn());
        (scenes.shown, ground.0) = (Some(wanted), wanted.theme.ground());
    }
    let is_fading = shown.iter().any(|(_, is_fading)| is_fading);
    if let Some(SceneImages { key, still, layers, size }) =
        scenes.ready.take_if(|ready| ready.key == wanted && !is_fading)
    {
        let scene = commands.spawn(ShownScene { key, size }).id();
        let bands = Children::spawn(band_sprites(still, size, &mut images));
        let still = commands.spawn((ChildOf(scene), Depth::NewScene.at(Vec2::ZERO), Visibility::Inherited, bands)).id();
        commands.entity(scene).insert(FadingIn { since: time.elapsed(), still, layers });
        scenes.shown = Some(key);
    }

    let needed = [wanted, next].into_iter().find(|&key| scenes.shown != Some(key));
    scenes.ready.take_if(|ready| Some(ready.key) != needed);
    let unpainted = needed.filter(|_| !scenes.is_painting && scenes.ready.is_none());
    if let Some((key, scene)) = unpainted.and_then(|key| Some((key, key.theme.scene.as_ref()?))) {
        let is_stretched = key.pixels != window.physical_size();
        let paint = move || {
            let painted = scene.paint(key.pixels, key.is_living);
            // Stretched bands would show their seams.
            let still = match is_stretched {
                true => vec![painted.still.into_scene_image()],
                false => painted.still.into_sharp_bands(STILL_BANDS),
            };
            SceneImages {
                key,
                still,
                layers: painted.layers.into_iter().map(LayerImage::from).collect(),
                size: painted.size,
            }
        };
        scenes.is_painting = true;
        commands.spawn(BackgroundTask::new(paint, keep_scene));
    }
}

/// Clear sprites that together cover a scene of this size.
fn band_sprites(bands: Vec<Image>, size: Vec2, images: &mut Assets<Image>) -> Vec<(Sprite, Transform)> {
    let row_height = size.y / bands.iter().map(Image::height).sum::<u32>() as f32;
    let mut top = size.y / 2.0;
    let place = |band: Image| {
        let height = band.height() as f32 * row_height;
        top -= height;
        let custom_size = Some(Vec2::new(size.x, height));
        let sprite = Sprite { image: images.add(band), custom_size, color: Color::NONE, ..default() };
        (sprite, Transform::from_xyz(0.0, top + height / 2.0, 0.0))
    };
    bands.into_iter().map(place).collect()
}

fn keep_scene(In(images): In<SceneImages>, mut scenes: ResMut<Scenes>) {
    (scenes.ready, scenes.is_painting) = (Some(images), false);
}

fn fade_in(
    new: Single<(Entity, &ShownScene, &mut FadingIn)>,
    old: Query<Entity, (With<ShownScene>, Without<FadingIn>)>,
    mut stills: Query<(&Children, &mut Transform)>,
    mut sprites: Query<&mut Sprite>,
    time: Res<Time<Real>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let (entity, scene, mut fade) = new.into_inner();
    let Ok((bands, mut transform)) = stills.get_mut(fade.still) else { return };
    let progress = (time.elapsed() - fade.since).div_duration_f32(if scene.key.is_living { FADE } else { BRIEF_FADE });
    let mut bands = sprites.iter_many_mut(bands);
    while let Some(mut band) = bands.fetch_next() {
        band.color = Color::WHITE.with_alpha(EaseFunction::SmoothStep.sample_clamped(progress));
    }
    if progress < 1.0 {
        return;
    }
    *transform = Depth::Scene.at(Vec2::ZERO);
    old.iter().for_each(|scene| commands.entity(scene).despawn());
    commands.entity(entity).remove_with_requires::<FadingIn>();
    if scene.key.is_living {
        commands.entity(fade.still).despawn();
        living::spawn_layers(
            entity,
            scene.size,
            std::mem::take(&mut fade.layers),
            time.elapsed(),
            &mut images,
            &mut commands,
        );
    }
}

fn fit_to_window(window: Single<&Window>, mut scenes: Query<(&ShownScene, &mut Transform)>) {
    for (scene, mut transform) in &mut scenes {
        transform.set_if_neq(Transform::from_scale((window.physical_size().as_vec2() / scene.size).extend(1.0)));
    }
}
