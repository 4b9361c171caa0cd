//! The software renderer's partial redraw gives the same picture as a full one.

use bevy::{
    asset::RenderAssetUsages,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    sprite::{Anchor, SpriteScalingMode},
    window::{WindowEvent, WindowFocused},
};
use minowell::{
    app::jobs::RunningJob,
    files::{assets, folders::Folders},
    game::Tally,
    store::settings::Settings,
    window,
};
use serde_json::json;

use super::offscreen::Offscreen;
use crate::{
    helpers::{Home, parse_record, wait_for},
    support::Tester,
};

/// The real game, with the share of the picture that each of its frames has drawn.
struct Watched {
    screen: Offscreen,
    shares: Vec<f32>,
}

impl Watched {
    fn frames(&mut self, count: u32, millis: u64, doing: &str) {
        for _ in 0..count {
            self.shares.push(self.screen.frame(millis, doing).share);
        }
    }

    fn tap(&mut self, key_code: KeyCode) {
        let world = self.screen.app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        world.write_message(WindowFocused { window, focused: true });
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let logical_key = Key::Unidentified(NativeKey::Unidentified);
            let input = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
            world.write_message(WindowEvent::KeyboardInput(input.clone()));
            world.write_message(input);
        }
        self.frames(2, 70, &format!("after {key_code:?}"));
    }

    fn finish_tasks(&mut self) {
        wait_for("the jobs", || {
            self.frames(1, 0, "loading");
            let world = self.screen.app.world_mut();
            world.query::<&RunningJob>().iter(world).next().is_none().then_some(())
        });
    }

    fn pieces(&mut self) -> u32 {
        let world = self.screen.app.world_mut();
        world.query::<&Tally>().iter(world).map(|tally| tally.pieces).sum()
    }
}

#[test]
#[ignore = "needs Mesa"]
fn a_partial_redraw_equals_a_full_one_over_menus_play_effects_and_a_resize() {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, KeyC, Space};
    let (home, mut app) = (Home::new(), App::new());
    home.write("settings.toml", "language = \"en\"\nplayer = \"Ann\"\n");
    let opening = Tester::game("marathon", false);
    window::load(&mut app, Folders::all_in(home.path("")), &opening);
    let screen = Offscreen::new(app, |app| window::add_game(app, opening));
    let mut game = Watched { screen, shares: Vec::new() };
    game.frames(3, 16, "starting");
    game.finish_tasks();

    game.frames(18, 200, "counting down");
    game.finish_tasks();
    game.shares.clear();
    [ArrowLeft, ArrowUp, ArrowLeft, KeyC, ArrowRight, Space, ArrowDown, Space]
        .into_iter()
        .for_each(|key| game.tap(key));
    assert_eq!(game.pieces(), 2);
    let partial = game.shares.iter().filter(|&&share| share > 0.0 && share < 0.5).count();
    assert!(partial > game.shares.len() / 3, "play is drawn in parts: {:?}", game.shares);

    game.screen.resize(uvec2(531, 333));
    game.frames(3, 16, "resizing");
    [Escape, ArrowDown, ArrowUp, Enter].into_iter().for_each(|key| game.tap(key));
    game.frames(18, 200, "going on");
    (0..14).for_each(|_| game.tap(Space));
    game.frames(12, 150, "topping out");
    assert!(game.pieces() > 6);
    [ArrowRight, Escape, ArrowDown, Escape, ArrowDown, ArrowDown, Enter].into_iter().for_each(|key| game.tap(key));
}

#[test]
#[ignore = "needs Mesa"]
fn a_partial_redraw_equals_a_full_one_over_call_outs_an_attack_and_a_knock_out() {
    let attacker = json!({"board": (["XXXXX.XXXX"; 8]), "queue": "II", "inputs": "700:cw 710:hard 720:cw 1200:hard"});
    let victim = json!({"board": (["X.XXXXXXXX"; 15]), "inputs": "2100:hard"});
    let round = json!({"boards": [attacker, victim], "until": 4700});
    let (home, mut app) = (Home::new(), App::new());
    let opening = window::Opening::Watch(parse_record(round.to_string()).unwrap());
    window::load(&mut app, Folders::all_in(home.path("")), &opening);
    let mut game = Watched { screen: Offscreen::new(app, |app| window::add_game(app, opening)), shares: Vec::new() };
    game.frames(3, 0, "starting");
    game.finish_tasks();
    game.frames(10, 70, "waiting");
    assert!(game.shares.iter().any(|&share| share > 0.0 && share < 0.5), "{:?}", game.shares);
    game.shares.clear();
    game.frames(50, 70, "playing");
    assert_eq!(game.pieces(), 3);
    // Effects on both boards cover most of so small a window, but they are still drawn in parts.
    let partial = game.shares.iter().filter(|&&share| share > 0.0 && share < 1.0).count();
    assert!(partial > game.shares.len() / 2, "{:?}", game.shares);
}

fn picture(colour: [u8; 4]) -> Image {
    let pixels = (0..=255).flat_map(|index| if index % 7 < 3 { colour } else { [index, 90, 20, 160] }).collect();
    let size = Extent3d { width: 16, height: 16, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, pixels, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default())
}

fn gradient(end: Color) -> BackgroundGradient {
    LinearGradient::to_right(vec![Color::WHITE.into(), end.into()]).into()
}

#[test]
#[ignore = "needs Mesa"]
fn whatever_changes_in_a_sprite_or_a_node_is_drawn_again_and_little_else() {
    const RED: Color = Color::srgba(1.0, 0.2, 0.1, 0.6);
    const BLUE: Color = Color::srgba(0.1, 0.3, 1.0, 0.7);
    let mut app = App::new();
    app.init_resource::<Settings>();
    let mut screen = Offscreen::new(app, |_| {});
    let world = screen.app.world_mut();
    let image = world.resource_mut::<Assets<Image>>().add(picture([255, 0, 0, 255]));
    let font = assets::bytes("fonts/noto-sans-sc-regular.ttf").unwrap();
    let font = TextFont::from(world.resource_mut::<Assets<Font>>().add(Font::from_bytes(font.to_vec())));
    let camera = world.spawn((Camera2d, Msaa::Off)).id();
    let sized = Sprite { custom_size: Some(vec2(70.0, 30.0)), ..Sprite::from_image(image.clone()) };
    let sprite = world.spawn((sized.clone(), Transform::from_xyz(100.0, 0.0, 1.0))).id();
    let twin = world.spawn((Sprite::from_color(BLUE, vec2(40.0, 40.0)), Transform::from_xyz(110.0, 5.0, 1.0))).id();
    let square = |left, side| Node {
        position_type: PositionType::Absolute,
        left: px(left),
        top: px(30),
        width: px(side),
        height: px(side),
        border: px(3).all(),
        ..default()
    };
    let parent = world.spawn((square(20, 90), BackgroundColor(BLUE))).id();
    let node = world.spawn((square(40, 70), BackgroundColor(RED), ChildOf(parent))).id();
    let sibling = world.spawn((square(30, 30), BackgroundColor(BLUE), ChildOf(parent))).id();
    let text = world.spawn((square(200, 80), Text::new("12"), font.clone())).id();
    wait_for("the first picture", || (screen.frame(16, "starting").share < 1.0).then_some(()));
    (0..4).for_each(|_| _ = screen.frame(16, "starting"));
    assert_eq!(screen.frame(16, "resting").share, 0.0);

    let shown = ImageNode::new(image.clone());
    let sliced = TextureSlicer { border: BorderRect::all(4.0), ..default() };
    let fitted = SpriteImageMode::Scale(SpriteScalingMode::FitEnd);
    let turned = Transform::from_xyz(100.0, 0.0, 1.0).with_rotation(Quat::from_rotation_z(0.8));
    macro_rules! changes {
        ($($entity:ident: $bundle:expr,)*) => {$(
            let doing = stringify!($entity: $bundle);
            screen.app.world_mut().entity_mut($entity).insert($bundle);
            let share = screen.frame(16, doing).share + screen.frame(16, doing).share;
            assert!(share > 0.0 && share < 0.7, "{doing} drew {share} of the picture");
        )*};
    }
    changes! {
        sprite: turned,
        sprite: turned.with_scale(vec3(-1.5, 2.0, 1.0)),
        sprite: Anchor::TOP_LEFT,
        sprite: Transform::from_xyz(100.0, 0.0, 1.0),
        sprite: Sprite { flip_x: true, ..sized.clone() },
        sprite: Sprite { image_mode: fitted, ..sized.clone() },
        sprite: Sprite { rect: Some(Rect::new(2.0, 2.0, 9.0, 9.0)), ..sized.clone() },
        sprite: Sprite::from_image(image.clone()),
        sprite: Sprite { image_mode: SpriteImageMode::Sliced(sliced.clone()), ..sized.clone() },
        twin: Transform::from_xyz(110.0, 5.0, 0.0),
        twin: Visibility::Hidden,
        twin: (Text2d::new("34"), font.clone(), Visibility::Visible),
        node: BackgroundColor(BLUE.with_alpha(0.3)),
        node: BorderColor { left: RED, ..BorderColor::all(BLUE) },
        node: BorderColor { top: RED, ..BorderColor::all(BLUE) },
        node: Outline::new(px(4), px(5), RED),
        node: Node { border_radius: BorderRadius::all(px(20)), ..square(40, 70) },
        node: BoxShadow::new(RED, px(9), px(9), px(2), px(5)),
        node: BoxShadow::new(BLUE, px(9), px(9), px(2), px(5)),
        node: gradient(RED),
        node: gradient(BLUE),
        node: shown.clone(),
        node: shown.clone().with_flip_y(),
        node: shown.clone().with_mode(NodeImageMode::Sliced(sliced.clone())),
        node: ZIndex(1),
        node: UiTransform { rotation: Rot2::degrees(30.0), scale: vec2(1.3, 0.8), ..default() },
        parent: Node { overflow: Overflow::clip(), ..square(20, 90) },
        node: UiTransform::from_translation(Val2::px(-15, 7)),
        sibling: Visibility::Hidden,
        text: Text::new("17"),
        text: TextColor(RED),
        text: TextShadow::default(),
    }

    screen.app.world_mut().resource_mut::<Assets<Image>>().insert(&image, picture([0, 255, 0, 255])).unwrap();
    assert!(screen.frame(16, "replacing an image").share > 0.0);
    screen.app.insert_resource(ClearColor(Color::srgb(0.3, 0.1, 0.2)));
    assert_eq!(screen.frame(16, "changing the clear colour").share, 1.0);
    screen.app.world_mut().entity_mut(camera).insert(Transform::from_xyz(7.5, 3.0, 0.0));
    assert!(screen.frame(16, "moving the camera").share > 0.0);

    let world = screen.app.world_mut();
    let shape = Mesh2d(world.resource_mut::<Assets<Mesh>>().add(Circle::new(50.0)));
    let material = MeshMaterial2d(world.resource_mut::<Assets<ColorMaterial>>().add(RED.with_alpha(1.0)));
    let mesh = world.spawn((shape, material, Transform::from_xyz(100.0, 0.0, 5.0))).id();
    wait_for("the mesh to be drawn", || (screen.frame(16, "adding a mesh").share == 1.0).then_some(()));
    assert_eq!(screen.frame(16, "showing a mesh").share, 1.0);
    screen.app.world_mut().despawn(mesh);
    wait_for("the mesh to go", || (screen.frame(16, "removing the mesh").share == 0.0).then_some(()));
}
