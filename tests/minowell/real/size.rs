//! The window's size, on a screen of 800×600 with a window manager.

use bevy::math::{IRect, IVec2, ivec2};

use super::{RENDERERS, display::Display, set_video};
use crate::helpers::{Home, wait_for};

/// The size in the settings file, if it has one.
fn saved_size(home: &Home) -> Option<IVec2> {
    let settings: toml::Table = std::fs::read_to_string(home.path("settings.toml")).unwrap().parse().unwrap();
    let side = |name| settings["video"].get(name)?.as_integer()?.try_into().ok();
    Some(ivec2(side("width")?, side("height")?))
}

#[test]
#[ignore = "needs Xvfb, xdotool and Openbox"]
fn the_window_fits_the_screen_at_any_scale_and_the_players_size_is_kept() {
    let (home, display) = (Home::new(), Display::start());
    let _manager = display.manage(&home);
    for scale in ["1", "1.5", "2"] {
        set_video(&home, "width = 1280\nheight = 720");
        let mut game = display.launch(display.command(&home, "").env("WINIT_X11_SCALE_FACTOR", scale));
        let above_taskbar = IRect::new(0, 0, 800, 560);
        wait_for("the window to fit", || (display.window().union(above_taskbar) == above_taskbar).then_some(()));
        assert!(display.window().width() > 600, "{scale}: {:?}", display.window());
        game.signal("TERM");
        assert_eq!(saved_size(&home), Some(ivec2(1280, 720)), "{scale}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and Openbox"]
fn leaving_a_fullscreen_start_gives_the_players_size_and_a_new_size_is_remembered() {
    let (home, display) = (Home::new(), Display::start());
    let _manager = display.manage(&home);
    let becomes =
        |size: IVec2| wait_for(&format!("a size of {size}"), || (display.window().size() == size).then_some(()));
    for renderer in RENDERERS {
        set_video(&home, &format!("renderer = '{renderer}'\nfullscreen = true\nwidth = 500\nheight = 380"));
        let mut game = display.launch(display.command(&home, "").env("WINIT_X11_SCALE_FACTOR", "1"));
        becomes(ivec2(800, 600));
        display.press("F11");
        becomes(ivec2(500, 380));
        game.signal("TERM");
        assert_eq!(saved_size(&home), Some(ivec2(500, 380)));

        let _game = display.launch(display.command(&home, "").env("WINIT_X11_SCALE_FACTOR", "1"));
        becomes(ivec2(500, 380));
        assert!(display.xdotool("getwindowfocus windowsize 610 410"));
        wait_for("the new size to be saved", || (saved_size(&home) == Some(ivec2(610, 410))).then_some(()));
    }
}
