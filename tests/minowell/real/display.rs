//! A virtual screen of the test's own, with a keyboard.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use bevy::{
    color::{Color, ColorToPacked},
    math::{IRect, IVec2},
};
use minowell::theme::Theme;
use x11rb::{
    COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT,
    connection::Connection,
    protocol::xproto::{ConnectionExt, CreateWindowAux, ImageFormat, WindowClass},
};

use crate::helpers::{Home, Running, wait_for};

const SCREEN_WIDTH: usize = 800;

fn rgb(colour: Color) -> u32 {
    u32::from_be_bytes(colour.to_srgba().to_u8_array()) >> 8
}

pub struct Display {
    pub name: String,
    server: Running,
}

impl Display {
    pub fn start() -> Self {
        let screen = format!("{SCREEN_WIDTH}x600x24");
        let arguments = ["-displayfd", "1", "-screen", "0", &screen, "-nolisten", "tcp", "-noreset"];
        let server = Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let (mut server, mut number) = (Running(server.expect("Xvfb is installed")), String::new());
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self { name: format!(":{}", number.trim()), server }
    }

    pub fn command(&self, home: &Home, line: &str) -> Command {
        let mut command = home.command(line);
        // Mesa complains if there is no run-time folder.
        command.env("DISPLAY", &self.name).env("XDG_RUNTIME_DIR", home.path("")).env("LIBGL_ALWAYS_SOFTWARE", "1");
        // The desktop of whoever runs the tests is neither kept awake nor sent notifications.
        command.env_remove("DBUS_SESSION_BUS_ADDRESS");
        command
    }

    pub fn open(&self, home: &Home, line: &str) -> Running {
        self.launch(&mut self.command(home, line))
    }

    /// Starts the game, and gives its window the focus, since there is no window manager to do it.
    pub fn launch(&self, command: &mut Command) -> Running {
        let mut game = Running(command.spawn().unwrap());
        wait_for("the window", || {
            assert_eq!(game.0.try_wait().unwrap(), None, "the game has exited");
            self.xdotool("search --onlyvisible --name Minowell windowfocus").then_some(())
        });
        game
    }

    pub fn press(&self, keys: &str) {
        assert!(self.xdotool(&format!("key --delay 10 {keys}")));
    }

    /// The whole screen, a pixel as `0xRRGGBB`.
    pub fn picture(&self) -> Vec<u32> {
        let (server, _) = x11rb::connect(Some(&self.name)).unwrap();
        let screen = &server.setup().roots[0];
        let (width, height) = (screen.width_in_pixels, screen.height_in_pixels);
        let image = server.get_image(ImageFormat::Z_PIXMAP, screen.root, 0, 0, width, height, u32::MAX).unwrap();
        image.reply().unwrap().data.as_chunks().0.iter().map(|&pixel| u32::from_le_bytes(pixel) & 0xff_ffff).collect()
    }

    /// Whether a menu is showing: only its focused button is a solid block of a theme's accent.
    pub fn shows_focused_button(&self) -> bool {
        // It fits beside a button's words, and is larger than any letter's stroke or any meter.
        const WIDTH: usize = 8;
        const HEIGHT: usize = 16;
        let accents: Vec<u32> = Theme::all().iter().map(|theme| rgb(theme.accent.0)).collect();
        let picture = self.picture();
        (0..picture.len() - HEIGHT * SCREEN_WIDTH).step_by(2).any(|corner| {
            let colour = picture[corner];
            let is_solid =
                |row: usize| picture[corner + row * SCREEN_WIDTH..][..WIDTH].iter().all(|&each| each == colour);
            accents.contains(&colour) && (0..HEIGHT).all(is_solid)
        })
    }

    /// Waits for a picture that `is_wanted` accepts and that has stopped changing.
    pub fn steady_picture(&self, is_wanted: impl Fn(&[u32]) -> bool) -> Vec<u32> {
        wait_for("a steady picture", || {
            let picture = self.picture();
            thread::sleep(Duration::from_millis(200));
            (is_wanted(&picture) && picture == self.picture()).then_some(picture)
        })
    }

    /// Lays a white window over part of the screen, until the result is dropped.
    pub fn cover(&self) -> impl Connection + use<> {
        let (server, _) = x11rb::connect(Some(&self.name)).unwrap();
        let (screen, window) = (&server.setup().roots[0], server.generate_id().unwrap());
        let (class, white) = (WindowClass::INPUT_OUTPUT, CreateWindowAux::new().background_pixel(screen.white_pixel));
        server
            .create_window(
                COPY_DEPTH_FROM_PARENT,
                window,
                screen.root,
                90,
                70,
                300,
                200,
                0,
                class,
                COPY_FROM_PARENT,
                &white,
            )
            .unwrap();
        server.map_window(window).unwrap().check().unwrap();
        server
    }

    /// Starts Openbox, since only a window manager can make a window fill the screen.
    pub fn manage(&self, home: &Home) -> Running {
        let mut command = Command::new("openbox");
        command.args(["--sm-disable", "--startup", "touch managed"]).current_dir(home.path(""));
        command.env("DISPLAY", &self.name).env("HOME", home.path("")).stderr(Stdio::null());
        let manager = Running(command.spawn().expect("Openbox is installed"));
        wait_for("the window manager", || home.path("managed").exists().then_some(()));
        manager
    }

    /// Where the inside of the game's window lies on the screen.
    pub fn window(&self) -> IRect {
        let (server, _) = x11rb::connect(Some(&self.name)).unwrap();
        let window = server.get_input_focus().unwrap().reply().unwrap().focus;
        let size = server.get_geometry(window).unwrap().reply().unwrap();
        let corner = server.translate_coordinates(window, size.root, 0, 0).unwrap().reply().unwrap();
        let min = IVec2::new(corner.dst_x.into(), corner.dst_y.into());
        IRect { min, max: min + IVec2::new(size.width.into(), size.height.into()) }
    }

    pub fn xdotool(&self, line: &str) -> bool {
        let output = Command::new("xdotool").args(line.split(' ')).env("DISPLAY", &self.name).output();
        output.expect("xdotool is installed").status.success()
    }
}

impl Drop for Display {
    /// Asked to end, and not killed, the server takes its socket away.
    fn drop(&mut self) {
        self.server.signal("TERM");
    }
}
