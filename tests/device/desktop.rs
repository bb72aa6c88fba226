//! The real program in a real window: a private Xvfb, input through xdotool, and the screen's pixels.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use image::RgbImage;
use tempfile::TempDir;

use crate::{Missing, engines};

/// The size at which the window opens.
pub const SCREEN: (u32, u32) = (1280, 800);

/// Ends its process when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Desktop {
    program: Option<Process>,
    _server: Process,
    display: String,
    home: TempDir,
    /// Window tests run one at a time, because a window on a software renderer takes every core.
    _alone: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn start() -> Result<Self, Missing> {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

        let alone = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        engines::gpu()?;
        let missing = |program| move |error| Missing(format!("no display to test on: {program}: {error}"));
        Command::new("xdotool").arg("version").output().map_err(missing("xdotool"))?;
        let home = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0"])
            .arg(format!("{}x{}x24", SCREEN.0, SCREEN.1))
            .arg("-fbdir")
            .arg(home.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .map_err(missing("Xvfb"))?;
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().expect("Xvfb starts").unwrap();
        Ok(Self { program: None, _server: server, display: format!(":{number}"), home, _alone: alone })
    }

    /// The program's home and working folder.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// Starts the program, after killing it if it runs, and gives its window the keyboard.
    pub fn launch(&mut self, arguments: &[&str]) {
        self.launch_with(arguments, &[]);
    }

    pub fn launch_with(&mut self, arguments: &[&str], environment: &[(&str, &str)]) {
        self.launch_program(Path::new(env!("CARGO_BIN_EXE_celltower")), arguments, environment);
    }

    pub fn launch_program(&mut self, program: &Path, arguments: &[&str], environment: &[(&str, &str)]) {
        if self.program.take().is_some() {
            self.wait_for_screen("the old window to go", |screen| screen.pixels().all(|pixel| pixel.0 == [0; 3]));
        }
        let mut command = Command::new(program);
        for name in ["WAYLAND_DISPLAY", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"] {
            command.env_remove(name);
        }
        command.env("DISPLAY", &self.display).env("HOME", self.home()).env("XDG_RUNTIME_DIR", self.home());
        command.env("LC_ALL", "en_US.UTF-8").env("WINIT_X11_SCALE_FACTOR", "1").envs(environment.iter().copied());
        self.program = Some(Process(command.args(arguments).current_dir(self.home()).spawn().unwrap()));
        self.wait_for_screen("the first frame", |screen| screen.get_pixel(2, 2).0 != [0; 3]);
        self.input("search --onlyvisible --name celltower windowfocus --sync");
    }

    /// Runs xdotool with these words as its arguments.
    pub fn input(&self, words: &str) {
        let status = Command::new("xdotool").env("DISPLAY", &self.display).args(words.split(' ')).status().unwrap();
        assert!(status.success(), "xdotool {words}");
    }

    /// Sends the program SIGTERM, and says whether it then ends without an error.
    pub fn terminate(&mut self) -> bool {
        let mut program = self.program.take().unwrap();
        Command::new("sh").args(["-c", &format!("kill {}", program.0.id())]).status().unwrap();
        program.0.wait().unwrap().success()
    }

    /// The processor time that the program has used so far, in the kernel's ticks.
    pub fn processor_ticks(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/stat", self.program.as_ref().unwrap().0.id())).unwrap();
        // `utime` and `stime` are the 12th and 13th fields after the program's name.
        let (_, fields) = status.rsplit_once(')').unwrap();
        fields.split_whitespace().skip(11).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
    }

    pub fn screen(&self) -> RgbImage {
        // Xvfb keeps the screen in an XWD file: a header, a colour map, and then BGRX pixels.
        let file = std::fs::read(self.home().join("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(file[4 * index..][..4].try_into().unwrap());
        let (start, stride) = (field(0) + 12 * field(19), field(12));
        RgbImage::from_fn(field(4), field(5), |x, y| {
            let pixel = &file[(start + y * stride + 4 * x) as usize..];
            [pixel[2], pixel[1], pixel[0]].into()
        })
    }

    /// Waits until `look` finds something. If it never does, the screen is saved for a look.
    #[track_caller]
    pub fn wait_for<T>(&mut self, what: &str, mut look: impl FnMut(&Self) -> Option<T>) -> T {
        /// Only there to end a test that has failed.
        const PATIENCE: Duration = Duration::from_secs(60);

        let began = Instant::now();
        loop {
            if let Some(found) = look(self) {
                return found;
            }
            let ended = self.program.as_mut().and_then(|program| program.0.try_wait().unwrap());
            if ended.is_some() || began.elapsed() > PATIENCE {
                let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{what}.png"));
                self.screen().save(&path).unwrap();
                panic!("waited in vain for {what} (exit: {ended:?}); the screen is in {}", path.display());
            }
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    #[track_caller]
    pub fn wait_for_screen(&mut self, what: &str, is_right: impl Fn(&RgbImage) -> bool) -> RgbImage {
        self.wait_for(what, |desktop| Some(desktop.screen()).filter(&is_right))
    }
}
