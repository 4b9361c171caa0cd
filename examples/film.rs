//! Plays records in the real game with no window, and writes chosen frames as TGA files.
//!
//! Time is stepped, so the pictures are the same on a slow machine. `docs/themes.md` shows how to use it.

use std::{fs, path::PathBuf, thread, time::Duration};

use anyhow::{Context, Result};
use bevy::{
    camera::RenderTarget,
    ecs::system::RunSystemOnce,
    log::LogPlugin,
    prelude::*,
    render::{
        Render, RenderApp, RenderPlugin, RenderSystems,
        render_resource::TextureFormat,
        renderer::{RenderDevice, RenderQueue, render_system},
        view::ViewTarget,
    },
    time::TimeUpdateStrategy,
    winit::WinitPlugin,
};
use clap::Parser;
use minowell::{
    app::{jobs::RunningJob, pace::Pace},
    bot::{BotPlayer, BotStrength},
    files::{folders::Folders, modes::Catalogue},
    game::{ActionQueue, Boards},
    play::{Game, PlayOptions, RivalPlay, RoundClock, TakeOver},
    record::{Record, Simulation, read_records},
    rules::{BoardIndex, Within},
    screens,
    store::settings::Settings,
    window::{self, Opening, engine, graphics::GraphicsPlugin, software::readback::Readback},
};

/// A scene has faded in after this many milliseconds.
const SCENE_FADE: u64 = 1300;

#[derive(Parser)]
struct Args {
    /// A settings.toml, which gives the size, the renderer, the theme and the language
    #[arg(long)]
    settings: PathBuf,
    /// The folder for the frames, which are named for their record and their time
    #[arg(long)]
    out: PathBuf,
    /// The times of the frames, in milliseconds of the game
    #[arg(long, value_delimiter = ',', required = true)]
    times: Vec<u64>,
    /// Have the bot of this level play every board, in place of the record's inputs
    #[arg(long)]
    bot: Option<u32>,
    /// Files that hold one record each
    records: Vec<PathBuf>,
}

/// The last frame that was drawn, as a TGA file.
#[derive(Resource, Default)]
struct Picture(Vec<u8>);

fn main() -> Result<()> {
    let (args, home) = (Args::parse(), tempfile::tempdir()?);
    fs::copy(&args.settings, home.path().join("settings.toml")).context("cannot read the settings")?;
    let mut app = open(Folders::all_in(home.path().into()));
    for path in &args.records {
        let record = read_records(fs::read(path)?.as_slice(), &Catalogue::built_in()).next().context("no record")?;
        start(&mut app, record.with_context(|| path.display().to_string())?, args.bot)?;
        let (name, mut now) = (path.file_stem().unwrap_or_default().display(), 0);
        for &time in &args.times {
            step(&mut app, time.saturating_sub(std::mem::replace(&mut now, time)));
            let Picture(picture) = app.sub_app(RenderApp).world().resource();
            fs::write(args.out.join(format!("{name}-{time:06}.tga")), picture)?;
        }
    }
    Ok(())
}

fn open(folders: Folders) -> App {
    let mut app = App::new();
    window::load(&mut app, folders, &Opening::Title);
    let settings = app.world().resource::<Settings>();
    let (width, height) = (settings.video.width.get(), settings.video.height.get());
    let graphics = GraphicsPlugin { renderer: settings.video.renderer };
    let plugins = engine::plugins(settings).add_before::<RenderPlugin>(graphics);
    app.add_plugins(plugins.disable::<RenderPlugin>().disable::<WinitPlugin>().disable::<LogPlugin>());
    let image = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
    let target = app.world_mut().resource_mut::<Assets<Image>>().add(image);
    app.add_observer(move |added: On<Add, Camera2d>, mut commands: Commands| {
        commands.entity(added.entity).insert((RenderTarget::Image(target.clone().into()), IsDefaultUiCamera));
    });
    app.sub_app_mut(RenderApp)
        .init_resource::<Picture>()
        .add_systems(Render, read_picture.in_set(RenderSystems::Render).after(render_system));
    window::add_game(&mut app, Opening::Title);
    app.insert_resource(PlayOptions { skip_countdown: true, record_to: None });
    app.finish();
    app.cleanup();
    step(&mut app, 0);
    app
}

/// Opens the record's first tick as a game, and holds it there until its scene is on screen.
fn start(app: &mut App, record: Record, bot: Option<u32>) -> Result<()> {
    let moments = vec![Simulation::new(&record).snapshot(); record.boards.len()];
    let plan = TakeOver::new(record.clone(), BoardIndex(0), moments).plan(RivalPlay::Bot);
    app.world_mut().trigger(screens::game::StartGame(plan));
    app.world_mut().flush();
    let set_speed = |app: &mut App, speed: f32| {
        app.world_mut().run_system_once(move |mut clock: Single<&mut RoundClock, With<Game>>| clock.speed = speed)
    };
    app.world_mut().run_system_once(|mut game: Single<&mut Game>| game.stored.record.assisted = false).ok();
    set_speed(app, f32::EPSILON).ok();
    [0, 0, SCENE_FADE, 0, SCENE_FADE, 0].into_iter().for_each(|millis| step(app, millis));
    set_speed(app, 1.0).ok();

    let world = app.world_mut();
    let boards = world.query_filtered::<&Boards, With<Game>>().single(world)?.to_vec();
    for (index, (board, own)) in boards.into_iter().zip(&record.boards).enumerate() {
        let (mut board, seed) = (world.entity_mut(board), record.bot_seed(BoardIndex(index)));
        match bot {
            Some(level) => board.insert(BotPlayer::new(&BotStrength::Level(Within::clamped(level)), seed)),
            None => board.remove::<BotPlayer>().insert((ActionQueue(own.inputs.clone()), own.start.handling)),
        };
    }
    Ok(())
}

/// Runs one frame, and then waits for its background work with the clock stopped.
fn step(app: &mut App, mut millis: u64) {
    loop {
        let length = Duration::from_millis(std::mem::take(&mut millis));
        // The game would take a long frame that it had not asked for as a stall, and pause.
        app.world_mut().resource_mut::<Pace>().intended = length;
        app.insert_resource(TimeUpdateStrategy::ManualDuration(length)).update();
        let world = app.world_mut();
        let is_thinking = world.query::<&BotPlayer>().iter(world).any(BotPlayer::is_thinking);
        if !is_thinking && world.query::<&RunningJob>().iter(world).next().is_none() {
            return;
        }
        thread::sleep(Duration::from_millis(100));
    }
}

fn read_picture(
    target: Single<&ViewTarget>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    mut out: ResMut<Picture>,
) {
    let (size, pixels) =
        Readback::new(&device, &queue).read_whole(target.main_texture()).expect("the frame can be read");
    // A true-colour TGA file of 32 bits a pixel, whose rows run from the top down.
    let [width, height] = size.to_array().map(|side| (side as u16).to_le_bytes());
    out.0 = [&[0, 0, 2][..], &[0; 9], &width, &height, &[32, 0x28], &pixels].concat();
}
