//! Runs the software renderer with no window, and draws each of its frames a second time in full.

use std::time::Duration;

use bevy::{
    camera::RenderTarget,
    core_pipeline::Core2d,
    ecs::{schedule::ScheduleLabel, system::RunSystemOnce},
    log::LogPlugin,
    prelude::*,
    render::{
        Render, RenderApp, RenderPlugin, RenderSystems,
        camera::ExtractedCamera,
        render_resource::{Extent3d, TextureFormat},
        renderer::{RenderDevice, RenderGraph, RenderQueue, render_system},
        view::ViewTarget,
    },
    time::TimeUpdateStrategy,
    window::WindowResized,
    winit::WinitPlugin,
};
use minowell::{
    store::settings::{Renderer, Settings},
    window::{
        engine,
        graphics::GraphicsPlugin,
        software::{damage::Damage, readback::Readback},
    },
};

pub const SIZE: UVec2 = uvec2(480, 360);

/// How the software renderer drew a frame.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Redraw {
    /// The share of the picture that it drew.
    pub share: f32,
    /// The number of pixels in which the full redraw differed, and the first of them.
    wrong: Option<(usize, UVec2)>,
}

pub struct Offscreen {
    pub app: App,
    target: Handle<Image>,
}

impl Offscreen {
    /// `app` has its settings, and `fill` adds what is to be drawn, with one camera.
    pub fn new(mut app: App, fill: impl FnOnce(&mut App)) -> Self {
        let plugins = engine::plugins(app.world().resource::<Settings>());
        let plugins = plugins.add_before::<RenderPlugin>(GraphicsPlugin { renderer: Renderer::Software });
        app.add_plugins(plugins.disable::<RenderPlugin>().disable::<WinitPlugin>().disable::<LogPlugin>());
        let image = Image::new_target_texture(SIZE.x, SIZE.y, TextureFormat::Rgba8UnormSrgb, None);
        let target = app.world_mut().resource_mut::<Assets<Image>>().add(image);
        let image = target.clone();
        app.add_observer(move |added: On<Add, Camera2d>, mut commands: Commands| {
            commands.entity(added.entity).insert((RenderTarget::Image(image.clone().into()), IsDefaultUiCamera));
        });
        app.sub_app_mut(RenderApp)
            .init_resource::<Redraw>()
            .add_systems(Render, redraw_in_full.in_set(RenderSystems::Render).after(render_system));
        fill(&mut app);
        app.finish();
        app.cleanup();
        let mut offscreen = Self { app, target };
        offscreen.resize(SIZE);
        offscreen
    }

    pub fn resize(&mut self, size: UVec2) {
        let world = self.app.world_mut();
        let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
        world.resource_mut::<Assets<Image>>().get_mut(&self.target).unwrap().resize(extent);
        let (window, mut state) = world.query::<(Entity, &mut Window)>().single_mut(world).unwrap();
        state.resolution.set_physical_resolution(size.x, size.y);
        world.write_message(WindowResized { window, width: size.x as f32, height: size.y as f32 });
    }

    /// The pixels of the last frame.
    pub fn picture(&mut self) -> Vec<u8> {
        self.app.sub_app_mut(RenderApp).world_mut().run_system_once(read_picture).unwrap().1
    }

    /// Fails unless the frame is, to the last bit, what Bevy's own graph draws.
    #[track_caller]
    pub fn frame(&mut self, millis: u64, doing: &str) -> Redraw {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(millis))).update();
        let redraw: Redraw = *self.app.sub_app(RenderApp).world().resource();
        assert_eq!(redraw.wrong, None, "{doing}: so many pixels are wrong, from this one on");
        redraw
    }
}

fn redraw_in_full(world: &mut World) {
    let Ok((size, partial)) = world.run_system_once(read_picture) else { return };
    let drawn: u32 = world.resource::<Damage>().regions.iter().map(|region| region.size().element_product()).sum();
    world.insert_resource(Damage::default());
    world.query::<&mut ExtractedCamera>().iter_mut(world).for_each(|mut camera| camera.schedule = Core2d.intern());
    world.run_schedule(RenderGraph);
    assert!(world.resource::<Damage>().is_total);
    let (_, full) = world.run_system_once(read_picture).unwrap();

    let wrong = (partial != full).then(|| {
        let pairs = partial.chunks(4).zip(full.chunks(4));
        let wrong: Vec<u32> =
            (0..).zip(pairs).filter_map(|(index, (one, other))| (one != other).then_some(index)).collect();
        (wrong.len(), uvec2(wrong[0] % size.x, wrong[0] / size.x))
    });
    world.insert_resource(Redraw { share: drawn as f32 / size.element_product() as f32, wrong });
}

fn read_picture(target: Single<&ViewTarget>, device: Res<RenderDevice>, queue: Res<RenderQueue>) -> (UVec2, Vec<u8>) {
    Readback::new(&device, &queue).read_whole(target.main_texture()).unwrap()
}
